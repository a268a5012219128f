//! Counts as decimal strings, since many readers of JSON round numbers past 2^53.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(count: &u128, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(count)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u128, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

/// The same for the values of a map.
pub mod values {
    use super::*;

    pub fn serialize<S: Serializer>(
        counts: &BTreeMap<impl Serialize, u128>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(counts.iter().map(|(key, count)| (key, count.to_string())))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, K: Deserialize<'de> + Ord>(
        deserializer: D,
    ) -> Result<BTreeMap<K, u128>, D::Error> {
        let texts = BTreeMap::<K, String>::deserialize(deserializer)?.into_iter();
        texts.map(|(key, text)| Ok((key, text.parse().map_err(D::Error::custom)?))).collect()
    }
}
