//! Choosing how to take a census, and dividing the work among threads and shards.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::graph::{Clues, Graph};
use super::index::table_len;
use super::layout::{Layout, MAX_TAIL};
use super::search::{Search, Work};
use super::shard::{Shard, ShardResult};
use super::symmetry::Group;
use super::tally::Tally;
use super::{Census, Error, MAX_RUNS, Options, cost};
use crate::{Budget, Diagram, combos, fillings};

/// The most entries of a unit's table: 32 MB for each thread.
const MAX_TABLE: usize = 1 << 23;

/// A shard has at least this many tasks where it can, which evens out shards and threads.
const TASKS_PER_SHARD: usize = 256;

/// A census that is ready to run, and knows about how long it will take.
///
/// ```
/// use kakuro::census::{Options, Plan};
/// use kakuro::{Diagram, Size};
///
/// let plan = Plan::new(&Diagram::from_fn(Size::new(5, 5)?, |_| true)?, Options::default())?;
/// assert!(plan.predicted_seconds() > 600.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) diagram: Diagram,
    pub(super) options: Options,
    pub(super) graph: Graph,
    pub(super) group: Group,
    /// None if there is no filling.
    method: Option<Method>,
}

#[derive(Clone, Debug)]
pub(super) struct Method {
    pub layout: Layout,
    /// The symmetries that leave the tail in place. They carry units to units.
    group: Group,
    seconds: f64,
}

impl Plan {
    /// Finds the symmetries, and the cheapest way through the diagram. It takes milliseconds.
    pub fn new(diagram: &Diagram, options: Options) -> Result<Plan, Error> {
        let graph = Graph::new(diagram, options.digits)?;
        let group = Group::new(&graph, None)?;
        let can_be_filled = fillings::exist(diagram, options.digits);
        let method =
            can_be_filled.then(|| Method::best(&graph, &group, options.histogram)).transpose()?;
        Ok(Plan { diagram: diagram.clone(), options, graph, group, method })
    }

    /// The time of the whole census on one thread with AVX-512, mostly within a factor of two.
    pub fn predicted_seconds(&self) -> f64 {
        self.method.as_ref().map_or(0.0, |method| method.seconds)
    }

    /// Takes the census, on all of rayon's threads.
    pub fn run(&self, budget: &Budget) -> Result<Census, Error> {
        let tally = self.tally(Shard::WHOLE, budget)?;
        Census::new(&self.diagram, self.options, tally, budget)
    }

    /// Takes one part of the census, for [`merge`](super::merge).
    pub fn run_shard(&self, shard: Shard, budget: &Budget) -> Result<ShardResult, Error> {
        Ok(ShardResult::new(self, shard, self.tally(shard, budget)?))
    }

    /// Names the way that the work is divided. Parts add up only if they agree on it, so a change
    /// to how [`Method::tasks`] deals them out must change this name too.
    pub(super) fn division(&self) -> String {
        let name = |it: &Method| format!("tail {} after {:?}", it.layout.tail, it.layout.outer);
        self.method.as_ref().map_or_else(|| "none".to_owned(), name)
    }

    fn tally(&self, shard: Shard, budget: &Budget) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        let Some(method) = &self.method else { return Ok(tally) };
        let tasks = method.tasks(&self.graph, shard);
        let work = Work::new(self, method, budget);
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let thread = |_| {
            let mut search = Search::new(&work);
            while let Some(task) = tasks.get(taken.fetch_add(1, Ordering::Relaxed)) {
                // After a failure, leave the other threads nothing to take.
                search.run(task).inspect_err(|_| taken.store(tasks.len(), Ordering::Relaxed))?;
                budget.report(done.fetch_add(1, Ordering::Relaxed) as u64 + 1, tasks.len() as u64);
            }
            Ok(search.finish())
        };
        // Waking threads, each with a table to clear, is not worth it for a millisecond of work.
        let threads = rayon::current_num_threads().min((method.seconds * 1e3) as usize + 1);
        let tallies: Result<Vec<_>, Error> = (0..threads).into_par_iter().map(thread).collect();
        tallies?.into_iter().try_for_each(|part| tally.add(part))?;
        tally.sort_list()?;
        Ok(tally)
    }
}

impl Method {
    fn best(graph: &Graph, whole: &Group, histogram: bool) -> Result<Method, Error> {
        let mut best: Option<Method> = None;
        for twins in whole.twins.iter().filter(|twins| graph.len(twins[0]) <= MAX_TAIL) {
            let tail = twins[twins.len() - 1];
            let group = Group::new(graph, Some(tail))?;
            for layout in Layout::all(graph, tail, &group) {
                if table_len(graph, &layout) > MAX_TABLE {
                    break;
                }
                let seconds = cost::seconds(graph, &layout, &group, histogram);
                if best.as_ref().is_none_or(|best| seconds < best.seconds) {
                    best = Some(Method { layout, group: group.clone(), seconds });
                }
            }
        }
        best.ok_or(Error::TooWide)
    }

    /// Whether the outer clues up to this step may start the least unit of a class.
    #[inline]
    pub fn may_be_least(&self, clues: &Clues, level: usize) -> bool {
        self.group.may_be_least(clues, &self.layout.outer[..=level])
    }

    /// How many clue sets an entry without ties stands for, in the unit with these outer clues.
    pub fn copies(&self, clues: &Clues) -> u128 {
        self.group.order() / self.group.symmetries_of(clues) * u128::from(self.layout.shuffles())
    }

    /// The tasks of a shard, each the first few outer clues.
    ///
    /// They are dealt out heaviest first, back and forth. Then they are taken in a scattered
    /// order, so that the share of tasks done tells the time left.
    fn tasks(&self, graph: &Graph, shard: Shard) -> Vec<Vec<u8>> {
        let count = shard.count() as usize;
        let mut tasks = vec![(Vec::new(), 1u64)];
        for (level, step) in self.layout.steps.iter().enumerate() {
            if tasks.len() >= TASKS_PER_SHARD * count.min(1 << 10) {
                break;
            }
            for (task, weight) in std::mem::take(&mut tasks) {
                let mut clues = [0; MAX_RUNS];
                self.layout.outer.iter().zip(&task).for_each(|(&run, &clue)| clues[run] = clue);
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
