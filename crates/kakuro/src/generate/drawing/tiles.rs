//! Black figures that repeat without end, from which patterned diagrams are cut.
//!
//! A tile is a brick with a figure on it. Each course of bricks lies further right than the last:
//!
//! ```text
//!   . # . . . .|. # . . . .|
//!   # # # . . .|# # # . . .|      a cross on a brick of 3 rows and 6 columns,
//!   . # . . . .|. # . . . .|      with a shift of 3
//!   . . .|. # . . . .|. # .
//! ```
//!
//! These were picked from all small bricks whose runs have 2 to 9 cells and whose figures do not
//! touch. Each table has its tiles for snug, usual and open diagrams, in that order.

use self::Figure::{Drawn, Falling, Rising};
use super::design::{Density, Pattern};

/// Black squares that look the same after a half turn.
#[derive(Clone, Copy)]
enum Figure {
    /// A diagonal of this length, from the top left.
    Falling(i32),
    /// The same from the bottom left.
    Rising(i32),
    Drawn(&'static [&'static str]),
}

const DOT: Figure = Drawn(&["#"]);
const DASH: Figure = Drawn(&["##"]);
const POST: Figure = Drawn(&["#", "#"]);
const BAR: Figure = Drawn(&["###"]);
const BLOCK: Figure = Drawn(&["##", "##"]);
const CROSS: Figure = Drawn(&[".#.", "###", ".#."]);

/// Rows and columns in half squares, so that a centre can lie on an edge or a corner.
pub type HalfSteps = [i32; 2];

