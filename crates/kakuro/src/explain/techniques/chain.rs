//! Chains: a digit forces one in another cell, that alone forces a third, and so on round to a digit
//! that cannot stand with the first.

use crate::explain::removal::{Reason, Removal};
use crate::explain::technique::Technique;
use crate::explain::worksheet::Worksheet;
use crate::{CellId, Digit, Digits, RunId};

/// The most runs that a chain passes through.
const MOST_LINKS: u8 = 8;

/// A digit that the chain has forced.
#[derive(Clone, Copy)]
struct Forced {
    cell: CellId,
    digit: Digit,
    /// The node that forces it, and the run that they share.
    from: Option<(usize, RunId)>,
    links: u8,
}

/// The shortest chains on the sheet.
pub fn find(sheet: &Worksheet) -> Vec<Removal> {
    let (mut removals, mut most, mut nodes) = (Vec::new(), MOST_LINKS, Vec::new());
    for cell in sheet.open_cells() {
        for digit in sheet.candidates[cell] {
            let Some((last, _)) = search(sheet, cell, digit, most, &mut nodes) else { continue };
            if last.links + 1 < most {
                removals.clear();
                most = last.links + 1;
            }
            let reason = Reason::Refuted(Technique::Chain);
            removals.push(Removal { cell, digits: digit.into(), reason });
        }
    }
    removals
}

/// Supposes a digit that starts a chain, logs what it forces, and gives the run that then fails.
pub fn suppose(sheet: &mut Worksheet, cell: CellId, digit: Digit) -> RunId {
    let mut nodes = Vec::new();
    let (last, closing) = search(sheet, cell, digit, MOST_LINKS, &mut nodes).expect("it was found");
    let path = std::iter::successors(Some(last), |node| Some(nodes[node.from?.0]));
    sheet.suppose(cell, digit);
    for Forced { cell, digit, from, .. } in path.collect::<Vec<_>>().into_iter().rev() {
        let Some((_, run)) = from else { continue };
        // The chain may cross itself, and so fail sooner.
        if sheet.view(run).narrowed().is_none() {
            return run;
        }
        let (digits, reason) = (!Digits::only(digit), Reason::Run(Technique::Arrangement, run));
        sheet.remove(Removal { cell, digits, reason }, sheet.log.len());
    }
    closing
}

/// Searches breadth first for a forced digit that rules out the first, and the run that they share.
fn search(
    sheet: &Worksheet,
    start: CellId,
    digit: Digit,
    most: u8,
    nodes: &mut Vec<Forced>,
) -> Option<(Forced, RunId)> {
    nodes.clear();
    nodes.push(Forced { cell: start, digit, from: None, links: 0 });
    let mut index = 0;
    while let Some(&node) = nodes.get(index).filter(|node| node.links < most) {
        for run in sheet.runs_through[node.cell] {
            if node.from.is_some_and(|(_, by)| by == run) {
                continue;
            }
            let (line, mut view) = (&sheet.runs[run], sheet.view(run));
            view.cells[line.place_of(node.cell)] = node.digit.into();
            for (&cell, left) in line.open.iter().zip(view.narrowed().unwrap_or_default()) {
                if cell == start && !left.contains(digit) {
                    return Some((node, run));
                }
                if let Some(digit) = left.single()
                    && !nodes.iter().any(|it| (it.cell, it.digit) == (cell, digit))
                {
                    nodes.push(Forced {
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
