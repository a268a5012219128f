//! Walking through a puzzle a digit at a time, and writing down the steps.

use super::board::{Board, Reason, Removal};
use super::english::sentence;
use super::ladder::Technique;
use super::proof::Inference;
use super::search::{self, Gaze};
use super::step::{CellDigit, ChainLine, Marks, RunName, Step};
use super::techniques::area::Sum;
use super::techniques::{refutation, sight};
use super::wording::{self, Note, Use, Wording};
use crate::play::Game;
use crate::{Budget, CellId, Digit, Digits, Filling, Position, Puzzle, RunId, Stopped};

pub struct Walk<'a> {
    puzzle: &'a Puzzle,
    /// What the reader knows. Its log is empty between steps.
    board: Board,
    notes: Vec<Option<Note>>,
    has_twin: Vec<bool>,
    sums: Vec<Sum>,
    gaze: Gaze<'a>,
    pub open: usize,
    pub steps: Vec<Step>,
}

/// A step in words, and what it leaves of each cell that it narrows.
pub struct Told {
    pub technique: Technique,
    pub text: String,
    pub chain: Vec<ChainLine>,
    pub kept: Vec<(CellId, Digits)>,
}

impl Told {
    /// A step whose `text` has let cells keep some digits, with what that comes to for each.
    pub fn narrowing(
        wording: &mut Wording,
        technique: Technique,
        mut text: String,
        kept: Vec<(CellId, Digits)>,
    ) -> Told {
        for &(cell, kept) in &kept {
            text.extend(wording.outcome(cell, kept).map(|outcome| format!(" {outcome}")));
        }
        Told { technique, text, chain: Vec::new(), kept }
    }
}

