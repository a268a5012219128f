//! What an estimate says.

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// What the samples say of the share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// An estimate, with a 95% confidence interval.
    Within {
        /// The estimate.
        estimate: f64,
        /// The lower end of the interval.
        low: f64,
        /// The upper end of the interval.
        high: f64,
    },
    /// Too few populations reached a unique filling. The share, which may be 0, is at most this.
    AtMost(f64),
}

/// As `{"estimate":…,"low":…,"high":…}`. A bound has no estimate, and 0 for `low`.
impl Serialize for Share {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (estimate, low, high) = match *self {
            Share::Within { estimate, low, high } => (Some(estimate), low, high),
            Share::AtMost(high) => (None, 0.0, high),
        };
        let mut object = serializer.serialize_struct("Share", 3)?;
        object.serialize_field("estimate", &estimate)?;
        object.serialize_field("low", &low)?;
        object.serialize_field("high", &high)?;
        object.end()
    }
}
