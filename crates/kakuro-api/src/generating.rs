//! Making puzzles.

use std::ops::ControlFlow;

use kakuro::explain::{Grade, Level, Technique};
use kakuro::format::{OtherKeys, Record};
use kakuro::generate::{
    Batch, Difficulty, GenerateError, Generated, Layout, Pattern, ScoreRange, Symmetry, Wishes,
};
use kakuro::{Budget, Diagram, Draft, Filling, Fingerprint, Size};
use serde::{Deserialize, Serialize};

use crate::about::Grid;
use crate::error::{Code, Error};
use crate::files::KEYS_OF_CLUES;
use crate::job::{Job, Seed};

/// Makes puzzles with exactly one solution, no two alike.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Generate {
    /// What to make them on. Several are used in turn.
    pub on: Vec<Basis>,
    /// Their level. With no level, score or technique they are not graded, which is the fastest.
    pub level: Option<Level>,
    /// Their score to within 0.1, or a range such as `1.5..4.5` to go through evenly.
    pub score: Option<ScoreRange>,
    /// A technique that their walk-throughs use, and that they need unless a dearer one stands in.
    pub technique: Option<Technique>,
    /// How many to make. By default, one on each basis.
    pub count: Option<usize>,
    /// The same seed gives the same puzzles.
    pub seed: Seed,
}

/// What a puzzle is made on.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Basis {
    /// A new diagram.
    New {
        /// Its size.
        size: Size,
        /// How its black squares repeat.
        symmetry: Symmetry,
        /// The figures that they make. By default, any that suits the size.
        #[cfg_attr(feature = "typescript", ts(optional))]
        pattern: Option<Pattern>,
    },
    /// This diagram.
    Diagram(Diagram),
    /// A half-made puzzle. Its name, clues and givens stay, and its other digits stay in the solution.
    Draft(Record),
}

/// A new puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Made {
    /// Its draft's name, or else its difficulty, size, seed and number.
    pub id: String,
    /// Its squares.
    #[serde(flatten)]
    pub puzzle: Grid,
    /// Its solution.
    pub solution: Filling,
    /// Its level and score, if any difficulty was asked for.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub grade: Option<Grade>,
    /// A hash that it shares with its turns, mirrors and dual.
    pub fingerprint: Fingerprint,
    /// What else its draft's JSON object had.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub other_keys: OtherKeys,
}

impl Job for Generate {
    type Output = Vec<Made>;

    /// Makes them all, or fails as the first that cannot be made does.
    fn run(self, budget: &Budget) -> Result<Vec<Made>, Error> {
        let mut all = Vec::new();
        let ending = self.each(budget, |_, made| {
            made.map(|made| all.push(made)).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        })?;
        ending.break_value().map_or(Ok(all), Err)
    }
}

impl Generate {
    /// How many puzzles it asks for.
    pub fn count(&self) -> usize {
        self.count.unwrap_or(self.on.len())
    }

    /// Makes the puzzles on all threads, and passes each to `deliver` in order, with the place of
    /// its basis, until that breaks off. A basis that fails is delivered once and then skipped.
    pub fn each<B: Send>(
        &self,
        budget: &Budget,
        mut deliver: impl FnMut(usize, Result<Made, Error>) -> ControlFlow<B> + Send,
    ) -> Result<ControlFlow<B>, Error> {
        let layouts: Vec<Layout> = self.on.iter().map(Basis::layout).collect::<Result<_, _>>()?;
        let level = Difficulty { level: self.level, score: self.score, technique: self.technique };
        let batch = Batch { layouts: &layouts, level, count: self.count(), seed: self.seed.0 };
        Ok(batch.run(budget, Made::new, |number, made| {
            let (round, place) = (number / layouts.len(), number % layouts.len());
            let named = |made: Made| made.named_after(&self.on[place], round);
            deliver(place, made.map(named).map_err(Error::from))
        }))
    }
}

impl Basis {
    fn layout(&self) -> Result<Layout, Error> {
        Ok(match self {
            &Basis::New { size, symmetry, pattern } => pattern
                .map_or(Layout::Drawn(size, symmetry), |it| Layout::Patterned(size, symmetry, it)),
            Basis::Diagram(diagram) => diagram.clone().into(),
            Basis::Draft(record) => {
                Layout::Given(Wishes::try_from(&record.draft).map_err(|it| record.error(&it))?)
            }
        })
    }
}

impl Made {
    fn new(Generated { id, puzzle, solution, grade, .. }: Generated) -> Made {
        let (fingerprint, other_keys) = (puzzle.fingerprint(), OtherKeys::default());
        Made {
            id,
            puzzle: Grid { grid: Draft::from(&puzzle) },
            solution,
            grade,
            fingerprint,
            other_keys,
        }
    }

    /// Takes a draft's name and other keys. `round` counts the puzzles made on it before.
    fn named_after(mut self, basis: &Basis, round: usize) -> Made {
        if let Basis::Draft(draft) = basis {
            let suffix = if round > 0 { format!("-{}", round + 1) } else { String::new() };
            self.id = draft.id.clone().map_or(self.id, |id| id + &suffix);
            self.other_keys = draft.other_keys.clone();
            self.other_keys.remove(&KEYS_OF_CLUES);
        }
        self
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Error {
        match error {
            GenerateError::Stopped(why) => why.into(),
            GenerateError::Resists(ref cells) => {
                Error { cells: cells.clone(), ..Error::new(Code::Resists, &error) }
            }
            GenerateError::Contradictory => Error::new(Code::NoSolution, error),
            GenerateError::LevelMissed { .. } | GenerateError::DifficultyMissed { .. } => {
                Error::new(Code::Missed, error)
            }
            GenerateError::OnlyRepeats => Error::new(Code::OnlyRepeats, error),
            other => Error::bad_request(other),
        }
    }
}
