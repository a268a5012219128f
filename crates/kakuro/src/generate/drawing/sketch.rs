//! A diagram in the making: annealing on its black squares, with or without a template.
//!
//! The costs were fitted so that run lengths, open blocks and the share of white come out as in
//! the puzzles of janko.at.

use arrayvec::ArrayVec;

use super::bitmap::{Bitmap, Spot};
use super::design::{Density, Symmetry};
use crate::combos::MAX_RUN;
use crate::generate::dice::Dice;
use crate::{Diagram, Position, Size};

/// What a run costs, by its length. One cell is a flaw, but the way to other patterns leads by it.
const RUN_COSTS: [i32; MAX_RUN + 1] = [0, 80, -29, -30, -30, -31, -15, -4, 1, -4];
/// What a run costs that is a cell too long, and each further cell.
const OVERLONG_COSTS: [i32; 2] = [120, 30];
/// What a black 2x2 block costs.
const DARK_COST: i32 = 6;
/// A white square costs nothing at this percentage of white,
const NEUTRAL_WHITE: i32 = 75;
/// and this much more for each point above it.
const WHITE_COST: i32 = 8;

/// By [`Density`]: what a white square costs more, and each cell of a run past its second one,
const DENSITY_COSTS: [[i32; 2]; 3] = [[18, 6], [0, 0], [-40, -4]];
/// and what a white 3x3 block costs. Such blocks are the hardest parts to make unique.
const OPEN_COSTS: [i32; 3] = [16, 16, -8];

/// What it costs to stray from a template on the edge, one square in, and further in.
/// A template is cut off at the edge, and must be mended there.
const STRAYING_COSTS: [i32; 3] = [10, 35, 90];

const SWEEPS: i32 = 24;
const HOT: i32 = 40;
const COLD: i32 = 16;
/// Flaws that outlast the annealing are stirred this warm, in so many rounds of so many flips.
const MENDING: i32 = 25;
const MENDING_ROUNDS: usize = 60;
const MENDING_FLIPS: usize = 100;

/// The edge of a template is annealed in so many sweeps.
const EDGE_SWEEPS: i32 = 3;

pub struct Sketch {
    size: Size,
    symmetry: Symmetry,
    density: Density,
    /// One square of each set that the symmetry ties together.
    leading: Vec<Position>,
    bitmap: Bitmap,
    template: Option<Bitmap>,
}

impl Sketch {
    pub fn new(size: Size, symmetry: Symmetry, density: Density) -> Sketch {
        let is_leading = |&at: &Position| !at.is_on_edge() && symmetry.leads(size, at);
        let leading = size.positions().filter(is_leading).collect();
        Sketch { size, symmetry, density, leading, bitmap: Bitmap::all_white(size), template: None }
    }

    /// Scatters black squares over the whole grid.
    pub fn scatter(&mut self, dice: &mut Dice) {
        self.anneal(&self.leading.clone(), SWEEPS, dice);
    }

    /// The squares that `is_black` picks among the leading ones, with their twins.
    pub fn template(&self, is_black: impl Fn(Position) -> bool) -> Bitmap {
        let mut template = Bitmap::all_white(self.size);
        let blacks = self.leading.iter().filter(|&&at| is_black(at));
        blacks.flat_map(|&at| self.spots(at)).for_each(|spot| template.flip(spot));
        template
    }

    /// How many flaws a template has away from the edge, where its mirror images meet.
    pub fn inner_flaws(&self, template: &Bitmap) -> usize {
        let spots = self.leading.iter().map(|&at| Bitmap::spot(at));
        spots.filter(|&spot| template.depth(spot) > 0 && template.is_flawed(spot)).count()
    }

    /// Copies the black squares of a template, as far as they leave the white in one piece, and
    /// fits them to the edge.
    pub fn trace(&mut self, template: Bitmap, dice: &mut Dice) {
        let mut blacks = self.leading.clone();
        blacks.retain(|&at| !template.is_white(Bitmap::spot(at)));
        // The arms of a cross can wall in its centre, and then have to wait for a second pass.
        for &at in blacks.iter().chain(&blacks) {
            if self.bitmap.is_white(Bitmap::spot(at)) {
                self.flip_unless(&self.spots(at), None);
            }
        }
        self.template = Some(template);
        let mut edge = self.leading.clone();
        edge.retain(|&at| self.bitmap.depth(Bitmap::spot(at)) < 2);
        self.anneal(&edge, EDGE_SWEEPS, dice);
    }

    /// The percentage of squares that differ from the template, though they are not on the edge.
    pub fn strayed(&self) -> usize {
        let Some(template) = &self.template else { return 0 };
        let strays = self.leading.iter().map(|&at| Bitmap::spot(at)).filter(|&spot| {
            self.bitmap.depth(spot) > 0 && self.bitmap.is_white(spot) != template.is_white(spot)
        });
        100 * strays.count() / self.leading.len()
    }