impl<'a> Walk<'a> {
    /// Starts from the givens, the right entries, and the marks if `heed_marks`. What is wrong
    /// makes the first steps. That is all that the solution is used for.
    pub fn new(
        game: &'a Game,
        solution: &Filling,
        heed_marks: bool,
        last: Option<Position>,
    ) -> Walk<'a> {
        let puzzle = game.puzzle();
        let diagram = puzzle.diagram();
        let mut walk = Walk {
            puzzle,
            board: Board::default(),
            notes: vec![None; diagram.cell_count()],
            has_twin: wording::twins(puzzle),
            sums: Vec::new(),
            gaze: Gaze { diagram, last },
            open: diagram.cell_count(),
            steps: Vec::new(),
        };
        walk.board.reset(puzzle);
        let mut wrong_marks = Vec::new();
        for cell in diagram.cells() {
            let marks = game.progress()[cell].marks;
            match game.digit(cell) {
                Some(digit) if digit == solution[cell] => walk.place(cell, digit),
                Some(_) => walk.point_out(game, cell),
                None if !heed_marks || marks.is_empty() => {}
                None if marks.contains(solution[cell]) => {
                    walk.notes[cell] = Some(Note { digits: marks, step: None });
                    walk.board.candidates[cell] &= marks;
                }
                None => wrong_marks.push(cell),
            }
        }
        wrong_marks.into_iter().for_each(|cell| walk.point_out(game, cell));
        walk
    }

    /// Adds the step for a wrong entry, or for marks that lack the cell's digit.
    fn point_out(&mut self, game: &Game, cell: CellId) {
        let entry = game.digit(cell);
        let mut wording = self.wording();
        let text = super::mistake::tell(&mut wording, game, cell);
        let mut step = step(&wording, Technique::Mistake, text);
        step.removed.extend(entry.map(|digit| CellDigit { cell: step.cells[0], digit }));
        self.steps.push(step);
    }

    /// Adds the steps that the next digit needs. Some cell must be open.
    pub fn advance(&mut self, budget: &Budget) -> Result<(), Stopped> {
        budget.check()?;
        for window in self.gaze.windows() {
            let cells: Vec<CellId> = window.filter(|&cell| !self.board.placed[cell]).collect();
            if let Some((cell, technique)) = self.in_sight(&cells) {
                self.record(|wording| sight::tell(wording, cell, technique));
                self.write_last_digit();
                return Ok(());
            }
            if let Some(proof) = search::within_runs(&mut self.board, &cells, self.gaze, budget)? {
                self.follow(proof);
                return Ok(());
            }
        }
        let proof = search::across_runs(&mut self.board, self.gaze, budget)?;
        self.follow(proof);
        Ok(())
    }

    /// The easiest of `cells` that has one candidate.
    fn in_sight(&self, cells: &[CellId]) -> Option<(CellId, Technique)> {
        let ready = cells.iter().filter(|&&cell| !self.board.candidates[cell].has_several());
        let ready = ready.map(|&cell| {
            let is_plain =
                |it: &Technique| self.notes[cell].is_none() || *it <= Technique::Crossing;
            let technique = sight::technique(&self.board, cell).filter(is_plain);
            (cell, technique.unwrap_or(Technique::LastMark))
        });
        ready.min_by_key(|&(cell, technique)| {
            (technique != Technique::LastCell, self.gaze.cost(technique.rung().price, cell))
        })
    }

    /// Writes down a proof, less any step that no later one turns out to cite. That happens because
    /// a step says all that it finds about its cell, which may be more than the proof asked.
    fn follow(&mut self, mut proof: Vec<Inference>) {
        let (first, sums) = (self.steps.len(), self.sums.len());
        let cells = proof.iter().map(|inference| inference.removal.cell);
        let saved: Vec<_> =
            cells.map(|it| (it, self.board.candidates[it], self.notes[it])).collect();
        while let Some(idle) = self.draft(&proof) {
            proof.remove(idle);
            self.steps.truncate(first);
            self.sums.truncate(sums);
            for &(cell, candidates, note) in &saved {
                (self.board.candidates[cell], self.notes[cell]) = (candidates, note);
            }
        }
        self.write_last_digit();
    }

    /// Adds the steps of a proof as far as the first digit. Returns the last inference, if any,
    /// whose step is not cited.
    fn draft(&mut self, proof: &[Inference]) -> Option<usize> {
        let mut uncited: Vec<(usize, usize)> = Vec::new();
        for (index, inference) in proof.iter().enumerate() {
            let Removal { cell, digits, reason } = inference.removal;
            if !self.board.candidates[cell].intersects(digits) {
                continue;
            }
            // What an earlier step removed may have brought this within the reach of one run.
            let gives = |&run: &RunId| {
                let (view, place) = (self.board.view(run), self.board.lines[run].place_of(cell));
                view.narrowed().is_some_and(|left| !left[place].intersects(digits))
            };
            let reason = match (reason, self.board.runs_through[cell].into_iter().find(gives)) {
                (Reason::Run(..), _) | (_, None) => reason,
                (_, Some(run)) => Reason::Run(Technique::Arrangement, run),
            };
            let cited = self.record(|wording| match reason {
                Reason::Run(_, run) => tell_run(wording, run, &proof[index..]),
                Reason::Area(area) => area.tell(wording, cell),
                Reason::Fish(fish) => fish.tell(wording, cell),
                Reason::Refuted(technique) => refutation::tell(wording, technique, inference),
                Reason::Supposed => unreachable!("only refutations suppose"),
            });
            uncited.retain(|(_, number)| !cited.contains(number));
            if !self.board.candidates[cell].has_several() {
                break;
            }
            uncited.push((index, self.steps.len()));
        }
        uncited.pop().map(|(index, _)| index)
    }

    fn wording(&mut self) -> Wording<'_> {
        let (puzzle, board, notes) = (self.puzzle, &mut self.board, &self.notes);
        let (cells, marked, runs, cited) = Default::default();
        let (has_twin, sums, number) = (&self.has_twin, &mut self.sums, self.steps.len() + 1);
        Wording { puzzle, board, notes, has_twin, sums, number, cells, marked, runs, cited }
    }

    /// Adds a step and narrows its cells. Returns the numbers of the steps that it cites.
    fn record(&mut self, tell: impl FnOnce(&mut Wording) -> Told) -> Vec<usize> {
        let mut wording = self.wording();
        let Told { technique, text, chain, kept } = tell(&mut wording);
        let mut step = Step { chain, ..step(&wording, technique, text) };
        let Wording { marked, cited, .. } = wording;
        let position = |cell| self.puzzle.diagram().position(cell);
        for (id, kept) in kept {
            let (cell, had) = (position(id), self.board.candidates[id]);
            match (had & kept).single() {
                Some(digit) => step.placed.push(CellDigit { cell, digit }),
                None => {
                    step.removed.extend((had - kept).iter().map(|digit| CellDigit { cell, digit }))
                }
            }
            self.notes[id] = Some(Note { digits: had & kept, step: Some(self.steps.len() + 1) });
            self.board.candidates[id] &= kept;
        }
        let marks = |cell| Marks { cell: position(cell), digits: self.board.candidates[cell] };
        step.marks.extend(marked.into_iter().map(marks));
        self.steps.push(step);
        cited
    }

    /// Places the digit of the last step, and brings that step's marks up to date.
    fn write_last_digit(&mut self) {
        let mut step = self.steps.pop().expect("there is a step");
        let &CellDigit { cell, digit } = step.placed.first().expect("a proof ends in a digit");
        let id = |cell| self.gaze.diagram.cell_at(cell).expect("steps name white cells");
        let (placed, marked) =
            (id(cell), step.marks.iter().map(|it| id(it.cell)).collect::<Vec<_>>());
        self.place(placed, digit);
        self.gaze.last = Some(cell);
        step.marks
            .iter_mut()
            .zip(marked)
            .for_each(|(it, id)| it.digits = self.board.candidates[id]);
        step.marks.retain(|marks| marks.cell != cell);
        self.steps.push(step);
    }

    fn place(&mut self, cell: CellId, digit: Digit) {
        self.board.place(cell, digit);
        self.open -= 1;
        for run in self.board.runs_through[cell] {
            self.board.review(run, |_, _, _| {});
        }
    }
}

