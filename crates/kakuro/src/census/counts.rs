//! The result of a census.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::error::CensusError;
use super::graph::{Clues, Graph};
use super::options::Options;
use super::subtotal::Subtotal;
use super::symmetry::Group;
use super::{burnside, decimal};
use crate::fillings::{self, BigUint, FillingsError};
use crate::format::{self, PuzzleObject};
use crate::{Budget, Diagram, Digit, Digits, Draft, Puzzle, combos};

/// The exact counts of a diagram. In JSON they are decimal strings.
///
/// A *symmetry* is a permutation of the cells that carries runs to runs, with or without the dual,
/// which replaces each digit `d` by `digits + 1 - d`. A *class* is all that the symmetries make of
/// one filling.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The diagram.
    #[serde(serialize_with = "as_text")]
    pub diagram: Diagram,
    /// The highest digit.
    pub digits: Digit,
    /// The ways to fill the cells with no digit twice in a run.
    #[serde(with = "decimal")]
    pub fillings: u128,
    /// The fillings whose sums no other filling has.
    #[serde(with = "decimal")]
    pub unique: u128,
    /// The number of symmetries.
    #[serde(with = "decimal")]
    pub symmetries: u128,
    /// The classes of fillings.
    #[serde(with = "decimal")]
    pub filling_classes: u128,
    /// The classes of unique fillings.
    #[serde(with = "decimal")]
    pub unique_classes: u128,
    /// Those classes, by how many symmetries leave one of their fillings alone.
    #[serde(with = "decimal::values")]
    pub classes_by_symmetries: BTreeMap<u128, u128>,
    /// The different lists of sums that fillings have.
    #[serde(with = "decimal")]
    pub clue_sets: u128,
    /// With [`Options::histogram`], how many clue sets have each number of solutions.
    #[serde(serialize_with = "some_values", skip_serializing_if = "Option::is_none")]
    pub histogram: Option<BTreeMap<u64, u128>>,
    #[serde(skip)]
    list: Option<ClassList>,
}

#[derive(Clone, Debug)]
struct ClassList {
    graph: Graph,
    group: Group,
    classes: Vec<Clues>,
}

fn as_text<S: Serializer>(diagram: &Diagram, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(diagram)
}

fn some_values<S: Serializer>(
    counts: &Option<BTreeMap<u64, u128>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    decimal::values::serialize(counts.as_ref().unwrap_or(&BTreeMap::new()), serializer)
}

fn count_fillings(diagram: &Diagram, digits: Digit, budget: &Budget) -> Result<u128, CensusError> {
    match fillings::count(diagram, digits, fillings::DEFAULT_MEMORY, budget) {
        Ok(count) => Ok(count.try_into().expect("the cells are limited so that it fits")),
        Err(FillingsError::Stopped(stopped)) => Err(stopped.into()),
        Err(_) => Err(CensusError::TooWide),
    }
}

impl Census {
    /// `subtotal` covers the whole census. It may come from files, so nothing in it is trusted.
    pub(super) fn new(
        diagram: &Diagram,
        options: Options,
        subtotal: Subtotal,
        budget: &Budget,
    ) -> Result<Census, CensusError> {
        let graph = Graph::new(diagram, options.digits)?;
        let group = Group::new(&graph, None)?;
        let symmetries = group.order();
        let fillings = count_fillings(diagram, options.digits, budget)?;
        let mut unique = 0u128;
        let mut classes_by_symmetries = BTreeMap::new();
        for (&own, &count) in &subtotal.unique_by_symmetries {
            if !symmetries.is_multiple_of(own) || !count.is_multiple_of(symmetries / own) {
                return Err(CensusError::Inconsistent);
            }
            classes_by_symmetries.insert(own, count / (symmetries / own));
            unique = unique.checked_add(count).ok_or(CensusError::Inconsistent)?;
        }
        let possible = |clues: &Clues| {
            (0..graph.run_count()).all(|run| graph.sums(graph.len(run)).contains(&clues[run]))
        };
        // The histogram counts the fillings too, by an unrelated method.
        let tallied =
            subtotal.histogram.iter().map(|(&solutions, &sets)| BigUint::from(sets) * solutions);
        let differ = options.histogram && tallied.sum::<BigUint>() != fillings.into();
        if differ || !subtotal.classes.iter().all(possible) {
            return Err(CensusError::Inconsistent);
        }
        Ok(Census {
            diagram: diagram.clone(),
            digits: options.digits,
            fillings,
            unique,
            symmetries,
            filling_classes: burnside::filling_classes(&graph, &group, fillings),
            unique_classes: classes_by_symmetries.values().sum(),
            classes_by_symmetries,
            clue_sets: subtotal.clue_sets,
            histogram: options.histogram.then_some(subtotal.histogram),
            list: options.list.then_some(ClassList { graph, group, classes: subtotal.classes }),
        })
    }

    /// The share of fillings that are unique, from 0 to 1; 0 if there is no filling.
    pub fn share(&self) -> f64 {
        self.unique as f64 / self.fillings.max(1) as f64
    }

    /// With [`Options::list`], the classes of unique puzzles, in clue order.
    pub fn classes(&self) -> Option<impl ExactSizeIterator<Item = Class>> {
        let list = self.list.as_ref()?;
        Some(list.classes.iter().map(|clues| self.class(list, clues)))
    }

    fn class(&self, list: &ClassList, clues: &Clues) -> Class {
        let diagram = &self.diagram;
        let mut puzzle = Puzzle::unclued(diagram.clone());
        let mut possible = Vec::new();
        let mut single_combination_runs = 0;
        for run in diagram.run_ids() {
            let clue = clues[list.graph.from_diagram[run]];
            puzzle.set_clue(run, Some(clue.into())).expect("the clues were checked");
            let all = combos::combinations(clue, diagram.run(run).len()).iter().copied();
            let combinations = all.filter(|&set| Digits::up_to(self.digits).contains_all(set));
            single_combination_runs += usize::from(combinations.clone().count() == 1);
            possible.push(combinations.collect::<Digits>());
        }
        let runs = diagram.cells().map(|cell| diagram.runs_through(cell));
        let forced = runs.filter(|&[across, down]| (possible[across] & possible[down]).len() == 1);
        let symmetries = list.group.symmetries_of(clues);
        Class { puzzle, symmetries, forced_cells: forced.count(), single_combination_runs }
    }
}

/// A class of unique puzzles. In JSON it is a puzzle object with its `clues` and these numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// Its least puzzle in clue order.
    pub puzzle: Puzzle,
    /// How many symmetries leave that puzzle as it is.
    pub symmetries: u128,
    /// The cells whose two clues have exactly one possible digit in common.
    pub forced_cells: usize,
    /// The runs whose clue has only one combination.
    pub single_combination_runs: usize,
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Object<'a> {
            #[serde(flatten)]
            puzzle: PuzzleObject<'a>,
            clues: String,
            symmetries: u128,
            forced_cells: usize,
            single_combination_runs: usize,
        }
        let object = Object {
            puzzle: PuzzleObject { id: None, draft: &Draft::from(&self.puzzle) },
            clues: format::write_clues(&self.puzzle),
            symmetries: self.symmetries,
            forced_cells: self.forced_cells,
            single_combination_runs: self.single_combination_runs,
        };
        object.serialize(serializer)
    }
}
