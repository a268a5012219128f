//! The title page, the contents, and the rules with a worked example.

use kakuro::{Draft, Position, format};

use super::plan::Section;
use super::{Book, UNTITLED};
use crate::canvas::{Area, Canvas, Ink, LEADING, Lettering};
use crate::grid::Grid;
use crate::{Entry, Style};

/// The size that these pages are designed at, in points. They are scaled to the paper.
const WIDTH: f32 = 400.0;
const HEIGHT: f32 = 590.0;

const RULES: [&str; 3] = [
    "Write a digit from 1 to 9 in every white cell.",
    "Each run of white cells adds up to its clue. A clue above the diagonal is for the run to its \
     right; a clue below the diagonal is for the run beneath it.",
    "No digit appears twice in one run.",
];

const ADVICE: &str = "Every puzzle has exactly one solution. Begin with short runs whose sums are very \
                      low or very high, and look for digits that crossing runs share.";

const EXAMPLE: &str = r"#   4\   13\ #
                        \3  .    .   17\
                        \15 .    .   .
                        #   \16  .   .";

/// A row, a column and a digit.
type Placed = (u16, u16, u8);

/// What each step of the example says, and the cells that it fills.
const STEPS: [(&str, &[Placed]); 4] = [
    (
        "Two cells make 3 only as 1 + 2, and 4 only as 1 + 3. The cell that the two runs share must hold the 1.",
        &[(1, 1, 1)],
    ),
    (
        "One cell is left in each of those runs. The 3 across needs a 2, and the 4 down needs a 3.",
        &[(1, 2, 2), (2, 1, 3)],
    ),
    (
        "Likewise 16 is 7 + 9, since 8 + 8 would repeat a digit, and 17 is 8 + 9. The 9 goes where they cross.",
        &[(3, 3, 9), (3, 2, 7), (2, 3, 8)],
    ),
    (
        "The 15 across has 3 and 8, so it needs a 4. That also completes the 13 down: 2 + 4 + 7.",
        &[(2, 2, 4)],
    ),
];

fn example() -> Draft {
    format::read_one(EXAMPLE).expect("the example is a text grid").draft
}

pub fn title_page(canvas: &mut Canvas, body: Area, book: &Book, entries: &[Entry]) {
    canvas.scaled(body, WIDTH, HEIGHT, |canvas, height| {
        let (title, centre) = (book.title.unwrap_or(UNTITLED), WIDTH / 2.0);
        let title = block(canvas, title, 3, Lettering::bold(46.0));
        let summary = summary(entries);
        let subtitle = block(
            canvas,
            book.subtitle.unwrap_or(&summary),
            3,
            Lettering::regular(15.0).ink(Ink::SOFT),
        );
        let rule = 0.34 * height;
        title.draw(canvas, rule - 26.0 - title.height());
        canvas.line((centre - 30.0, rule), (centre + 30.0, rule), Ink::BLACK, 2.0);
        subtitle.draw(canvas, rule + 32.0);
        let (draft, cell) = (&example(), 30.0);
        Grid { draft, x: centre - 2.0 * cell, y: 0.56 * height, cell, style: book.style }
            .draw(canvas);
        block(canvas, book.author.unwrap_or_default(), 2, Lettering::regular(15.0))
            .draw(canvas, 0.92 * height);
    });
}

/// The user's words in centred lines.
struct Block {
    lines: Vec<String>,
    lettering: Lettering,
}

/// Makes the text as much smaller than `lettering` as it takes to fit in this many lines.
fn block(canvas: &Canvas, text: &str, most_lines: usize, lettering: Lettering) -> Block {
    let mut lettering = lettering.own().middle();
    loop {
        let lines = canvas.wrap(text, WIDTH, lettering);
        if lines.len() <= most_lines
            && lines.iter().all(|line| canvas.measure(line, lettering) <= WIDTH)
        {
            return Block { lines, lettering };
        }
        lettering.size *= 0.94;
    }
}

impl Block {
    fn step(&self) -> f32 {
        1.25 * self.lettering.size
    }

    /// From the first baseline to the last.
    fn height(&self) -> f32 {
        self.step() * self.lines.len().saturating_sub(1) as f32
    }

    fn draw(&self, canvas: &mut Canvas, first_baseline: f32) {
        for (index, line) in self.lines.iter().enumerate() {
            canvas.text(
                line,
                WIDTH / 2.0,
                first_baseline + index as f32 * self.step(),
                self.lettering,
            );
        }
    }
}

