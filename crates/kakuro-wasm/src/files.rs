//! Reading and writing puzzles.

use kakuro::Puzzle;
use kakuro::format::{self, Format, ReadError, Reader, Record};
use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::grid::Grid;

pub fn puzzle(text: String) -> Answer<Grid> {
    Ok(Grid::of(&format::read_one(&text)?.puzzle()?)?)
}

/// The end of a puzz.link URL, unless that would lose digits.
pub fn spell(grid: Grid) -> Answer<String> {
    if grid.puzzle()?.givens().iter().any(Option::is_some) {
        return Ok(Format::Text.write(None, grid.draft())?);
    }
    let url = Format::Url.write(None, grid.draft())?;
    Ok(url.rsplit('?').next().unwrap_or_default().trim_end().to_owned())
}

#[derive(Deserialize)]
pub struct ReadRequest {
    text: String,
    /// Blank, unless the text is of clue lists.
    diagram: String,
    number: usize,
}

#[derive(Default, Serialize)]
pub struct Reading {
    count: usize,
    title: Option<String>,
    grid: Option<Grid>,
    problem: Option<String>,
    warning: Option<&'static str>,
}

pub fn read(ReadRequest { text, diagram, number }: ReadRequest) -> Answer<Reading> {
    if !diagram.trim().is_empty() {
        let diagram = format::read_diagrams(&diagram)?.swap_remove(0);
        return Ok(choose(Reader::of_clue_lists(text.as_bytes(), diagram), number));
    }
    let reading = choose(format::read(&text), number);
    if reading.grid.is_none()
        && let Ok(diagrams) = format::read_diagrams(&text)
        && let Some(diagram) = diagrams.get(number.saturating_sub(1))
    {
        return Ok(Reading {
            count: diagrams.len(),
            grid: Some(Grid::of(&Puzzle::unclued(diagram.clone()))?),
            problem: Some("This is a diagram with no clues. The editor can add them.".into()),
            ..Reading::default()
        });
    }
    Ok(reading)
}

fn choose(records: impl Iterator<Item = Result<Record, ReadError>>, number: usize) -> Reading {
    let (mut count, mut chosen) = (0, None);
    for record in records {
        count += 1;
        if count == number {
            chosen = Some(record);
        }
    }
    let unread = |problem| Reading { count, problem: Some(problem), ..Reading::default() };
    let record = match chosen {
        Some(Ok(record)) => record,
        Some(Err(error)) => return unread(error.to_string()),
        None => return unread(format!("the puzzles are numbered from 1 to {count}")),
    };
    let problem = record.puzzle().err().map(|error| error.to_string());
    let warning = record
        .has_variant_rules
        .then_some("Its author marked it as having variant rules, which this app does not know.");
    match Grid::new(record.draft) {
        Ok(grid) => Reading { count, title: record.id, grid: Some(grid), problem, warning },
        Err(cause) => unread(problem.unwrap_or(cause)),
    }
}

#[derive(Deserialize)]
pub struct WriteRequest {
    title: String,
    grid: Grid,
    format: String,
}

pub fn write(WriteRequest { title, grid, format }: WriteRequest) -> Answer<String> {
    let title = Some(title.as_str()).filter(|title| !title.is_empty());
    Ok(format.parse::<Format>()?.write(title, grid.draft())?)
}
