//! `--plot`: the histogram as a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kakuro::census::Census;
use kakuro_print::FileType;
use kakuro_print::plot::{Axis, Mark, Plot, Point, Series};

use super::show::{approximate, grouped};
use crate::output::{self, Output, Unfinished};

/// A file for a plot. It is written last, since only one file is replaced at a time.
pub struct PlotFile {
    path: PathBuf,
    file_type: FileType,
    bytes: Option<Vec<u8>>,
}

impl PlotFile {
    /// Fails now, and not after the census, if the file cannot be written.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<PlotFile> {
        let file_type = FileType::of(path).with_context(|| {
            format!("cannot plot to {}: end its name in .svg, .png or .pdf", path.display())
        })?;
        Output::create(Some(path), inputs, Unfinished::Discard)?;
        Ok(PlotFile { path: path.to_owned(), file_type, bytes: None })
    }

    pub fn draw(&mut self, census: &Census) -> Result<()> {
        let histogram = census.histogram.as_ref();
        let histogram = histogram.context("--plot needs shards that were run with --histogram")?;
        let points = histogram.iter().map(|(&x, y)| Point::new(x as f64, approximate(y))).collect();
        let [fillings, unique] = [&census.fillings, &census.unique].map(grouped);
        let plot = Plot {
            title: format!("Solutions of the clue sets of {}", census.diagram),
            subtitle: format!(
                "Digits 1 to {}: {fillings} fillings, {unique} unique",
                census.digits
            ),
            x: Axis::logarithmic("solutions"),
            y: Axis::logarithmic("clue sets"),
            series: vec![Series { name: String::new(), mark: Mark::Bar, points }],
        };
        self.bytes = Some(plot.draw(self.file_type)?);
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let Some(bytes) = self.bytes else { return Ok(()) };
        output::save(Some(&self.path), &[] as &[PathBuf], &bytes)
    }
}
