//! The phrases that techniques share: for clues, for cells, and for where candidates come from.
//!
//! The reader is taken to see what a cell's two clues and the placed digits allow, so that is cited
//! in brackets and takes no step. Everything else that a step uses was the result of an earlier one.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::english::{a, cells, either, list, one_of};
use super::techniques::area::Sum;
use super::view::{Finding, Rest, View};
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
    /// By run: whether another has the same clue and direction.
    pub has_twin: &'a [bool],
    /// The area sums that steps have worked out.
    pub sums: &'a mut Vec<Sum>,
    /// The number of this step.
    pub number: usize,
    pub cells: Vec<CellId>,
    /// The cells whose candidates it states.
    pub marked: Vec<CellId>,
    pub runs: Vec<RunId>,
    /// The numbers of the steps that it cites.
    pub cited: Vec<usize>,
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

    /// `the 17 across`, with its place if there are several, for a run that the step reasons about.
    pub fn clue(&mut self, run: RunId) -> String {
        add(&mut self.runs, run);
        if self.has_twin[run] {
            located(self.puzzle, run)
        } else {
            format!("the {}", label(self.puzzle, run))
        }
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

    /// Why a run keeps its open cells from the `excluded` digits, said of a cell just named.
    fn reason(&self, run: RunId, excluded: Digits) -> String {
        let (name, rest) = (format!("its {}", label(self.puzzle, run)), self.board.lines[run].rest);
        if rest.placed.contains_all(excluded) {
            return format!("{name} has {}", list(excluded.iter().map(a), "and"));
        }
        let count = self.puzzle.diagram().run(run).len();
        let is_whole = !rest.possible_at_first.intersects(excluded);
        let rest = if is_whole { Rest::new(self.puzzle.clues()[run], count) } else { rest };
        // A list of combinations is the plainest reason, while it is short.
        let is_short = rest.combinations().count() == 1
            || rest.combinations().count() * usize::from(rest.cells) <= 6;
        let lacks = match (rest.possible.lowest(), rest.possible.highest()) {
            (low @ Some(limit), _) if excluded.highest() < low => format!("nothing below {limit}"),
            (_, high @ Some(limit)) if excluded.lowest() > high => format!("nothing above {limit}"),
            _ => format!("no {}", list(excluded - rest.placed, "or")),
        };
        match (is_whole, is_short) {
            (true, true) => format!("{name} is {}", either(rest.combinations())),
            (true, false) => format!("{name} in {} takes {lacks}", cells(count)),
            (false, true) => format!("{name} still needs {}", either(rest.combinations())),
            (false, false) => format!("{name} still needs {}, so {lacks}", self.left(run)),
        }
    }

    /// Why a cell has none of the `excluded` digits, in brackets after a space. It is empty if
    /// there are none, or if the what-if at hand has said so.
    pub fn source(&mut self, cell: CellId, mut excluded: Digits) -> String {
        if self.board.history(cell).next().is_some() {
            return String::new();
        }
        let mut reasons = Vec::new();
        let mut runs = self.board.runs_through[cell];
        let possible = |run: RunId| self.board.lines[run].rest.possible;
        let at_sight = !excluded.intersects(possible(runs[0]) & possible(runs[1]));
        if let Some(note) = self.notes[cell].filter(|_| !at_sight) {
            reasons.push(note.origin());
            self.cited.extend(note.step);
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

    /// `r1c2 is 1 or 3 (its 4 down is 1+3)`, to a reader who has `known` from the step itself.
    pub fn candidates(&mut self, cell: CellId, known: Digits) -> String {
        add(&mut self.marked, cell);
        let digits = self.board.candidates[cell];
        format!("{} is {}{}", self.cell(cell), one_of(digits), self.source(cell, known - digits))
    }

    /// The candidates of the cells at `places` in a run. What the run itself bars is said once.
    pub fn premises(&mut self, run: RunId, places: impl Iterator<Item = usize>) -> String {
        let (barred, mut known) = (!self.board.lines[run].rest.possible, Digits::ALL);
        let premises = places.map(|place| {
            let cell = self.at(run, place);
            let premise = self.candidates(cell, known);
            if self.board.history(cell).next().is_none() {
                let crossing = self.board.lines[self.board.crossing(cell, run)].rest.possible;
                known -= barred & crossing & self.notes[cell].map_or(Digits::ALL, |it| it.digits);
            }
            premise
        });
        list(premises, "and")
    }

    /// `r1c1 (its 4 down is 1+3) or r1c2 (step 3)`: the cells of a run that can take none of `digits`.
    pub fn lacking(&mut self, run: RunId, digits: Digits) -> String {
        let mut cells = self.board.lines[run].open.clone();
        cells.retain(|cell| !self.board.candidates[*cell].intersects(digits));
        let told = cells.into_iter().map(|cell| {
            let is_stated = self.marked.contains(&cell);
            let source = if is_stated { String::new() } else { self.source(cell, digits) };
            format!("{}{source}", self.cell(cell))
        });
        list(told, "or")
    }

    /// `so r1c1 is 9`
    pub fn so(&mut self, cell: CellId, digit: Digit) -> String {
        format!("so {} is {digit}", self.cell(cell))
    }

    /// `cannot be 8 or 9 (step 3)`: what a cell brings to a step that has let it keep `kept`.
    pub fn own_part(&mut self, cell: CellId, kept: Digits) -> Option<String> {
        let had = self.board.candidates[cell];
        match kept - had {
            Digits::NONE => None,
            lost if lost.len() <= 3 && lost.len() <= had.len() => {
                Some(format!("cannot be {}{}", list(lost, "or"), self.source(cell, lost)))
            }
            _ => Some(format!("was down to {}{}", one_of(had), self.source(cell, !had))),
        }
    }

    /// What a cell comes to, once a step has let it keep `kept`, unless that says it already.
    pub fn outcome(&mut self, cell: CellId, kept: Digits) -> Option<String> {
        let is_stated = self.marked.contains(&cell);
        add(&mut self.marked, cell);
        let (name, left) = (self.cell(cell), self.board.candidates[cell] & kept);
        if is_stated && left != kept {
            return Some(format!("So {name} is {}.", one_of(left)));
        }
        if left.len() > 3 && left != kept && self.notes[cell].is_none() {
            // The reasons for so many candidates are long, and in plain sight.
            return Some(format!("The clues of {name} then leave it {}.", one_of(left)));
        }
        Some(format!("{name} {}, so it is {}.", self.own_part(cell, kept)?, one_of(left)))
    }
}

/// `17 across`, or `across run`.
fn label(puzzle: &Puzzle, run: RunId) -> String {
    let direction = puzzle.diagram().run(run).direction();
    match puzzle.clues()[run] {
        Some(clue) => format!("{clue} {direction}"),
        None => format!("{direction} run"),
    }
}

/// `the 17 across at r1c0`
pub fn located(puzzle: &Puzzle, run: RunId) -> String {
    format!("the {} at {}", label(puzzle, run), puzzle.diagram().run(run).head())
}

/// By run: whether another has the same clue and direction.
pub fn twins(puzzle: &Puzzle) -> Vec<bool> {
    let directions = puzzle.diagram().runs().iter().map(|run| run.direction());
    let labels = directions.zip(puzzle.clues());
    let mut is_repeated = FxHashMap::default();
    for label in labels.clone() {
        is_repeated.entry(label).and_modify(|it| *it = true).or_insert(false);
    }
    labels.map(|label| is_repeated[&label]).collect()
}

/// What a cell loses, if that is quicker to say than what it may keep.
pub fn short_loss(had: Digits, kept: Digits) -> Option<Digits> {
    Some(had - kept).filter(|lost| kept.len() > 3 && lost.len() <= 2)
}

impl Use {
    /// The places of the cells that the step narrows.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.goals.iter().map(|&(place, _)| place)
    }

    /// The [`short_loss`] of the step's one cell, to which the finding is then cut down.
    pub fn as_loss(&mut self, wording: &Wording) -> Option<Digits> {
        let &[(place, _)] = &self.goals[..] else { return None };
        let had = wording.board.candidates[wording.at(self.run, place)];
        let lost = short_loss(had, self.finding.kept[place])?;
        self.finding.kept[place] = !lost;
        Some(lost)
    }

    /// The places that the finding turns on.
    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let places = self.finding.places;
        (0..self.view.cells.len()).filter(move |place| places >> place & 1 == 1)
    }
}
