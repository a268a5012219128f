//! Choosing how to take a census, and dividing the work among threads and shards.

use super::counts::Census;
use super::error::CensusError;
use super::graph::Graph;
use super::options::Options;
use super::shard::Shard;
use super::shard_file::{ShardJob, ShardResult};
use super::subtotal::Subtotal;
use super::symmetry::Group;
use super::walk::ClueWalk;
use crate::{Budget, Diagram, fillings};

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
    diagram: Diagram,
    options: Options,
    /// None if there is no filling.
    method: Option<ClueWalk>,
}

impl Plan {
    /// Finds the symmetries, and the cheapest way through the diagram. It takes milliseconds.
    pub fn new(diagram: &Diagram, options: Options) -> Result<Plan, CensusError> {
        let graph = Graph::new(diagram, options.digits)?;
        let group = Group::new(&graph, None)?;
        let can_be_filled = fillings::exist(diagram, options.digits);
        let method = can_be_filled.then(|| ClueWalk::best(&graph, &group, options)).transpose()?;
        Ok(Plan { diagram: diagram.clone(), options, method })
    }

    /// The time of the whole census on one thread with AVX-512, mostly within a factor of two.
    pub fn predicted_seconds(&self) -> f64 {
        self.method.as_ref().map_or(0.0, |method| method.seconds)
    }

    /// Takes the census, on all of rayon's threads.
    pub fn run(&self, budget: &Budget) -> Result<Census, CensusError> {
        let subtotal = self.subtotal(Shard::WHOLE, budget)?;
        Census::new(&self.diagram, self.options, subtotal, budget)
    }

    /// Takes one part of the census, for [`merge`](super::merge).
    pub fn run_shard(&self, shard: Shard, budget: &Budget) -> Result<ShardResult, CensusError> {
        Ok(ShardResult { job: self.job(), shard, counts: self.subtotal(shard, budget)? })
    }

    /// Whether `result` is what [`Plan::run_shard`] would give for this shard.
    pub fn gives(&self, shard: Shard, result: &ShardResult) -> bool {
        result.job == self.job() && result.shard == shard
    }

    fn job(&self) -> ShardJob {
        let Options { digits, histogram, list } = self.options;
        let division = self.method.as_ref().map_or_else(|| "none".to_owned(), ClueWalk::division);
        let diagram = self.diagram.to_string();
        ShardJob { diagram, digits: digits.get(), histogram, list, division }
    }

    fn subtotal(&self, shard: Shard, budget: &Budget) -> Result<Subtotal, CensusError> {
        self.method.as_ref().map_or(Ok(Subtotal::default()), |walk| walk.count(shard, budget))
    }
}
