//! From a design to a diagram: choosing a pattern, and laying its tiles on the grid.

use super::design::{Density, Design, Pattern, Symmetry};
use super::sketch::Sketch;
use super::tiles::{self, Tile};
use crate::combos::MAX_RUN;
use crate::generate::dice::Dice;
use crate::generate::error::{GenerateError, SIDES};
use crate::{Diagram, Position, Size};

/// How often to start afresh. One of the first few nearly always succeeds.
const TRIES: usize = 1000;

/// A tile that is mirrored or turned may clash with itself, so the best of this many is taken.
const LAYINGS: usize = 4;

/// A grid with a side shorter than this has no room to show a pattern,
const LEAST_PATTERNED: u16 = 8;
/// and one shorter than this can seldom be mirrored both ways.
const LEAST_MIRRORED: u16 = 6;

/// A drawing is dropped if it strays from its pattern in more than this percentage of its squares,
/// which is more where mirror images have to be joined,
const MOST_STRAYED: [usize; 2] = [4, 10];
/// or, by [`Density`], has a lower percentage of white than this,
const LEAST_WHITE: [usize; 3] = [67, 70, 76];
/// or longer runs on average, in hundredths of a cell. All three limits give way as the tries go on.
const LONGEST_MEAN_RUN: [usize; 3] = [300, 335, 430];

/// Crosses start with as much leeway as this many tries give.
const CROSSES_LEEWAY: usize = 12;

/// What is drawn when no pattern is asked for; and the same for snug diagrams, which have no room
/// for the long runs between crosses.
const USUAL_PATTERNS: [&[Pattern]; 2] = {
    use Pattern::*;
    [&[Lattice, Crosses, Diagonals, Diamonds, Scatter], &[Lattice, Diagonals, Diamonds, Scatter]]
};

/// A connected diagram with runs of 2 to 9 cells, no black line and no black 3x3 block.
pub fn draw(design: Design, density: Density, dice: &mut Dice) -> Result<Diagram, GenerateError> {
    let size = design.size;
    let (short, long) = (size.rows().min(size.columns()), size.rows().max(size.columns()));
    if short < SIDES[0] || long > SIDES[1] {
        return Err(GenerateError::SizeOutOfRange(size));
    }
    if design.symmetry == Symmetry::Quarter && short != long {
        return Err(GenerateError::NotSquare(size));
    }
    // Every run across a strip of three covers the middle line, which is then one long run.
    if short == 3 && usize::from(long) > MAX_RUN {
        return Err(GenerateError::NoDiagram(size));
    }
    let attempt = |tries: usize| {
        let (pattern, symmetry) = choose(design, density, short, dice);
        let mut sketch = Sketch::new(size, symmetry, density);
        match tiles::of(pattern, density) {
            [] => sketch.scatter(dice),
            tiles => {
                let lay = |_| {
                    Some(sketch.template(lay(dice.pick(tiles), size, pattern, symmetry, dice)?))
                };
                let mut templates = (0..LAYINGS).filter_map(lay);
                let template = match symmetry {
                    Symmetry::Turn | Symmetry::None => templates.next(),
                    _ => templates.min_by_key(|template| sketch.inner_flaws(template)),
                };
                sketch.trace(template?, dice);
            }
        }
        let is_plain = short < LEAST_PATTERNED || design.pattern == Some(Pattern::Scatter);
        let is_faithful = |sketch: &Sketch| {
            sketch.strayed() <= MOST_STRAYED[usize::from(symmetry != Symmetry::Turn)] + tries
        };
        // Mending mostly strays further, so it is spared where that is hopeless.
        let diagram = (is_faithful(&sketch) && sketch.mend(dice) && is_faithful(&sketch))
            .then(|| sketch.diagram())?;
        // Crosses leave long runs between them, however they are laid.
        let leeway = if pattern == Pattern::Crosses { tries + CROSSES_LEEWAY } else { tries };
        (is_plain || suits(&diagram, density, leeway)).then_some(diagram)
    };
    (0..TRIES).find_map(attempt).ok_or(GenerateError::NoDiagram(size))
}

/// Whether a diagram has the density, by limits that have given way for so many `tries`.
fn suits(diagram: &Diagram, density: Density, tries: usize) -> bool {
    let (size, cells) = (diagram.size(), diagram.cell_count());
    let white = 100 * cells / (usize::from(size.rows()) * usize::from(size.columns()));
    let length = 200 * cells / diagram.run_count();
    white + tries / 4 >= LEAST_WHITE[density as usize]
        && length <= LONGEST_MEAN_RUN[density as usize] + 2 * tries
}

/// The pattern to draw, and the symmetry to draw it with, which may be more than was asked for.
fn choose(design: Design, density: Density, short: u16, dice: &mut Dice) -> (Pattern, Symmetry) {
    let Design { size, symmetry, pattern } = design;
    let four_way = |dice: &mut Dice| match size.rows() == size.columns() && dice.chance(50) {
        true => Symmetry::Quarter,
        false => Symmetry::Mirrors,
    };
    let chosen = pattern.unwrap_or_else(|| match short < LEAST_PATTERNED {
        true => Pattern::Scatter,
        false => dice.pick(USUAL_PATTERNS[usize::from(density == Density::Snug)]),
    });
    match (chosen, symmetry) {
        (Pattern::Diamonds, Symmetry::Quarter) => (chosen, symmetry),
        (Pattern::Diamonds, _) if short >= LEAST_MIRRORED => (chosen, Symmetry::Mirrors),
        // Scattered squares look designed only when they repeat four times.
        (Pattern::Scatter, Symmetry::Turn) if pattern.is_none() && short >= LEAST_PATTERNED => {
            (chosen, four_way(dice))
        }
        _ => (chosen, symmetry),
    }
}

/// Lays a tile over the grid, and tells which squares are black. For a half turn, one of its
/// centres must fall on the grid's, which not every tile allows.
fn lay(
    tile: Tile,
    size: Size,
    pattern: Pattern,
    symmetry: Symmetry,
    dice: &mut Dice,
) -> Option<impl Fn(Position) -> bool + use<>> {
    let is_transposed = dice.chance(50);
    // Only the top left quarter is read where there are four, and a diamond's diagonals rise there.
    let is_flipped = match (pattern, symmetry) {
        (Pattern::Diamonds, _) => true,
        (Pattern::Diagonals, Symmetry::Quarter | Symmetry::Mirrors) => false,
        _ => dice.chance(50),
    };
    let from_middle = move |at: Position| {
        let row = 2 * i32::from(at.row) - i32::from(size.rows()) - 1;
        let column = 2 * i32::from(at.column) - i32::from(size.columns()) - 1;
        let column = if is_flipped { -column } else { column };
        if is_transposed { [column, row] } else { [row, column] }
    };
    let corner = from_middle(Position::new(1, 1));
    let centre = if symmetry == Symmetry::Turn {
        let fits = |centre: &[i32; 2]| (0..2).all(|it| (centre[it] + corner[it]) % 2 == 0);
        let centres: Vec<_> =
            Tile::CENTRES.map(|it| tile.centre(it)).into_iter().filter(fits).collect();
        *centres.get(dice.below(centres.len()))?
    } else {
        corner.map(|it| it + 2 * dice.below(64) as i32)
    };
    let is_black = tile.blacks();
    Some(move |at| {
        let [row, column] = from_middle(at);
        is_black((centre[0] + row) / 2, (centre[1] + column) / 2)
    })
}
