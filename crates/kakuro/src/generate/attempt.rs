//! One puzzle of a batch, from its seeds.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::dice::{Dice, mix};
use super::difficulty::Difficulty;
use super::drawing::design::Density;
use super::error::GenerateError;
use super::goal::Goal;
use super::judge::Proved;
use super::layout::Layout;
use super::steer::Steering;
use crate::explain::Grade;
use crate::{Budget, Diagram, Filling, Puzzle};

/// A puzzle with every clue and exactly one solution. Its only givens are its setter's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Generated {
    /// Its difficulty, size, seed and number, as in `hard-9x9-42-1`.
    pub id: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Filling,
    /// Its grade, unless no difficulty was asked for.
    pub grade: Option<Grade>,
}

/// One puzzle's place in an order.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub layout: &'a Layout,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Its number from 0, among `count`.
    pub number: usize,
    pub count: usize,
    /// How many puzzles before it were refused as repeats.
    pub retry: usize,
}

impl Attempt<'_> {
    /// A diagram from the deck, if the layout calls for a new one.
    pub fn diagram(&self, deck: &mut Deck) -> Result<Option<Diagram>, GenerateError> {
        let density = self.goal()?.map_or(Density::Usual, |goal| goal.density());
        let find = |design| deck.find(design, density, &mut self.dice("diagram"));
        self.layout.design().map(find).transpose()
    }

    /// Makes the puzzle, on the diagram `dealt` if it can, or else on one from a fresh deck.
    pub fn make(
        &self,
        dealt: Option<Diagram>,
        budget: &Budget,
    ) -> Result<Generated, GenerateError> {
        let dealt = if dealt.is_some() { dealt } else { self.diagram(&mut Deck::default())? };
        let goal = self.goal()?;
        let steering = Steering::new(self.layout, goal.as_ref(), self.dice("digits"), budget);
        let Proved { puzzle, solution, grade } = steering.run(dealt)?;
        let pattern = match self.layout {
            Layout::Patterned(.., pattern) => format!("{pattern}-"),
            _ => String::new(),
        };
        let (size, number) = (self.layout.size(), self.number + 1);
        let difficulty = goal.map_or(self.difficulty, |goal| goal.difficulty);
        let id = format!("{difficulty}-{pattern}{size}-{}-{number}", self.seed);
        Ok(Generated { id, puzzle, solution, grade })
    }

    fn goal(&self) -> Result<Option<Goal>, GenerateError> {
        Goal::new(self.difficulty, self.number, self.count)
    }

    /// Dice that depend on all that is asked for, so that different orders get unrelated puzzles.
    fn dice(&self, purpose: &str) -> Dice {
        let (size, Difficulty { level, score, technique }) = (self.layout.size(), self.difficulty);
        let design = self.layout.design();
        let choices = [
            level.map(|it| it as u64),
            score.map(|it| it.first.thousandths().into()),
            score.map(|it| it.last.thousandths().into()),
            score.map(|it| it.place(self.number, self.count).0.thousandths().into()),
            technique.map(|it| it as u64),
            design.map(|it| it.symmetry as u64),
            design.and_then(|it| it.pattern).map(|it| it as u64),
        ];
        let numbers = [
            self.seed,
            self.number as u64,
            self.retry as u64,
            size.rows().into(),
            size.columns().into(),
        ];
        let choices = choices.into_iter().map(|it| it.unwrap_or(u64::MAX));
        let seed =
            numbers.into_iter().chain(choices).chain(purpose.bytes().map(u64::from)).fold(1, mix);
        Dice::new(match self.layout {
            Layout::Given(wishes) => mix(seed, wishes.digest()),
            _ => seed,
        })
    }
}
