//! Area sums and fish.

use super::phrases::{a, list, one_of, sentence, total, words};
use super::writer::Writer;
use crate::explain::deduction::{
    AreaArgument, AreaSide, Argument, Consequence, Deduction, Derivation, Effect, Equation,
    FishArgument,
};
use crate::{CellId, Direction};

/// The two totals of an area share a sentence, up to this many words.
const MOST_WORDS_OF_TOTALS: usize = 45;

const SAME_CELLS: &str = "Both count the same empty cells";

/// Whether this part of a deduction's text works out an area's equation.
pub fn has_equation(deduction: &Deduction, text: &str) -> bool {
    matches!(deduction.argument, Argument::Area(_)) && text.contains(SAME_CELLS)
}

pub fn area(writer: &mut Writer, argument: &AreaArgument) -> String {
    let (sum, sides) = (argument.equation.total, &argument.sides);
    writer.runs.extend(sides.iter().flat_map(|side| &side.runs).map(|run| run.id));
    let text = match &argument.derivation {
        Derivation::Totals => {
            let [across, down] = [0, 1].map(|way| side(writer, &sides[way], Direction::BOTH[way]));
            let is_long = words(&across) + words(&down) > MOST_WORDS_OF_TOTALS;
            let totals = if is_long {
                across + ". " + sentence(down).trim_end_matches('.')
            } else {
                across + ", and " + &down
            };
            let strays = sides.iter().zip(Direction::BOTH).filter(|it| !it.0.strays.is_empty());
            let strays = strays.map(|(side, direction)| {
                format!("only the {direction} total has {}", writer.names(&side.strays, "and"))
            });
            let (strays, more) = (list(strays, "and"), sides[0].sum.max(sides[1].sum));
            format!(
                "{totals}. {SAME_CELLS}, except that {strays}. \
                 So {} = {more} − {} = {sum}",
                terms(writer, &argument.equation),
                more - sum
            )
        }
        Derivation::Recalled(earlier, index, placed) => {
            let now = terms(writer, &argument.equation);
            let step = writer.equation_step(*index);
            let cited = format!("{} = {} (step {step})", terms(writer, earlier), earlier.total);
            let digits = placed.iter().map(|&(cell, it)| format!("{} is {it}", writer.cell(cell)));
            match list(digits, "and") {
                digits if digits.is_empty() => cited,
                digits => format!("{cited}, and {digits}, so {now} = {sum}"),
            }
        }
    };
    match &argument.consequence {
        Some(it) => format!("{} {}", sentence(text), sentence(consequence(writer, it))),
        None => sentence(text),
    }
}

/// `r1c1 + r2c1 − r3c2`
fn terms(writer: &mut Writer, equation: &Equation) -> String {
    let mut name = |&cell: &CellId| writer.cell(cell).to_string();
    let added = equation.added.iter().map(&mut name).collect::<Vec<_>>().join(" + ");
    [added].into_iter().chain(equation.taken.iter().map(name)).collect::<Vec<_>>().join(" − ")
}

/// `the across clues at r2c0 and r3c0 make 7+10 = 17`
fn side(writer: &Writer, AreaSide { runs, .. }: &AreaSide, direction: Direction) -> String {
    let is_begun = runs.iter().any(|run| !run.rest.placed.is_empty());
    let (noun, verb) = match (runs.len(), is_begun) {
        (1, false) => ("clue", "is"),
        (1, true) => ("clue", "still needs"),
        (_, false) => ("clues", "make"),
        (_, true) => ("clues", "still need"),
    };
    let heads = list(runs.iter().map(|run| writer.puzzle.diagram().run(run.id).head()), "and");
    let sums = total(runs.iter().filter_map(|run| run.rest.sum));
    format!("the {direction} {noun} at {heads} {verb} {sums}")
}

fn consequence(writer: &mut Writer, consequence: &Consequence) -> String {
    let premises = list(consequence.premises.iter().map(|it| writer.premise(it)), "and");
    let subject = if premises.is_empty() { "that".to_owned() } else { premises + ", which" };
    let name = writer.cell(consequence.cell);
    let rule = if consequence.bars_repeats { ", since no run repeats a digit" } else { "" };
    match consequence.effect {
        Effect::Keeps(kept) => format!("{subject} leaves {} for {name}{rule}", one_of(kept)),
        Effect::Loses(lost) => {
            format!("{subject} rules out {} for {name}{rule}", list(lost, "and"))
        }
    }
}

pub fn fish(writer: &mut Writer, fish: &FishArgument) -> String {
    let (digit, mut text) = (fish.digit, String::new());
    for base in &fish.bases {
        let (rest, holders) = (writer.rest(base.run), writer.names(&base.holders, "or"));
        let mut clause =
            writer.since(&base.premises, &format!("{rest} needs {}, in {holders}", a(digit)));
        if !base.others.is_empty() {
            clause += &format!(". The {digit} cannot go in {}", writer.lacking(&base.others));
        }
        text += &(sentence(clause) + " ");
    }
    let covers = list(fish.covers.iter().map(|&run| writer.clue(run)), "and");
    let names = writer.names(&fish.cells, "and");
    format!(
        "{text}However they fall, {covers} get {} each, so {names} cannot be {digit}.",
        a(digit)
    )
}
