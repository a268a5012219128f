//! Why a run cannot be filled.

use super::phrases::{either, list, total};
use super::writer::Writer;
use crate::Digit;
use crate::explain::deduction::{Impasse, Obstacle};
use crate::explain::techniques::bounds::Bound;

/// The reason as clauses, of which there are several if the combinations fail in different ways.
/// They may speak of the `cells` as a whole.
pub fn clauses(writer: &mut Writer, impasse: &Impasse, cells: &str) -> Vec<String> {
    match impasse {
        Impasse::Always(it) => vec![obstacle(writer, it)],
        Impasse::Sum(bound, digits) => {
            let side = if *bound == Bound::Low { "least" } else { "most" };
            vec![format!("{cells} make at {side} {}", total(digits.iter().map(Digit::get)))]
        }
        Impasse::Each(groups) if groups.is_empty() => vec!["no combination makes that".to_owned()],
        Impasse::Each(groups) => {
            let clause = |(sets, it): &(Vec<_>, _)| {
                format!("with {}, {}", either(sets.iter().copied()), obstacle(writer, it))
            };
            groups.iter().map(clause).collect()
        }
    }
}

fn obstacle(writer: &mut Writer, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::FewDigits(cells, digits) => {
            let (cells, count) = (writer.names(cells, "and"), digits.len());
            match (count, list(*digits, "and")) {
                (0, _) => format!("no digit fits {cells}"),
                (1, digit) => format!("{cells} both need the {digit}"),
                (_, digits) => format!("{cells} have only {digits} among them"),
            }
        }
        Obstacle::FewCells(digits, cells) if cells.is_empty() => {
            format!("the {digits} fits no cell")
        }
        Obstacle::FewCells(digits, cells) => {
            format!("the {} fit only {}", list(*digits, "and"), writer.names(cells, "and"))
        }
    }
}
