//! What a path given to `-o` leads to, and whether it may be written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Target {
    /// The file that standard output goes to already.
    Stdout,
    /// Something else that is written where it is, at its end.
    Stream(File),
    /// A file to be made or replaced, at the end of any symbolic links.
    File(PathBuf),
}

impl Target {
    pub fn of(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Target> {
        if path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir() {
            bail!("it names a folder, not a file");
        }
        let hops = hops(path)?;
        if let Ok(existing) = fs::metadata(path) {
            // A rename would replace the file whatever its permissions, so those are tried here.
            let file = File::options().append(true).open(path)?;
            if !existing.is_file() {
                return Ok(Target::Stream(file));
            }
            let handle = Handle::from_file(file.try_clone()?)?;
            if is_an_input(&handle, inputs) {
                bail!("it is one of this command's inputs; choose another name");
            }
            if Handle::stdout().is_ok_and(|stdout| stdout == handle) {
                return Ok(Target::Stdout);
            }
            if hops.iter().any(|hop| names_descriptor(hop)) {
                return Ok(Target::Stream(file));
            }
            if existing.permissions().readonly() {
                bail!("it is read-only");
            }
        }
        Ok(Target::File(hops.into_iter().next_back().expect("the path itself is one")))
    }
}

/// The path, and each that a symbolic link then leads to. The last need not exist.
fn hops(path: &Path) -> io::Result<Vec<PathBuf>> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let hops: Vec<_> =
        std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).collect();
    if hops.len() == MOST_LINKS {
        return Err(io::Error::other("its symbolic links go round in a circle"));
    }
    Ok(hops)
}

/// Whether the path is like `/dev/fd/3`: a file that the shell has opened, and may be appending to.
fn names_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc"))
}

fn is_an_input(output: &Handle, inputs: &[impl AsRef<Path>]) -> bool {
    // Opening a named pipe to compare it would take data from its reader.
    let files = inputs.iter().filter(|input| input.as_ref().is_file()).map(Handle::from_path);
    files.chain([Handle::stdin()]).flatten().any(|input| input == *output)
}
