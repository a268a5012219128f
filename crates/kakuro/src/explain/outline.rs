//! Setting steps out for reading, so that routine ones do not bury the key ones.

use std::ops::RangeInclusive;

use super::english::routine;
use super::explanation::Explanation;
use super::step::{Marks, Step, corners};
use super::technique::Technique;
use super::worksheet::Worksheet;
use crate::play::Game;
use crate::{Diagram, Digits, Position};

/// No more last cells than this are folded into one passage.
const MOST_FOLDED: usize = 24;

/// A grid with no side longer than this is shown whole.
const SMALL_SIDE: u16 = 8;

/// A stretch of a walk-through, as it is best shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The numbers of its steps, from 1.
    pub numbers: RangeInclusive<usize>,
    /// What it says.
    pub content: Content<'a>,
    /// For a key step that needs pencil marks: the grid around it, as it stands before.
    pub scene: Option<Scene>,
}

/// One step, or several in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content<'a> {
    /// A step in full.
    Step(&'a Step),
    /// Routine steps, folded together.
    Folded {
        /// A name for them all, such as `Last cells`.
        name: &'static str,
        /// What they come to.
        text: String,
    },
}

/// A part of the grid, in the middle of a walk-through.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// Its top left square and its bottom right one.
    pub corners: [Position; 2],
    /// The candidates of its white cells, in reading order. A filled cell has only its digit.
    pub cells: Vec<Marks>,
}

/// The steps, with each series of last cells folded into one passage.
pub fn passages(steps: &[Step]) -> Vec<Passage<'_>> {
    let series = steps.chunk_by(|a, b| [a, b].iter().all(|it| it.technique == Technique::LastCell));
    let mut first = 1;
    let passage = |steps| {
        let steps: &[Step] = steps;
        let numbers = first..=first + steps.len() - 1;
        first += steps.len();
        let content = match steps {
            [step] => Content::Step(step),
            _ => Content::Folded { name: routine::LAST_CELLS, text: routine::last_cells(steps) },
        };
        Passage { numbers, content, scene: None }
    };
    series.flat_map(|it| it.chunks(MOST_FOLDED)).map(passage).collect()
}

impl Explanation {
    /// Its [`passages`], with a scene for each hard step. `game` is the one that was explained.
    pub fn outline(&self, game: &Game) -> Vec<Passage<'_>> {
        self.with_scenes(game, passages(&self.steps))
    }

    /// As [`Explanation::outline`], with all that lies between two key steps folded together.
    pub fn summary(&self, game: &Game) -> Vec<Passage<'_>> {
        let (mut passages, mut next) = (Vec::new(), 1);
        for key in self.key_steps.iter().copied().chain([self.steps.len() + 1]) {
            if next < key {
                let text = routine::stretch(&self.steps[next - 1..key - 1]);
                let content = Content::Folded { name: routine::STRETCH, text };
                passages.push(Passage { numbers: next..=key - 1, content, scene: None });
            }
            let content = self.steps.get(key - 1).map(Content::Step);
            passages.extend(content.map(|content| Passage {
                numbers: key..=key,
                content,
                scene: None,
            }));
            next = key + 1;
        }
        self.with_scenes(game, passages)
    }

    fn with_scenes<'a>(&self, game: &Game, mut passages: Vec<Passage<'a>>) -> Vec<Passage<'a>> {
        let diagram = game.puzzle().diagram();
        let mut sheet = self.first_sheet(game);
        for passage in &mut passages {
            let (first, last) = (*passage.numbers.start(), *passage.numbers.end());
            let step = &self.steps[first - 1];
            let begins = first == 1 || !self.steps[first - 2].unfinished;
            if begins
                && step.technique >= Technique::Mirror
                && self.key_steps.binary_search(&first).is_ok()
            {
                passage.scene = Some(scene(diagram, &sheet, step));
            }
            self.steps[first - 1..last].iter().for_each(|step| replay(diagram, &mut sheet, step));
        }
        passages
    }

    /// The grid with its givens and the player's right digits.
    fn first_sheet(&self, game: &Game) -> Worksheet {
        let diagram = game.puzzle().diagram();
        let mistakes = self.steps.iter().take_while(|step| step.technique == Technique::Mistake);
        let wrong: Vec<Position> = mistakes.map(|step| step.cells[0]).collect();
        let mut sheet = Worksheet::default();
        sheet.reset(game.puzzle());
        for cell in diagram.cells().filter(|&cell| !wrong.contains(&diagram.position(cell))) {
            game.digit(cell).into_iter().for_each(|digit| sheet.write(cell, digit));
        }
        sheet
    }
}

fn replay(diagram: &Diagram, sheet: &mut Worksheet, step: &Step) {
    let id = |cell| diagram.cell_at(cell).expect("steps name white cells");
    // A mistake removes an entry, and not a candidate.
    for removed in step.removed.iter().filter(|_| step.technique != Technique::Mistake) {
        sheet.candidates[id(removed.cell)] -= Digits::only(removed.digit);
    }
    step.placed.iter().for_each(|placed| sheet.write(id(placed.cell), placed.digit));
}

/// The box around the runs of a step and the runs through its cells, with their clues.
fn scene(diagram: &Diagram, sheet: &Worksheet, step: &Step) -> Scene {
    let size = diagram.size();
    let named = step.clues.iter().filter_map(|it| diagram.run_after(it.cell, it.direction));
    let cells = step.cells.iter().filter_map(|&cell| diagram.cell_at(cell));
    let runs =
        named.chain(cells.flat_map(|cell| diagram.runs_through(cell))).map(|it| diagram.run(it));
    let ends = runs.flat_map(|run| [run.head(), diagram.position(run.cells()[run.len() - 1])]);
    let whole = [Position::new(0, 0), Position::new(size.rows(), size.columns())];
    let is_small = size.rows().max(size.columns()) <= SMALL_SIDE;
    let corners = corners(ends).filter(|_| !is_small).unwrap_or(whole);
    let [from, to] = corners;
    let squares = (from.row..=to.row)
        .flat_map(|row| (from.column..=to.column).map(move |it| Position::new(row, it)));
    let marks = |cell| Some(Marks { cell, digits: sheet.candidates[diagram.cell_at(cell)?] });
    Scene { corners, cells: squares.filter_map(marks).collect() }
}
