//! Digits that can be read off the grid, from a cell's two clues and the digits in its two runs.

use crate::explain::board::Board;
use crate::explain::english::{a, either, list, one_of, plus, sentence, total};
use crate::explain::ladder::Technique;
use crate::explain::view::Rest;
use crate::explain::walk::Told;
use crate::explain::wording::Wording;
use crate::{CellId, Digit, Digits, RunId};

/// The easiest technique that reads an open cell's digit off the grid, without pencil marks.
#[inline]
pub fn technique(board: &Board, cell: CellId) -> Option<Technique> {
    let [across, down] = board.runs_through[cell].map(|run| &board.lines[run].rest);
    let placed = across.placed | down.placed;
    let shared = across.possible_at_first & down.possible_at_first;
    let by_itself =
        |rest: &Rest| has_one_combination(rest) && is_one(rest.possible_at_first - placed);
    Some(if is_last_cell(board, cell) {
        Technique::LastCell
    } else if by_itself(across) || by_itself(down) {
        Technique::OneCombination
    } else if is_one(shared) {
        Technique::Crossing
    } else if is_one(shared - placed) {
        Technique::PlacedDigits
    } else if is_one(across.possible & down.possible) {
        Technique::RestOfRun
    } else {
        return None;
    })
}

#[inline]
pub fn is_last_cell(board: &Board, cell: CellId) -> bool {
    board.runs_through[cell].iter().any(|&run| is_last(&board.lines[run].rest))
}

fn is_one(digits: Digits) -> bool {
    !digits.has_several()
}

fn is_last(rest: &Rest) -> bool {
    rest.cells == 1 && rest.sum.is_some()
}

fn has_one_combination(rest: &Rest) -> bool {
    rest.sum.is_some() && (rest.possible_at_first - rest.placed).len() == usize::from(rest.cells)
}

/// Words the placing of a cell that has one candidate.
pub fn tell(wording: &mut Wording, cell: CellId, technique: Technique) -> Told {
    let digit = wording.board.candidates[cell].single().expect("the cell has one candidate");
    let text = match technique {
        Technique::LastCell => last_cell(wording, cell, digit),
        Technique::LastMark => last_mark(wording, cell, digit),
        _ => shared_digit(wording, cell, digit),
    };
    Told { technique, text: sentence(text), chain: Vec::new(), kept: vec![(cell, digit.into())] }
}

fn last_cell(wording: &mut Wording, cell: CellId, digit: Digit) -> String {
    let rest = |run: RunId| wording.board.lines[run].rest;
    let runs = wording.board.runs_through[cell].into_iter().filter(|&run| is_last(&rest(run)));
    let run = runs.min_by_key(|&run| rest(run).placed.len()).expect("it is a last cell");
    let placed = rest(run).placed;
    if placed.is_empty() {
        return format!("{} has one cell, {}", wording.clue(run), wording.so(cell, digit));
    }
    let cells = wording.puzzle.diagram().run(run).cells().iter().filter(|&&it| it != cell);
    let written = total(cells.map(|&it| wording.board.candidates[it].sum()));
    let (clue, name, sum) = (wording.clue(run), wording.cell(cell), placed.sum());
    format!("{clue} has {written} so far, so {name} is {} − {sum} = {digit}", sum + digit.get())
}

fn last_mark(wording: &mut Wording, cell: CellId, digit: Digit) -> String {
    let note = wording.notes[cell].expect("only marks can decide it");
    let (name, lost) = (wording.cell(cell), note.digits - digit);
    if lost.is_empty() {
        return format!("your marks leave one digit, {}", wording.so(cell, digit));
    }
    let (marks, source) = (one_of(note.digits), wording.source(cell, lost));
    let (origin, lost) = (note.origin(), list(lost, "or"));
    format!("{name} was down to {marks} ({origin}). It cannot be {lost}{source}, so it is {digit}")
}

/// How much of a run's clue a step uses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Nothing,
    Whole,
    Rest,
}

impl Reading {
    const ALL: [Reading; 3] = [Reading::Nothing, Reading::Whole, Reading::Rest];

    fn allows(self, rest: &Rest) -> Digits {
        [Digits::ALL, rest.possible_at_first, rest.possible][self as usize]
    }
}

/// Reads as little of the two clues as leaves one digit, once the placed digits are struck.
fn shared_digit(wording: &mut Wording, cell: CellId, digit: Digit) -> String {
    let runs = wording.board.runs_through[cell];
    let rests = runs.map(|run| wording.board.lines[run].rest);
    let placed = rests[0].placed | rests[1].placed;
    let left = |pair: &[Reading; 2]| pair[0].allows(&rests[0]) & pair[1].allows(&rests[1]);
    let pairs =
        Reading::ALL.into_iter().flat_map(|first| Reading::ALL.map(|second| [first, second]));
    let pair = pairs
        .filter(|pair| is_one(left(pair) - placed))
        .min_by_key(|pair| (pair[0] as usize + pair[1] as usize, left(pair).len()))
        .expect("the rests of the runs leave one digit");

    let mut order = [0, 1];
    order.sort_by_key(|&side| pair[side].allows(&rests[side]).len());
    let (mut open, mut text) = (Digits::ALL, String::new());
    for side in order {
        let (run, rest, is_first) = (runs[side], rests[side], text.is_empty());
        let read = (pair[side] != Reading::Nothing)
            .then(|| reading(wording, run, pair[side], (!is_first).then_some(open - placed)));
        open &= pair[side].allows(&rest);
        let struck = open & rest.placed & left(&pair);
        let has = format!("already has {}", list(struck.iter().map(a), "and"));
        open -= struck;
        let clause = match read {
            Some(read) if struck.is_empty() => read,
            Some(read) => format!("{read} and {has}"),
            None if struck.is_empty() => continue,
            None => format!("{} {has}", wording.clue(run)),
        };
        text += &format!("{}{clause}", if is_first { "" } else { ", and " });
    }
    format!("{text}, {}", wording.so(cell, digit))
}

/// What a clue says: all of it, or just enough to narrow the digits that are `open`.
fn reading(wording: &mut Wording, run: RunId, reading: Reading, open: Option<Digits>) -> String {
    let (subject, rest) = match reading {
        Reading::Rest => (wording.rest(run), wording.board.lines[run].rest),
        _ => {
            let cells = wording.puzzle.diagram().run(run).len();
            (wording.whole(run), Rest::new(wording.puzzle.clues()[run], cells))
        }
    };
    let combinations = rest.combinations();
    let count = combinations.clone().count();
    let Some(open) = open.filter(|_| count > 2) else {
        return match count {
            0..=4 => format!("{subject} is {}", either(combinations)),
            _ => format!("{subject} uses only {}", one_of(rest.possible)),
        };
    };
    let (excluded, possible) = (open - rest.possible, rest.possible);
    let (side, limit) = match (possible.lowest(), possible.highest()) {
        (low @ Some(limit), _) if excluded.highest() < low => ("lower", limit),
        (_, high @ Some(limit)) if excluded.lowest() > high => ("higher", limit),
        _ if count <= 4 => return format!("{subject} is {}", either(combinations)),
        _ => return format!("{subject} has no combination with {}", list(excluded, "or")),
    };
    let witness = combinations.into_iter().find(|set| set.contains(limit)).unwrap_or_default();
    format!("{subject} goes no {side} than {limit} (as in {})", plus(witness))
}
