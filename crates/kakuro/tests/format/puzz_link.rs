//! puzz.link URLs and pzprv3 files.

use kakuro::Square;

use super::*;

const URL: &str = "https://puzz.link/p?kakuro/2/2/n4637";
const FILE: &str = "pzprv3\nkakuro\n2\n2\n0 4 6\n3 . .\n7 . .\n";

/// Each vector has a URL in its current and old spellings, an answered file, and the text grid.
#[test]
fn the_vectors_read_alike_and_are_written_exactly() {
    for vector in include_str!("vectors.txt").replace('\r', "").split("====\n") {
        let [urls, file, text] = vector.split("\n\n").collect::<Vec<_>>()[..] else {
            panic!("{vector}")
        };
        let (url, old_url) = urls.split_once('\n').unwrap();
        let (empty, answered) = (draft(text), Puzzle::try_from(&draft(file)).unwrap());
        assert_eq!(
            [draft(url), draft(old_url), draft(&file.replace("-1", "0"))],
            [empty.clone(), empty.clone(), draft(file)]
        );
        assert_eq!(Draft::from(&answered.without_givens()), empty);
        assert!(answered.is_solved_by(&(&draft(file)).try_into().unwrap()));
        assert_eq!(Format::Url.write(None, &empty).unwrap().trim_end(), url);
        assert_eq!(Format::Pzprv3.write(None, &draft(file)).unwrap().trim_end(), file);
    }
}

#[test]
fn the_envelope_of_a_url_does_not_matter() {
    for url in [
        "kakuro/2/2/n4637",
        "http://pzv.jp/p.html?kakuro_edit/2/2/n4637/",
        "https://pzprxs.vercel.app/p?type=editor&kakuro_play/v:/f/2/2/n4637",
        "<https://example.org/?kakuro%2F2%2F2%2Fn4637&from=mail>",
        "https://puzz.link/p?kak\nuro/2/2/\r\nn46\n37\n",
        "https://puzz.link/p?kakuro/2/2/\nn4637",
        "https://puzz.link/p?pzprv3/kakuro/2/2/0%204%206%20/3%20.%20.%20/7%20.%20.%20/",
    ] {
        assert_eq!(draft(url), draft(TINY), "{url}");
        assert_eq!(format::read_one(url).unwrap().has_variant_rules, url.contains("v:"));
    }
    assert_eq!(draft("kakuro/2/2/"), draft("# # #\n# . .\n# . ."));
    assert_eq!(format::read_one(&format!("{URL} # Monday")).unwrap().id.unwrap(), "Monday");
}

#[test]
fn a_damaged_url_is_refused() {
    assert_error(&URL[..URL.len() - 1], "line 1: the URL is cut short: it ends before r2c0");
    assert_error(&format!("{URL}5"), "line 1: the URL goes on with '5'");
    assert_error(&URL.replace("46", "4!"), "line 1: r0c2: '!' in the URL");
    assert_error(&URL.replace("n4", "o4"), "line 1: r1c1: the URL has more white cells");
    assert_error(&URL.replace("kakuro", "sudoku"), "line 1: the URL is of a 'sudoku' puzzle");
    assert_error(&URL.replace("2/2", "2/99999"), "line 1: the grid is 2x99999");
    assert_error("https://puzz.link/p?kakuro", "line 1: the URL has no size");
}

#[test]
fn files_read_as_the_editor_saves_them() {
    let trailer = "info:{\n \"metadata\": {\n  \"source\": \"http://a/b\"\n }\n}\n";
    for text in [
        FILE.replace('\n', " \r\n"),
        FILE.replace('\n', "/"),
        format!("v:\n{}", FILE.replace("v3", "v3.1")),
        format!("{FILE}c +\n- .\n{trailer}"),
        format!("{FILE}{trailer}"),
        format!("{FILE}. .\n. .\nhttp://pzv.jp/p.html?kakuro/2/2/n4637\n"),
        format!("{FILE}__HISTORY__\n1 2 3\n"),
    ] {
        assert_eq!(draft(&text), draft(TINY), "{text}");
        assert_eq!(format::read(&format!("{text}\n{text}")).flatten().count(), 2, "{text}");
    }
    let marked = Square::White { digit: None, marks: "12".parse().unwrap() };
    assert_eq!(draft(&format!("{FILE}. .[2,,1,]\n. ."))[Position::new(1, 2)], marked);
}

#[test]
fn a_damaged_file_is_refused() {
    assert_error(&FILE.replace("7 . .\n", ""), "line 6: the pzprv3 file is cut short: row r2");
    assert_error(
        &format!("{FILE}1 2\n"),
        "line 8: the pzprv3 file is cut short: row r2 of the answer",
    );
    assert_error(&format!("{FILE}1 2\n3 12"), "line 9: r2c2: '12' is not a digit");
    assert_error(&format!("{FILE}1 2\n3 4\n5 6"), "line 10: the file has more rows");
    assert_error(&FILE.replace("3 . .", "3 ."), "line 6: row r1 has 2 cells, but needs 3");
    assert_error(&FILE.replace("7 .", "19 ."), "line 7: r2c0 across: two cells cannot");
    assert_error(&FILE.replace("kakuro", "nurikabe"), "line 2: the file is of a 'nurikabe' puzzle");
}
