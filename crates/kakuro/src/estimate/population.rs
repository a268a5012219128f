//! One population of partial fillings, grown from no cell to all of them.

use std::sync::LazyLock;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::moment::only;
use super::risk::{DOOMED, RISK_UNIT};
use super::schedule::{CellStep, Schedule};
use crate::solve::{Solver, Verdict};
use crate::{Budget, Digits, Puzzle, Stopped};

/// The weight of the empty filling. Weights only fall, so this leaves them room.
const FIRST_WEIGHT: f64 = 1e280;

/// What the claims of all parents would add up to: midway in the range of an `f32`, on the high side.
const CLAIMS: f64 = 1e20;

/// The population that counts all fillings is this many times smaller, since it varies far less.
const PLAIN_DIVISOR: usize = 8;

/// The budget is checked once for this many searches.
const SEARCHES_PER_CHECK: usize = 256;

/// How welcome a filling is, by its risk above the least. Higher risks count as the last here.
static FAVOUR: LazyLock<Vec<f64>> = LazyLock::new(|| {
    (0..40 * RISK_UNIT as u32).map(|risk| libm::exp(-f64::from(risk) / RISK_UNIT)).collect()
});

/// What one population found. Its counts are unbiased, but for a factor that all of them share.
pub(super) struct Harvest {
    pub size: usize,
    pub fillings: f64,
    pub unique: f64,
    pub stages: Vec<Stage>,
}

/// The partial fillings that a step has kept.
pub(super) struct Stage {
    /// The most fillings that they can lead to.
    pub hopeful: f64,
    /// How many members of equal weight would be as good a sample.
    pub worth: f64,
}

pub(super) fn harvest(
    schedule: &Schedule,
    size: usize,
    rng: &mut Xoshiro256PlusPlus,
    budget: &Budget,
) -> Result<Harvest, Stopped> {
    let mut plain = Population::new(schedule, size.div_ceil(PLAIN_DIVISOR));
    let mut population = Population::new(schedule, size);
    let mut stages = Vec::with_capacity(schedule.steps.len());
    let mut risks = Vec::new();
    for step in &schedule.steps {
        budget.check()?;
        risks.clear();
        risks.resize(plain.weights.len(), [0; 9]);
        plain.grow(step, &mut risks, rng);

        risks.resize(population.weights.len(), [0; 9]);
        step.risk_model.judge(&population.digits, population.len, &mut risks);
        population.grow(step, &mut risks, rng);
        stages.push(population.stage());
        if let Some(window) = &step.window {
            population.retain(budget, |filling| Ok(!window.has_rival(filling)))?;
        }
    }
    let mut solver = Solver::new();
    let mut puzzle = Puzzle::unclued(schedule.diagram.clone());
    population.retain(budget, |filling| {
        for (id, run) in schedule.diagram.run_ids().zip(schedule.diagram.runs()) {
            let sum = run.cells().iter().map(|&cell| u32::from(filling[cell])).sum();
            puzzle.set_clue(id, Some(sum)).expect("a filling has these sums");
        }
        match solver.solve_among(&puzzle, Digits::up_to(schedule.digits), budget) {
            Verdict::Unknown => Err(Stopped::TimedOut),
            verdict => Ok(matches!(verdict, Verdict::Unique(_))),
        }
    })?;
    Ok(Harvest { size, fillings: plain.weight(), unique: population.weight(), stages })
}

struct Population {
    size: usize,
    allowed: Digits,
    /// The cells of a filling.
    len: usize,
    /// The fillings one after another, with 0 for a cell to come.
    digits: Vec<u8>,
    /// How many partial fillings each one stands for, divided by the most choices of each step.
    weights: Vec<f64>,
    spare_digits: Vec<u8>,
    claims: Vec<[f32; 9]>,
}

impl Population {
    fn new(schedule: &Schedule, size: usize) -> Population {
        let len = schedule.diagram.cell_count();
        Population {
            size,
            allowed: Digits::up_to(schedule.digits),
            len,
            digits: vec![0; len],
            weights: vec![FIRST_WEIGHT],
            spare_digits: Vec::new(),
            claims: Vec::new(),
        }
    }

    fn weight(&self) -> f64 {
        self.weights.iter().sum()
    }

    fn stage(&self) -> Stage {
        let whole = self.weight();
        let concentration: f64 = self.weights.iter().map(|it| (it / whole) * (it / whole)).sum();
        Stage { hopeful: whole, worth: if concentration > 0.0 { 1.0 / concentration } else { 0.0 } }
    }

