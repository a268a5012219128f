//! The risk that a partial filling will get a rival, judged from the short cycles.
//!
//! Each link of a cycle allows some amounts `d`, from -8 to 7, to move: bit `8 + d` of a mask. The
//! cycle allows those that all its links do. While a run has cells to come they may yet forbid a
//! move, so it only adds to the risk.
//!
//! The risk steers the sampling, and any would give the right mean.
//!
//! All fillings are judged by the same operations, so each takes one lane of a vector.

use fearless_simd::{Simd, dispatch, prelude::*, u16x32};

use super::cycles::{Cycle, Link};
use super::plan::Moment;
use crate::{CellId, Digit, Digits, vectors};

/// A risk of this much more makes a filling e times less welcome.
pub(super) const RISK_UNIT: f64 = 64.0;

/// The risk of a digit that repeats in a run or makes a rival certain.
pub(super) const DOOMED: u16 = u16::MAX;

/// Fillings are judged this many vectors at a time, to spread the cost of the bookkeeping.
const VECTORS: usize = 4;
const WIDTH: usize = 32;
const BLOCK: usize = VECTORS * WIDTH;

type Lanes<S> = [u16x32<S>; VECTORS];

/// Threats overlap, so to take each at its face value would starve fillings that have a future.
const TRUST: f64 = 0.32;

/// Slighter threats are not worth their time.
const LEAST_WEIGHT: u16 = 3;

/// Leaves room to add one more threat.
const HIGHEST_RISK: u16 = 60_000;

/// The even amounts.
const EVEN: u16 = 0x5555;

/// A cycle costs its weight for each of these sets of amounts that it allows one of: any gain, any
/// loss, +1, -1, +2, -2. Small amounts are the hardest to forbid, and a 1 or 9 forbids a whole side.
const COSTLY: [u16; 6] = [0xfe00, 0x00ff, 0x0200, 0x0080, 0x0400, 0x0040];

/// The filled part of a link. Its numbers are places in [`Outlook::cells`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Gain(usize),
    Loss(usize),
    Both(usize, usize),
    /// The two cells trade digits: the one move that no later digit of the run can forbid.
    Trade(usize, usize),
}

/// A run's filled cells, and the moves in it. Each move has a mask, numbered through all runs.
struct RunMoves {
    cells: Vec<usize>,
    moves: Vec<(Move, usize)>,
}

/// A cycle: the masks of its filled links, and what each amount that they all allow costs.
struct Threat {
    masks: Vec<usize>,
    /// None if a rival is then certain.
    weight: Option<u16>,
}

#[derive(Default)]
struct Judgement {
    runs: Vec<RunMoves>,
    threats: Vec<Threat>,
}

pub(super) struct Outlook {
    digits: Digit,
    /// The cells that matter. The first is the one to fill.
    cells: Vec<CellId>,
    mask_count: usize,
    /// The part that is the same for every digit of the new cell.
    steady: Judgement,
    varying: Judgement,
}

impl Outlook {
    pub fn new(moment: &Moment, cycles: &[Cycle]) -> Outlook {
        let mut outlook = Outlook {
            digits: moment.digits,
            cells: vec![moment.cell],
            mask_count: 0,
            steady: Judgement::default(),
            varying: Judgement::default(),
        };
        let is_filled = |link: &Link| moment.is_filled(link.gains) && moment.is_filled(link.loses);
        let is_begun = |link: &&Link| moment.is_filled(link.gains) || moment.is_filled(link.loses);
        for cycle in cycles.iter().filter(|cycle| cycle.iter().any(|link| is_begun(&link))) {
            let varies = cycle.iter().filter(is_begun).any(|it| moment.runs().contains(&it.run));
            let add = |outlook: &mut Outlook, weight: Option<u16>| {
                let links = cycle.iter().filter(is_begun);
                let masks =
                    links.map(|link| outlook.mask(moment, link, weight.is_none())).collect();
                let part = if varies { &mut outlook.varying } else { &mut outlook.steady };
                part.threats.push(Threat { masks, weight });
            };
            if varies && cycle.iter().all(is_filled) {
                add(&mut outlook, None);
            }
            if !cycle.iter().all(|link| moment.is_complete(link.run)) {
                let chance: f64 = cycle.iter().map(|link| chance_to_stay(moment, link)).product();
                let weight = (-libm::log(1.0 - chance.min(0.9)) * TRUST * RISK_UNIT) as u16;
                if weight >= LEAST_WEIGHT {
                    add(&mut outlook, Some(weight));
                }
            }
        }
        outlook
    }