fn summary(entries: &[Entry]) -> String {
    let count = entries.len();
    let levels = entries.iter().map(Entry::grade).map(|grade| grade.level);
    match levels.clone().min().zip(levels.max()) {
        Some((lowest, highest)) if lowest == highest => format!("{count} {lowest} puzzles"),
        Some((lowest, highest)) => format!("{count} puzzles, from {lowest} to {highest}"),
        None => format!("{count} puzzles"),
    }
}

fn heading(canvas: &mut Canvas, text: &str, y: f32, size: f32) {
    canvas.text(text, 0.0, y, Lettering::bold(size));
    canvas.line((0.0, y + 0.45 * size), (WIDTH, y + 0.45 * size), Ink::BLACK, size / 24.0);
}

pub fn contents(canvas: &mut Canvas, body: Area, sections: &[Section]) {
    canvas.scaled(body, WIDTH, HEIGHT, |canvas, _| {
        heading(canvas, "Contents", 20.0, 22.0);
        let lettering = Lettering::regular(12.0);
        for (index, Section { name, entries, page }) in sections.iter().enumerate() {
            let y = 62.0 + 28.0 * index as f32;
            let end = canvas.text(name, 0.0, y, lettering);
            let numbers = match entries.len() {
                0 => String::new(),
                1 => entries.end.to_string(),
                _ => format!("{}–{}", entries.start + 1, entries.end),
            };
            canvas.text(&numbers, end + 8.0, y, lettering.ink(Ink::SOFT));
            canvas.text(&(page + 1).to_string(), WIDTH, y, Lettering::bold(lettering.size).end());
            canvas.line((0.0, y + 9.5), (WIDTH, y + 9.5), Ink::grey(190), 0.4);
            canvas.link(Area::new(0.0, y - 16.0, WIDTH, 24.0), *page);
        }
    });
}

pub fn rules(canvas: &mut Canvas, body: Area, style: Style) {
    canvas.scaled(body, WIDTH, HEIGHT, |canvas, _| {
        let lettering = Lettering::regular(10.5);
        heading(canvas, "How to play", 20.0, 22.0);
        let mut y = 54.0;
        for (number, rule) in (1..).zip(RULES) {
            y = numbered(canvas, number, rule, Area::new(0.0, y, WIDTH, 0.0), lettering) + 4.0;
        }
        y = canvas.paragraph(ADVICE, 0.0, y + 3.0, WIDTH, lettering);
        heading(canvas, "A worked example", y + 14.0, 13.0);

        let (draft, cell, top) = (&example(), 21.0, y + 32.0);
        let pitch = (HEIGHT - top - 4.0 * cell - 2.0) / (STEPS.len() - 1) as f32;
        for (index, (text, _)) in STEPS.iter().enumerate() {
            let grid = Grid { draft, x: 1.0, y: top + index as f32 * pitch, cell, style };
            grid.draw(canvas);
            for (step, (_, cells)) in STEPS[..=index].iter().enumerate() {
                let digit_pen = if step == index {
                    Lettering::bold(14.0)
                } else {
                    Lettering::regular(13.0).ink(Ink::grey(120))
                };
                for &(row, column, digit) in *cells {
                    grid.write(canvas, Position::new(row, column), digit, digit_pen);
                }
            }
            let x = grid.area().right() + 22.0;
            let beside = Area::new(
                x,
                grid.area().centre_y() - 0.5 * lettering.size * LEADING,
                WIDTH - x,
                0.0,
            );
            numbered(canvas, index + 1, text, beside, lettering);
        }
    });
}

/// A paragraph with a hanging number, from the baseline `at.y`. Returns the baseline after it.
fn numbered(canvas: &mut Canvas, number: usize, text: &str, at: Area, lettering: Lettering) -> f32 {
    let indent = 1.6 * lettering.size;
    canvas.text(&number.to_string(), at.x, at.y, Lettering::bold(lettering.size));
    canvas.paragraph(text, at.x + indent, at.y, at.width - indent, lettering)
}

#[cfg(test)]
mod tests {
    use kakuro::solve::{Verdict, solve};
    use kakuro::{Budget, Puzzle};

    use super::*;

    #[test]
    fn the_worked_example_reaches_its_only_solution() {
        let puzzle = Puzzle::try_from(&example()).unwrap();
        let Verdict::Unique(solution) = solve(&puzzle, &Budget::unlimited()) else { panic!() };
        let mut rows = vec![vec![0; 4]; 4];
        for &(row, column, digit) in STEPS.iter().flat_map(|(_, cells)| *cells) {
            rows[usize::from(row)][usize::from(column)] = digit;
        }
        assert_eq!(rows, solution.rows().map(Vec::from_iter).collect::<Vec<_>>());
    }
}
