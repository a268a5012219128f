//! One axis of a plot: its range, and where its ticks go.

/// An axis, whose range is chosen to hold the data.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(super) label: String,
    is_logarithmic: bool,
}

impl Axis {
    /// An axis with equal steps.
    pub fn linear(label: impl Into<String>) -> Axis {
        Axis { label: label.into(), is_logarithmic: false }
    }

    /// An axis in powers of ten. It leaves out values that are not above 0.
    pub fn logarithmic(label: impl Into<String>) -> Axis {
        Axis { label: label.into(), is_logarithmic: true }
    }

    /// A value in the units that are spaced evenly.
    fn spaced(&self, value: f64) -> Option<f64> {
        Some(if self.is_logarithmic { value.log10() } else { value }).filter(|it| it.is_finite())
    }

    pub(super) fn scale(&self, values: impl Iterator<Item = f64>) -> Scale<'_> {
        let ends = values.filter_map(|value| self.spaced(value)).map(|it| (it, it));
        let (low, high) = ends
            .reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
            .unwrap_or((0.0, 1.0));
        let range = (high - low).max(if self.is_logarithmic || high == low { 1.0 } else { 0.0 });
        let power = 10_f64.powf((range / MOST_TICKS).log10().floor());
        let steps = [1.0, 2.0, 5.0, 10.0].map(|factor| factor * power);
        let step = steps.into_iter().find(|step| range / step <= MOST_TICKS).unwrap_or(range);
        let step = if self.is_logarithmic { step.max(1.0) } else { step };
        let (centre, reach) = ((low + high) / 2.0, range * (0.5 + PADDING));
        Scale { axis: self, low: centre - reach, high: centre + reach, step }
    }
}

const MOST_TICKS: f64 = 10.0;
/// The room beyond the data at each end, as a share of its range.
const PADDING: f64 = 0.05;

pub(super) struct Scale<'a> {
    axis: &'a Axis,
    low: f64,
    high: f64,
    step: f64,
}

pub(super) struct Tick {
    /// From 0 to 1 along the axis.
    pub place: f32,
    /// Its number, and an exponent to set beside that. Both are empty for a minor tick.
    pub label: (String, String),
}

impl Scale<'_> {
    fn share(&self, spaced: f64) -> f32 {
        ((spaced - self.low) / (self.high - self.low)) as f32
    }

    /// Where a value goes, from 0 to 1 along the axis.
    pub fn place(&self, value: f64) -> Option<f32> {
        self.axis.spaced(value).map(|spaced| self.share(spaced))
    }

    pub fn ticks(&self) -> Vec<Tick> {
        let has_minor = self.axis.is_logarithmic && self.step == 1.0;
        let mut ticks = Vec::new();
        for index in (self.low / self.step).floor() as i64..=(self.high / self.step) as i64 {
            let spaced = index as f64 * self.step;
            ticks.push(Tick { place: self.share(spaced), label: self.label(spaced) });
            for factor in (2..10).filter(|_| has_minor) {
                let spaced = spaced + f64::from(factor).log10();
                let is_named = self.high - self.low < 2.5
                    && self.low > -1.0
                    && self.high < 5.0
                    && [2, 5].contains(&factor);
                let label = if is_named { self.label(spaced) } else { Default::default() };
                ticks.push(Tick { place: self.share(spaced), label });
            }
        }
        ticks.retain(|tick| (0.0..=1.0).contains(&tick.place));
        ticks
    }

    fn label(&self, spaced: f64) -> (String, String) {
        let plain = |value: f64, step: f64| {
            let decimals = (-step.log10() - 1e-9).ceil().max(0.0) as usize;
            (format!("{value:.decimals$}"), String::new())
        };
        let value = 10_f64.powf(spaced);
        if !self.axis.is_logarithmic {
            plain(spaced, self.step)
        } else if self.low > -1.0 && self.high < 5.0 {
            plain(value, value)
        } else {
            ("10".to_owned(), format!("{spaced}").replace('-', "–"))
        }
    }
}