    fn place(&mut self, cell: CellId) -> usize {
        self.cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
            self.cells.push(cell);
            self.cells.len() - 1
        })
    }

    /// The number of the mask of the moves that `link` allows so far, or is `sure` to allow.
    fn mask(&mut self, moment: &Moment, link: &Link, sure: bool) -> usize {
        let cells: Vec<usize> = moment.filled(link.run).map(|cell| self.place(cell)).collect();
        let mut place = |cell| moment.is_filled(cell).then(|| self.place(cell));
        let wanted = match (place(link.gains), place(link.loses)) {
            (Some(a), Some(b)) if sure && !moment.is_complete(link.run) => Move::Trade(a, b),
            (Some(a), Some(b)) => Move::Both(a, b),
            (Some(a), None) => Move::Gain(a),
            (None, Some(b)) => Move::Loss(b),
            (None, None) => unreachable!("the link is begun"),
        };
        let runs = if cells.contains(&0) { &mut self.varying.runs } else { &mut self.steady.runs };
        let run = runs.iter().position(|run| run.cells == cells).unwrap_or_else(|| {
            runs.push(RunMoves { cells, moves: Vec::new() });
            runs.len() - 1
        });
        let moves = &mut runs[run].moves;
        moves.iter().find(|known| known.0 == wanted).map(|known| known.1).unwrap_or_else(|| {
            moves.push((wanted, self.mask_count));
            self.mask_count += 1;
            self.mask_count - 1
        })
    }

    /// The risk of each digit in the new cell, for each filling of `len` digits in `fillings`.
    pub fn judge(&self, fillings: &[u8], len: usize, risks: &mut [[u16; 9]]) {
        dispatch!(vectors::level(), simd => self.judge_with(simd, fillings, len, risks));
    }

    #[inline(always)]
    fn judge_with<S: Simd>(&self, simd: S, fillings: &[u8], len: usize, risks: &mut [[u16; 9]]) {
        let zero = [u16x32::splat(simd, 0); VECTORS];
        let mut digits = vec![[Powers::of(simd, [1; WIDTH]); VECTORS]; self.cells.len()];
        let mut masks = vec![zero; self.mask_count];
        for (block, risks) in fillings.chunks(BLOCK * len).zip(risks.chunks_mut(BLOCK)) {
            for (&cell, digits) in self.cells.iter().zip(&mut digits).skip(1) {
                let mut lanes = [[1; WIDTH]; VECTORS];
                for (member, lane) in lanes.as_flattened_mut()[..risks.len()].iter_mut().enumerate()
                {
                    *lane = block[member * len + cell.index()].into();
                }
                for v in 0..VECTORS {
                    digits[v] = Powers::of(simd, lanes[v]);
                }
            }
            let steady = self.steady.risk(simd, self.digits, &digits, &mut masks, zero);
            for digit in 1..=self.digits.get() {
                digits[0] = [Powers::of(simd, [digit.into(); WIDTH]); VECTORS];
                let total = self.varying.risk(simd, self.digits, &digits, &mut masks, steady);
                let total = total.map(|lanes| lanes.to_array());
                for (risks, &total) in risks.iter_mut().zip(total.as_flattened()) {
                    risks[usize::from(digit - 1)] = total;
                }
            }
        }
    }
}

/// A digit `x` as powers of two, since all processors multiply 16-bit lanes and few shift them.
#[derive(Clone, Copy)]
struct Powers<S: Simd> {
    /// Bit `x - 1`, and bit `4 + x / 2`.
    rising: [u16x32<S>; 2],
    /// Bit `9 - x`, and bit `4 - x / 2`.
    falling: [u16x32<S>; 2],
}

