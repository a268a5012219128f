//! Reading puzzles from text, and writing them.

use kakuro::format::{self, Format, OtherKeys, PuzzleObject, ReadError, Reader, Record};
use kakuro::{Budget, Draft, Fault, Filling, Puzzle};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::job::Job;
use crate::playing::{Notes, game};

/// Reads one puzzle of a text in any notation. Failing that, it reads a diagram.
///
/// A front end with a stream reads it through [`Reader`] instead.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Read {
    /// The text.
    pub text: String,
    /// If the text is of clue lists, their diagram in any notation.
    pub diagram: Option<String>,
    /// Which of the text's puzzles to read, from 1.
    pub number: Option<usize>,
}

/// One puzzle of a text, or why it is none.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    /// How many puzzles the text has.
    pub count: usize,
    /// The puzzle's name.
    pub id: Option<String>,
    /// Its squares, if they could be read and the edge is black.
    pub grid: Option<Draft>,
    /// Why it is not a puzzle, if it is not.
    pub problem: Option<Error>,
    /// What its reader should be told all the same.
    pub remarks: Vec<String>,
}

impl Job for Read {
    type Output = Reading;

    fn run(self, _: &Budget) -> Result<Reading, Error> {
        let (text, number) = (&*self.text, self.number.unwrap_or(1));
        if let Some(diagram) = self.diagram {
            let diagram = format::read_diagrams(&diagram)?.swap_remove(0);
            return Ok(choose(Reader::of_clue_lists(text.as_bytes(), diagram), number));
        }
        let reading = choose(format::read(text), number);
        let diagrams = reading.grid.is_none().then(|| format::read_diagrams(text).ok()).flatten();
        let Some(diagrams) = diagrams else { return Ok(reading) };
        let records = diagrams.into_iter().map(|it| Ok(Draft::from(&Puzzle::unclued(it)).into()));
        let problem = Error::new(Code::NotAPuzzle, "this is a diagram with no clues");
        let reading = choose(records, number);
        Ok(Reading { problem: reading.problem.or(Some(problem)), ..reading })
    }
}

fn choose(records: impl Iterator<Item = Result<Record, ReadError>>, number: usize) -> Reading {
    let (mut count, mut chosen) = (0, None);
    for record in records {
        count += 1;
        chosen = chosen.or((count == number).then_some(record));
    }
    let unread = |problem| Reading { count, problem: Some(problem), ..Reading::default() };
    match chosen {
        None => unread(Error::bad_request(format!("the puzzles are numbered from 1 to {count}"))),
        Some(Err(error)) => unread(error.into()),
        Some(Ok(record)) => {
            let (problem, remarks) = (record.puzzle().err().map(Error::from), record.remarks());
            let has_edge =
                !record.draft.faults().iter().any(|it| matches!(it, Fault::WhiteOnEdge(_)));
            Reading {
                count,
                id: record.id,
                grid: has_edge.then_some(record.draft),
                problem,
                remarks,
            }
        }
    }
}

/// Writes a puzzle in a format.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Convert {
    /// The grid. For text and JSON it may have faults.
    pub puzzle: Record,
    /// A player's notes, to be written into it.
    pub notes: Option<Notes>,
    /// The format.
    pub to: Format,
    /// Whether to take the grid as filled in, and write the empty puzzle that its sums make.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub derive_clues: bool,
}

/// A puzzle in some format.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Converted {
    /// The text, which ends in a line break.
    pub text: String,
    /// What the format could not hold, if anything.
    pub loss: Option<&'static str>,
}

/// The keys of a JSON puzzle that are true only of its clues as they were.
pub(crate) const KEYS_OF_CLUES: [&str; 4] = ["solution", "level", "score", "fingerprint"];

impl Job for Convert {
    type Output = Converted;

    fn run(self, budget: &Budget) -> Result<Converted, Error> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            puzzle: PuzzleObject<'a>,
            #[serde(flatten)]
            other_keys: &'a OtherKeys,
        }
        let Convert { puzzle: mut record, notes, to, derive_clues } = self;
        if notes.is_some() {
            record.draft = Draft::from(&game(&record, notes.as_ref(), budget)?);
        }
        if derive_clues {
            let filling = Filling::try_from(&record.draft);
            let filling = filling.map_err(|error| Error::new(Code::NotAPuzzle, error))?;
            record.draft = Draft::from(&Puzzle::from_filling(&filling));
            record.other_keys.remove(&KEYS_OF_CLUES);
        }
        let (id, draft) = (record.id.as_deref(), &record.draft);
        let text = match to {
            Format::Json => format::json_line(&Whole {
                puzzle: PuzzleObject { id, draft },
                other_keys: &record.other_keys,
            }),
            _ => to.write(id, draft)?,
        };
        Ok(Converted { text, loss: to.loss(draft) })
    }
}

/// Writes the fragment of a link to the browser app, from its `#` on. It holds the clues and the
/// givens, and no other digit.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Link {
    /// The grid.
    pub puzzle: Record,
}

impl Job for Link {
    type Output = String;

    fn run(self, budget: &Budget) -> Result<String, Error> {
        let game = game(&self.puzzle, None, budget)?;
        Ok(format::write_fragment(self.puzzle.id.as_deref(), game.puzzle()))
    }
}
