//! The phrases that techniques share: for clues, for cells, and for where candidates come from.
//!
//! The reader is taken to see what a cell's two clues and the placed digits allow, so that is cited
//! in brackets and takes no step. Everything else that a step uses was the result of an earlier one.

use super::board::Board;
use super::english::{a, cells, list, one_of, plus, sentence};
use super::view::{Finding, View};
use crate::{CellId, Digit, Digits, Position, Puzzle, RunId, combos};

/// Candidates that were written down, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Note {
    pub digits: Digits,
    /// The number of the step; none for the player's own marks.
    pub step: Option<usize>,
}

impl Note {
    /// `step 4`, or `your marks`.
    pub fn origin(self) -> String {
        self.step.map_or("your marks".to_owned(), |step| format!("step {step}"))
    }
}

/// Words one step, and keeps count of what it mentions.
pub struct Wording<'a> {
    pub puzzle: &'a Puzzle,
    pub board: &'a mut Board,
    /// By cell.
    pub notes: &'a [Option<Note>],
    pub cells: Vec<CellId>,
    /// The cells whose candidates it states.
    pub marked: Vec<CellId>,
    pub runs: Vec<RunId>,
}

/// A use of a technique on a run, to be put in words.
pub struct Use {
    pub run: RunId,
    /// The run, with the cells that play no part left as wide as the run allows.
    pub view: View,
    pub finding: Finding,
    /// The places of the cells that the step narrows, with the digits that each must lose.
    pub goals: Vec<(usize, Digits)>,
}

fn add<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

