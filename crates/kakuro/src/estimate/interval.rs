//! From the harvests of independent populations to an interval, or to a bound.

use super::population::Harvest;
use super::share::Share;

/// An interval needs the count to be spread over the equivalent of this many populations.
const LEAST_CONTRIBUTORS: f64 = 6.0;

/// The point of the normal distribution with 2.5% above it.
const NORMAL_QUANTILE: f64 = 1.96;

/// A few populations give far more than the rest, so a sample that has met none of those is both
/// too low and too sure of itself. The upper end therefore allows for one more population, whose
/// excess is this many times the largest seen. (Fay and Feuer do the like for weighted counts.)
const UNSEEN_EXCESS: f64 = 2.0;

/// Allows for rounding where the populations held every filling, and so agree.
const ROUNDING: f64 = 1e-9;

/// A count divided by the fillings.
#[derive(Clone, Copy)]
struct Ratio {
    value: f64,
    /// The square of its standard error, relative to its value.
    variance: f64,
    /// The most by which one population raises it, relative to its value.
    largest_excess: f64,
    /// How many populations would give the count if all gave the same.
    contributors: f64,
}

/// The share of a diagram, from the harvests of each shape of part and how often it occurs.
pub(super) fn share_of_whole(shapes: &[(Vec<Harvest>, usize)]) -> Share {
    // Logarithms: of the estimate, and the squares of its distances to the two ends.
    let (mut middle, mut below, mut above) = (0.0, 0.0, 0.0);
    let (mut bound, mut is_bounded) = (1.0, false);
    for (harvests, copies) in shapes {
        let scaled = |ratio: f64| *copies as f64 * libm::log(ratio);
        let high = match share(harvests) {
            Share::Within { estimate, low, high } => {
                middle += scaled(estimate);
                below += scaled(estimate / low) * scaled(estimate / low);
                above += scaled(high / estimate) * scaled(high / estimate);
                high
            }
            Share::AtMost(high) => {
                is_bounded = true;
                high
            }
        };
        bound *= libm::exp(scaled(high));
    }
    let [low, estimate, high] =
        [-below.sqrt(), 0.0, above.sqrt()].map(|it| libm::exp(middle + it).min(1.0));
    if is_bounded {
        Share::AtMost(bound.max(f64::MIN_POSITIVE))
    } else {
        Share::Within { estimate, low, high }
    }
}

fn share(harvests: &[Harvest]) -> Share {
    let unique = Ratio::of(harvests, |harvest| harvest.unique);
    if unique.is_attested() {
        let [low, estimate, high] =
            [unique.low(), unique.value, unique.high()].map(|it| it.min(1.0));
        return Share::Within { estimate, low, high };
    }
    // Every unique filling begins with a hopeful part: take the longest that is well attested.
    let mut next = unique;
    for step in (0..harvests.first().map_or(0, |harvest| harvest.stages.len())).rev() {
        let hopeful = Ratio::of(harvests, |harvest| harvest.stages[step].hopeful);
        if hopeful.is_attested() {
            // Each member was a trial of getting one step further, so Poisson's limit applies.
            let worth: f64 = harvests.iter().map(|harvest| harvest.stages[step].worth).sum();
            let trials = worth.min(1.0 / hopeful.variance);
            let root = (trials * next.value / hopeful.value).sqrt() + NORMAL_QUANTILE;
            let further = (root * root / trials).min(1.0);
            return Share::AtMost((hopeful.high() * further).min(1.0));
        }
        next = hopeful;
    }
    Share::AtMost(1.0)
}

impl Ratio {
    fn of(harvests: &[Harvest], count: impl Fn(&Harvest) -> f64) -> Ratio {
        let total = |count: &dyn Fn(&Harvest) -> f64| -> f64 {
            harvests.iter().map(|harvest| harvest.size as f64 * count(harvest)).sum()
        };
        let [counted, fillings, samples] =
            [total(&count), total(&|it| it.fillings), total(&|_| 1.0)];
        let value = counted / fillings;
        if !value.is_normal() {
            return Ratio { value: 0.0, variance: 0.0, largest_excess: 0.0, contributors: 0.0 };
        }
        let (mut concentration, mut variance, mut largest_excess) = (0.0, 0.0, 0.0f64);
        for harvest in harvests {
            let size = harvest.size as f64;
            let part = size * count(harvest) / counted;
            let excess = part - size * harvest.fillings / fillings;
            concentration += part * part;
            largest_excess = largest_excess.max(excess);
            // A population pulls the mean towards itself, which hides that share of its error.
            variance += excess * excess / (1.0 - size / samples);
        }
        Ratio { value, variance, largest_excess, contributors: 1.0 / concentration }
    }

    fn is_attested(self) -> bool {
        self.contributors >= LEAST_CONTRIBUTORS
    }

    /// The largest population may have been luck, so its error counts twice.
    fn low(self) -> f64 {
        self.value / self.margin((self.variance + self.largest_excess * self.largest_excess).sqrt())
    }

    fn high(self) -> f64 {
        let unseen = UNSEEN_EXCESS * self.largest_excess;
        let error = (self.variance + unseen * unseen).sqrt() / (1.0 + unseen);
        self.value * (1.0 + unseen) * self.margin(error)
    }

    /// The factor between a value with this relative error and an end of its interval.
    fn margin(self, error: f64) -> f64 {
        libm::exp(student_quantile(self.contributors - 1.0) * error + ROUNDING)
    }
}

/// The point of Student's distribution with 2.5% above it, by Fisher's expansion.
fn student_quantile(freedom: f64) -> f64 {
    let (z, square) = (NORMAL_QUANTILE, NORMAL_QUANTILE * NORMAL_QUANTILE);
    let first = (square + 1.0) / 4.0;
    let second = ((5.0 * square + 16.0) * square + 3.0) / 96.0;
    z * (1.0 + (first + second / freedom) / freedom)
}
