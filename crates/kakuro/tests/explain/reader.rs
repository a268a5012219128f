//! A reader who checks each step by trying every digit in every cell of a run.

use kakuro::explain::{Level, Step, Technique};
use kakuro::{CellId, Digit, Digits, Filling, Position, Puzzle, RunId};

/// What each cell of a run holds in some way of filling it.
pub fn arrangements(puzzle: &Puzzle, run: RunId, candidates: &[Digits]) -> Vec<Digits> {
    /// Whether the cells from the one after `used` on can be filled, once known.
    type Known = [Option<bool>; 512];
    fn fill(
        sum: Option<u8>,
        cells: &[Digits],
        used: Digits,
        seen: &mut [Digits],
        known: &mut Known,
    ) -> bool {
        let Some(&cell) = cells.get(used.len()) else {
            return sum.is_none_or(|sum| sum == used.sum());
        };
        if known[usize::from(used.bits())].is_none() {
            let fits = |&digit: &Digit| fill(sum, cells, used | digit, seen, known);
            let fitting: Digits = (cell - used).iter().filter(fits).collect();
            seen[used.len()] |= fitting;
            known[usize::from(used.bits())] = Some(!fitting.is_empty());
        }
        known[usize::from(used.bits())] == Some(true)
    }
    let cells = puzzle.diagram().run(run).cells();
    let cells: Vec<Digits> = cells.iter().map(|&cell| candidates[cell]).collect();
    let mut seen = vec![Digits::NONE; cells.len()];
    fill(puzzle.clues()[run], &cells, Digits::NONE, &mut seen, &mut [None; 512]);
    seen
}

fn narrow(puzzle: &Puzzle, run: RunId, from: &[Digits], candidates: &mut [Digits]) {
    let cells = puzzle.diagram().run(run).cells();
    cells
        .iter()
        .zip(arrangements(puzzle, run, from))
        .for_each(|(&it, left)| candidates[it] &= left);
}

/// What is left once none of `runs` can remove more.
fn filtered(puzzle: &Puzzle, runs: &[RunId], mut candidates: Vec<Digits>) -> Vec<Digits> {
    loop {
        let before = candidates.clone();
        runs.iter().for_each(|&run| narrow(puzzle, run, &before, &mut candidates));
        if candidates == before {
            return candidates;
        }
    }
}

pub fn single_runs_finish(puzzle: &Puzzle) -> bool {
    let runs: Vec<RunId> = puzzle.diagram().run_ids().collect();
    let left = filtered(puzzle, &runs, vec![Digits::ALL; puzzle.diagram().cell_count()]);
    left.iter().all(|cell| cell.len() == 1)
}

pub struct Reader {
    puzzle: Puzzle,
    /// The digit of each filled cell, and all digits for the others.
    written: Vec<Digits>,
    /// That, less what the marks, the steps and each run by its written digits have removed.
    candidates: Vec<Digits>,
}

impl Reader {
    pub fn new(game: impl Into<kakuro::play::Game>) -> Reader {
        let game = game.into();
        let puzzle = game.puzzle();
        let entries = puzzle.diagram().cells().map(|cell| game.digit(cell));
        let written: Vec<Digits> = entries.map(|it| it.map_or(Digits::ALL, Digits::only)).collect();
        let marked = game.progress().iter().map(|note| &note.marks).zip(&written);
        let candidates =
            marked.map(|(&it, &all)| if it.is_empty() { all } else { it & all }).collect();
        let mut reader = Reader { puzzle: puzzle.clone(), written, candidates };
        for run in puzzle.diagram().run_ids() {
            narrow(puzzle, run, &reader.written, &mut reader.candidates);
        }
        reader
    }

    pub fn is_finished(&self) -> bool {
        self.written.iter().all(|cell| cell.len() == 1)
    }

    fn cell(&self, position: Position) -> CellId {
        self.puzzle.diagram().cell_at(position).unwrap()
    }

