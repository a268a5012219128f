//! A diagram with its clues, and the digits that fill it.

use std::ops::Deref;

use crate::diagram::Diagram;
use crate::digits::{Digit, Digits};
use crate::draft::{Draft, Square, check_clue};
use crate::fault::Fault;
use crate::grid::Direction;
use crate::ids::{CellId, RunId};

/// A digit for each white cell of a diagram. Index it by [`CellId`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Filling(Vec<Digit>);

impl Filling {
    /// The sum of one run.
    pub fn sum(&self, diagram: &Diagram, run: RunId) -> u8 {
        diagram.run(run).cells().iter().map(|&cell| self[cell].get()).sum()
    }

    /// The rows of the full grid, with 0 for a black square.
    pub fn rows<'a>(
        &'a self,
        diagram: &'a Diagram,
    ) -> impl Iterator<Item = impl Iterator<Item = u8> + Clone> + Clone {
        let value = move |position| diagram.cell_at(position).map_or(0, |cell| self[cell].get());
        let size = diagram.size();
        (0..=size.rows()).map(move |row| size.row(row).map(value))
    }
}

impl Deref for Filling {
    type Target = [Digit];

    #[inline]
    fn deref(&self) -> &[Digit] {
        &self.0
    }
}

impl FromIterator<Digit> for Filling {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Filling {
        Filling(digits.into_iter().collect())
    }
}

/// A diagram with clues, and perhaps with digits already written and pencil marks.
///
/// Each clue is a sum that its run can make; a run may also have none. Whether the clues have a
/// solution together is for [`solve`](crate::solve) to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    diagram: Diagram,
    clues: Vec<Option<u8>>,
    entries: Vec<Option<Digit>>,
    marks: Vec<Digits>,
}

impl Puzzle {
    /// The diagram with no clue and nothing written.
    pub fn unclued(diagram: Diagram) -> Puzzle {
        Puzzle {
            clues: vec![None; diagram.run_count()],
            entries: vec![None; diagram.cell_count()],
            marks: vec![Digits::NONE; diagram.cell_count()],
            diagram,
        }
    }

    /// The empty puzzle whose clues are the sums of `filling`.
    pub fn from_filling(diagram: Diagram, filling: &Filling) -> Result<Puzzle, Fault> {
        let mut puzzle = Puzzle::unclued(diagram);
        for run in puzzle.diagram.run_ids() {
            puzzle.set_clue(run, Some(filling.sum(&puzzle.diagram, run).into()))?;
        }
        Ok(puzzle)
    }

    /// Its white cells and runs.
    #[inline]
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// The clue of each run. Index it by [`RunId`].
    #[inline]
    pub fn clues(&self) -> &[Option<u8>] {
        &self.clues
    }

    /// The digit written in each cell. Index it by [`CellId`].
    #[inline]
    pub fn entries(&self) -> &[Option<Digit>] {
        &self.entries
    }

    /// The pencil marks of each cell, which only hints heed. Index it by [`CellId`].
    pub fn marks(&self) -> &[Digits] {
        &self.marks
    }

    /// Changes or removes a clue, unless the run cannot make the new sum.
    #[inline]
    pub fn set_clue(&mut self, id: RunId, sum: Option<u32>) -> Result<(), Fault> {
        let run = self.diagram.run(id);
        let check = |sum| check_clue(run.head(), run.direction(), sum, run.len());
        self.clues[id] = sum.map(check).transpose()?;
        Ok(())
    }

    /// Writes or erases a digit.
    pub fn set_entry(&mut self, cell: CellId, digit: Option<Digit>) {
        self.entries[cell] = digit;
    }

    /// Replaces the pencil marks of a cell.
    pub fn set_marks(&mut self, cell: CellId, marks: Digits) {
        self.marks[cell] = marks;
    }

    /// The same clues with no digit and no pencil mark.
    #[must_use]
    pub fn erased(&self) -> Puzzle {
        Puzzle { clues: self.clues.clone(), ..Puzzle::unclued(self.diagram.clone()) }
    }

    /// The same clues with every digit of `filling` written in.
    #[must_use]
    pub fn filled(&self, filling: &Filling) -> Puzzle {
        Puzzle { entries: filling.iter().copied().map(Some).collect(), ..self.erased() }
    }

    /// Whether `filling` keeps the written digits, meets every clue and repeats no digit in a run.
    pub fn is_solved_by(&self, filling: &Filling) -> bool {
        let run_holds = |run: RunId| {
            let cells = self.diagram.run(run).cells();
            let digits: Digits = cells.iter().map(|&cell| filling[cell]).collect();
            digits.len() == cells.len() && self.clues[run].is_none_or(|sum| sum == digits.sum())
        };
        let entry_kept = |cell: CellId| self.entries[cell].is_none_or(|it| it == filling[cell]);
        filling.len() == self.diagram.cell_count()
            && self.diagram.run_ids().all(run_holds)
            && self.diagram.cells().all(entry_kept)
    }
}

/// Validates a draft. The error is one of [`Draft::faults`].
impl TryFrom<&Draft> for Puzzle {
    type Error = Fault;

    fn try_from(draft: &Draft) -> Result<Puzzle, Fault> {
        let mut puzzle = Puzzle::unclued(Diagram::try_from(draft)?);
        for cell in puzzle.diagram.cells() {
            if let Square::White { digit, marks } = draft[puzzle.diagram.position(cell)] {
                (puzzle.entries[cell], puzzle.marks[cell]) = (digit, marks);
            }
        }
        for id in puzzle.diagram.run_ids() {
            let run = puzzle.diagram.run(id);
            puzzle.set_clue(id, draft[run.head()].clue(run.direction()))?;
        }
        let has_clue = |square: &Square, way| usize::from(square.clue(way).is_some());
        let written = |it| has_clue(it, Direction::Across) + has_clue(it, Direction::Down);
        if draft.rows().flatten().map(written).sum::<usize>()
            > puzzle.clues.iter().flatten().count()
        {
            return Err(draft.faults().into_iter().next().expect("a clue has no run"));
        }
        Ok(puzzle)
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Draft {
        let diagram = &puzzle.diagram;
        let mut draft =
            Draft::from_fn(diagram.size(), |position| match diagram.cell_at(position) {
                Some(cell) => {
                    Square::White { digit: puzzle.entries[cell], marks: puzzle.marks[cell] }
                }
                None => Square::BLACK,
            });
        for (run, clue) in diagram.runs().iter().zip(&puzzle.clues) {
            draft[run.head()] = draft[run.head()].with_clue(run.direction(), clue.map(u32::from));
        }
        draft
    }
}
