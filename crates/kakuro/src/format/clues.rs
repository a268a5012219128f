//! Knuth's clue notation: the sums of a known diagram in clue order, as in `5 19 6/6 10 14`.

use std::io::Read;

use super::caption::is_comment;
use super::error::{ReadError, quoted};
use super::record::Record;
use super::source::Source;
use crate::{Diagram, Direction, Draft, Puzzle, Run};

/// The across clues, `/`, and the down clues, each in clue order. A missing clue is `-`.
pub fn write_clues(puzzle: &Puzzle) -> String {
    let side = |direction| {
        let runs = puzzle.diagram().runs().iter().zip(puzzle.clues());
        let clues = runs.filter(|(run, _)| run.direction() == direction);
        let spelt = clues.map(|(_, clue)| clue.map_or("-".to_owned(), |sum| sum.to_string()));
        spelt.collect::<Vec<_>>().join(" ")
    };
    Direction::BOTH.map(side).join("/")
}

/// Puts the clues that [`write_clues`] spells on a diagram.
///
/// ```
/// use kakuro::format::{diagram_word, read_clues, write_clues};
///
/// let diagram = diagram_word("knuth-a").expect("it is a diagram's name")?;
/// let puzzle = read_clues(&diagram, "5, 19, 6 / 6, 10, 14")?.puzzle()?;
/// assert_eq!(write_clues(&puzzle), "5 19 6/6 10 14");
/// # Ok::<(), kakuro::format::ReadError>(())
/// ```
pub fn read_clues(diagram: &Diagram, text: &str) -> Result<Record, ReadError> {
    read(diagram, text, 1)
}

/// The clue list on the next line that is neither blank nor a comment.
pub(super) fn next(
    source: &mut Source<impl Read>,
    diagram: &Diagram,
) -> Option<Result<Record, ReadError>> {
    loop {
        let (line, text) = (source.line(), source.take_line_if(|_| true)?);
        if !text.trim().is_empty() && !is_comment(&text) {
            return Some(read(diagram, &text, line));
        }
    }
}

fn read(diagram: &Diagram, text: &str, line: usize) -> Result<Record, ReadError> {
    let error = |cause: String| ReadError::new(line, cause);
    let (across, down) = text.split_once('/').ok_or_else(|| {
        error(format!(
            "{} is not a clue list; give the across sums, /, then the down sums, in one argument, \
             as in '5 19 6/6 10 14'",
            quoted(text.trim())
        ))
    })?;
    let mut draft = Draft::from(&Puzzle::unclued(diagram.clone()));
    for (direction, list) in Direction::BOTH.into_iter().zip([across, down]) {
        let runs: Vec<&Run> =
            diagram.runs().iter().filter(|run| run.direction() == direction).collect();
        let words = list.split(|it: char| it == ',' || it.is_whitespace());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if words.len() != runs.len() {
            let (given, needed) = (words.len(), runs.len());
            return Err(error(format!(
                "the diagram takes {needed} {direction} sums, not {given}; give one for each run, \
                 of one cell too, or - for none"
            )));
        }
        for (run, word) in runs.into_iter().zip(words) {
            let not_a_sum = |_| error(format!("{} is not a sum", quoted(word)));
            let clue = (word != "-").then(|| word.parse()).transpose().map_err(not_a_sum)?;
            draft[run.head()] = draft[run.head()].with_clue(direction, clue);
        }
    }
    let id = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(Record { id: Some(id), ..Record::new(line, draft) })
}
