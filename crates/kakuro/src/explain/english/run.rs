//! Arguments within one run.

use super::impasse;
use super::phrases::{a, cells, either, list, one_of, sentence, total};
use super::splitting::lists;
use super::writer::Writer;
use crate::explain::deduction::{
    Effect, Impasse, OnlyPlace, Premise, RunArgument, RunSnapshot, Upshot,
};
use crate::explain::techniques::bounds::Bound;
use crate::explain::view::Remainder;
use crate::{Digit, Digits, Position};

/// More combinations than this are not worth listing.
const MOST_LISTED: usize = 4;

pub fn argument(writer: &mut Writer, run: RunSnapshot, argument: &RunArgument) -> String {
    let rest = writer.rest(run);
    match *argument {
        RunArgument::Mirror(ref partner, cell, kept) => {
            let (partner, kept) = (writer.premise(partner), one_of(kept));
            format!("{partner}, so {rest} leaves {kept} for {}", writer.cell(cell))
        }
        RunArgument::MirrorLoss(ref partner, cell, lost) => format!(
            "{} cannot be {}{}, so in {rest} its partner {} cannot be {}",
            writer.cell(partner.cell),
            list(partner.digits, "or"),
            writer.grounds(&partner.grounds),
            writer.cell(cell),
            list(lost, "or")
        ),
        RunArgument::Required(ref place) => {
            format!("{}. {}", needs(&rest, run.rest, place.digit), only_place(writer, place))
        }
        RunArgument::Bounds { bound, ref limits, others, cell, is_exact } => {
            let (pushed, left) = match bound {
                Bound::Low => ("at least", "is at most"),
                Bound::High => ("at most", "is at least"),
            };
            let limit = |it: &Premise| {
                let (cell, limit) = (writer.cell(it.cell), bound.of(it.digits)?);
                Some(format!("{cell} is {pushed} {limit}{}", writer.grounds(&it.grounds)))
            };
            let limits = lists(limits.iter().filter_map(limit), "and").join(". ");
            let (cell, sum) = (writer.cell(cell), run.rest.sum.unwrap_or_default());
            let left = if is_exact { "can only be" } else { left };
            let claim = format!("{cell} {left} {sum} − {} = {}", others.sum(), sum - others.sum());
            let made = total(others.iter().map(Digit::get));
            format!(
                "take {rest}: {limits}. The cells other than {cell} make {pushed} {made}, so {claim}"
            )
        }
        RunArgument::Naked { ref premises, digits, ref targets, uses_sum } => {
            let taking = format!(
                "these {} take the {} of {rest}",
                cells(premises.len()),
                list(digits, "and")
            );
            let (opening, targets) =
                (writer.since(premises, &taking), writer.names(targets, "and"));
            match uses_sum {
                true => format!("{opening}. {}", left_for(run.rest.less(digits), &targets)),
                false => format!("{opening}, and {targets} can have none of those"),
            }
        }
        RunArgument::Hidden { digits, ref others, ref cells } => format!(
            "{}. The {} cannot go in {}, so they fill {}",
            needs(&rest, run.rest, digits),
            list(digits, "and"),
            writer.lacking(others),
            writer.names(cells, "and")
        ),
        RunArgument::Combinations { ref premises, homeless, ref left, ref upshot } => {
            let only = format!("{rest} can only be {}", either(left.iter().copied()));
            let opening = match homeless {
                Digits::NONE => writer.since(premises, &only),
                _ => format!(
                    "{}. No cell can take {}, so {only}",
                    writer.premises(premises),
                    list(homeless, "or")
                ),
            };
            format!("{opening}. {}", self::upshot(writer, upshot))
        }
        RunArgument::Arrangement { ref premises, cell, ref tries } => {
            let (premises, cell) = (writer.premises(premises), writer.cell(cell));
            let tried = tries.iter().map(|(digit, it)| attempt(writer, run.rest, cell, *digit, it));
            let tried = tried.collect::<Vec<_>>().join(" ");
            let digits = list(tries.iter().map(|it| it.0), "or");
            format!("take {rest}: {premises}. {tried} So {cell} is not {digits}")
        }
    }
}

/// `the 22 across in three cells is 5+8+9 or 6+7+9, so it needs a 9`
fn needs(subject: &str, rest: Remainder, digits: Digits) -> String {
    let (combinations, digits) = (rest.combinations(), list(digits.iter().map(a), "and"));
    match combinations.clone().count() {
        1 => format!("{subject} is {}", either(combinations)),
        2..=MOST_LISTED => format!("{subject} is {}, so it needs {digits}", either(combinations)),
        _ => format!("every combination of {subject} has {digits}"),
    }
}

/// `The 9 cannot go in r1c1 (…) or r1c2 (…), so r1c3 is 9`
fn only_place(writer: &mut Writer, OnlyPlace { digit, others, cell }: &OnlyPlace) -> String {
    let (others, cell) = (writer.lacking(others), writer.cell(*cell));
    format!("The {digit} cannot go in {others}, so {cell} is {digit}")
}

/// What the `others` of a run leave for some of them.
fn left_for(others: Remainder, targets: &str) -> String {
    let (sum, count) = (others.sum.unwrap_or_default(), cells(others.cells.into()));
    if others.cells == 1 {
        return format!("That leaves {sum} for {targets}");
    }
    let (ways, left) = (either(others.combinations()), one_of(others.possible));
    format!("The other {count} make {sum}, as {ways}, which leaves {left} for {targets}")
}

fn upshot(writer: &mut Writer, upshot: &Upshot) -> String {
    match *upshot {
        Upshot::OnlyPlace(ref place) => only_place(writer, place),
        Upshot::Narrows(ref targets, Effect::Loses(lost)) => {
            format!("Then {} is not {}", writer.names(targets, "and"), list(lost, "or"))
        }
        Upshot::Narrows(ref targets, Effect::Keeps(kept)) => {
            format!("That leaves {} for {}", one_of(kept), writer.names(targets, "and"))
        }
    }
}

/// What goes wrong with `digit` in `cell`, in whole sentences.
fn attempt(
    writer: &mut Writer,
    rest: Remainder,
    cell: Position,
    digit: Digit,
    why: &Impasse,
) -> String {
    let opening = match rest.sum.filter(|_| !matches!(why, Impasse::Always(_))) {
        Some(sum) => {
            format!("{} in {cell} would leave {} for the other cells", a(digit), sum - digit.get())
        }
        None => format!("{} in {cell} would not do", a(digit)),
    };
    match (&impasse::clauses(writer, why, "they")[..], why) {
        ([clause], Impasse::Always(_)) => sentence(format!("{opening}, as then {clause}")),
        ([clause], _) => sentence(format!("{opening}, but {clause}")),
        (clauses, _) => {
            let sentences = [opening].into_iter().chain(clauses.iter().cloned()).map(sentence);
            sentences.collect::<Vec<_>>().join(" ")
        }
    }
}
