//! What an editor would flag in a grid, though the rules allow it.

use std::cmp::Reverse;

use super::problem::Problem;
use crate::{Diagram, Direction, Draft};

/// `diagram` is the draft's, if it has a valid one.
pub(super) fn remarks(draft: &Draft, diagram: Option<&Diagram>) -> Vec<Problem> {
    let mut remarks = diagram.map(cut_off_parts).unwrap_or_default();
    for (head, square) in draft.squares().filter(|(_, square)| !square.is_white()) {
        for direction in Direction::BOTH {
            let cells = draft.run_after(head, direction).count();
            if cells == 1 {
                remarks.push(Problem::OneCellRun(head.along(direction, 1), direction));
            }
            if cells > 0 && square.clue(direction).is_none() {
                remarks.push(Problem::MissingClue(head, direction));
            }
        }
    }
    remarks
}

fn cut_off_parts(diagram: &Diagram) -> Vec<Problem> {
    let mut parts = diagram.parts();
    parts.sort_by_key(|part| Reverse(part.len()));
    let positions = |part: &Vec<_>| part.iter().map(|&cell| diagram.position(cell)).collect();
    parts[1..].iter().map(positions).map(Problem::Disconnected).collect()
}
