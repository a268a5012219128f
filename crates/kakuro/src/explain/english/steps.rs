//! From deductions to the steps that a player reads.

use super::phrases::{one_of, sentence};
use super::writer::Writer;
use super::{grid, refutation, run, sight};
use crate::explain::deduction::{Argument, Basis, Deduction, Outcome};
use crate::explain::step::{CellDigit, ChainLine, Marks, RunName, Step};
use crate::{CellId, Digit, Digits, Puzzle};

pub fn steps(puzzle: &Puzzle, deductions: &[Deduction]) -> Vec<Step> {
    let mut writer = Writer::new(puzzle);
    deductions.iter().map(|deduction| step(&mut writer, deduction)).collect()
}

fn step(writer: &mut Writer, deduction: &Deduction) -> Step {
    let mut chain = Vec::new();
    let mut text = match &deduction.argument {
        Argument::Mistake(cell, it) => sentence(sight::mistake(writer, *cell, it)),
        Argument::Sight(cell, digit, how) => sentence(sight::digit(writer, *cell, *digit, how)),
        Argument::Run(snapshot, it) => sentence(run::argument(writer, *snapshot, it)),
        Argument::Area(it) => grid::area(writer, it),
        Argument::Fish(it) => grid::fish(writer, it),
        Argument::Refutation(claims) => {
            chain.extend(claims.iter().map(|(depth, claim)| ChainLine {
                depth: *depth,
                text: sentence(refutation::claim(writer, claim)),
            }));
            chain.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" ")
        }
    };
    text.extend(deduction.outcomes.iter().map(|it| format!(" {}", outcome(writer, it))));
    let diagram = writer.puzzle.diagram();
    let digit_at =
        |(cell, digit): (CellId, Digit)| CellDigit { cell: diagram.position(cell), digit };
    let each = |&(cell, digits): &(CellId, Digits)| digits.iter().map(move |digit| (cell, digit));
    let marks = |&(cell, digits): &(CellId, Digits)| Marks { cell: diagram.position(cell), digits };
    let runs = writer.runs.drain(..).map(|run| diagram.run(run));
    Step {
        technique: deduction.technique,
        name: deduction.technique.name(),
        text,
        placed: deduction.placed.into_iter().map(digit_at).collect(),
        removed: deduction.removed.iter().flat_map(each).map(digit_at).collect(),
        cells: std::mem::take(&mut writer.cells),
        clues: runs.map(|run| RunName { cell: run.head(), direction: run.direction() }).collect(),
        marks: deduction.marks.iter().map(marks).collect(),
        chain,
    }
}

fn outcome(writer: &mut Writer, outcome: &Outcome) -> String {
    let (name, left) = (writer.cell(outcome.cell), one_of(outcome.left));
    match &outcome.basis {
        Basis::Stated => format!("So {name} is {left}."),
        Basis::Clues => format!("The clues of {name} then leave it {left}."),
        Basis::Prior(prior) => format!("{name} {}, so it is {left}.", writer.prior(prior)),
    }
}
