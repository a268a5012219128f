//! The text grid in all its spellings.

use kakuro::Square;
use rand::seq::IndexedRandom;

use super::*;

/// One way to write text grids.
struct Spelling {
    separator: &'static str,
    ends: [&'static str; 2],
    quote: &'static str,
    white: &'static str,
    black: &'static str,
    bar: &'static str,
    absent: &'static str,
    between_rows: &'static str,
    line_break: &'static str,
}

impl Spelling {
    fn random(random: &mut Rng) -> Spelling {
        let mut pick = |options: &[&'static str]| *options.choose(random).unwrap();
        let separator = pick(&[" ", "   ", "\t", ",", ", ", ";", "|", " | "]);
        let is_spaces = separator.trim_matches(' ').is_empty();
        let spelling = Spelling {
            separator,
            ends: [pick(&["", "", " ", separator]), pick(&["", "", "  ", separator])],
            quote: pick(&["", "", "\""]),
            white: pick(&[".", "_", "___", "", "0", "-"]),
            black: pick(&["#", "\\", "x", "X", "*", "0\\0", "-", "0", ".....", "", "B", "XX", "■"]),
            bar: pick(&["\\", ":"]),
            absent: pick(&["", "0", "_", "-"]),
            between_rows: pick(&["", "", "\n", "---+---\n"]),
            line_break: pick(&["\n", "\r\n"]),
        };
        let is_ambiguous = spelling.white == spelling.black
            || is_spaces && (spelling.white.is_empty() || spelling.black.is_empty());
        if is_ambiguous { Spelling::random(random) } else { spelling }
    }

    fn write(&self, draft: &Draft) -> String {
        let side = |clue: Option<u32>| clue.map_or(self.absent.to_owned(), |sum| sum.to_string());
        let cell = |square: &Square| {
            let text = match *square {
                Square::BLACK => self.black.to_owned(),
                Square::Black { down, across } => side(down) + self.bar + &side(across),
                Square::Given(digit) => format!("{digit}!"),
                Square::White { digit, .. } => digit.map_or(self.white.into(), |it| it.to_string()),
            };
            format!("{0}{text}{0}", self.quote)
        };
        let row = |row: &[Square]| {
            let cells: Vec<String> = row.iter().map(cell).collect();
            format!("{}{}{}\n", self.ends[0], cells.join(self.separator), self.ends[1])
        };
        draft.rows().map(row).collect::<Vec<_>>().join(self.between_rows)
    }
}

/// A puzzle as publishers make them: every run clued, and a white cell in each row and column.
fn published(random: &mut Rng) -> Draft {
    let (puzzle, _) = random_puzzle(random, 0.0);
    let diagram = puzzle.diagram().clone();
    let (size, places) = (diagram.size(), diagram.cells().map(|cell| diagram.position(cell)));
    let is_solid = (1..=size.rows()).all(|row| places.clone().any(|at| at.row == row))
        && (1..=size.columns()).all(|column| places.clone().any(|at| at.column == column));
    if !is_solid || size.columns() < 2 {
        return published(random);
    }
    let (mut draft, five) = (Draft::from(&puzzle), Digit::new(5).unwrap());
    for cell in diagram.cells() {
        match random.random_range(0..20) {
            0 | 1 => draft[diagram.position(cell)] = Square::written(five),
            2 => draft[diagram.position(cell)] = Square::Given(five),
            _ => {}
        }
    }
    draft
}

#[test]
fn every_spelling_reads_as_the_clean_grid() {
    let mut random = support::rng(2);
    let titles =
        ["\n", "Puzzle 2\n", "\n# No 7\n\n", "// 4\\ . .\n", "\nKakuro 10 x 10\nby Ann\n9 9\n"];
    for _ in 0..1500 {
        let spelling = Spelling::random(&mut random);
        let drafts: Vec<_> =
            (0..random.random_range(1..4)).map(|_| published(&mut random)).collect();
        let mut text = String::new();
        for draft in &drafts {
            text = text + titles.choose(&mut random).unwrap() + &spelling.write(draft);
        }
        text += ["", "\n\n", "Good luck!", "\n# The end\n"].choose(&mut random).unwrap();
        let text = format!("\u{feff}{}", text.replace('\n', spelling.line_break));
        let read: Result<Vec<_>, _> = format::read(&text).map(|it| it.map(|it| it.draft)).collect();
        assert!(read.as_ref() == Ok(&drafts), "{text}\ngave {:?}", read.map(|it| it.len()));
    }
}

#[test]
fn a_mistyped_cell_is_reported_on_its_line_and_never_skipped() {
    let mut random = support::rng(3);
    for _ in 0..1000 {
        let clean = Format::Text.write(Some("First"), &published(&mut random)).unwrap();
        let mut rows: Vec<Vec<&str>> =
            clean.lines().map(|it| it.split_whitespace().collect()).collect();
        let row = random.random_range(1..rows.len() - 1);
        let column = random.random_range(1..rows[row].len());
        rows[row][column] = ["o", "17/99", "1o\\", "12", "..", "?"].choose(&mut random).unwrap();
        let text: String = rows.iter().map(|row| row.join(" ") + "\n").collect();
        assert_error(&text, &format!("line {} (First): r{}c{column}: ", row + 1, row - 1));
    }
}

#[test]
fn ambiguous_grids_get_a_message_that_names_the_cause() {
    assert_error(
        ",4\\,6\\\n\\3,,\n\\7,,",
        "line 1: an empty field stands for both black and white",
    );
    assert_error("0 4\\ 6\\\n\\3 0 0\n\\7 0 0", "line 1: '0' stands for both black and white");
    assert_error("# 4 6\n3 . .\n7 . .", "line 1: r0c1: a white cell on the edge");
    assert_error("# 4\\ 6\\\n\\3 . .\n\\7 .", "line 3: row r2 has 2 cells, but the top row has 3");
    assert_error("#,4\\,6\\,\n\\3,.,\n\\7,.,.,", "line 2: row r1 has 2 cells");
    assert_error("# 4\\ 6\\\n\\3 . .\n\\7..", "line 3: r2c0: '\\7..' is not a cell");
    assert_error("# 4\\ 6\\\n\\3 . .\n\\7 oo oo", "line 3: r2c1: 'oo' is not a cell");
    assert_error("# four six\n\\3 . .\n\\7 . .", "line 1: r0c1: 'four' is not a cell");
    assert_error(
        "# 4\\ 6\\\n\\3 . .\nand then\n\\7 . .",
        "line 3: 'and then' stands between two rows",
    );
    assert_error(
        "# 4\\ 6\\\n\n\\3 . .\n\n\\19 . .",
        "line 5: r2c0 across: two cells cannot add up to 19",
    );
    assert_error("#,4\\,6\\,#\n\\6,.,.,\n\\7,.,.,#", "line 2: r1c3: the field is empty");
    assert_error("# # #\n# . .\n# . . is the last row", "line 3: r2c3: 'is' is not a cell");
    assert_error(". .\n. .", "line 1: '.' in the top-left corner stands for black");
    assert_error("Nothing here\n", "line 1: no puzzle found");
    assert!(error("# \\4 \\6\n3\\ . .\n7\\ . .").contains("only make sense as across\\down"));
    assert!(!error("# \\4 6\\\n\\3 . .\n\\7 . .").contains("across\\down"));
}

#[test]
fn the_first_line_of_words_is_the_id() {
    let ids = |text: String| -> Vec<String> {
        format::read(&text).map(|record| record.unwrap().id.unwrap_or_default()).collect()
    };
    assert_eq!(ids(format!("3 3\n# Monday\nby Ann\n\n{TINY}")), ["Monday"]);
    assert_eq!(ids(format!("sep=;\n\"Monday; \"\"easy\"\"\";;\n{TINY}")), ["Monday; \"easy\""]);
    assert_eq!(ids(format!("{TINY}\nMonday")), ["Monday"]);
    assert_eq!(ids(format!("```text\nMonday\n{TINY}```")), ["Monday"]);
    assert_eq!(
        ids(format!("One\n{TINY}by Ann\n\nTwo\n{TINY}\n* * * *\n\n{TINY}")),
        ["One", "Two", ""]
    );
    assert_eq!(ids(format!("# 1\n{TINY}\n# 2\n{TINY}\n# 12:30\n{TINY}")), ["1", "2", "12:30"]);
    assert_eq!(
        ids(format!("=====\nPuzzle # 3\n=====\n{TINY}Puzzle # 4\n{TINY}")),
        ["Puzzle # 3", "Puzzle # 4"]
    );
}

#[test]
fn tables_from_other_programs_read_too() {
    for text in [
        "| # | 4\\ | 6\\ |\n|---|:--:|---|\n| \\3 |  |  |\n| \\7 |  |  |",
        "┌──┬──┐\n│#│4\\│6\\│\n├──┼──┤\n│\\3│ │ │\n│\\7│ │ │\n└──┴──┘",
        ",,,,\n,#,4\\,6\\,\n,\\3,,,\n,,,,\n,\\7,,,\n",
        "#\t\t4\\\t\t6\\\n\\3\t\t.\t.\n\\7 .\t.\n",
        "#\u{a0}4\\\u{a0}6\\\r\\3 . .\r// a note\r\\7 . .\r",
    ] {
        assert_eq!(draft(text), draft(TINY), "{text}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let grid = |columns: usize, rows: usize| (" #".repeat(columns + 1) + "\n").repeat(rows + 1);
    assert_eq!(draft(&grid(500, 500)).size(), Size::new(500, 500).unwrap());
    assert_error(&grid(501, 2), "line 1: the grid is 501x2; the limit is 500x500");
    assert_error(&grid(2, 900), "line 1: the grid is 2x900; the limit is 500x500");
}
