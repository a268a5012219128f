//! Two grids in a row that are one puzzle: the across and the down clues, or a problem and its solution.

use super::rows::{Fields, Rows};
use crate::Square;
use crate::format::cell;

/// The rows of the puzzle that starts with `first`, and `second` again unless it is part of that.
pub(in crate::format) fn join(first: Rows, second: Rows) -> (Rows, Option<Rows>) {
    let (fields, next) = (first.fields(), second.fields());
    if first.error.is_some() || second.error.is_some() || !fields.has_shape_of(&next) {
        return (first, Some(second));
    }
    if is_solution(&fields, &next, second.is_called_solution) {
        return (first, None);
    }
    match merged_layers(&fields, &next) {
        Some(rows) => {
            let lines = first.lines.iter().map(|&(number, _)| number).zip(rows).collect();
            (Rows { lines, ..first }, None)
        }
        None => (first, Some(second)),
    }
}

impl Fields<'_> {
    /// What each field spells, in reading order.
    fn squares(&self) -> impl Iterator<Item = Option<Square>> + Clone {
        let square = |&field: &&str| match field == self.corner() {
            true => Some(Square::BLACK),
            false => cell::read_any(field),
        };
        self.rows.iter().flatten().map(square)
    }

    fn has_clue(&self) -> bool {
        self.squares().flatten().any(Square::has_clue)
    }
}

/// Whether `next` has digits in just the white cells of a problem that is not filled in itself. If
/// it repeats the clues it may be a player's attempt, so then it has to be called a solution.
fn is_solution(problem: &Fields, next: &Fields, is_called_so: bool) -> bool {
    let fits = |pair: (Option<Square>, Option<Square>)| match pair {
        (Some(asked), Some(found)) if asked.is_white() => found.digit().is_some(),
        (Some(asked), Some(found)) if found.has_clue() => is_called_so && asked == found,
        (_, found) => found.and_then(Square::digit).is_none(),
    };
    problem.has_clue()
        && problem.squares().any(|square| square == Some(Square::WHITE))
        && problem.squares().zip(next.squares()).all(fits)
}

/// The rows of one grid, if each of these has the sums of one direction as bare numbers.
fn merged_layers(first: &Fields, second: &Fields) -> Option<Vec<String>> {
    /// A sum, or 0 for another black square; `None` for a white cell.
    fn sum(layer: &Fields, field: &str) -> Option<Option<u8>> {
        match cell::read(field) {
            _ if field == layer.corner() => Some(Some(0)),
            Some(Square::WHITE) => Some(None),
            Some(Square::BLACK) => Some(Some(0)),
            _ => field.parse().ok().map(Some),
        }
    }
    // Across sums stand on the left edge alone, and down sums on the top edge alone.
    let edges = |layer: &Fields| {
        let is_sum = |field: &&str| sum(layer, field).flatten().is_some_and(|sum| sum > 0);
        (
            layer.rows.iter().filter_map(|row| row.first()).any(is_sum),
            layer.rows[0].iter().any(is_sum),
        )
    };
    let (across, down) = match (edges(first), edges(second)) {
        ((true, false), (false, true)) => (first, second),
        ((false, true), (true, false)) => (second, first),
        _ => return None,
    };
    let square = |(&in_across, &in_down): (&&str, &&str)| {
        Some(match (sum(down, in_down)?, sum(across, in_across)?) {
            (None, None) => ".".to_owned(),
            (down, across) => format!("{}\\{}", down.unwrap_or(0), across.unwrap_or(0)),
        })
    };
    let row = |(across, down): (&Vec<&str>, &Vec<&str>)| {
        Some(across.iter().zip(down).map(square).collect::<Option<Vec<_>>>()?.join(" "))
    };
    let rows: Vec<String> = across.rows.iter().zip(&down.rows).map(row).collect::<Option<_>>()?;
    rows.iter().any(|row| row.contains('.')).then_some(rows)
}
