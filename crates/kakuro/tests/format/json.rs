//! JSON, in any layout.

use kakuro::Square;
use serde_json::json;

use super::*;

#[test]
fn objects_and_lists_may_be_laid_out_freely() {
    let grid = json!([["#", "4\\", "6\\"], ["\\3", ".", "."], ["\\7", ".", "."]]);
    let object = json!({"about": {"tags": [{"a": "}\\"}]}, "grid": grid, "id": "a{\"}"});
    let list = json!([object, object]);
    let tight = format!("{object:#}").replace("  ", "");
    for text in [
        format!("{object}\r\n{object}"),
        format!("{object}{object}"),
        format!("{object:#}\n{tight}"),
        format!("{list}"),
        format!("{list:#}"),
    ] {
        let records: Vec<_> = format::read(&text).map(Result::unwrap).collect();
        assert_eq!(records.len(), 2, "{text}");
        for record in records {
            assert_eq!((record.id.as_deref(), record.draft), (Some("a{\"}"), draft(TINY)));
        }
    }
}

#[test]
fn cells_are_the_text_grids() {
    let text = r#"{"id":7,"grid":[["-","4:0","6\\_","-"],["\\3",0,"","-"],[":7",null,4,"x"]]}"#;
    assert_eq!(draft(text), draft("# 4\\ 6\\ #\n\\3 . . #\n\\7 . 4 #"));
    assert_eq!(format::read_one(text).unwrap().id.unwrap(), "7");
}

#[test]
fn a_corner_has_its_meaning_in_its_own_grid_only() {
    let grid = |corner| {
        json!({"grid": [[corner, "#", "#"], ["#", "-", "."]], "id": "padding"}).to_string()
    };
    for (corner, is_white) in [("#", true), ("-", false), ("#", true)] {
        assert_eq!(draft(&grid(corner)).is_white(Position::new(1, 1)), is_white);
    }
}

#[test]
fn marks_are_a_grid_of_digit_strings() {
    let text = r##"{"marks":[["",""],["","31"]],"grid":[["#","#"],["#","."]]}"##;
    let marked = Square::White { digit: None, marks: "13".parse().unwrap() };
    assert_eq!(draft(text)[Position::new(1, 1)], marked);
    assert_error(&text.replace("31", "3a"), "line 1: r1c1: in the marks '3a'");
    assert_error(
        &text.replace(r#"["",""],"#, ""),
        "line 1: \"marks\" must have the rows and columns",
    );
}

#[test]
fn errors_name_the_line_the_puzzle_and_the_cause() {
    assert_error(
        "\n{\"id\":\"a\",\n\"grid\":[[\"#\",\"q\"]]}",
        "line 3 (a): r0c1: 'q' is not a cell",
    );
    assert_error(
        r##"{"grid":[["#","#"],["#"]]}"##,
        "line 1: row r1 has 1 cell, but the top row has 2",
    );
    assert_error(
        r##"{"grid":[["#","\3"]]}"##,
        "line 1: r0c1: in JSON a clue's backslash is written twice",
    );
    assert_error(r#"{"id":"a"}"#, "line 1 (a): the object has no \"grid\"");
    assert_error(r#"{"grid":[]}"#, "line 1: the grid needs at least one row");
    assert_error(r#"{"grid":[["#, "line 1: r0c0: the JSON object is cut short");
    assert_error("{'grid':[]}", "line 1: expected a key in double quotes");
    assert_error("{\"a\":[[1],[2],\n\"grid\":[]}", "line 2: bad JSON");
    assert_error(r##"[["#","#"],["#","."]]"##, "line 1: a grid in JSON goes in an object");
    assert_error("[]", "line 1: no puzzle found");
}