/// A step with these words that does nothing yet.
fn step(wording: &Wording, technique: Technique, text: String) -> Step {
    let diagram = wording.puzzle.diagram();
    let runs = wording.runs.iter().map(|&run| diagram.run(run));
    Step {
        technique,
        name: technique.name(),
        text,
        placed: Vec::new(),
        removed: Vec::new(),
        cells: wording.cells.iter().map(|&cell| diagram.position(cell)).collect(),
        clues: runs.map(|run| RunName { cell: run.head(), direction: run.direction() }).collect(),
        marks: Vec::new(),
        chain: Vec::new(),
    }
}

/// Tells the first inference of `proof` by the easiest technique that gives it to the reader, along
/// with any later ones that the same use of the technique gives.
fn tell_run(wording: &mut Wording, run: RunId, proof: &[Inference]) -> Told {
    let (line, view) = (&wording.board.lines[run], wording.board.view(run));
    let mut goals = proof.iter().filter_map(|inference| {
        let place = line.open.iter().position(|&cell| cell == inference.removal.cell)?;
        Some((place, inference.removal.digits & view.cells[place]))
    });
    let first = goals.next().expect("the cell lies in its run");
    let mut uses =
        Technique::OF_RUNS.iter().map(|&it| Some((it, it.finding_for(&view, &[first])?)));
    let (technique, finding) = uses.find_map(|it| it).expect("no technique beats arrangement");

    let stays_open = |place: usize| (view.cells[place] & finding.kept[place]).has_several();
    let mut chosen = vec![first];
    for (place, digits) in goals.filter(|&(place, _)| stays_open(first.0) && stays_open(place)) {
        let is_new = !digits.is_empty() && chosen.iter().all(|&(other, _)| other != place);
        if is_new && !finding.kept[place].intersects(digits) {
            chosen.push((place, digits));
        }
    }
    let view = view.relaxed(|view| technique.finding_for(view, &chosen).is_some());
    let finding = technique.finding_for(&view, &chosen).expect("relaxing kept it");
    let mut told = Use { run, view, finding, goals: chosen };

    let text = sentence(technique.tell_run(wording, &mut told));
    let kept =
        told.targets().map(|place| (wording.at(run, place), told.finding.kept[place])).collect();
    Told::narrowing(wording, technique, text, kept)
}
