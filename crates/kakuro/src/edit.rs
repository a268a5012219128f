//! What an editor does to a draft.

use crate::draft::{Draft, Square};
use crate::grid::{Direction, Position, Size};

impl Draft {
    /// A grid whose play area is all white.
    pub fn blank(size: Size) -> Draft {
        Draft::from_fn(size, |at| if at.is_on_edge() { Square::BLACK } else { Square::WHITE })
    }

    /// The grid cut or extended at its right and bottom. New squares of the play area are white.
    #[must_use]
    pub fn resized(&self, size: Size) -> Draft {
        let mut resized = Draft::blank(size);
        for (at, square) in self.squares().filter(|&(at, _)| size.contains(at)) {
            resized[at] = square;
        }
        resized.drop_stray_clues();
        resized
    }

    /// The same white and black squares, with no clue, digit or mark.
    #[must_use]
    pub fn cleared(&self) -> Draft {
        Draft::from_fn(
            self.size(),
            |at| if self.is_white(at) { Square::WHITE } else { Square::BLACK },
        )
    }

    /// Makes squares of the play area white or black, and drops the clues that lose their runs.
    /// A square that has that colour already keeps what is written in it.
    pub fn paint(&mut self, squares: impl IntoIterator<Item = Position>, white: bool) {
        for at in squares {
            if self.size().contains(at) && !at.is_on_edge() && self.is_white(at) != white {
                self[at] = if white { Square::WHITE } else { Square::BLACK };
            }
        }
        self.drop_stray_clues();
    }

    /// Each black square and direction that has a run after it, as someone copies a printed puzzle:
    /// in reading order, and within a square down and then across.
    pub fn clue_places(&self) -> impl Iterator<Item = (Position, Direction)> {
        let black = self.size().positions().filter(|&at| !self.is_white(at));
        let places = black.flat_map(|at| [(at, Direction::Down), (at, Direction::Across)]);
        places.filter(|&(at, direction)| self.is_white(at.along(direction, 1)))
    }

    fn drop_stray_clues(&mut self) {
        for at in self.size().positions() {
            for direction in Direction::BOTH {
                if self[at].clue(direction).is_some() && !self.is_white(at.along(direction, 1)) {
                    self[at] = self[at].with_clue(direction, None);
                }
            }
        }
    }
}

impl Size {
    /// Where a half turn of the play area takes one of its squares.
    pub fn opposite(self, at: Position) -> Position {
        let flip = |side: u16, place: u16| (side + 1).saturating_sub(place);
        Position::new(flip(self.rows(), at.row), flip(self.columns(), at.column))
    }
}
