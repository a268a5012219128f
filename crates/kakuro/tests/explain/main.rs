//! Walk-throughs, hints and levels, against a plain reader that shares no logic with them.

mod corpus;
mod hints;
mod levels;
mod manual;
mod puzzles;
mod reader;
mod steps;
#[path = "../support/mod.rs"]
mod support;
