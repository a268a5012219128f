//! Mistakes, and digits that can be read off the grid.

use super::phrases::{a, either, list, one_of, plus, total};
use super::writer::Writer;
use crate::explain::deduction::{Breach, Mistake, RunReading, RunSnapshot, SightArgument};
use crate::{CellId, Digit, Digits};

pub fn mistake(writer: &mut Writer, cell: CellId, mistake: &Mistake) -> String {
    let name = writer.cell(cell);
    let (digit, breach) = match mistake {
        Mistake::Entry(digit, breach) => (*digit, breach),
        Mistake::Marks(marks) => {
            return format!(
                "the pencil marks in {name}, {}, leave out its digit",
                list(*marks, "and")
            );
        }
    };
    let rule = match *breach {
        None => "the puzzle cannot be finished with it".to_owned(),
        Some((run, Breach::Repeat(twin))) => {
            format!("{} has another in {}", writer.clue(run), writer.cell(twin))
        }
        Some((run, Breach::Unusable)) => format!("{} cannot use {}", writer.whole(run), a(digit)),
        Some((run, Breach::Total(ref written))) => {
            format!("{} comes to {}", writer.clue(run), total(written.iter().map(|it| it.get())))
        }
        Some((run, Breach::NoCombination(digits))) => {
            format!("{} has no combination with {}", writer.whole(run), list(digits, "and"))
        }
    };
    format!("the {digit} in {name} is wrong: {rule}")
}

pub fn digit(writer: &mut Writer, cell: CellId, digit: Digit, how: &SightArgument) -> String {
    let name = writer.cell(cell);
    match how {
        SightArgument::LastCell(run, written) if written.is_empty() => {
            format!("{} has one cell, so {name} is {digit}", writer.clue(*run))
        }
        SightArgument::LastCell(run, written) => {
            let terms = written.iter().map(|it| it.get());
            let (clue, sum) = (writer.clue(*run), terms.clone().sum::<u8>());
            let (written, whole) = (total(terms), sum + digit.get());
            format!("{clue} has {written} so far, so {name} is {whole} − {sum} = {digit}")
        }
        SightArgument::LastMark(marks, ..) if !marks.has_several() => {
            format!("your marks leave one digit, so {name} is {digit}")
        }
        SightArgument::LastMark(marks, origin, grounds) => format!(
            "{name} was down to {} ({}). It cannot be {}{}, so it is {digit}",
            one_of(*marks),
            writer.origin(*origin),
            list(*marks - digit, "or"),
            writer.grounds(grounds)
        ),
        SightArgument::SharedDigit(readings) => {
            let clauses: Vec<String> = readings.iter().map(|it| reading(writer, it)).collect();
            format!("{}, so {name} is {digit}", clauses.join(", and "))
        }
    }
}

fn reading(writer: &mut Writer, reading: &RunReading) -> String {
    let has = format!("already has {}", list(reading.struck.iter().map(a), "and"));
    let Some(rest) = reading.clue else { return format!("{} {has}", writer.clue(reading.run)) };
    let read = clue(writer, RunSnapshot { id: reading.run, rest }, reading.open);
    if reading.struck.is_empty() { read } else { format!("{read} and {has}") }
}

/// What a clue says: all of it, or just enough to narrow the digits that are `open`.
fn clue(writer: &mut Writer, run: RunSnapshot, open: Option<Digits>) -> String {
    let (subject, possible) = (writer.rest(run), run.rest.possible);
    let combinations = run.rest.combinations();
    let count = combinations.clone().count();
    let Some(open) = open.filter(|_| count > 2) else {
        return match count {
            0..=4 => format!("{subject} is {}", either(combinations)),
            _ => format!("{subject} uses only {}", one_of(possible)),
        };
    };
    let excluded = open - possible;
    let (side, limit) = match (possible.lowest(), possible.highest()) {
        (low @ Some(limit), _) if excluded.highest() < low => ("lower", limit),
        (_, high @ Some(limit)) if excluded.lowest() > high => ("higher", limit),
        _ if count <= 4 => return format!("{subject} is {}", either(combinations)),
        _ => return format!("{subject} has no combination with {}", list(excluded, "or")),
    };
    let witness = combinations.into_iter().find(|set| set.contains(limit)).unwrap_or_default();
    format!("{subject} goes no {side} than {limit} (as in {})", plus(witness))
}
