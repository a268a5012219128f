//! Chains: a digit forces one in another cell, that alone forces a third, and so on round to a digit
//! that cannot stand with the first.

use crate::explain::board::{Board, Reason, Removal};
use crate::explain::ladder::Technique;
use crate::{Budget, CellId, Digit, Digits, RunId, Stopped};

/// The most runs that a chain passes through.
const MOST_LINKS: u8 = 8;

/// A digit that the chain has forced.
#[derive(Clone, Copy)]
struct Node {
    cell: CellId,
    digit: Digit,
    /// The node that forces it, and the run that they share.
    from: Option<(usize, RunId)>,
    links: u8,
}

/// The shortest chains on the board.
pub fn find(board: &mut Board, _: &Budget) -> Result<Vec<Removal>, Stopped> {
    let (mut removals, mut most, mut nodes) = (Vec::new(), MOST_LINKS, Vec::new());
    for cell in board.open_cells() {
        for digit in board.candidates[cell] {
            let Some((last, _)) = search(board, cell, digit, most, &mut nodes) else { continue };
            if last.links + 1 < most {
                removals.clear();
                most = last.links + 1;
            }
            let reason = Reason::Refuted(Technique::Chain);
            removals.push(Removal { cell, digits: digit.into(), reason });
        }
    }
    Ok(removals)
}

/// Supposes a digit that starts a chain, logs what it forces, and gives the run that then fails.
pub fn suppose(board: &mut Board, cell: CellId, digit: Digit) -> RunId {
    let mut nodes = Vec::new();
    let (last, closing) = search(board, cell, digit, MOST_LINKS, &mut nodes).expect("it was found");
    let path = std::iter::successors(Some(last), |node| Some(nodes[node.from?.0]));
    board.suppose(cell, digit);
    for Node { cell, digit, from, .. } in path.collect::<Vec<_>>().into_iter().rev() {
        let Some((_, run)) = from else { continue };
        // The chain may cross itself, and so fail sooner.
        if board.view(run).narrowed().is_none() {
            return run;
        }
        let (digits, reason) = (!Digits::only(digit), Reason::Run(Technique::Arrangement, run));
        board.remove(Removal { cell, digits, reason }, board.log.len());
    }
    closing
}

/// Searches breadth first for a forced digit that rules out the first, and the run that they share.
fn search(
    board: &Board,
    start: CellId,
    digit: Digit,
    most: u8,
    nodes: &mut Vec<Node>,
) -> Option<(Node, RunId)> {
    nodes.clear();
    nodes.push(Node { cell: start, digit, from: None, links: 0 });
    let mut index = 0;
    while let Some(&node) = nodes.get(index).filter(|node| node.links < most) {
        for run in board.runs_through[node.cell] {
            if node.from.is_some_and(|(_, by)| by == run) {
                continue;
            }
            let (line, mut view) = (&board.lines[run], board.view(run));
            view.cells[line.place_of(node.cell)] = node.digit.into();
            for (&cell, left) in line.open.iter().zip(view.narrowed().unwrap_or_default()) {
                if cell == start && !left.contains(digit) {
                    return Some((node, run));
                }
                if let Some(digit) = left.single()
                    && !nodes.iter().any(|it| (it.cell, it.digit) == (cell, digit))
                {
                    nodes.push(Node {
                        cell,
                        digit,
                        from: Some((index, run)),
                        links: node.links + 1,
                    });
                }
            }
        }
        index += 1;
    }
    None
}
