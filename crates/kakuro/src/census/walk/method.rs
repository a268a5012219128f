//! Choosing the route of a walk, and dividing its work among threads and shards.

use super::cost;
use super::group::Group;
use super::index::table_len;
use super::route::{MAX_TAIL, Route};
use crate::census::error::CensusError;
use crate::census::graph::Graph;
use crate::census::limits::MAX_RUNS;
use crate::census::options::Options;
use crate::census::shard::Shard;
use crate::census::subtotal::Clues;
use crate::combos;

/// The most entries of a unit's table: 32 MB for each thread.
const MAX_TABLE: usize = 1 << 23;

/// A shard has at least this many tasks where it can, which evens out shards and threads.
const TASKS_PER_SHARD: usize = 256;

/// A walk through the clue sets of one diagram, ready to run.
#[derive(Clone, Debug)]
pub(in crate::census) struct ClueWalk {
    pub(super) options: Options,
    pub(super) graph: Graph,
    pub(super) group: Group,
    pub(super) route: Route,
    /// The symmetries that leave the tail in place. They carry units to units.
    fixing: Group,
    /// The predicted time on one thread.
    pub seconds: f64,
}

impl ClueWalk {
    /// The walk that is predicted to be quickest.
    pub fn best(graph: &Graph, options: Options) -> Result<ClueWalk, CensusError> {
        let whole = Group::new(graph, None)?;
        let mut best: Option<(Route, Group, f64)> = None;
        for twins in whole.twins.iter().filter(|twins| graph.len(twins[0]) <= MAX_TAIL) {
            let tail = twins[twins.len() - 1];
            let group = Group::new(graph, Some(tail))?;
            for route in Route::all(graph, tail, &group) {
                if table_len(graph, &route) > MAX_TABLE {
                    break;
                }
                let seconds = cost::seconds(graph, &route, &group, options.counts_solutions());
                if best.as_ref().is_none_or(|best| seconds < best.2) {
                    best = Some((route, group.clone(), seconds));
                }
            }
        }
        let (route, fixing, seconds) = best.ok_or(CensusError::TooWide)?;
        Ok(ClueWalk { options, graph: graph.clone(), group: whole, route, fixing, seconds })
    }

    /// Names the way that the work is divided. Parts add up only if they agree on it, so a change
    /// to how [`ClueWalk::tasks`] deals them out must change this name too.
    pub fn division(&self) -> String {
        format!("tail {} after {:?}", self.route.tail, self.route.outer)
    }

    /// Whether the outer clues up to this step may start the least unit of a class.
    #[inline]
    pub fn may_be_least(&self, clues: &Clues, level: usize) -> bool {
        self.fixing.may_be_least(clues, &self.route.outer[..=level])
    }

    /// How many clue sets an entry without ties stands for, in the unit with these outer clues.
    pub fn copies(&self, clues: &Clues) -> u128 {
        self.fixing.order() / self.fixing.symmetries_of(clues) * u128::from(self.route.shuffles())
    }

    /// The tasks of a shard, each the first few outer clues.
    ///
    /// They are dealt out heaviest first, back and forth. Then they are taken in a scattered
    /// order, so that the share of tasks done tells the time left.
    pub(super) fn tasks(&self, shard: Shard) -> Vec<Vec<u8>> {
        let graph = &self.graph;
        let count = shard.count() as usize;
        let mut tasks = vec![(Vec::new(), 1u64)];
        for (level, step) in self.route.steps.iter().enumerate() {
            if tasks.len() >= TASKS_PER_SHARD * count.min(1 << 10) {
                break;
            }
            for (task, weight) in std::mem::take(&mut tasks) {
                let mut clues = [0; MAX_RUNS];
                self.route.outer.iter().zip(&task).for_each(|(&run, &clue)| clues[run] = clue);
                for clue in step.clues(graph, &clues) {
                    clues[step.run] = clue;
                    let ways = combos::combinations(clue, graph.len(step.run)).len() as u64;
                    if self.may_be_least(&clues, level) {
                        tasks.push(([&task[..], &[clue]].concat(), weight.saturating_mul(ways)));
                    }
                }
            }
        }
        tasks.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
        let dealt_to =
            |place: usize| (place % (2 * count)).min(2 * count - 1 - place % (2 * count));
        let tasks = tasks.into_iter().map(|(task, _)| task).enumerate();
        let ours = tasks.filter(|&(place, _)| dealt_to(place) + 1 == shard.number() as usize);
        let mut ours: Vec<_> = (0u32..).zip(ours.map(|(_, task)| task)).collect();
        ours.sort_by_key(|(place, _)| place.reverse_bits());
        ours.into_iter().map(|(_, task)| task).collect()
    }
}
