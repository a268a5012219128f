//! How a solve goes: which techniques it takes, and where the hard ones fall.

use super::technique::Technique;

#[derive(Default)]
pub struct Course {
    /// A bit for each technique past sight that has removed something.
    techniques: u32,
    /// How many digits were placed before the first pencil mark.
    pub unmarked: Option<usize>,
    /// How many cells were open each time that single runs had nothing to give.
    pub stalls: Vec<usize>,
    /// The prices of the techniques that ended those stalls, once for each place where they struck.
    pub hard_work: u64,
}

impl Course {
    pub fn restart(&mut self) {
        (self.techniques, self.unmarked, self.hard_work) = (0, None, 0);
        self.stalls.clear();
    }

    pub fn used(&mut self, technique: Technique) {
        self.techniques |= 1 << technique as u32;
    }

    /// Notes a stall with so many cells `open`, and the technique and the work that ended it.
    pub fn stall(&mut self, technique: Technique, open: usize, work: u64) {
        self.used(technique);
        self.stalls.push(open);
        self.hard_work += work;
    }

    pub fn has_used(&self, technique: Technique) -> bool {
        self.techniques >> technique as u32 & 1 == 1
    }

    /// The dearest technique past sight that was used, or else the first of all.
    pub fn hardest(&self) -> Technique {
        Technique::ALL[self.techniques.checked_ilog2().unwrap_or(0) as usize]
    }
}