impl Wording<'_> {
    /// `r1c2`
    pub fn cell(&mut self, cell: CellId) -> Position {
        add(&mut self.cells, cell);
        self.puzzle.diagram().position(cell)
    }

    /// The open cell at a place in a run.
    pub fn at(&self, run: RunId, place: usize) -> CellId {
        self.board.lines[run].open[place]
    }

    /// `r1c2 and r1c4`
    pub fn places(
        &mut self,
        run: RunId,
        places: impl Iterator<Item = usize>,
        word: &str,
    ) -> String {
        list(places.map(|place| self.cell(self.at(run, place))), word)
    }

    /// `the 17 across`, or `the across run`.
    pub fn name(&self, run: RunId) -> String {
        name(self.puzzle, run)
    }

    /// The same, for a run that the step reasons about.
    pub fn clue(&mut self, run: RunId) -> String {
        add(&mut self.runs, run);
        self.name(run)
    }

    /// `the 17 across in two cells`, whatever is placed in it.
    pub fn whole(&mut self, run: RunId) -> String {
        let clue = self.clue(run);
        format!("{clue} in {}", cells(self.puzzle.diagram().run(run).len()))
    }

    /// The same, or `the rest of the 23 across (14 in two cells, without 9)`.
    pub fn rest(&mut self, run: RunId) -> String {
        let (clue, rest) = (self.clue(run), self.board.lines[run].rest);
        match rest.sum {
            None => clue,
            Some(_) if rest.placed.is_empty() => self.whole(run),
            Some(_) => format!("the rest of {clue} ({})", self.left(run)),
        }
    }

    /// `14 in two cells, without 9`
    fn left(&self, run: RunId) -> String {
        let rest = self.board.lines[run].rest;
        let (sum, count) = (rest.sum.unwrap_or_default(), rest.cells.into());
        let barred = rest.placed & combos::possible(sum, count);
        let left = format!("{sum} in {}", cells(count));
        if barred.is_empty() { left } else { format!("{left}, without {}", list(barred, "or")) }
    }

    /// Why a run keeps its open cells from the `excluded` digits.
    fn reason(&self, run: RunId, excluded: Digits) -> String {
        let (name, rest) = (self.name(run), self.board.lines[run].rest);
        if rest.placed.contains_all(excluded) {
            return format!("{name} has {}", list(excluded.iter().map(a), "and"));
        }
        let whole = !rest.possible_at_first.intersects(excluded);
        let count = self.puzzle.diagram().run(run).len();
        match (whole, self.puzzle.clues()[run].map(|clue| combos::combinations(clue, count))) {
            (true, Some(&[only])) => format!("{name} is {}", plus(only)),
            (true, _) => format!("{name} has {}", cells(count)),
            _ if rest.possible.len() == usize::from(rest.cells) => {
                format!("{name} still needs {}", plus(rest.possible))
            }
            _ => format!("{name} still needs {}", self.left(run)),
        }
    }

    /// Why a cell has none of the `excluded` digits, in brackets after a space. It is empty if
    /// there are none, or if the what-if at hand has said so.
    pub fn source(&self, cell: CellId, mut excluded: Digits) -> String {
        if self.board.history(cell).next().is_some() {
            return String::new();
        }
        let mut reasons = Vec::new();
        let mut runs = self.board.runs_through[cell];
        let possible = |run: RunId| self.board.lines[run].rest.possible;
        let at_sight = !excluded.intersects(possible(runs[0]) & possible(runs[1]));
        if let Some(note) = self.notes[cell].filter(|_| !at_sight) {
            reasons.push(note.origin());
            excluded &= note.digits;
        }
        runs.sort_by_key(|&run| (excluded & possible(run)).len());
        for run in runs {
            if !possible(run).contains_all(excluded) {
                reasons.push(self.reason(run, excluded - possible(run)));
                excluded &= possible(run);
            }
        }
        if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join("; ")) }
    }

    /// `r1c2 is 1 or 3 (the 4 down is 1+3)`, to a reader who has `known` from the step itself.
    pub fn candidates(&mut self, cell: CellId, known: Digits) -> String {
        add(&mut self.marked, cell);
        let digits = self.board.candidates[cell];
        format!("{} is {}{}", self.cell(cell), one_of(digits), self.source(cell, known - digits))
    }

    /// The candidates of the cells at `places` in a run.
    pub fn premises(&mut self, run: RunId, places: impl Iterator<Item = usize>) -> String {
        let known = self.board.lines[run].rest.possible;
        list(places.map(|place| self.candidates(self.at(run, place), known)), "and")
    }

    /// `r1c1 (the 4 down is 1+3) or r1c2 (step 3)`: the cells of a run that can take none of `digits`.
    pub fn lacking(&mut self, run: RunId, digits: Digits) -> String {
        let mut cells = self.board.lines[run].open.clone();
        cells.retain(|cell| !self.board.candidates[*cell].intersects(digits));
        list(
            cells.into_iter().map(|it| format!("{}{}", self.cell(it), self.source(it, digits))),
            "or",
        )
    }

    /// `so r1c1 is 9`
    pub fn so(&mut self, cell: CellId, digit: Digit) -> String {
        format!("so {} is {digit}", self.cell(cell))
    }

    /// What a cell comes to, once a step has let it keep `kept`, unless that says it already.
    pub fn outcome(&mut self, cell: CellId, kept: Digits) -> Option<String> {
        let had = self.board.candidates[cell];
        let (left, lost) = (had & kept, kept - had);
        add(&mut self.marked, cell);
        let name = self.cell(cell);
        let premise = match lost.len() {
            0 => return None,
            1..=3 => format!("cannot be {}{}", list(lost, "or"), self.source(cell, lost)),
            _ => format!("was down to {}{}", one_of(had), self.source(cell, !had)),
        };
        Some(sentence(format!("{name} {premise}, so it is {}", one_of(left))))
    }
}

/// `the 17 across`, or `the across run`.
pub fn name(puzzle: &Puzzle, run: RunId) -> String {
    let direction = puzzle.diagram().run(run).direction();
    match puzzle.clues()[run] {
        Some(clue) => format!("the {clue} {direction}"),
        None => format!("the {direction} run"),
    }
}

impl Use {
    /// The places of the cells that the step narrows.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.goals.iter().map(|&(place, _)| place)
    }

    /// The places that the finding turns on.
    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let places = self.finding.places;
        (0..self.view.cells.len()).filter(move |place| places >> place & 1 == 1)
    }
}
