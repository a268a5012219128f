//! A draft as the page holds it: see `web/src/grid.ts`.

use kakuro::{Digit, Digits, Draft, Fault, Puzzle, Size, Square};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

/// The page draws an element for each square, and slows down past this many on a side.
const MAX_SIDE: u16 = 128;

#[derive(Deserialize)]
#[serde(try_from = "Fields")]
pub struct Grid(Draft);

impl Grid {
    pub fn new(draft: Draft) -> Result<Grid, String> {
        let size = draft.size();
        if size.columns().max(size.rows()) > MAX_SIDE {
            return Err(format!(
                "the grid is {size}, and this app shows at most {MAX_SIDE}x{MAX_SIDE}; the kakuro \
                 program takes larger ones"
            ));
        }
        match draft.faults().into_iter().find(|fault| matches!(fault, Fault::WhiteOnEdge(_))) {
            // The page finds a run's clue by walking back to a black square.
            Some(fault) => Err(fault.to_string()),
            None => Ok(Grid(draft)),
        }
    }

    pub fn of(puzzle: &Puzzle) -> Result<Grid, String> {
        Grid::new(puzzle.into())
    }

    pub fn draft(&self) -> &Draft {
        &self.0
    }

    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        Puzzle::try_from(&self.0)
    }
}

#[derive(Deserialize)]
struct Fields {
    columns: usize,
    rows: usize,
    squares: Vec<SquareFields>,
}

/// A square is white if it has `marks`.
#[derive(Deserialize)]
struct SquareFields {
    down: Option<u32>,
    across: Option<u32>,
    digit: Option<u8>,
    marks: Option<Vec<u8>>,
}

impl TryFrom<Fields> for Grid {
    type Error = String;

    fn try_from(Fields { columns, rows, squares }: Fields) -> Result<Grid, String> {
        let size = Size::new(columns, rows).map_err(|error| error.to_string())?;
        if squares.len() != size.square_count() {
            return Err(format!("a {size} grid cannot have {} squares", squares.len()));
        }
        let squares = squares.into_iter().map(|square| match square.marks {
            Some(marks) => Square::White {
                digit: square.digit.and_then(Digit::new),
                marks: marks.into_iter().filter_map(Digit::new).collect::<Digits>(),
            },
            None => Square::Black { down: square.down, across: square.across },
        });
        Grid::new(Draft::new(size, squares.collect()))
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Sent {
            Black { down: Option<u32>, across: Option<u32> },
            White { digit: Option<Digit>, marks: Digits },
        }
        let squares = self.0.squares().map(|(_, square)| match square {
            Square::Black { down, across } => Sent::Black { down, across },
            white => Sent::White { digit: white.digit(), marks: white.marks() },
        });
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("columns", &self.0.size().columns())?;
        map.serialize_entry("rows", &self.0.size().rows())?;
        map.serialize_entry("squares", &squares.collect::<Vec<_>>())?;
        map.end()
    }
}
