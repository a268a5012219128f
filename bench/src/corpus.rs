//! Published puzzles and diagrams, from the folder that `KAKURO_CORPUS` names.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kakuro::{Diagram, Puzzle, format};
use serde_json::Value;

/// One line of a file of puzzles.
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The whole line, for its `id`, `solutions`, `solution`, `kind` or `label`.
    pub fields: Value,
}

/// A file of the corpus, such as `puzzles/janko.jsonl`; none if there is no corpus.
pub fn path(name: &str) -> Option<PathBuf> {
    std::env::var_os("KAKURO_CORPUS").map(|folder| PathBuf::from(folder).join(name))
}

fn read(name: &str) -> Result<Option<String>> {
    let read = |path: PathBuf| {
        std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    path(name).map(read).transpose()
}

/// The puzzles of `janko`, `nikoli`, `stress` or `huge`; none if there is no corpus.
pub fn puzzles(name: &str) -> Result<Option<Vec<Entry>>> {
    read(&format!("puzzles/{name}.jsonl"))?.map(|text| entries(&text)).transpose()
}

/// The diagrams of `11x9`, `19x11` or `about-30x19`; none if there is no corpus.
pub fn layouts(name: &str) -> Result<Option<Vec<Diagram>>> {
    read(&format!("layouts/{name}.txt"))?.map(|text| Ok(format::read_diagrams(&text)?)).transpose()
}

/// The puzzles of a text with one JSON object a line.
pub fn entries(text: &str) -> Result<Vec<Entry>> {
    let entry = |line| {
        Ok(Entry { puzzle: format::read_one(line)?.puzzle()?, fields: serde_json::from_str(line)? })
    };
    text.lines().map(entry).collect()
}