    /// The diagram, once it has been mended.
    pub fn diagram(&self) -> Diagram {
        let is_white = |at| self.bitmap.is_white(Bitmap::spot(at));
        Diagram::from_fn(self.size, is_white).expect("it has no flaw")
    }

    fn anneal(&mut self, squares: &[Position], sweeps: i32, dice: &mut Dice) {
        for sweep in 0..sweeps {
            for _ in squares {
                self.try_flip(dice.pick(squares), HOT - (HOT - COLD) * sweep / sweeps, dice);
            }
        }
    }

    /// Stirs the squares around each flaw, and tells whether none is left.
    pub fn mend(&mut self, dice: &mut Dice) -> bool {
        // A flaw that a template or four-way symmetry holds in place seldom goes. Starting afresh is
        // quicker, unless the grid is large.
        let is_held = self.template.is_some()
            || matches!(self.symmetry, Symmetry::Mirrors | Symmetry::Quarter);
        let rounds = if is_held { 2 + self.leading.len() / 50 } else { MENDING_ROUNDS };
        for _ in 0..rounds.min(MENDING_ROUNDS) {
            let mut stirred = false;
            for at in self.leading.clone() {
                for _ in 0..MENDING_FLIPS {
                    if !self.bitmap.is_flawed(Bitmap::spot(at)) {
                        break;
                    }
                    stirred = true;
                    let mut near = |line: u16, last| {
                        (line + dice.below(5) as u16).saturating_sub(2).clamp(1, last)
                    };
                    let row = near(at.row, self.size.rows());
                    let column = near(at.column, self.size.columns());
                    self.try_flip(Position::new(row, column), MENDING, dice);
                }
            }
            if !stirred {
                return !self.bitmap.has_black_line();
            }
        }
        false
    }

    /// Flips a square and its twins, if chance allows the cost and the diagram stays in one piece.
    fn try_flip(&mut self, at: Position, temperature: i32, dice: &mut Dice) {
        let slack = dice.slack(temperature);
        // Most flips fail by far, and a twin's costs about the same.
        if self.cost_of_flip(Bitmap::spot(at)) > slack {
            return;
        }
        self.flip_unless(&self.spots(at), Some(slack));
    }

    fn spots(&self, at: Position) -> ArrayVec<Spot, 4> {
        self.symmetry.twins(self.size, at).into_iter().map(Bitmap::spot).collect()
    }

    /// Flips all of `spots`, unless that cuts the white or their mean cost is over the `slack`.
    fn flip_unless(&mut self, spots: &[Spot], slack: Option<i32>) {
        let (mut excess, mut connected) = (0, true);
        for &spot in spots {
            excess += slack.map_or(0, |slack| self.cost_of_flip(spot) - slack);
            self.bitmap.flip(spot);
            connected = connected
                && match self.bitmap.is_white(spot) {
                    true => self.bitmap.arms(spot) != [[0; 2]; 2],
                    false => self.bitmap.is_bypassed(spot),
                };
        }
        if !connected || excess > 0 {
            spots.iter().for_each(|&spot| self.bitmap.flip(spot));
        }
    }

    #[inline]
    fn cost_of_flip(&self, spot: Spot) -> i32 {
        let [per_white, per_length] = DENSITY_COSTS[self.density as usize];
        let cost = |len: usize| {
            let overlong = || OVERLONG_COSTS[0] + OVERLONG_COSTS[1] * (len - MAX_RUN) as i32;
            RUN_COSTS.get(len).copied().unwrap_or_else(overlong)
                + per_length * len.saturating_sub(2) as i32
        };
        let joining =
            |[before, after]: [usize; 2]| cost(before + 1 + after) - cost(before) - cost(after);
        let [across, down] = self.bitmap.arms(spot).map(joining);
        let [open, dark] = self.bitmap.blocks(spot);
        let area = i32::from(self.size.rows()) * i32::from(self.size.columns());
        // A tiny grid would otherwise be held to one count of black squares.
        let white = WHITE_COST * (100 * self.bitmap.whites() - NEUTRAL_WHITE * area) / area.max(25);
        let blocks = OPEN_COSTS[self.density as usize] * open - DARK_COST * dark;
        let straying = self.template.as_ref().map_or(0, |template| {
            let cost = STRAYING_COSTS[self.bitmap.depth(spot).min(2)];
            if template.is_white(spot) { -cost } else { cost }
        });
        let whitening = across + down + blocks + white + per_white + straying;
        if self.bitmap.is_white(spot) { -whitening } else { whitening }
    }
}
