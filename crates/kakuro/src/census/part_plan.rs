//! How one shape of part is counted: by a walk or by tables, whichever is quicker.

use super::error::{CensusError, or_left_out};
use super::graph::Graph;
use super::limits::{EXTRA_SECONDS, HAS_TABLES};
use super::options::{CensusMethod, Options};
use super::parts::PartCounts;
use super::shard::Shard;
use super::tables::{self, CountTarget, JoinProgram, TableAllowance};
use super::walk::ClueWalk;
use crate::Budget;

/// A walk this quick is taken without a look at the tables.
const QUICK_SECONDS: f64 = 0.02;

/// About what the classes take after tables. A walk gets them on its way.
const CLASS_SECONDS: f64 = 0.3;

/// Memory is predicted roughly, so tables are refused untried only if they would need this many
/// times the limit.
const BENEFIT_OF_DOUBT: f64 = 4.0;

/// Past this many bytes, there is no point in naming the memory limit.
const BEYOND_ANY_MACHINE: f64 = 1e13;

/// The count of clue sets is tried if it should take at most this, and may take this much more.
const CLUE_SET_SECONDS: f64 = 2.0 * EXTRA_SECONDS;
const CLUE_SET_OVERRUN: f64 = 4.0;

#[derive(Clone, Debug)]
pub(super) enum PartPlan {
    Walk(Box<ClueWalk>),
    /// The program is run for each target in turn.
    Tables(Box<JoinProgram>, &'static [CountTarget]),
}

impl PartPlan {
    pub fn best(graph: &Graph, options: Options) -> Result<PartPlan, CensusError> {
        let walk = || ClueWalk::best(graph, options).map(|walk| PartPlan::Walk(walk.into()));
        let tables = |rival: f64| {
            let program = tables::plan_whole(graph, rival).ok_or(CensusError::TooWide)?;
            if program.bytes() > BEYOND_ANY_MACHINE.max(options.memory as f64) {
                return Err(CensusError::TooWide);
            }
            if program.bytes() > BENEFIT_OF_DOUBT * options.memory as f64 {
                return Err(CensusError::OutOfMemory);
            }
            let has_clue_sets = !options.unique_only && program.seconds() <= CLUE_SET_SECONDS;
            let targets =
                &[CountTarget::Unique, CountTarget::ClueSets][..1 + usize::from(has_clue_sets)];
            Ok(PartPlan::Tables(program.into(), targets))
        };
        match options.method {
            _ if !HAS_TABLES => walk(),
            Some(CensusMethod::Tables) if options.histogram || options.list => {
                Err(CensusError::NeedsWalk)
            }
            Some(CensusMethod::Tables) => tables(f64::INFINITY),
            None if !options.histogram && !options.list => {
                let Ok(walk) = walk() else { return tables(f64::INFINITY) };
                let rival = walk.seconds(1) - if options.unique_only { 0.0 } else { CLASS_SECONDS };
                let tables = (rival > QUICK_SECONDS).then(|| tables(rival).ok()).flatten();
                Ok(tables.filter(|it| it.seconds(1) < rival).unwrap_or(walk))
            }
            _ => walk(),
        }
    }

    /// The predicted time of one of so many shards, on one thread.
    pub fn seconds(&self, shards: u32) -> f64 {
        match self {
            PartPlan::Walk(walk) => walk.seconds / f64::from(shards),
            PartPlan::Tables(program, targets) => {
                program.shard_seconds(shards) * targets.len() as f64
            }
        }
    }

    /// Names the way that the work is divided among shards.
    pub fn division(&self) -> String {
        match self {
            PartPlan::Walk(walk) => walk.division(),
            PartPlan::Tables(program, _) => format!("tables {:016x}", program.fingerprint()),
        }
    }

    pub fn count(
        &self,
        shard: Shard,
        memory: u64,
        budget: &Budget,
    ) -> Result<PartCounts, CensusError> {
        let (program, targets) = match self {
            PartPlan::Walk(walk) => return Ok(walk.count(shard, budget)?.part_counts()),
            PartPlan::Tables(program, targets) => (program, targets),
        };
        let count = |place: usize, seconds: f64| {
            let budget = &budget.stage(place as f64, 1.0, targets.len() as f64);
            program.count(targets[place], shard, TableAllowance { budget, memory, seconds })
        };
        let unique = count(0, f64::INFINITY)?;
        let seconds = EXTRA_SECONDS.max(CLUE_SET_OVERRUN * program.seconds());
        let clue_sets = if targets.len() > 1 { or_left_out(count(1, seconds))? } else { None };
        Ok(PartCounts { unique, clue_sets, ..PartCounts::default() })
    }
}
