//! The order in which cells are joined, which decides the cost: a tree, improved by annealing.

use libm::log;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::forecast::{ClueOrder, Forecast, Forecaster};
use super::price::Expense;
use super::region::Operation;

/// A move's change is followed up the tree until it is smaller than this.
const NEGLIGIBLE: f64 = 0.02;

#[derive(Clone)]
struct TreeNode {
    /// None for a leaf.
    children: Option<[usize; 2]>,
    parent: Option<usize>,
    forecast: Forecast,
    expense: Expense,
}

/// A node, with what it was before a move.
type Replaced = (usize, Forecast, Expense);

/// The first nodes are the region's leaves, and the last is the root.
#[derive(Clone)]
pub(super) struct JoinTree {
    nodes: Vec<TreeNode>,
}

impl JoinTree {
    /// The tree that adds one leaf at a time to `first`, each the one that leaves the fewest
    /// states. None if the cut gets too long to describe.
    pub fn line(forecaster: &Forecaster, first: usize) -> Option<JoinTree> {
        let (graph, leaves) = (&forecaster.region.graph, &forecaster.region.leaves);
        let node =
            |children, (forecast, expense)| TreeNode { children, parent: None, forecast, expense };
        let leaf = |leaf| Some(node(None, forecaster.leaf(leaf, &mut ClueOrder::default())?));
        let mut tree = JoinTree { nodes: (0..leaves.len()).map(leaf).collect::<Option<_>>()? };
        let mut leaves_of_run = vec![Vec::new(); graph.run_count()];
        for (leaf, node) in tree.nodes.iter().enumerate() {
            node.forecast
                .cut
                .iter()
                .for_each(|open| leaves_of_run[usize::from(open.run)].push(leaf));
        }
        let mut top = first;
        for joined in 2..=leaves.len() {
            let is_left = |&leaf: &usize| leaf != top && tree.nodes[leaf].parent.is_none();
            let open = tree.nodes[top].forecast.cut.iter();
            let near = open.flat_map(|open| &leaves_of_run[usize::from(open.run)]).copied();
            let mut next: Vec<_> = near.filter(is_left).collect();
            if next.is_empty() {
                next.extend((0..leaves.len()).find(is_left));
            }
            let with = |leaf: usize| {
                let sides = [top, leaf].map(|it| &tree.nodes[it].forecast);
                let united =
                    forecaster.unite(sides, joined == leaves.len(), &mut ClueOrder::default());
                Some(node(Some([top, leaf]), united?))
            };
            let states = |node: &TreeNode| node.forecast.extent.states;
            let best =
                next.into_iter().filter_map(with).min_by(|a, b| states(a).total_cmp(&states(b)))?;
            top = tree.nodes.len();
            best.children.into_iter().flatten().for_each(|it| tree.nodes[it].parent = Some(top));
            tree.nodes.push(best);
        }
        Some(tree)
    }

    pub fn expense(&self) -> Expense {
        self.nodes.iter().fold(Expense::default(), |total, node| total + node.expense)
    }

    /// Makes random moves. At first it takes those that cost about e^`heat` times more, and at
    /// last only good ones.
    pub fn anneal(
        &mut self,
        forecaster: &Forecaster,
        moves: usize,
        heat: f64,
        rng: &mut Xoshiro256PlusPlus,
    ) {
        let inner = self.nodes.len().div_ceil(2) as u32..self.nodes.len() as u32 - 1;
        let mut replaced = Vec::new();
        for done in (0..moves).filter(|_| !inner.is_empty()) {
            let left = 1.0 - done as f64 / moves as f64;
            let (node, side) =
                (rng.random_range(inner.clone()) as usize, usize::from(rng.random::<bool>()));
            let tolerated = -heat * left * left * log(rng.random::<f64>());
            self.rotate(node, side);
            if !self
                .refresh_from(forecaster, node, &mut replaced)
                .is_some_and(|loss| loss <= tolerated)
            {
                self.rotate(node, side);
                for (node, forecast, expense) in replaced.drain(..) {
                    (self.nodes[node].forecast, self.nodes[node].expense) = (forecast, expense);
                }
            }
            replaced.clear();
        }
    }

    /// Exchanges one child of `node` with the node's sibling. Doing so again undoes it.
    fn rotate(&mut self, node: usize, side: usize) {
        let parent = self.nodes[node].parent.expect("the root is never chosen");
        let [mut upper, mut lower] =
            [parent, node].map(|it| self.nodes[it].children.expect("both are joins"));
        let sibling = usize::from(upper[0] == node);
        std::mem::swap(&mut upper[sibling], &mut lower[side]);
        (self.nodes[parent].children, self.nodes[node].children) = (Some(upper), Some(lower));
        self.nodes[upper[sibling]].parent = Some(parent);
        self.nodes[lower[side]].parent = Some(node);
    }

    fn forecast(
        &self,
        forecaster: &Forecaster,
        node: usize,
        order: &mut ClueOrder,
    ) -> Option<(Forecast, Expense)> {
        let TreeNode { children, parent, .. } = self.nodes[node];
        let Some(children) = children else { return forecaster.leaf(node, order) };
        forecaster.unite(children.map(|it| &self.nodes[it].forecast), parent.is_none(), order)
    }

    /// Forecasts `node` and those above it again. Gives the logarithm of the factor by which their
    /// cost rose, so that a cheap branch is improved as keenly as a dear one.
    fn refresh_from(
        &mut self,
        forecaster: &Forecaster,
        node: usize,
        replaced: &mut Vec<Replaced>,
    ) -> Option<f64> {
        let (mut before, mut after) = (0.0, 0.0);
        let mut next = Some(node);
        while let Some(node) = next {
            let (mut forecast, mut expense) =
                self.forecast(forecaster, node, &mut ClueOrder::default())?;
            let old = &mut self.nodes[node];
            (before, after) = (before + old.expense.nanos, after + expense.nanos);
            let same = forecast.fingerprint == old.forecast.fingerprint
                && (forecast.extent.tables - old.forecast.extent.tables).abs() < NEGLIGIBLE;
            next = old.parent.filter(|_| !same);
            std::mem::swap(&mut old.forecast, &mut forecast);
            std::mem::swap(&mut old.expense, &mut expense);
            replaced.push((node, forecast, expense));
        }
        Some(log(after / before))
    }

    /// Forecasts every node afresh, and gives the operations that make the root's ensemble.
    pub fn operations(&mut self, forecaster: &Forecaster) -> Option<Vec<Operation>> {
        let mut parents_first = vec![self.nodes.len() - 1];
        for place in 0..self.nodes.len() {
            parents_first.extend(self.nodes[parents_first[place]].children.into_iter().flatten());
        }
        let add_clue = |&run: &u16| [Operation::Clue(run.into()), Operation::Join];
        let mut of_node = vec![Vec::new(); self.nodes.len()];
        for node in parents_first.into_iter().rev() {
            let mut order = ClueOrder::default();
            (self.nodes[node].forecast, self.nodes[node].expense) =
                self.forecast(forecaster, node, &mut order)?;
            let mut operations = Vec::new();
            if let Some(children) = self.nodes[node].children {
                for (child, clues) in children.into_iter().zip(&order.before) {
                    operations.append(&mut std::mem::take(&mut of_node[child]));
                    operations.extend(clues.iter().flat_map(add_clue));
                }
                operations.push(Operation::Join);
            } else {
                operations.clone_from(&forecaster.region.leaves[node]);
            }
            operations.extend(order.after.iter().flat_map(add_clue));
            of_node[node] = operations;
        }
        of_node.pop()
    }
}
