//! Choosing how to take a census, and running it whole or in shards.

use super::counts::Census;
use super::error::CensusError;
use super::graph::Graph;
use super::limits::{FALLBACK_SECONDS, HAS_TABLES};
use super::options::{CensusMethod, Options};
use super::part_plan::PartPlan;
use super::parts;
use super::shard::Shard;
use super::shard_file::{ShardJob, ShardResult};
use super::subtotal::Subtotal;
use super::walk::ClueWalk;
use crate::{Budget, Diagram, fillings};

/// A census that is ready to run, and knows about how long it will take.
///
/// ```
/// use kakuro::census::{CensusMethod, Options, Plan};
/// use kakuro::{Diagram, Size};
///
/// let plan = Plan::new(&Diagram::from_fn(Size::new(5, 5)?, |_| true)?, Options::default())?;
/// assert_eq!(plan.method(), CensusMethod::Walk);
/// assert!(plan.predicted_seconds() > 600.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    diagram: Diagram,
    options: Options,
    division: Division,
}

#[derive(Clone, Debug)]
enum Division {
    /// No filling exists, so there is nothing to do.
    Empty,
    /// One walk through all of the diagram.
    Whole(Box<ClueWalk>),
    /// A plan for each shape of part.
    Parts(Vec<PartPlan>),
}

impl Plan {
    /// Finds the cheapest way through the diagram. That takes a small share of the time of the
    /// census, and a few seconds at most for each shape of part.
    pub fn new(diagram: &Diagram, options: Options) -> Result<Plan, CensusError> {
        let is_walked_whole =
            !HAS_TABLES || options.list || options.method == Some(CensusMethod::Walk);
        let division = if !fillings::exist(diagram, options.digits) {
            Division::Empty
        } else {
            let mut plans = match is_walked_whole {
                true => vec![PartPlan::best(&Graph::new(diagram, options.digits), options)?],
                false => {
                    let shapes = parts::shapes(diagram, options.digits)?;
                    shapes
                        .iter()
                        .map(|it| PartPlan::best(&it.graph, options))
                        .collect::<Result<_, _>>()?
                }
            };
            let is_whole = is_walked_whole || diagram.parts().len() == 1;
            match plans.pop_if(|plan| is_whole && matches!(plan, PartPlan::Walk(_))) {
                Some(PartPlan::Walk(walk)) => Division::Whole(walk),
                _ => Division::Parts(plans),
            }
        };
        Ok(Plan { diagram: diagram.clone(), options, division })
    }

    /// The plan for a census in shards, of which those `done` are at hand.
    ///
    /// Shards add up only if they have one method. So this is the walk if any of them was walked,
    /// and also if the walk is quick, since then it is sure to give every count.
    pub fn for_shards(
        diagram: &Diagram,
        options: Options,
        done: impl IntoIterator<Item = ShardResult>,
    ) -> Result<Plan, CensusError> {
        let is_settled = |walk: &Plan| {
            walk.predicted_seconds() <= FALLBACK_SECONDS
                || done.into_iter().any(|it| it.job == walk.job())
        };
        Plan::fallback(diagram, options)
            .filter(is_settled)
            .map_or_else(|| Plan::new(diagram, options), Ok)
    }

    /// One walk through the whole diagram, if the options leave that open and want all its counts.
    fn fallback(diagram: &Diagram, options: Options) -> Option<Plan> {
        let walked = Options { method: Some(CensusMethod::Walk), ..options };
        (options.method.is_none() && !options.unique_only)
            .then(|| Plan::new(diagram, walked).ok())?
    }

    /// The method; that of the tables if any part has it.
    pub fn method(&self) -> CensusMethod {
        match &self.division {
            Division::Parts(plans) if plans.iter().any(|it| matches!(it, PartPlan::Tables(..))) => {
                CensusMethod::Tables
            }
            _ => CensusMethod::Walk,
        }
    }

    /// The time of the whole census on one thread with AVX-512. That of a walk is mostly right
    /// within a factor of two, and that of tables within a factor of five.
    pub fn predicted_seconds(&self) -> f64 {
        self.predicted_shard_seconds(Shard::WHOLE)
    }

    /// The same for one shard.
    pub fn predicted_shard_seconds(&self, shard: Shard) -> f64 {
        match &self.division {
            Division::Empty => 0.0,
            Division::Whole(walk) => walk.seconds / f64::from(shard.count),
            Division::Parts(plans) => plans.iter().map(|plan| plan.seconds(shard.count)).sum(),
        }
    }

    /// Takes the census, on all of rayon's threads.
    pub fn run(&self, budget: &Budget) -> Result<Census, CensusError> {
        let counted = self.subtotal(Shard::WHOLE, budget);
        let census = counted.and_then(|it| Census::new(&self.diagram, self.options, it, budget));
        let fell_short = match &census {
            Ok(census) => census.clue_sets.is_none() || census.classes_by_symmetries.is_none(),
            Err(error) => error.is_out_of_reach(),
        };
        let may_walk = HAS_TABLES && fell_short && matches!(self.division, Division::Parts(_));
        let walk = may_walk.then(|| Plan::fallback(&self.diagram, self.options)).flatten();
        walk.filter(|walk| walk.predicted_seconds() <= FALLBACK_SECONDS)
            .map_or(census, |walk| walk.run(budget))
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
        let division = match &self.division {
            Division::Empty => "none".to_owned(),
            Division::Whole(walk) => walk.division(),
            Division::Parts(plans) => {
                plans.iter().fold("parts".to_owned(), |all, plan| all + "; " + &plan.division())
            }
        };
        ShardJob::new(&self.diagram, self.options, division)
    }

    fn subtotal(&self, shard: Shard, budget: &Budget) -> Result<Subtotal, CensusError> {
        match &self.division {
            Division::Empty => Ok(Subtotal::default()),
            Division::Whole(walk) => walk.count(shard, budget),
            Division::Parts(_) if !HAS_TABLES => Err(CensusError::TooWide),
            Division::Parts(plans) => {
                let (mut done, total) = (0.0, self.predicted_seconds());
                let count = |plan: &PartPlan| {
                    let stage = budget.stage(done, plan.seconds(1), total);
                    done += plan.seconds(1);
                    plan.count(shard, self.options.memory, &stage)
                };
                Ok(Subtotal {
                    parts: plans.iter().map(count).collect::<Result<_, _>>()?,
                    ..Subtotal::default()
                })
            }
        }
    }
}
