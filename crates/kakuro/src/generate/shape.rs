//! Drawing diagrams that look like published ones, by annealing on the black squares.
//!
//! The costs were fitted so that run lengths, open blocks and the share of white come out as in
//! the puzzles of janko.at.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::error::{GenerateError, SIDES};
use super::pattern::{Pattern, Spot};
use crate::combos::MAX_RUN;
use crate::names::{self, NameError};
use crate::{Diagram, Position, Size};

/// What a run costs, by its length. One cell is a flaw, but the way to other patterns leads by it.
const RUN_COSTS: [i32; MAX_RUN + 1] = [0, 80, -29, -30, -30, -31, -15, -4, 1, -4];
/// What a run costs that is a cell too long, and each further cell.
const OVERLONG_COSTS: [i32; 2] = [120, 30];
/// What a white 3x3 block costs. Such blocks are the hardest parts to make unique.
const OPEN_COST: i32 = 16;
/// What a black 2x2 block costs.
const DARK_COST: i32 = 6;
/// A white square costs nothing at this percentage of white,
const NEUTRAL_WHITE: i32 = 75;
/// and this much more for each point above it.
const WHITE_COST: i32 = 8;

/// What a white square costs more for each step of snugness, and each cell of a run past its second
/// one. Snugness 8 gives the shape of the easier published puzzles.
const SNUG_COSTS: [i32; 2] = [3, 1];

const SWEEPS: i32 = 24;
const HOT: i32 = 40;
const COLD: i32 = 16;
/// Flaws that outlast the annealing are stirred this warm, in so many rounds of so many flips.
const MENDING: i32 = 25;
const MENDING_ROUNDS: usize = 60;
const MENDING_FLIPS: usize = 100;

/// How often to start afresh. Nearly every first try succeeds.
const TRIES: usize = 1000;

/// How the black squares of a diagram repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Symmetry {
    /// The diagram is the same after a half turn, as most published ones are.
    #[default]
    Turn,
    /// Its left half mirrors its right half; or top and bottom, if it is tall and under 6 wide.
    Mirror,
    /// They need not repeat.
    None,
}

impl Symmetry {
    fn twin(self, size: Size, at: Position) -> Position {
        let (row, column) = (size.rows() + 1 - at.row, size.columns() + 1 - at.column);
        match self {
            Symmetry::Turn => Position::new(row, column),
            // So few columns could not mirror each other and break the runs down the middle.
            Symmetry::Mirror if size.columns() < size.rows().min(6) => {
                Position::new(row, at.column)
            }
            Symmetry::Mirror => Position::new(at.row, column),
            Symmetry::None => at,
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Symmetry::Turn => "turn",
            Symmetry::Mirror => "mirror",
            Symmetry::None => "none",
        })
    }
}

impl FromStr for Symmetry {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Symmetry, NameError> {
        names::choose(&[Symmetry::Turn, Symmetry::Mirror, Symmetry::None], name)
    }
}

/// A connected diagram with runs of 2 to 9 cells, no black line and no black 3x3 block.
/// With `snugness` above 0 it has shorter runs and more black.
pub(super) fn draw(
    size: Size,
    symmetry: Symmetry,
    snugness: i32,
    dice: &mut Dice,
) -> Result<Diagram, GenerateError> {
    let (short, long) = (size.rows().min(size.columns()), size.rows().max(size.columns()));
    if short < SIDES[0] || long > SIDES[1] {
        return Err(GenerateError::SizeOutOfRange(size));
    }
    // Every run across a strip of three covers the middle line, which is then one long run.
    if short == 3 && usize::from(long) > MAX_RUN {
        return Err(GenerateError::NoDiagram(size));
    }
    let is_leading = |&at: &Position| !at.is_on_edge() && at <= symmetry.twin(size, at);
    let leading: Vec<Position> = size.positions().filter(is_leading).collect();
    let attempt = |_| {
        let mut sketch = Sketch { size, symmetry, snugness, pattern: Pattern::all_white(size) };
        sketch.anneal(&leading, dice);
        let is_sound = sketch.mend(&leading, dice) && !sketch.pattern.has_black_line();
        let is_white = |at| sketch.pattern.is_white(Pattern::spot(at));
        is_sound.then(|| Diagram::from_fn(size, is_white).expect("it has no flaw"))
    };
    (0..TRIES).find_map(attempt).ok_or(GenerateError::NoDiagram(size))
}

struct Sketch {
    size: Size,
    symmetry: Symmetry,
    snugness: i32,
    pattern: Pattern,
}

impl Sketch {
    /// `leading` has one square of each pair of twins.
    fn anneal(&mut self, leading: &[Position], dice: &mut Dice) {
        for sweep in 0..SWEEPS {
            for _ in leading {
                self.try_flip(dice.pick(leading), HOT - (HOT - COLD) * sweep / SWEEPS, dice);
            }
        }
    }

    /// Stirs the squares around each flaw, and tells whether none is left.
    fn mend(&mut self, leading: &[Position], dice: &mut Dice) -> bool {
        for _ in 0..MENDING_ROUNDS {
            let mut stirred = false;
            for &at in leading {
                for _ in 0..MENDING_FLIPS {
                    if !self.pattern.is_flawed(Pattern::spot(at)) {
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
                return true;
            }
        }
        false
    }

    /// Flips a square and its twin, if chance allows the cost and the diagram stays in one piece.
    fn try_flip(&mut self, at: Position, temperature: i32, dice: &mut Dice) {
        let slack = dice.slack(temperature);
        // Most flips fail by far, and the twin's costs about the same.
        if self.cost_of_flip(Pattern::spot(at)) > slack {
            return;
        }
        let twin = self.symmetry.twin(self.size, at);
        let spots = &[at, twin].map(Pattern::spot)[..1 + usize::from(twin != at)];
        let (mut excess, mut connected) = (0, true);
        for &spot in spots {
            excess += self.cost_of_flip(spot) - slack;
            self.pattern.flip(spot);
            connected &= match self.pattern.is_white(spot) {
                true => self.pattern.arms(spot) != [[0; 2]; 2],
                false => self.pattern.is_bypassed(spot),
            };
        }
        if !connected || excess > 0 {
            spots.iter().for_each(|&spot| self.pattern.flip(spot));
        }
    }

    #[inline]
    fn cost_of_flip(&self, spot: Spot) -> i32 {
        let [snug_white, snug_length] = SNUG_COSTS.map(|cost| cost * self.snugness);
        let cost = |len: usize| {
            let overlong = || OVERLONG_COSTS[0] + OVERLONG_COSTS[1] * (len - MAX_RUN) as i32;
            RUN_COSTS.get(len).copied().unwrap_or_else(overlong)
                + snug_length * len.saturating_sub(2) as i32
        };
        let joining =
            |[before, after]: [usize; 2]| cost(before + 1 + after) - cost(before) - cost(after);
        let [across, down] = self.pattern.arms(spot).map(joining);
        let [open, dark] = self.pattern.blocks(spot);
        let area = i32::from(self.size.rows()) * i32::from(self.size.columns());
        // A tiny grid would otherwise be held to one count of black squares.
        let white =
            WHITE_COST * (100 * self.pattern.whites() - NEUTRAL_WHITE * area) / area.max(25);
        let whitening = across + down + OPEN_COST * open - DARK_COST * dark + white + snug_white;
        if self.pattern.is_white(spot) { -whitening } else { whitening }
    }
}
