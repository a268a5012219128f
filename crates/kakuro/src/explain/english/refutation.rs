//! The lines of a chain or a what-if.

use super::phrases::one_of;
use super::writer::Writer;
use crate::explain::deduction::{Claim, Premise, RunSnapshot};

pub fn claim(writer: &mut Writer, claim: &Claim) -> String {
    match claim {
        Claim::Suppose(premise, digit) => {
            format!("{}. Suppose it is {digit}", writer.premise(premise))
        }
        Claim::Narrow(run, premises, results) => {
            let opening = opening(writer, "then", *run, premises);
            let results = results.iter().map(|(cell, left, prior)| {
                let prior = prior.as_ref().map(|it| format!(", which {}", writer.prior(it)));
                format!("{} for {}{}", one_of(*left), writer.cell(*cell), prior.unwrap_or_default())
            });
            format!("{opening} leaves {}", results.collect::<Vec<_>>().join(", and "))
        }
        Claim::Fail(run, premises, twice) => {
            let opening = opening(writer, "but", *run, premises);
            match twice {
                Some(digit) => format!("{opening} would have two {digit}s"),
                None => format!("{opening} cannot be filled"),
            }
        }
        Claim::Conclude(cell, left) if left.is_empty() => {
            format!("so {} can be nothing", writer.cell(*cell))
        }
        Claim::Conclude(cell, left) => format!("so {} is {}", writer.cell(*cell), one_of(*left)),
    }
}

/// `then, as r1c1 is 1 or 3, the 12 across in three cells`
fn opening(writer: &mut Writer, word: &str, run: RunSnapshot, premises: &[Premise]) -> String {
    match (writer.premises(premises), writer.rest(run)) {
        (premises, rest) if premises.is_empty() => format!("{word} {rest}"),
        (premises, rest) => format!("{word}, as {premises}, {rest}"),
    }
}