impl<S: Simd> Powers<S> {
    #[inline(always)]
    fn of(simd: S, digits: [u16; WIDTH]) -> Self {
        let (one, x) = (u16x32::splat(simd, 1), u16x32::load_array(simd, digits));
        Powers {
            rising: [one << (x - 1), (one << 4) << (x >> 1)],
            falling: [(one << 9) >> x, (one << 4) >> (x >> 1)],
        }
    }
}

impl Judgement {
    /// Works out the masks of these runs, and adds these threats to `risk`.
    #[inline(always)]
    fn risk<S: Simd>(
        &self,
        simd: S,
        highest: Digit,
        digits: &[[Powers<S>; VECTORS]],
        masks: &mut [Lanes<S>],
        mut risk: Lanes<S>,
    ) -> Lanes<S> {
        let zero = u16x32::splat(simd, 0);
        let all = Digits::up_to(highest).bits();
        for run in &self.runs {
            // The digits that the run lacks, in both orders.
            let mut rising = [u16x32::splat(simd, all); VECTORS];
            let mut falling = [u16x32::splat(simd, all.reverse_bits() >> 7); VECTORS];
            for &cell in &run.cells {
                for v in 0..VECTORS {
                    rising[v] ^= digits[cell][v].rising[0];
                    falling[v] ^= digits[cell][v].falling[0];
                }
            }
            for &(kind, mask) in &run.moves {
                for v in 0..VECTORS {
                    masks[mask][v] = match kind {
                        Move::Gain(a) => rising[v] * digits[a][v].falling[0],
                        Move::Loss(b) => falling[v] * digits[b][v].rising[0],
                        Move::Trade(a, b) => digits[a][v].falling[0] * digits[b][v].rising[0],
                        Move::Both(a, b) => {
                            let (a, b) = (digits[a][v].falling, digits[b][v].rising);
                            let trade = a[0] * b[0];
                            // Half of an even gap would give both cells the same digit.
                            let meet = (trade & EVEN).simd_eq(zero).select(zero, a[1] * b[1]);
                            (rising[v] * a[0]) & (falling[v] * b[0]) & !meet | trade
                        }
                    };
                }
            }
        }
        let mut certain = [zero; VECTORS];
        for threat in &self.threats {
            let mut allowed = [!zero; VECTORS];
            for &mask in &threat.masks {
                for v in 0..VECTORS {
                    allowed[v] &= masks[mask][v];
                }
            }
            for v in 0..VECTORS {
                let Some(weight) = threat.weight else {
                    certain[v] |= allowed[v];
                    continue;
                };
                let mut added = zero;
                for amounts in COSTLY {
                    added = (allowed[v] & amounts).simd_eq(zero).select(added, added + weight);
                }
                risk[v] = (risk[v] + added).min(HIGHEST_RISK);
            }
        }
        for v in 0..VECTORS {
            risk[v] = certain[v].simd_eq(zero).select(risk[v], u16x32::splat(simd, DOOMED));
        }
        risk
    }
}

/// Roughly the chance that the cells to come leave a small move through `link` possible.
fn chance_to_stay(moment: &Moment, link: &Link) -> f64 {
    let digits = f64::from(moment.digits.get());
    let len = moment.diagram.run(link.run).len() as f64;
    let filled = moment.filled(link.run).count() as f64;
    let ends = [link.gains, link.loses].map(|cell| moment.is_filled(cell));
    let to_come = len - filled - ends.iter().filter(|&&is_filled| !is_filled).count() as f64;
    let chance = |is_filled| match is_filled {
        true => 1.0 - to_come / (digits - filled).max(1.0),
        // The new digit must exist, which each of the cell's two links takes half the blame for.
        false => (1.0 - 0.5 / digits) * (1.0 - (len - 2.0) / digits),
    };
    chance(ends[0]) * chance(ends[1])
}
