//! Black and white squares as bits, and what a diagram's looks cost.

use crate::combos::MAX_RUN;
use crate::{Position, Size};

/// Black lines around the play area, so that a window on any square stays within the arrays.
const MARGIN: usize = 6;

/// A white area may be 3x4, which has two 3x3 blocks,
const MOST_OPEN_BLOCKS: i32 = 2;
/// or two squares wide and this long.
const LONGEST_BAND: usize = 7;

/// A square of the play area as its row and column, both counted from the outside of the margin.
pub type Spot = (usize, usize);

/// The play area, held twice so that a run in either direction is a few bit operations.
pub struct Bitmap {
    size: Size,
    /// A bit for each white square.
    rows: Vec<u128>,
    columns: Vec<u128>,
    whites: i32,
}

impl Bitmap {
    pub fn all_white(size: Size) -> Bitmap {
        let lines = |count: u16, length: u16| {
            let mut lines = vec![0; usize::from(count) + 2 * MARGIN];
            lines[MARGIN..][..count.into()].fill(((1 << length) - 1) << MARGIN);
            lines
        };
        Bitmap {
            size,
            rows: lines(size.rows(), size.columns()),
            columns: lines(size.columns(), size.rows()),
            whites: i32::from(size.rows()) * i32::from(size.columns()),
        }
    }

    pub fn spot(position: Position) -> Spot {
        (usize::from(position.row) + MARGIN - 1, usize::from(position.column) + MARGIN - 1)
    }

    /// How many squares lie between this one and the nearest edge.
    #[inline]
    pub fn depth(&self, (row, column): Spot) -> usize {
        let along = |at: usize, lines: usize| (at - MARGIN).min(lines - MARGIN - 1 - at);
        along(row, self.rows.len()).min(along(column, self.columns.len()))
    }

    pub fn whites(&self) -> i32 {
        self.whites
    }

    #[inline]
    pub fn is_white(&self, (row, column): Spot) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    #[inline]
    pub fn flip(&mut self, (row, column): Spot) {
        self.whites += if self.is_white((row, column)) { -1 } else { 1 };
        self.rows[row] ^= 1 << column;
        self.columns[column] ^= 1 << row;
    }

    /// The white squares without a break before and after a square: across, then down.
    #[inline]
    pub fn arms(&self, (row, column): Spot) -> [[usize; 2]; 2] {
        [arms(self.rows[row], column), arms(self.columns[column], row)]
    }

    /// How many 3x3 blocks would be all white, and how many 2x2 blocks all black, with this square
    /// of their colour.
    #[inline]
    pub fn blocks(&self, spot: Spot) -> [i32; 2] {
        let mut white = self.window::<5>(spot);
        white[2] |= 0b100;
        let open = white.map(|line| line & line >> 1 & line >> 2);
        let open: u32 =
            (0..3).map(|top| (open[top] & open[top + 1] & open[top + 2]) << (3 * top)).sum();
        let inside = |at: usize, side: u16| {
            u32::from(at > MARGIN) | 0b10 | u32::from(at + 1 < MARGIN + usize::from(side)) << 2
        };
        let (rows, columns) =
            (inside(spot.0, self.size.rows()), inside(spot.1, self.size.columns()));
        let mut black = [0, 1, 2].map(|row| !white[row + 1] >> 1 & (columns * (rows >> row & 1)));
        black[1] |= 0b10;
        let dark = black.map(|line| line & line >> 1);
        [open, dark[0] & dark[1] | (dark[1] & dark[2]) << 2].map(|bits| bits.count_ones() as i32)
    }

    /// The `SIDE` x `SIDE` squares around one.
    #[inline]
    fn window<const SIDE: usize>(&self, (row, column): Spot) -> [u32; SIDE] {
        let rows = &self.rows[row - SIDE / 2..][..SIDE];
        std::array::from_fn(|at| (rows[at] >> (column - SIDE / 2)) as u32 & ((1 << SIDE) - 1))
    }

    /// Whether the white neighbours of a black square reach one another by a short way round.
    /// Blackening only such squares keeps the diagram in one piece, and free of long walls.
    pub fn is_bypassed(&self, spot: Spot) -> bool {
        const SIDE: usize = 2 * MARGIN + 1;
        // With at most one black square among the eight around, the way round is plain.
        if self.window::<3>(spot).iter().map(|row| row.count_ones()).sum::<u32>() >= 7 {
            return true;
        }
        let white = self.window::<SIDE>(spot);
        let mut neighbours = [0; 3];
        for (row, bits) in [0b010, 0b101, 0b010].into_iter().enumerate() {
            neighbours[row] = white[MARGIN - 1 + row] & bits << (MARGIN - 1);
        }
        let Some(first) = neighbours.iter().position(|&bits| bits != 0) else { return false };
        let mut reached = [0u32; SIDE + 2];
        reached[MARGIN + first] = 1 << neighbours[first].trailing_zeros();
        while (0..3).any(|row| neighbours[row] & !reached[MARGIN + row] != 0) {
            let before = reached;
            for row in 0..SIDE {
                let line = before[row + 1];
                reached[row + 1] =
                    white[row] & (line | line << 1 | line >> 1 | before[row] | before[row + 2]);
            }
            if reached == before {
                return false;
            }
        }
        true
    }

    /// Whether a square spoils the diagram: it lies in a run of one or of over nine, amid nine
    /// black squares, or in a white area that is very hard to make unique.
    pub fn is_flawed(&self, spot: Spot) -> bool {
        if !self.is_white(spot) {
            return self.window::<3>(spot) == [0; 3];
        }
        let is_run = |[before, after]: [usize; 2]| (1..MAX_RUN).contains(&(before + after));
        let is_band = |lines: &[u128], line: usize, at: usize| {
            [line - 1, line + 1].map(|next| lines[line] & lines[next]).iter().any(|&both| {
                both >> at & 1 == 1 && arms(both, at).iter().sum::<usize>() >= LONGEST_BAND
            })
        };
        !self.arms(spot).into_iter().all(is_run)
            || self.blocks(spot)[0] > MOST_OPEN_BLOCKS
            || is_band(&self.rows, spot.0, spot.1)
            || is_band(&self.columns, spot.1, spot.0)
    }

    pub fn has_black_line(&self) -> bool {
        [&self.rows, &self.columns]
            .iter()
            .any(|lines| lines[MARGIN..lines.len() - MARGIN].contains(&0))
    }
}

/// The set bits without a break below and above bit `at`.
#[inline]
fn arms(line: u128, at: usize) -> [usize; 2] {
    let before = ((line << (128 - at)) >> 64) as u64;
    let after = (line >> (at + 1)) as u64;
    [before.leading_ones() as usize, after.trailing_ones() as usize]
}