impl Figure {
    /// Its squares, from its centre.
    fn squares(self) -> Vec<HalfSteps> {
        let along = |length: i32| (0..length).map(move |it| 2 * it + 1 - length);
        match self {
            Falling(length) => along(length).map(|it| [it, it]).collect(),
            Rising(length) => along(length).map(|it| [it, -it]).collect(),
            Drawn(rows) => {
                let squares = along(rows.len() as i32).zip(rows).flat_map(|(row, text)| {
                    let squares = along(text.len() as i32).zip(text.bytes());
                    squares.filter(|it| it.1 == b'#').map(move |(column, _)| [row, column])
                });
                squares.collect()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    figure: Figure,
    /// Another figure, at one of the [`Tile::CENTRES`].
    second: Option<(Figure, [i32; 2])>,
    rows: i32,
    columns: i32,
    shift: i32,
}

const fn tile(figure: Figure, [rows, columns, shift]: [i32; 3]) -> Tile {
    Tile { figure, second: None, rows, columns, shift }
}

impl Tile {
    /// The points about which a half turn changes nothing: the figure's centre, and halfway from
    /// there to the next course, to the next brick, or both.
    pub const CENTRES: [[i32; 2]; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];

    const fn and(self, figure: Figure, centre: [i32; 2]) -> Tile {
        Tile { second: Some((figure, centre)), ..self }
    }

    /// Where one of the [`Tile::CENTRES`] lies, from the middle of a black square.
    pub fn centre(self, [course, brick]: [i32; 2]) -> HalfSteps {
        let [row, column] = self.figure.squares()[0];
        [course * self.rows - row, course * self.shift + brick * self.columns - column]
    }

    /// Tells whether the square in a row and a column is black.
    pub fn blacks(self) -> impl Fn(i32, i32) -> bool {
        let bit = move |row: i32, column: i32| {
            let column = column - row.div_euclid(self.rows) * self.shift;
            1_u64 << (row.rem_euclid(self.rows) * self.columns + column.rem_euclid(self.columns))
        };
        let mut brick = 0;
        for (figure, centre) in [(self.figure, [0, 0])].into_iter().chain(self.second) {
            let centre = self.centre(centre);
            for [row, column] in figure.squares() {
                brick |= bit((centre[0] + row) / 2, (centre[1] + column) / 2);
            }
        }
        move |row, column| brick & bit(row, column) != 0
    }
}

/// The tiles of a pattern; none for scattered squares.
pub fn of(pattern: Pattern, density: Density) -> &'static [Tile] {
    match pattern {
        Pattern::Lattice => LATTICES[density as usize],
        Pattern::Crosses => CROSSES[density as usize],
        Pattern::Diagonals | Pattern::Diamonds => DIAGONALS[density as usize],
        Pattern::Scatter => &[],
    }
}

/// Small figures, evenly spread.
#[rustfmt::skip]
const LATTICES: [&[Tile]; 3] = [
    &[
        tile(Falling(2), [1, 8, 6]),
        tile(Falling(3), [1, 11, 5]),
        tile(Falling(2), [4, 4, 0]).and(Rising(2), [1, 1]),
        tile(Falling(3), [4, 6, 0]).and(Rising(3), [1, 1]),
        tile(Falling(3), [1, 16, 14]).and(DOT, [0, 1]),
    ],
    &[
        tile(Falling(2), [1, 8, 6]),
        tile(Falling(2), [4, 4, 0]).and(Rising(2), [1, 1]),
        tile(Falling(3), [4, 6, 0]).and(Rising(3), [1, 1]),
        tile(Falling(3), [1, 16, 14]).and(DOT, [0, 1]),
        tile(Falling(3), [1, 13, 4]),
        tile(Falling(3), [1, 26, 5]).and(Rising(3), [0, 1]),
        tile(Falling(3), [1, 18, 15]).and(DOT, [0, 1]),
        tile(DASH, [1, 17, 4]).and(POST, [1, 1]),
        tile(DASH, [1, 16, 7]).and(POST, [1, 0]),
        tile(Falling(2), [1, 9, 4]),
        tile(BAR, [1, 16, 5]).and(DOT, [0, 1]),
        tile(BLOCK, [1, 17, 4]).and(DOT, [1, 1]),
    ],
    &[
        tile(DOT, [1, 5, 2]),
        tile(Falling(2), [1, 10, 4]),
        tile(Falling(2), [1, 11, 7]),
        tile(Falling(2), [1, 20, 4]).and(Rising(2), [0, 1]),
        tile(Falling(2), [1, 20, 6]).and(Rising(2), [0, 1]),
        tile(Falling(2), [2, 10, 4]).and(Rising(2), [1, 1]),
        tile(Falling(3), [1, 30, 6]).and(Rising(3), [0, 1]),
        tile(Falling(3), [1, 15, 12]),
        tile(Falling(3), [1, 16, 7]),
        tile(Falling(3), [1, 20, 4]).and(DOT, [0, 1]),
        tile(BLOCK, [1, 22, 5]).and(DOT, [1, 1]),
        tile(Falling(3), [2, 8, 6]),
    ],
];

/// Crosses, alone or with a smaller figure between them.
#[rustfmt::skip]
const CROSSES: [&[Tile]; 3] = [
    &[
        tile(CROSS, [1, 17, 5]),
        tile(CROSS, [1, 18, 5]),
        tile(CROSS, [3, 6, 3]),
        tile(CROSS, [5, 5, 0]).and(Falling(2), [1, 1]),
        tile(CROSS, [1, 24, 9]).and(Falling(2), [1, 0]),
        tile(CROSS, [1, 25, 6]).and(Falling(2), [1, 1]),
    ],
    &[
        tile(CROSS, [1, 17, 5]),
        tile(CROSS, [1, 18, 5]),
        tile(CROSS, [3, 6, 3]),
        tile(CROSS, [2, 9, 3]),
        tile(CROSS, [5, 5, 0]).and(Falling(2), [1, 1]),
        tile(CROSS, [1, 24, 5]).and(DOT, [0, 1]),
        tile(CROSS, [1, 26, 7]).and(Falling(2), [1, 1]),
        tile(CROSS, [1, 27, 15]).and(Falling(2), [1, 0]),
        tile(CROSS, [2, 12, 4]).and(DOT, [0, 1]),
    ],
    &[
        tile(CROSS, [1, 26, 5]).and(DOT, [0, 1]),
        tile(CROSS, [1, 21, 8]),
        tile(CROSS, [1, 32, 19]).and(Falling(2), [1, 0]),
        tile(CROSS, [1, 34, 9]).and(Falling(2), [1, 1]),
        tile(CROSS, [1, 30, 9]).and(DOT, [0, 1]),
        tile(CROSS, [6, 6, 0]).and(Falling(3), [1, 1]),
        tile(CROSS, [1, 30, 17]).and(Falling(2), [1, 1]),
    ],
];

/// Long diagonals, with gaps that keep the white in one piece.
#[rustfmt::skip]
const DIAGONALS: [&[Tile]; 3] = [
    &[
        tile(Falling(4), [1, 14, 12]),
        tile(Falling(5), [1, 17, 8]),
        tile(Falling(4), [1, 16, 4]),
        tile(Falling(5), [1, 19, 4]),
        tile(Falling(6), [1, 23, 5]),
        tile(Falling(5), [2, 10, 5]),
        tile(Falling(7), [1, 25, 4]),
        tile(Falling(7), [1, 26, 16]),
        tile(Falling(5), [1, 22, 20]).and(DOT, [0, 1]),
        tile(Falling(4), [1, 22, 20]).and(Falling(2), [0, 1]),
    ],
    &[
        tile(Falling(4), [1, 16, 4]),
        tile(Falling(5), [1, 19, 4]),
        tile(Falling(6), [1, 23, 5]),
        tile(Falling(5), [2, 10, 5]),
        tile(Falling(6), [1, 24, 18]),
        tile(Falling(7), [1, 27, 5]),
        tile(Falling(7), [4, 7, 0]),
        tile(Falling(4), [1, 17, 11]),
        tile(Falling(5), [1, 21, 18]),
        tile(Falling(6), [1, 25, 8]),
        tile(Falling(7), [1, 29, 19]),
        tile(Falling(5), [1, 26, 17]).and(DOT, [0, 1]),
    ],
    &[
        tile(Falling(4), [1, 19, 6]),
        tile(Falling(4), [2, 10, 8]),
        tile(Falling(5), [1, 24, 11]),
        tile(Falling(5), [1, 23, 15]),
        tile(Falling(6), [1, 27, 24]),
        tile(Falling(6), [2, 14, 12]),
        tile(Falling(7), [1, 31, 10]),
        tile(Falling(7), [1, 32, 15]),
        tile(Falling(5), [2, 12, 10]),
        tile(Falling(4), [1, 20, 9]),
        tile(Falling(6), [1, 28, 13]),
        tile(Falling(5), [1, 30, 27]).and(DOT, [0, 1]),
        tile(Falling(5), [1, 25, 5]),
        tile(Falling(6), [2, 16, 6]),
    ],
];
