//! The calls of the editor.

use kakuro::census::{Census, Options, Plan};
use kakuro::check::{self, Report};
use kakuro::explain::Level;
use kakuro::generate::{GenerateError, Layout, generate};
use kakuro::{Budget, Diagram, Position, Progress};
use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::{Answer, report_progress};

/// How much longer a census takes here than the prediction, which is for AVX-512.
const CENSUS_SLOWDOWN: f64 = 2.0;

/// Receiving a grid has validated it.
pub fn draft(grid: Grid) -> Answer<Grid> {
    Ok(grid)
}

pub fn check(grid: Grid) -> Answer<Report> {
    Ok(check::check(grid.draft(), &Budget::unlimited()))
}

#[derive(Deserialize)]
pub struct CompleteRequest {
    grid: Grid,
    level: Option<Level>,
    seed: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Completion {
    Grid(Grid),
    /// The cells that stayed ambiguous whatever was tried.
    Resisting(Vec<Position>),
}

pub fn complete(CompleteRequest { grid, level, seed }: CompleteRequest) -> Answer<Completion> {
    let layout = Layout::Given(grid.draft().try_into()?);
    match generate(&layout, level, crate::seed(&seed)?, &Budget::unlimited()) {
        Err(GenerateError::Resists(cells)) => Ok(Completion::Resisting(cells)),
        made => Ok(Completion::Grid(Grid::of(&made?.puzzle)?)),
    }
}

#[derive(Deserialize)]
pub struct CensusRequest {
    grid: Grid,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CensusAnswer {
    /// None if the diagram is past what any census can do.
    predicted_seconds: Option<f64>,
    counts: Option<Census>,
}

pub fn census(CensusRequest { grid, seconds }: CensusRequest) -> Answer<CensusAnswer> {
    let Ok(plan) = Plan::new(&Diagram::try_from(grid.draft())?, Options::default()) else {
        return Ok(CensusAnswer { predicted_seconds: None, counts: None });
    };
    let predicted = plan.predicted_seconds() * CENSUS_SLOWDOWN;
    let budget = Budget::unlimited().with_progress(|Progress { done, total }| {
        report_progress(done as f64 / total.max(1) as f64);
    });
    let counts = (predicted <= seconds).then(|| plan.run(&budget)).transpose()?;
    Ok(CensusAnswer { predicted_seconds: Some(predicted), counts })
}
