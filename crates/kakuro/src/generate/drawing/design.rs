//! The choices that give a diagram its look.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::names::{self, NameError};
use crate::{Position, Size};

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
    /// It is the same after a quarter turn, and so must be square.
    Quarter,
    /// Left mirrors right, and top mirrors bottom.
    Mirrors,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Symmetry] =
        &[Symmetry::Turn, Symmetry::Quarter, Symmetry::Mirror, Symmetry::Mirrors, Symmetry::None];

    /// The squares that must have the colour of this one, itself first.
    pub(super) fn twins(self, size: Size, at: Position) -> ArrayVec<Position, 4> {
        let (row, column) = (size.rows() + 1 - at.row, size.columns() + 1 - at.column);
        let others: &[[u16; 2]] = match self {
            Symmetry::Turn => &[[row, column]],
            // So few columns could not mirror each other and break the runs down the middle.
            Symmetry::Mirror if size.columns() < size.rows().min(6) => &[[row, at.column]],
            Symmetry::Mirror => &[[at.row, column]],
            Symmetry::None => &[],
            Symmetry::Quarter => &[[at.column, row], [row, column], [column, at.row]],
            Symmetry::Mirrors => &[[at.row, column], [row, column], [row, at.column]],
        };
        let mut twins = ArrayVec::from_iter([at]);
        for other in others.iter().map(|&it| Position::from(it)) {
            if twins.iter().all(|it| it.row != other.row || it.column != other.column) {
                twins.push(other);
            }
        }
        twins
    }

    /// Whether a square stands for its twins. Those that do make up one half or one quarter.
    pub(super) fn leads(self, size: Size, at: Position) -> bool {
        match self {
            Symmetry::Quarter => {
                let is_centre = 2 * at.row == size.rows() + 1 && at.column == at.row;
                is_centre || 2 * at.row <= size.rows() && 2 * at.column <= size.columns() + 1
            }
            Symmetry::Turn => (2 * at.row, 2 * at.column) <= (size.rows() + 1, size.columns() + 1),
            Symmetry::Mirrors => {
                2 * at.row <= size.rows() + 1 && 2 * at.column <= size.columns() + 1
            }
            _ => self.twins(size, at).iter().all(|&twin| at <= twin),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["turn", "mirror", "none", "quarter", "mirrors"][*self as usize])
    }
}

impl FromStr for Symmetry {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Symmetry, NameError> {
        names::choose(Symmetry::ALL, name)
    }
}

/// A family of diagrams, by the figures that its black squares make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Pattern {
    /// Small figures at even distances.
    Lattice,
    /// Crosses at even distances.
    Crosses,
    /// Long parallel diagonals.
    Diagonals,
    /// Diamonds around the centre, one inside another.
    Diamonds,
    /// No figure but what the symmetry gives.
    Scatter,
}

impl Pattern {
    /// Every pattern.
    pub const ALL: &[Pattern] = &[
        Pattern::Lattice,
        Pattern::Crosses,
        Pattern::Diagonals,
        Pattern::Diamonds,
        Pattern::Scatter,
    ];
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["lattice", "crosses", "diagonals", "diamonds", "scatter"][*self as usize])
    }
}

impl FromStr for Pattern {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Pattern, NameError> {
        names::choose(Pattern::ALL, name)
    }
}

/// All that is asked of a new diagram.
#[derive(Clone, Copy)]
pub struct Design {
    pub size: Size,
    pub symmetry: Symmetry,
    /// None leaves the choice to each drawing.
    pub pattern: Option<Pattern>,
}

/// How much white a diagram has. More white makes longer runs, and room for harder puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Snug,
    Usual,
    Open,
}

impl Density {
    pub const ALL: [Density; 3] = [Density::Snug, Density::Usual, Density::Open];
}
