//! Counting solutions without listing them.
//!
//! As cells settle, the open ones fall into regions whose counts multiply. The same region with
//! the same candidates comes up again and again, so its count is remembered. Cells are settled in
//! an order that cuts regions apart early.

use std::cmp::Reverse;
use std::ops::Range;

use num_bigint::BigUint;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::board::Mark;
use super::order::cutting_ranks;
use super::regions::Splitter;
use super::search::Search;
use crate::budget::Stopped;
use crate::digits::DigitsIter;
use crate::ids::CellId;

/// The remembered counts are dropped when they take about this many bytes.
const MEMORY_LIMIT: usize = 1 << 30;

/// What an entry takes besides its key: its place in the table, and two allocations.
const ENTRY_BYTES: usize = 128;

/// A region being counted, as the sum over the digits of one of its cells.
struct Frame {
    region: Range<usize>,
    mark: Mark,
    cell: CellId,
    untried: DigitsIter,
    total: BigUint,
    /// The product that the region is a factor of.
    outer: Product,
}

/// Independent regions, and the product of the counts of those done.
struct Product {
    regions: Vec<Range<usize>>,
    value: BigUint,
}

pub(super) struct Counter<'a> {
    search: Search<'a>,
    splitter: Splitter,
    /// Every region in hand is a range of this list.
    cells: Vec<CellId>,
    /// By cell: the higher, the sooner it is settled.
    rank: Vec<u32>,
    counts: FxHashMap<Box<[u32]>, BigUint>,
    bytes: usize,
    key: Vec<u32>,
}

impl<'a> Counter<'a> {
    pub fn new(mut search: Search<'a>) -> Result<Counter<'a>, Stopped> {
        Ok(Counter {
            rank: cutting_ranks(&mut search)?,
            splitter: Splitter::new(&search.board),
            cells: search.board.diagram().cells().collect(),
            counts: FxHashMap::default(),
            bytes: 0,
            key: Vec::new(),
            search,
        })
    }

    /// The stack is a list of frames, since a region can be deeper than the thread's.
    pub fn count(mut self) -> Result<BigUint, Stopped> {
        let mut frames: Vec<Frame> = Vec::new();
        let mut product = self.split(0..self.cells.len());
        loop {
            self.search.step()?;
            if let Some(region) = product.regions.pop().filter(|_| !product.value.is_zero()) {
                self.describe(region.clone());
                if let Some(count) = self.counts.get(&*self.key) {
                    product.value *= count;
                    continue;
                }
                let cell =
                    self.cells[region.clone()].iter().copied().max_by_key(|&cell| self.rank[cell]);
                let (cell, board) = (cell.expect("a region has a cell"), &self.search.board);
                let (mark, untried) = (board.mark(), board.candidates()[cell].iter());
                let outer = std::mem::replace(&mut product, Product::ZERO);
                frames.push(Frame { region, mark, cell, untried, total: BigUint::ZERO, outer });
            }
            let Some(frame) = frames.last_mut() else { return Ok(product.value) };
            frame.total += product.value;
            self.search.board.undo(frame.mark);
            product = match frame.untried.next() {
                Some(digit) if self.search.assume(frame.cell, digit.into()) => {
                    self.split(frame.region.clone())
                }
                Some(_) => Product::ZERO,
                None => {
                    let Frame { region, total, mut outer, .. } =
                        frames.pop().expect("it is the last");
                    outer.value *= &total;
                    self.remember(region, total);
                    outer
                }
            };
        }
    }

    fn split(&mut self, within: Range<usize>) -> Product {
        let mut regions = self.splitter.split(&self.search.board, &mut self.cells[within.clone()]);
        regions.iter_mut().for_each(|it| *it = within.start + it.start..within.start + it.end);
        // The smallest comes off first: it is the cheapest way to learn that the product is 0.
        regions.sort_unstable_by_key(|region| Reverse(region.len()));
        Product { regions, value: BigUint::one() }
    }

    /// Sets `key` to all that a region's count depends on: its cells, their candidates, and what
    /// their runs lack.
    fn describe(&mut self, region: Range<usize>) {
        let board = &self.search.board;
        let cells = &mut self.cells[region];
        cells.sort_unstable();
        self.key.clear();
        for &cell in &*cells {
            let [across, down] = board
                .diagram()
                .runs_through(cell)
                .map(|run| u32::from(board.tally(run).sum().unwrap_or(0)));
            let candidates = u32::from(board.candidates()[cell].bits());
            self.key.extend([cell.index() as u32, candidates << 16 | across << 8 | down]);
        }
    }

    fn remember(&mut self, region: Range<usize>, count: BigUint) {
        if self.bytes > MEMORY_LIMIT {
            self.counts.clear();
            self.bytes = 0;
        }
        self.describe(region);
        self.bytes += size_of_val(&*self.key) + ENTRY_BYTES;
        self.counts.insert(self.key.as_slice().into(), count);
    }
}

impl Product {
    const ZERO: Product = Product { regions: Vec::new(), value: BigUint::ZERO };
}
