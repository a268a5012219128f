//! The three stages of a hint.

use serde::{Deserialize, Serialize};

use super::step::{RunName, Step};
use crate::Position;

/// Help towards the next digit, to be given out a stage at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The first stage: where to look.
    pub look: String,
    /// The second stage: the technique.
    pub method: String,
    /// The third stage: the digit, for which `steps` give the reasons.
    pub answer: String,
    /// The cells to light up at the first stage.
    pub cells: Vec<Position>,
    /// The clues to light up at the first stage.
    pub clues: Vec<RunName>,
    /// The steps that the digit needs, or else the player's mistakes.
    pub steps: Vec<Step>,
}
