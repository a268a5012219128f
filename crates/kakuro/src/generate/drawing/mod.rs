//! Drawing diagrams that look like published ones.

mod bitmap;
pub mod design;
pub mod draw;
mod sketch;
mod tiles;