    /// Gives each filling each digit in the step's cell, and keeps a sample of those children.
    ///
    /// A child is kept with a chance in proportion to its claim, or for certain if that would be
    /// over 1, and its weight is divided by that chance (Fearnhead and Clifford's resampling).
    fn grow(&mut self, step: &CellStep, risks: &mut [[u16; 9]], rng: &mut Xoshiro256PlusPlus) {
        self.stake_claims(step, risks);
        let size = (self.size as f64 * step.portion).ceil() as usize;
        let threshold = threshold(self.claims.as_flattened(), size);
        let parents = std::mem::take(&mut self.weights);
        std::mem::swap(&mut self.digits, &mut self.spare_digits);
        self.digits.clear();
        // One child is drawn from each stretch of `threshold` along the claims laid end to end.
        let (mut passed, mut stretch) = (0.0, 0.0);
        let mut next = rng.random::<f64>() * threshold;
        let fillings = self.spare_digits.chunks(self.len);
        for ((filling, weight), claims) in fillings.zip(parents).zip(&self.claims) {
            for (digit, &claim) in (1..).zip(claims) {
                let claim = f64::from(claim);
                let mut gain = 1.0;
                if claim < threshold {
                    passed += claim;
                    let mut draws = 0.0;
                    while next < passed {
                        draws += 1.0;
                        stretch += 1.0;
                        next = (stretch + rng.random::<f64>()) * threshold;
                    }
                    if draws == 0.0 {
                        continue;
                    }
                    gain = draws * threshold / claim;
                }
                let start = self.digits.len();
                self.digits.extend_from_slice(filling);
                self.digits[start + step.cell.index()] = digit;
                self.weights.push(weight * gain / step.most_choices);
            }
        }
    }

    /// Each child's claim is its parent's weight times its favour, or 0 if it is doomed.
    fn stake_claims(&mut self, step: &CellStep, risks: &mut [[u16; 9]]) {
        for (filling, risks) in self.digits.chunks(self.len).zip(&mut *risks) {
            let taken: Digits = step.peers.iter().map(|&peer| only(filling[peer])).collect();
            let barred = (taken | !self.allowed).bits();
            for (bit, risk) in risks.iter_mut().enumerate() {
                *risk |= DOOMED * (barred >> bit & 1);
            }
        }
        let least = risks.as_flattened().iter().copied().min().unwrap_or_default();
        let favour = FAVOUR.as_slice();
        let scale = CLAIMS / self.weight();
        self.claims.clear();
        self.claims.extend(risks.iter().zip(&self.weights).map(|(risks, weight)| {
            risks.map(|risk| {
                let favour = favour[usize::from(risk - least).min(favour.len() - 1)];
                let claim = ((weight * scale * favour) as f32).max(f32::MIN_POSITIVE);
                if risk == DOOMED { 0.0 } else { claim }
            })
        }));
    }

    fn retain(
        &mut self,
        budget: &Budget,
        mut keeps: impl FnMut(&[u8]) -> Result<bool, Stopped>,
    ) -> Result<(), Stopped> {
        let mut kept = 0;
        for member in 0..self.weights.len() {
            if member.is_multiple_of(SEARCHES_PER_CHECK) {
                budget.check()?;
            }
            let digits = member * self.len..(member + 1) * self.len;
            if keeps(&self.digits[digits.clone()])? {
                self.digits.copy_within(digits, kept * self.len);
                self.weights[kept] = self.weights[member];
                kept += 1;
            }
        }
        self.digits.truncate(kept * self.len);
        self.weights.truncate(kept);
        Ok(())
    }
}

/// About the claim that must make a child certain, if `size` children are to be kept.
fn threshold(claims: &[f32], size: usize) -> f64 {
    let least = f64::from(f32::MIN_POSITIVE);
    if claims.iter().filter(|&&claim| claim > 0.0).count() <= size {
        return least;
    }
    let mut threshold = f32::INFINITY;
    for _ in 0..3 {
        let (mut certain, mut rest) = ([0u32; 9], [0.0f32; 9]);
        for claims in claims.as_chunks::<9>().0 {
            for digit in 0..9 {
                certain[digit] += u32::from(claims[digit] >= threshold);
                rest[digit] += if claims[digit] >= threshold { 0.0 } else { claims[digit] };
            }
        }
        let places = size.saturating_sub(certain.iter().sum::<u32>() as usize).max(1);
        threshold = rest.iter().sum::<f32>() / places as f32;
    }
    f64::from(threshold).max(least)
}

#[cfg(test)]
mod tests {
    use num_traits::ToPrimitive;
    use rand::SeedableRng;

    use super::*;
    use crate::{Digit, census, format};

    /// A population with room for every filling samples nothing, so one wrongly dropped shows.
    #[test]
    fn no_unique_filling_is_dropped() {
        let cases = [
            ("2x2", 9),
            ("3x2", 9),
            ("knuth-a", 7),
            (".../.#./...", 5),
            ("4x2", 6),
            ("5x2", 5),
            ("3x3", 5),
            ("..#./..../#...", 5),
        ];
        let (mut rng, budget) = (Xoshiro256PlusPlus::seed_from_u64(0), Budget::unlimited());
        for (word, digits) in cases {
            let diagram = format::diagram_word(word).unwrap().unwrap();
            let digits = Digit::new(digits).unwrap();
            let options = census::Options { digits, ..Default::default() };
            let exact = census::census(&diagram, options, &budget).unwrap();
            let harvest =
                harvest(&Schedule::new(&diagram, digits), 1 << 28, &mut rng, &budget).unwrap();
            let unique = harvest.unique / harvest.fillings * exact.fillings.to_f64().unwrap();
            assert_eq!(Ok(unique.round() as u64), exact.unique.try_into(), "{word} with {digits}");
        }
    }
}
