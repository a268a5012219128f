//! The phrases that all arguments share: for cells, for clues, and for the grounds of a premise.

use rustc_hash::FxHashMap;

use super::phrases::{a, cells, either, list, one_of};
use super::splitting::lists;
use crate::explain::deduction::{Exclusion, Ground, Origin, Premise, Prior, RunSnapshot};
use crate::explain::view::Remainder;
use crate::{CellId, Digits, Position, Puzzle, RunId, combos};

/// Words steps, and keeps count of what the step at hand mentions.
pub struct Writer<'a> {
    pub puzzle: &'a Puzzle,
    /// By run: whether another has the same clue and direction.
    has_twin: Vec<bool>,
    /// By deduction: the numbers of the steps that have its equation, if any, and its result.
    numbers: Vec<[usize; 2]>,
    pub cells: Vec<Position>,
    pub runs: Vec<RunId>,
}

fn add<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

impl<'a> Writer<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Writer<'a> {
        let directions = puzzle.diagram().runs().iter().map(|run| run.direction());
        let labels = directions.zip(puzzle.clues());
        let mut is_repeated = FxHashMap::default();
        for label in labels.clone() {
            is_repeated.entry(label).and_modify(|it| *it = true).or_insert(false);
        }
        let has_twin = labels.map(|label| is_repeated[&label]).collect();
        Writer { puzzle, has_twin, numbers: Vec::new(), cells: Vec::new(), runs: Vec::new() }
    }

    /// Notes the steps in which a deduction has its equation and its result.
    pub fn number(&mut self, deduction: usize, equation: usize, result: usize) {
        self.numbers.resize(deduction + 1, [0; 2]);
        self.numbers[deduction] = [equation, result];
    }

    /// The number of the step that has an earlier deduction's equation.
    pub fn equation_step(&self, deduction: usize) -> usize {
        self.numbers[deduction][0]
    }

    /// `r1c2`
    pub fn cell(&mut self, cell: CellId) -> Position {
        let position = self.puzzle.diagram().position(cell);
        add(&mut self.cells, position);
        position
    }

    /// `r1c2 and r1c4`
    pub fn names(&mut self, cells: &[CellId], word: &str) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), word)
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
    pub fn rest(&mut self, RunSnapshot { id, rest }: RunSnapshot) -> String {
        match rest.sum {
            None => self.clue(id),
            Some(_) if rest.placed.is_empty() => self.whole(id),
            Some(_) => format!("the rest of {} ({})", self.clue(id), left(rest)),
        }
    }

    /// `step 4`, or `your marks`.
    pub fn origin(&self, origin: Origin) -> String {
        match origin {
            Origin::PencilMarks => "your marks".to_owned(),
            Origin::Deduction(index) => format!("step {}", self.numbers[index][1]),
        }
    }

    /// The grounds in brackets after a space, or nothing if there are none.
    pub fn grounds(&self, grounds: &[Ground]) -> String {
        let word = |ground: &Ground| match *ground {
            Ground::Noted(origin) => self.origin(origin),
            Ground::Run(run, excluded) => self.barred(run, excluded),
        };
        let words: Vec<String> = grounds.iter().map(word).collect();
        if words.is_empty() { String::new() } else { format!(" ({})", words.join("; ")) }
    }

    /// Why a run keeps its open cells from the `excluded` digits, said of a cell just named.
    fn barred(&self, RunSnapshot { id, rest }: RunSnapshot, excluded: Digits) -> String {
        let name = format!("its {}", label(self.puzzle, id));
        if rest.placed.contains_all(excluded) {
            return format!("{name} has {}", list(excluded.iter().map(a), "and"));
        }
        let count = self.puzzle.diagram().run(id).len();
        let is_whole = !rest.possible_at_first.intersects(excluded);
        let rest = if is_whole { Remainder::new(self.puzzle.clues()[id], count) } else { rest };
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
            (false, false) => format!("{name} still needs {}, so {lacks}", left(rest)),
        }
    }

    /// `r1c2 is 1 or 3 (its 4 down is 1+3)`
    pub fn premise(&mut self, Premise { cell, digits, grounds }: &Premise) -> String {
        format!("{} is {}{}", self.cell(*cell), one_of(*digits), self.grounds(grounds))
    }

    /// A list of premises, which takes several sentences if it is long.
    pub fn premises(&mut self, premises: &[Premise]) -> String {
        lists(premises.iter().map(|premise| self.premise(premise)), "and").join(". ")
    }

    /// `r1c2 is 1 or 3 (step 2), so` and then a conclusion, which is a sentence of its own if the
    /// premises are long.
    pub fn since(&mut self, premises: &[Premise], conclusion: &str) -> String {
        match self.premises(premises) {
            premises if premises.is_empty() => conclusion.to_owned(),
            premises if premises.contains(". ") => format!("{premises}. So {conclusion}"),
            premises => format!("{premises}, so {conclusion}"),
        }
    }

    /// `r1c1 (its 4 down is 1+3) or r1c2 (step 3)`
    pub fn lacking(&mut self, cells: &[Exclusion]) -> String {
        let word = |it: &Exclusion| format!("{}{}", self.cell(it.cell), self.grounds(&it.grounds));
        lists(cells.iter().map(word), "or").join(". Nor in ")
    }

    /// `cannot be 8 or 9 (step 3)`
    pub fn prior(&self, prior: &Prior) -> String {
        match prior {
            Prior::Lacks(it) => {
                format!("cannot be {}{}", list(it.digits, "or"), self.grounds(&it.grounds))
            }
            Prior::Is(it) => {
                format!("was down to {}{}", one_of(it.digits), self.grounds(&it.grounds))
            }
        }
    }
}

/// `14 in two cells, without 9`
fn left(rest: Remainder) -> String {
    let (sum, count) = (rest.sum.unwrap_or_default(), rest.cells.into());
    let barred = rest.placed & combos::possible(sum, count);
    let left = format!("{sum} in {}", cells(count));
    if barred.is_empty() { left } else { format!("{left}, without {}", list(barred, "or")) }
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
