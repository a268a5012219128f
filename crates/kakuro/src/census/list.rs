//! The classes of clue sets that a walk has listed.

use serde::{Serialize, Serializer};

use super::error::CensusError;
use super::graph::Graph;
use super::options::{ListedSolutions, Options};
use super::subtotal::{Clues, Subtotal};
use super::walk::Group;
use crate::format::{self, PuzzleObject};
use crate::{Diagram, Digit, Digits, Draft, Puzzle, combos};

#[derive(Clone, Debug)]
pub(super) struct ClassList {
    diagram: Diagram,
    digits: Digit,
    graph: Graph,
    group: Group,
    solutions: u64,
    classes: Vec<Clues>,
}

impl ClassList {
    pub fn new(
        diagram: &Diagram,
        options: Options,
        subtotal: Subtotal,
    ) -> Result<ClassList, CensusError> {
        let Subtotal { classes, most_solutions, .. } = subtotal;
        let graph = Graph::new(diagram, options.digits);
        let group = Group::new(&graph, None)?;
        let possible = |clues: &Clues| {
            (0..graph.run_count()).all(|run| graph.sums(graph.len(run)).contains(&clues[run]))
        };
        if !classes.iter().all(possible) {
            return Err(CensusError::Inconsistent);
        }
        let solutions = match options.solutions {
            ListedSolutions::Exactly(solutions) => solutions.get(),
            ListedSolutions::Most => most_solutions,
        };
        Ok(ClassList {
            diagram: diagram.clone(),
            digits: options.digits,
            graph,
            group,
            solutions,
            classes,
        })
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Class> {
        self.classes.iter().map(|clues| self.class(clues))
    }

    fn class(&self, clues: &Clues) -> Class {
        let diagram = &self.diagram;
        let mut puzzle = Puzzle::unclued(diagram.clone());
        let mut possible = Vec::new();
        let mut single_combination_runs = 0;
        for run in diagram.run_ids() {
            let clue = clues[self.graph.from_diagram[run]];
            puzzle.set_clue(run, Some(clue.into())).expect("the clues were checked");
            let all = combos::combinations(clue, diagram.run(run).len()).iter().copied();
            let combinations = all.filter(|&set| Digits::up_to(self.digits).contains_all(set));
            single_combination_runs += usize::from(combinations.clone().count() == 1);
            possible.push(combinations.collect::<Digits>());
        }
        let runs = diagram.cells().map(|cell| diagram.runs_through(cell));
        let forced = runs.filter(|&[across, down]| (possible[across] & possible[down]).len() == 1);
        let symmetries = self.group.symmetries_of(clues);
        Class {
            puzzle,
            solutions: self.solutions,
            symmetries,
            forced_cells: forced.count(),
            single_combination_runs,
        }
    }
}

/// A class of clue sets. In JSON it is a puzzle object with its `clues` and these numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// Its least puzzle in clue order.
    pub puzzle: Puzzle,
    /// How many solutions it has.
    pub solutions: u64,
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
            solutions: u64,
            symmetries: u128,
            forced_cells: usize,
            single_combination_runs: usize,
        }
        let object = Object {
            puzzle: PuzzleObject { id: None, draft: &Draft::from(&self.puzzle) },
            clues: format::write_clues(&self.puzzle),
            solutions: self.solutions,
            symmetries: self.symmetries,
            forced_cells: self.forced_cells,
            single_combination_runs: self.single_combination_runs,
        };
        object.serialize(serializer)
    }
}
