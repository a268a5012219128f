//! Arguments within one run.

use super::phrases::{a, cells, either, list, one_of, total};
use super::writer::Writer;
use crate::explain::deduction::{Effect, OnlyPlace, Premise, RunArgument, RunSnapshot, Upshot};
use crate::explain::techniques::bounds::Bound;
use crate::explain::view::Remainder;
use crate::{Digit, Digits};

/// More combinations than this are quicker to rule out than to read.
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
            let limits = list(limits.iter().filter_map(limit), "and");
            let (cell, sum) = (writer.cell(cell), run.rest.sum.unwrap_or_default());
            let left = if is_exact { "can only be" } else { left };
            let claim = format!("{cell} {left} {sum} − {} = {}", others.sum(), sum - others.sum());
            let made = total(others.iter().map(Digit::get));
            format!(
                "take {rest}: {limits}. The cells other than {cell} make {pushed} {made}, so {claim}"
            )
        }
        RunArgument::Naked { ref premises, digits, ref targets, uses_sum } => {
            let (premises, targets) = (writer.premises(premises), writer.names(targets, "and"));
            let opening = format!("{premises}, so they take the {} of {rest}", list(digits, "and"));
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
            let mut reasons = writer.premises(premises);
            if !homeless.is_empty() {
                reasons += &format!(". No cell can take {}", list(homeless, "or"));
            }
            let left = either(left.iter().copied());
            format!("{reasons}, so {rest} can only be {left}. {}", self::upshot(writer, upshot))
        }
        RunArgument::Arrangement { ref premises, cell, digits } => {
            let (premises, cell) = (writer.premises(premises), writer.cell(cell));
            let (attempt, digits) = (attempt(run.rest, digits), list(digits, "or"));
            format!("take {rest}: {premises}. In {cell}, {attempt}. So {cell} is not {digits}")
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

/// What goes wrong with each of `digits`.
fn attempt(rest: Remainder, digits: Digits) -> String {
    let any = list(digits.iter().map(a), "or");
    let Some(sum) = rest.sum else {
        return format!("{any} would leave the other cells too few different digits");
    };
    if digits.len() > 3 {
        let any = one_of(digits);
        return format!("{any} would leave a sum that the other cells cannot make");
    }
    let ways = |digit: Digit| rest.less(digit.into()).combinations();
    let left = |digit: Digit| sum - digit.get();
    if digits.iter().flat_map(ways).count() > MOST_LISTED {
        let sums = list(digits.iter().map(left), "or");
        return format!("{any} would leave {sums}, which the other cells cannot make");
    }
    let each =
        |digit| format!("{} would leave {} ({})", a(digit), left(digit), either(ways(digit)));
    format!("{} for the other cells, which they cannot take", list(digits.iter().map(each), "and"))
}
