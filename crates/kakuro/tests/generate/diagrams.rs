use kakuro::generate::{GenerateError, Layout, Pattern, Symmetry};
use kakuro::{Position, Size};

use crate::making::{make, mirrored, quarter_turned, size, transposed};

fn designs() -> impl Iterator<Item = (Symmetry, Option<Pattern>)> {
    let patterns = || Pattern::ALL.iter().copied().map(Some).chain([None]);
    Symmetry::ALL.iter().flat_map(move |&symmetry| patterns().map(move |it| (symmetry, it)))
}

#[test]
fn diagrams_are_handsome_at_every_size() {
    let small = (3..=12).flat_map(|columns| (3..=12).map(move |rows| (columns, rows)));
    let sizes = small.chain([(4, 100), (5, 100), (100, 5), (31, 19), (100, 100)]);
    for (seed, (columns, rows)) in (0..).zip(sizes) {
        for (symmetry, pattern) in designs().skip(seed as usize % 5).step_by(5) {
            let size = Size::new(columns, rows).unwrap();
            let layout = pattern
                .map_or(Layout::Drawn(size, symmetry), |it| Layout::Patterned(size, symmetry, it));
            let drawn = make(&layout, None, seed).map(|made| made.puzzle.diagram().clone());
            if symmetry == Symmetry::Quarter && columns != rows {
                assert_eq!(drawn, Err(GenerateError::NotSquare(size)));
                continue;
            }
            if columns.min(rows) == 3 && columns.max(rows) > 9 {
                assert_eq!(drawn, Err(GenerateError::NoDiagram(size)));
                continue;
            }
            // A narrow grid may have no way to break the runs along its mirror line.
            if symmetry == Symmetry::Mirrors && columns.min(rows) < 6 && drawn.is_err() {
                assert_eq!(drawn, Err(GenerateError::NoDiagram(size)));
                continue;
            }
            let diagram =
                drawn.unwrap_or_else(|error| panic!("{size} {symmetry} {pattern:?}: {error}"));
            let white: Vec<Vec<bool>> = diagram
                .to_string()
                .split('/')
                .map(|row| row.chars().map(|it| it == '.').collect())
                .collect();
            assert_eq!((diagram.size(), diagram.parts().len()), (size, 1), "{diagram}");
            assert!(diagram.runs().iter().all(|run| run.len() >= 2), "{diagram}");
            assert!(
                white.iter().chain(&transposed(&white)).all(|line| line.contains(&true)),
                "{diagram}"
            );
            for (band, left) in
                white.windows(3).flat_map(|band| (0..columns - 2).map(move |it| (band, it)))
            {
                assert!(band.iter().any(|row| row[left..left + 3].contains(&true)), "{diagram}");
            }
            match symmetry {
                Symmetry::Turn => assert_eq!(quarter_turned(&quarter_turned(&white)), white),
                Symmetry::Mirror if columns < rows.min(6) => assert!(white.iter().rev().eq(&white)),
                Symmetry::Mirror => assert_eq!(mirrored(&white), white),
                Symmetry::Quarter => assert_eq!(quarter_turned(&white), white),
                Symmetry::Mirrors => {
                    assert!(mirrored(&white) == white && white.iter().rev().eq(&white))
                }
                _ => {}
            }
        }
    }
}

/// How often a figure of black squares occurs clear of the edge, in 20 diagrams of a pattern.
fn occurrences(pattern: Pattern, figure: &[[u16; 2]]) -> usize {
    let layout = Layout::Patterned(size("15x15"), Symmetry::Turn, pattern);
    let count = |seed| {
        let made = make(&layout, None, seed).unwrap();
        let is_black = |row, column| {
            row < 15
                && column < 15
                && made.puzzle.diagram().cell_at(Position::new(row, column)).is_none()
        };
        let corners = (2..15).flat_map(|row| (2..15).map(move |column| (row, column)));
        corners
            .filter(|(row, column)| figure.iter().all(|it| is_black(row + it[0], column + it[1])))
            .count()
    };
    (0..20).map(count).sum()
}

#[test]
fn patterns_show_their_figures() {
    let cross = [[0, 1], [1, 0], [1, 1], [1, 2], [2, 1]];
    assert!(occurrences(Pattern::Crosses, &cross) > 40 + 4 * occurrences(Pattern::Scatter, &cross));
    let slopes = [[[0, 0], [1, 1], [2, 2], [3, 3]], [[0, 3], [1, 2], [2, 1], [3, 0]]];
    let diagonals = |pattern| slopes.iter().map(|it| occurrences(pattern, it)).sum::<usize>();
    assert!(diagonals(Pattern::Diagonals) > 2 * diagonals(Pattern::Scatter));
}
