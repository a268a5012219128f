//! Serialising a list without building it first.

use serde::{Serialize, Serializer};

/// A list whose items are made as they are written.
pub(crate) struct Listing<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Listing<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
