//! Whether the runs that need a digit can each have it in a different crossing run.
//!
//! In an open square every row and column needs nearly every digit. If the rows need a digit more
//! often than the columns can take it, search alone would try every placement before it gave up.

use super::board::Board;
use crate::combos;
use crate::digits::{Digit, Digits};
use crate::ids::RunId;

/// Runs that need one digit, followed by the fewer crossing runs that can supply it; if there
/// are any such.
pub(super) fn shortage(board: &Board) -> Option<Vec<RunId>> {
    let runs = board.diagram().run_ids();
    let needs: Vec<Digits> = runs.clone().map(|run| needed(board, run)).collect();
    Digits::ALL.into_iter().find_map(|digit| {
        let mut matching = Matching {
            board,
            digit,
            client: vec![None; needs.len()],
            reached: vec![None; needs.len()],
        };
        runs.clone()
            .filter(|&run| needs[run].contains(digit))
            .find_map(|run| matching.supply(run).err())
    })
}

/// The digits that the run's open cells must hold.
fn needed(board: &Board, run: RunId) -> Digits {
    let available: Digits = board.open_cells(run).map(|cell| board.candidates()[cell]).collect();
    let cells = board.open_cells(run).count();
    match board.tally(run).sum() {
        Some(sum) => {
            let sets =
                combos::combinations(sum, cells).iter().filter(|&&set| available.contains_all(set));
            sets.fold(available, |common, &set| common & set)
        }
        None if available.len() == cells => available,
        None => Digits::NONE,
    }
}

struct Matching<'a, 'b> {
    board: &'a Board<'b>,
    digit: Digit,
    /// By run: the crossing run that it supplies with the digit.
    client: Vec<Option<RunId>>,
    /// By supplier: the search that last reached it, and the supplier before it on that path.
    reached: Vec<Option<(RunId, Option<RunId>)>>,
}

impl Matching<'_, '_> {
    /// Finds a supplier for `source` along an augmenting path.
    fn supply(&mut self, source: RunId) -> Result<(), Vec<RunId>> {
        let (board, diagram) = (self.board, self.board.diagram());
        let way = diagram.run(source).direction().crossing();
        let mut clients = vec![(source, None)];
        let mut visited = 0;
        while let Some(&(client, through)) = clients.get(visited) {
            visited += 1;
            for cell in
                board.open_cells(client).filter(|&it| board.candidates()[it].contains(self.digit))
            {
                let mut supplier = diagram.run_through(cell, way);
                if self.reached[supplier].is_some_and(|(search, _)| search == source) {
                    continue;
                }
                self.reached[supplier] = Some((source, through));
                if let Some(rival) = self.client[supplier] {
                    clients.push((rival, Some(supplier)));
                    continue;
                }
                while let Some((_, Some(previous))) = self.reached[supplier] {
                    self.client[supplier] = self.client[previous];
                    supplier = previous;
                }
                self.client[supplier] = Some(source);
                return Ok(());
            }
        }
        let suppliers = clients.iter().filter_map(|&(_, supplier)| supplier);
        Err(clients.iter().map(|&(client, _)| client).chain(suppliers).collect())
    }
}