    pub fn candidates_of(&self, position: Position) -> Digits {
        self.candidates[self.cell(position)]
    }

    /// As [`Reader::follow`], and checks that each step is of use.
    pub fn read(&mut self, steps: &[Step], solution: &Filling) {
        self.follow(steps, solution);
        for (number, step) in (1..).zip(steps) {
            let is_cited = |later: &Step| {
                [")", ";"].iter().any(|end| later.text.contains(&format!("step {number}{end}")))
            };
            assert!(
                !step.placed.is_empty() || steps[number..].iter().any(is_cited),
                "idle: {step:?}"
            );
        }
    }

    /// Checks that the steps agree with the solution and follow from what they name, and takes them.
    pub fn follow(&mut self, steps: &[Step], solution: &Filling) {
        for (number, step) in (1..).zip(steps) {
            assert!(step.text.split_whitespace().count() < 80, "{step:?}");
            if step.unfinished {
                let next = &steps[number];
                assert!(step.placed.is_empty() && step.removed.is_empty(), "{step:?}");
                assert!(
                    next.technique == step.technique
                        && next.text.contains(&format!("(step {number})"))
                );
                continue;
            }
            let mut after = self.candidates.clone();
            for removed in &step.removed {
                assert!(after[self.cell(removed.cell)].contains(removed.digit), "{step:?}");
                after[self.cell(removed.cell)] -= removed.digit;
            }
            for placed in &step.placed {
                assert_eq!(self.written[self.cell(placed.cell)], Digits::ALL, "{step:?}");
                after[self.cell(placed.cell)] = placed.digit.into();
            }
            let is_sound = after.iter().zip(solution.iter()).all(|(cell, &it)| cell.contains(it));
            assert!(is_sound && step.placed.len() + step.removed.len() > 0, "{step:?}");
            assert!(self.follows(step, &after), "{step:?}");

            self.candidates = after;
            for placed in &step.placed {
                let cell = self.cell(placed.cell);
                self.written[cell] = placed.digit.into();
                for run in self.puzzle.diagram().runs_through(cell) {
                    narrow(&self.puzzle, run, &self.written, &mut self.candidates);
                }
            }
            for marks in &step.marks {
                assert_eq!(marks.digits, self.candidates[self.cell(marks.cell)], "{step:?}");
            }
        }
    }

    /// Whether the clues that a step names give `after`. Area sums, fish and nested what-ifs are
    /// beyond this reader, who then has only the solution to go by.
    fn follows(&self, step: &Step, after: &[Digits]) -> bool {
        let diagram = self.puzzle.diagram();
        let runs = step.clues.iter().map(|it| diagram.run_after(it.cell, it.direction).unwrap());
        let (runs, mut known) = (runs.collect::<Vec<_>>(), self.candidates.clone());
        match step.technique {
            Technique::AreaSum | Technique::Fish | Technique::NestedWhatIf => return true,
            technique if technique.level() > Level::Hard => {
                let cell = self.cell(step.cells[0]);
                known[cell] -= after[cell];
                return filtered(&self.puzzle, &runs, known).contains(&Digits::NONE);
            }
            technique if technique >= Technique::Mirror => {
                assert_eq!(runs.len(), 1, "{step:?}");
                narrow(&self.puzzle, runs[0], &self.candidates, &mut known);
            }
            _ => {}
        }
        after.iter().zip(known).all(|(after, known)| after.contains_all(known))
    }
}

/// Checks a whole walk-through of an empty grid, and its level against the definitions.
pub fn check(puzzle: &Puzzle, solution: &Filling, level: Level, steps: &[Step]) {
    let mut reader = Reader::new(puzzle);
    reader.read(steps, solution);
    assert!(reader.is_finished());
    assert_eq!(level <= Level::Hard, single_runs_finish(puzzle));
    let needed = steps.iter().map(|step| step.technique.level()).max().unwrap();
    assert_eq!(needed.max(Level::Hard), level.max(Level::Hard));
}
