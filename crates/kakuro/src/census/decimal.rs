//! Counts as decimal strings, since many readers of JSON round numbers past 2^53.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A number of any type, written as a string.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Decimal<T>(T);

impl<T: Display> Serialize for Decimal<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Decimal<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Decimal<T>, D::Error> {
        String::deserialize(deserializer)?.parse().map(Decimal).map_err(D::Error::custom)
    }
}

pub fn serialize<S: Serializer>(count: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    Decimal(count).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(Decimal::deserialize(deserializer)?.0)
}

/// The same for a count that may be missing.
pub mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(
        count: &Option<impl Display>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        count.as_ref().map(Decimal).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        Ok(Option::<Decimal<T>>::deserialize(deserializer)?.map(|it| it.0))
    }
}

/// The same for the keys and values of a map.
pub mod values {
    use super::*;

    pub fn serialize<S: Serializer>(
        counts: &BTreeMap<impl Display, impl Display>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(counts.iter().map(|(key, count)| (Decimal(key), Decimal(count))))
    }

    /// For a map that is skipped if it is missing.
    pub fn serialize_some<S: Serializer>(
        counts: &Option<BTreeMap<impl Display, impl Display>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serialize(counts.as_ref().unwrap_or(&BTreeMap::new()), serializer)
    }

    pub fn deserialize<
        'de,
        D: Deserializer<'de>,
        K: FromStr<Err: Display> + Ord,
        T: FromStr<Err: Display>,
    >(
        deserializer: D,
    ) -> Result<BTreeMap<K, T>, D::Error> {
        let counts = BTreeMap::<Decimal<K>, Decimal<T>>::deserialize(deserializer)?;
        Ok(counts.into_iter().map(|(key, count)| (key.0, count.0)).collect())
    }
}
