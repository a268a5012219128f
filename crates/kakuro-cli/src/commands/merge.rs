//! `kakuro merge`

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kakuro::census::{self, Census, MergeError, Shard, ShardResult};

use super::census::show::Destination;
use crate::cli::Shared;
use crate::report::Outcome;
use crate::{input, progress};

const EXAMPLE: &str = "Example:
  kakuro census 4x4 --shard 1/2 -o part1.json
  kakuro census 4x4 --shard 2/2 -o part2.json
  kakuro merge part1.json part2.json
  kakuro merge shards/";

/// Add up the shards of a census, and print what the whole run would have
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// The files that `kakuro census --shard` wrote, in any order, or a folder whose .json files
    /// they are
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Draw the histogram in this .svg, .png or .pdf file, if the shards were run with --histogram
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let files = files_in(&self.files)?;
        let mut destination =
            Destination::open(self.output.as_deref(), self.plot.as_deref(), &files, shared)?;
        destination.write(&merged(&files)?)?;
        destination.finish()?;
        Ok(Outcome::Done)
    }
}

/// The files among `paths`, and the `.json` files in the folders among them.
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let list =
            || path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
        let mut inside = list().with_context(|| format!("cannot read {}", path.display()))?;
        inside.retain(|file| file.extension().is_some_and(|it| it == "json"));
        ensure!(!inside.is_empty(), "{} has no .json file", path.display());
        inside.sort();
        files.append(&mut inside);
    }
    Ok(files)
}

/// The census that the files hold. The error names every file and shard at fault.
pub fn merged(files: &[PathBuf]) -> Result<Census> {
    let (mut parts, mut names, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for file in files {
        match read(file) {
            Ok(part) => {
                parts.push(part);
                names.push(file.display().to_string());
            }
            Err(error) => faults.push(format!("{error:#}")),
        }
    }
    match census::merge(&parts, &progress::bar("checking")) {
        Ok(census) if faults.is_empty() => return Ok(census),
        Ok(_) => {}
        Err(MergeError::Incomplete { model, mismatched, repeated, missing }) => {
            for (place, model) in mismatched.into_iter().filter_map(|it| Some((it, model?))) {
                let [this, that] = [place, model].map(|place| parts[place].describe());
                let (name, other) = (&names[place], &names[model]);
                faults.push(format!(
                    "{name} does not match: it is {this}, but {other} is {that}; run every shard \
                     with the same options and the same release"
                ));
            }
            for (shard, places) in repeated {
                let names: Vec<_> = places.iter().map(|&place| names[place].as_str()).collect();
                faults.push(format!("shard {shard} is repeated, in {}", names.join(" and ")));
            }
            match missing.as_slice() {
                [] => {}
                [shard] => faults.push(format!("shard {shard} is missing")),
                shards => faults.push(format!("shards {} are missing", ranges(shards))),
            }
        }
        Err(error) => faults.push(error.to_string()),
    }
    let gap = if faults.len() == 1 { " " } else { "\n  " };
    bail!("cannot merge:{gap}{}", faults.join(gap))
}

fn read(file: &Path) -> Result<ShardResult> {
    input::shard_text(file)?.parse().with_context(|| file.display().to_string())
}

/// Ascending shards, as in `2/9, 4/9 to 8/9`.
fn ranges(shards: &[Shard]) -> String {
    let range = |shards: &[Shard]| match shards {
        [first, _, _, .., last] => format!("{first} to {last}"),
        few => few.iter().map(Shard::to_string).collect::<Vec<_>>().join(", "),
    };
    let consecutive = shards.chunk_by(|one, next| one.number() + 1 == next.number());
    consecutive.map(range).collect::<Vec<_>>().join(", ")
}
