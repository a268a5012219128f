//! Other people's notations: those that open, and the message for those that do not.

use kakuro::{Square, format::Reader};
use rand::seq::IndexedRandom;

use super::*;

const SMALL: &str = r"#     #     18\   10\   #     #
#     9\4   .     .     12\   #
\24   .     6     .     .     10\
\17   .     .     6\11  .     .
#     #     \9    .     .     .
";

/// A fully clued puzzle with a white cell in its first row and in its first column.
fn clued(random: &mut Rng) -> Draft {
    let draft = Draft::from(&random_puzzle(random, 0.0).0);
    let size = draft.size();
    let is_solid = size.row(1).any(|at| draft.is_white(at))
        && (1..=size.rows()).any(|row| draft.is_white(Position::new(row, 1)));
    if is_solid && size.columns() > 1 && size.rows() > 1 { draft } else { clued(random) }
}

fn table(draft: &Draft, separator: &str, spell: impl Fn(Square) -> String) -> String {
    let row = |row: &[Square]| row.iter().copied().map(&spell).collect::<Vec<_>>().join(separator);
    draft.rows().map(|squares| row(squares) + "\n").collect()
}

#[test]
fn any_punctuation_in_either_order_reads_as_the_clean_grid() {
    let mut random = support::rng(5);
    for _ in 0..3000 {
        let mut pick = |options: &[&'static str]| *options.choose(&mut random).unwrap();
        let (bar, separator) =
            (pick(&["/", "|", ",", "-"]), pick(&[" ", "  ", "\t", ",", ";", "|", ", "]));
        let (around, white) = (pick(&["", "", "", "[]", "()", "\"\""]), pick(&[".", "0", "_"]));
        let (absent, black) = (pick(&["", "0", "_"]), pick(&["#", "x", "*", "", "-1"]));
        let is_across_first = pick(&["down", "across"]) == "across";
        if separator.contains(bar) && around.is_empty() {
            continue;
        }
        let (open, close) = around.split_at(around.len() / 2);
        let spell = |square| match square {
            Square::BLACK if !black.is_empty() => black.to_owned(),
            Square::Black { down, across } => {
                let absent = if square == Square::BLACK { "0" } else { absent };
                let mut sums =
                    [down, across].map(|it| it.map_or(absent.into(), |sum| sum.to_string()));
                sums.rotate_left(is_across_first.into());
                format!("{open}{}{close}", sums.join(bar))
            }
            _ => white.to_owned(),
        };
        let drafts = [clued(&mut random), clued(&mut random)];
        let texts = drafts.each_ref().map(|draft| table(draft, separator, spell));
        // A dash before a lone 1 spells that black square too.
        if black == "-1" && bar == "-" {
            continue;
        }
        let text = texts.join(["\n", "Next\n"].choose(&mut random).unwrap());
        let read: Result<Vec<_>, _> = format::read(&text).map(|it| it.map(|it| it.draft)).collect();
        assert!(read.as_deref() == Ok(&drafts), "{text}\ngave {:?}", read.map(|it| it.len()));
    }
}

#[test]
fn layers_of_across_and_down_clues_are_one_puzzle() {
    let mut random = support::rng(6);
    for round in 0..500 {
        let original = clued(&mut random);
        let (separator, black) = ([",", " ", "\t"][round % 3], ["#", "-1"][round % 2]);
        let mut layers = kakuro::Direction::BOTH.map(|way| {
            table(&original, separator, |square| match square.clue(way) {
                Some(sum) => sum.to_string(),
                None => if square.is_white() { "0" } else { black }.to_owned(),
            })
        });
        layers.rotate_left(random.random_range(0..2));
        let text = "Sums\n".to_owned()
            + &layers.join(["\n", "More sums\n", "\nDown\n"].choose(&mut random).unwrap());
        assert_eq!(draft(&text), original, "{text}");
        assert_eq!(format::read(&format!("{text}\n{text}")).flatten().count(), 2, "{text}");
    }
}

#[test]
fn known_files_open() {
    for text in [
        "[\\] [4\\] [6\\]\n[\\3] [] []\n[\\7] [] []",
        "[\\][4\\][6\\]\n[\\3][ ][ ]\n[\\7][ ][ ]",
        "3 3\n- 4, 6,\n,3 0 0\n,7 0 0",
        "x,4-,6-\n-3,,\n-7,,",
        "(0, 0) (0, 4) (0, 6)\n(3, 0) . .\n(7, 0) . .",
        "rows=3\ncolumns=3\nHorizontal\n#,#,#\n3,0,0\n7,0,0\nVertical\n#,4,6\n#,0,0\n#,0,0",
        "{\"id\":\"a\",\"extra\":[\n{\"x\":1},\n{\"x\":2}],\n\"grid\":[[\"#\",\"4\\\\\",\"6\\\\\"],[\"\\\\3\",\".\",\".\"],[\"\\\\7\",\".\",\".\"]]}",
        r##"{"grid":[["#",[0,4],[0,6]],[[3,0],0,0],[[7,0],0,0]]}"##,
        "https://puzz.link/p?type=player&v:/pzprv3/kakuro/2/2/0%204%206/3%20.%20./7%20.%20./",
        "https://example.org/kakuro/#puzzle=kakuro/2/2/n4637&title=Tiny",
        "#puzzle=%23+4%5C+6%5C%0A%5C3+.+.%0A%5C7+.+.",
    ] {
        assert_eq!(draft(text), draft(TINY), "{text}");
    }
    let rows = |escape| table(&draft(SMALL), " | ", |it| spelling(it).replace('\\', escape));
    for (rule, backslash) in
        [("|-|-|-|-|-|-|", "\\"), ("|:-:|:-|-:|:-:|:-:|:-:|", "\\"), ("---|---", "\\\\")]
    {
        let text = rows(backslash).replacen('\n', &format!("\n{rule}\n"), 1);
        assert_eq!(draft(&text), draft(SMALL), "{text}");
    }
}

fn spelling(square: Square) -> String {
    let grid = Draft::from_fn(Size::new(1, 1).unwrap(), |_| square);
    serde_json::to_value(grid).unwrap()[0][0].as_str().unwrap().to_owned()
}

#[test]
fn a_problem_and_its_solution_are_one_puzzle() {
    let filled = "# 4\\ 6\\\n\\3 1 2\n\\7 3 4\n";
    for text in [
        "begin\npuzzle kakuro\nproblem\nx 4\\ 6\\\n\\3 - -\n\\7 - -\nsolution\n- - -\n- 1 2\n- 3 4\nend\n".into(),
        format!("{TINY}\n0 0 0\n0 1 2\n0 3 4\n"),
        format!("{TINY}\nSolution:\n{filled}"),
        format!("{TINY}Answer\n1 2\n3 4\n"),
    ] {
        assert_eq!(draft(&text), draft(TINY), "{text}");
        assert_eq!(format::read(&format!("{text}\n{text}")).count(), 2, "{text}");
    }
    assert_eq!(
        format::read(&format!("{TINY}\n{filled}")).count(),
        2,
        "it may be a player's attempt"
    );
    assert_eq!(format::read(&format!("{TINY}\n# # #\n# . .\n# . .")).count(), 2);
}

#[test]
fn two_grids_with_nothing_between_them_get_a_remark() {
    let remarks = |text: &str| format::read_one(text).unwrap().remarks().concat();
    assert!(remarks(&SMALL.repeat(2)).starts_with("line 6 looks like the top of a second grid"));
    assert_eq!(remarks(SMALL), "");
}

#[test]
fn marks_and_givens_have_spellings() {
    let read = draft("# 4\\ 6\\\n\\3 1! [21]\n\\7 [89] [3]");
    let marks = |text: &str| Square::White { digit: None, marks: text.parse().unwrap() };
    let expected = [Square::Given(Digit::new(1).unwrap()), marks("12"), marks("89"), marks("3")];
    assert!(read.rows().flatten().filter(|it| it.is_white()).eq(&expected));
}

#[test]
fn an_apps_link_holds_its_puzzle_and_title() {
    let mut random = support::rng(7);
    for round in 0..100 {
        let (mut puzzle, filling) = random_puzzle(&mut random, 0.1);
        let last = puzzle.diagram().cells().next_back().unwrap();
        puzzle.set_given(last, Some(filling[last]).filter(|_| round % 2 == 0 && filling.len() > 1));
        let title = "A+B & C. #1 №";
        let link = format!("https://example.org/{}", format::write_fragment(Some(title), &puzzle));
        let record = format::read_one(&link).unwrap();
        assert_eq!(
            (record.id.as_deref(), record.puzzle().unwrap()),
            (Some(title), puzzle),
            "{link}"
        );
    }
    let seeded = format::read_one("http://example.org/#size=5x4&level=easy&seed=1").unwrap();
    assert_eq!(
        (seeded.id.unwrap(), seeded.draft.size()),
        ("easy-5x4-1-1".into(), Size::new(5, 4).unwrap())
    );
}

#[test]
fn anything_else_gets_one_message_with_its_cause_and_an_example() {
    let noise: Vec<u8> =
        (0..5000_u32).map(|it| (it.wrapping_mul(2_654_435_761) >> 9) as u8).collect();
    let files: [(&[u8], &str); 13] = [
        (b"3,X,(vA),(vB),(hC),O,O,(hD),O,O", "line 1"),
        (b"3,3\n*,C4,C6\nF3,?,?\nF7,?,?", "line "),
        (b"-1,400,600\n3,0,0\n7,0,0", "'400' looks like two sums packed"),
        (b"3 3\nC 1 0 4 2\nC 2 0 6 2\n\nR 0 1 3 2\nR 0 2 7 2", "list of runs"),
        (b"5 19 6/6 10 14\n6 19 6/8 13 10", "--diagram"),
        (b"! 4/0 6/0\n0/3 v v\n0/7 v v", "r1c1: 'v' is not a cell"),
        (b"#,#,18\\\n#,24:04:00,.\n\\24,.,6", "'24:04:00' is a time"),
        (b"#,18:00:00,10:00:00\n00:24:00,.,.\n00:17:00,.,.", "is a time"),
        (b"#,4/,6/\n04-Mar,.,.\n/7,.,.", "is a time or a date"),
        (b"https://example.org/penpa-edit/#m=edit&p=AAAA", "Penpa+"),
        (b"PK\x03\x04\x14\x00 and so on", "workbook"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (&noise, "binary"),
    ];
    for (bytes, cause) in files {
        let results: Vec<_> = Reader::new(bytes).map(|record| record?.puzzle()).collect();
        let [Err(error)] = &results[..] else { panic!("{cause}: {results:?}") };
        let message = error.to_string();
        assert!(message.contains(cause) && message.ends_with("\\7   .    ."), "{message}");
        assert!(message.lines().count() == 5, "{message}");
    }
    assert_error(
        "3 3 SPACE\n\\ 4\\ 6\\\n\\3 x x\n\\7 x x",
        "line 2 (3 3 SPACE): 'x' stands for black",
    );
}

#[test]
fn a_clue_is_refused_only_where_the_grid_cannot_tell_its_order() {
    let unsure = "# # # # #\n# 5/6 . . #\n# . . . #\n# . . . #";
    assert_error(unsure, "line 2: r1c1: '5/6' could be in either order");
    assert_eq!(draft(&unsure.replace("5/6", "5/5")), draft(&unsure.replace("5/6", "5\\5")));
    assert_eq!(draft(&SMALL.replace("9\\4", "4/9")), draft(SMALL));
}

#[test]
fn text_that_is_not_utf_8_is_refused_by_name_unless_it_is_only_a_comment() {
    let read =
        |start: &[u8]| Reader::new(&[start, TINY.as_bytes()].concat()[..]).collect::<Vec<_>>();
    assert!(read(b"R\xe4tsel;;\r\n")[0].as_ref().unwrap_err().cause.contains("not UTF-8"));
    assert!(read(b"{\"id\":\"R\xe4tsel\"}\n")[0].as_ref().unwrap_err().cause.contains("not UTF-8"));
    assert_eq!(
        read(b"Monday\n// von J\xfcrgen\n")[0].as_ref().unwrap().id.as_deref(),
        Some("Monday")
    );
    assert!(read("R\u{fffd}tsel\n".as_bytes())[0].is_ok());
}

#[test]
fn json_is_valid_json_and_nothing_else() {
    let grid = r##""grid":[["#","#"],["#","."]]"##;
    for bad in ["[1,,2]", "[1 2]", "[[1],]", "01", "[1]]"] {
        assert_error(&format!("{{\"a\":{bad},{grid}}}"), "line 1: bad JSON");
    }
}
