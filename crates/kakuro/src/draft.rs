//! A grid as someone wrote it, mistakes included.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::combos::{self, MAX_RUN};
use crate::digits::{Digit, Digits};
use crate::fault::Fault;
use crate::grid::{Direction, Position, Size};

/// One square of a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Square {
    /// A black square, with the sums of the runs that start after it.
    Black {
        /// The sum of the run below it.
        down: Option<u32>,
        /// The sum of the run to its right.
        across: Option<u32>,
    },
    /// A white cell that is not marked as given.
    White {
        /// The digit written in it. The grid does not say who wrote it.
        digit: Option<Digit>,
        /// The player's pencil marks; none if they made none.
        marks: Digits,
    },
    /// A white cell whose digit is marked as part of the puzzle.
    Given(Digit),
}

impl Square {
    /// A black square with no clue.
    pub const BLACK: Square = Square::Black { down: None, across: None };
    /// A white cell with nothing in it.
    pub const WHITE: Square = Square::White { digit: None, marks: Digits::NONE };

    /// A white cell with this digit, unmarked.
    pub const fn written(digit: Digit) -> Square {
        Square::White { digit: Some(digit), marks: Digits::NONE }
    }

    /// Whether it is a white cell.
    #[inline]
    pub const fn is_white(self) -> bool {
        !matches!(self, Square::Black { .. })
    }

    /// The digit in it, marked as given or not.
    #[inline]
    pub const fn digit(self) -> Option<Digit> {
        match self {
            Square::White { digit, .. } => digit,
            Square::Given(digit) => Some(digit),
            Square::Black { .. } => None,
        }
    }

    /// The digit in it, if that is marked as given.
    pub const fn given(self) -> Option<Digit> {
        match self {
            Square::Given(digit) => Some(digit),
            _ => None,
        }
    }

    /// Its pencil marks.
    pub const fn marks(self) -> Digits {
        match self {
            Square::White { marks, .. } => marks,
            _ => Digits::NONE,
        }
    }

    /// Whether it is a black square with a clue in either direction.
    #[inline]
    pub const fn has_clue(self) -> bool {
        self.clue(Direction::Across).is_some() || self.clue(Direction::Down).is_some()
    }

    /// Its clue in this direction.
    #[inline]
    pub const fn clue(self, direction: Direction) -> Option<u32> {
        match (self, direction) {
            (Square::Black { across, .. }, Direction::Across) => across,
            (Square::Black { down, .. }, Direction::Down) => down,
            _ => None,
        }
    }

    /// A black square with this clue, and with the other clue that this square has.
    pub const fn with_clue(self, direction: Direction, clue: Option<u32>) -> Square {
        let other = self.clue(direction.crossing());
        match direction {
            Direction::Across => Square::Black { down: other, across: clue },
            Direction::Down => Square::Black { down: clue, across: other },
        }
    }
}

/// The squares of a full grid, unchecked: what a file or an editor holds.
///
/// Index it by [`Position`]. [`Puzzle::try_from`](crate::Puzzle) validates it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string[][]"))]
pub struct Draft {
    size: Size,
    squares: Vec<Square>,
}

impl Draft {
    /// A grid with the square that `square` gives at each position, asked in reading order.
    pub fn from_fn(size: Size, mut square: impl FnMut(Position) -> Square) -> Draft {
        let mut squares = Vec::with_capacity(size.square_count());
        for row in 0..=size.rows() {
            squares.extend(size.row(row).map(&mut square));
        }
        Draft { size, squares }
    }

    /// A grid of these squares, in reading order.
    ///
    /// # Panics
    /// If they are not as many as the full grid has.
    pub fn new(size: Size, squares: Vec<Square>) -> Draft {
        assert_eq!(squares.len(), size.square_count(), "one square for each position");
        Draft { size, squares }
    }

    /// The size of the play area.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows of the full grid.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Square]> + Clone {
        self.squares.chunks_exact(usize::from(self.size.columns()) + 1)
    }

    /// Every square with its position, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Square)> + Clone {
        self.size.positions().zip(self.squares.iter().copied())
    }

    /// Whether there is a white cell at this position, which may lie outside the grid.
    #[inline]
    pub fn is_white(&self, position: Position) -> bool {
        self.size.contains(position) && self[position].is_white()
    }

    /// Whether any square has a clue.
    pub fn has_clue(&self) -> bool {
        self.squares.iter().any(|square| square.has_clue())
    }

    /// The white cells that follow `head` without a break.
    pub fn run_after(
        &self,
        head: Position,
        direction: Direction,
    ) -> impl Iterator<Item = Position> + Clone {
        (1..).map(move |steps| head.along(direction, steps)).take_while(|&at| self.is_white(at))
    }

    /// Everything that keeps it from being a puzzle, in reading order.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (position, square) in self.squares() {
            if !square.is_white() {
                faults.extend(Direction::BOTH.iter().filter_map(|&way| self.fault(position, way)));
            } else if position.is_on_edge() {
                faults.push(Fault::WhiteOnEdge(position));
            }
        }
        if !self.squares.iter().any(|square| square.is_white()) {
            faults.push(Fault::NoWhiteCells);
        }
        faults
    }

    fn fault(&self, head: Position, direction: Direction) -> Option<Fault> {
        let cells = self.run_after(head, direction).count();
        if cells > MAX_RUN {
            return Some(Fault::RunTooLong { head, direction, cells });
        }
        check_clue(head, direction, self[head].clue(direction)?, cells).err()
    }
}

/// The clue, if the `cells` white cells after `head` can make it.
#[inline]
pub(crate) fn check_clue(
    head: Position,
    direction: Direction,
    sum: u32,
    cells: usize,
) -> Result<u8, Fault> {
    match u8::try_from(sum) {
        _ if cells == 0 => Err(Fault::ClueWithoutRun { head, direction, sum }),
        Ok(clue) if combos::sums(cells).contains(&clue) => Ok(clue),
        _ => Err(Fault::ImpossibleSum { head, direction, sum, cells }),
    }
}

impl Index<Position> for Draft {
    type Output = Square;

    #[inline]
    fn index(&self, position: Position) -> &Square {
        &self.squares[self.size.offset(position)]
    }
}

impl IndexMut<Position> for Draft {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut Square {
        &mut self.squares[self.size.offset(position)]
    }
}
