//! Where results go: standard output, or a file that is replaced only once the new one is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{Context, Result, anyhow, bail};
use same_file::Handle;
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::{progress, report};

/// The status that shells give a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Writes whole lines to standard output.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    progress::suspended(|| io::stdout().write_all(text.as_ref()))
        .context("cannot write to standard output")
}

/// One line of JSON.
pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have string keys") + "\n"
}

/// What becomes of a file's finished part when the command is interrupted or fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfinished {
    /// It is of no use: half a PDF.
    Discard,
    /// It is kept as `FILE.partial`: the finished puzzles of a batch.
    Keep,
}

/// The destination of a command's results. Only one replaces a file at any time.
pub enum Output {
    Stdout,
    /// A device or a named pipe, which cannot be replaced.
    Direct(File, PathBuf),
    /// A file; the work so far is in [`PENDING`].
    Replacing,
}

struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
    unfinished: Unfinished,
    /// How many bytes the whole records take; a failed write may have left more.
    length: u64,
}

/// Shared with the handler of Ctrl-C. It is locked while a record is written, so none is cut short.
static PENDING: Mutex<Option<Replacement>> = Mutex::new(None);

fn pending() -> MutexGuard<'static, Option<Replacement>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Output {
    /// Opens `path`, or standard output for none or `-`. Call it before the work, to fail early.
    ///
    /// `inputs` are the command's arguments that may name files, none of which is ever replaced.
    pub fn create(
        path: Option<&Path>,
        inputs: &[impl AsRef<Path>],
        unfinished: Unfinished,
    ) -> Result<Output> {
        match path.filter(|&path| path != "-") {
            Some(path) => {
                Output::open(path, inputs, unfinished).with_context(|| cannot_write(path))
            }
            None => Ok(Output::Stdout),
        }
    }

    fn open(path: &Path, inputs: &[impl AsRef<Path>], unfinished: Unfinished) -> Result<Output> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("it names a folder, not a file");
        }
        let mut builder = tempfile::Builder::new();
        let mut target = path.to_owned();
        let existing = fs::metadata(path).ok();
        if let Some(existing) = &existing {
            if !existing.is_file() {
                return Ok(Output::Direct(File::options().write(true).open(path)?, target));
            }
            if existing.permissions().readonly() {
                bail!("it is read-only");
            }
            if is_an_input(path, inputs)? {
                bail!("it is one of this command's inputs; choose another name");
            }
            // Replace what a symbolic link points to, not the link.
            target = fs::canonicalize(path)?;
        } else {
            // The mode of any new file, before the umask; a temporary one would be private.
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // Without the handler Ctrl-C still stops the program, and the old file is still safe.
            let _ = ctrlc::set_handler(|| {
                // The lock is held to the end, so that nothing more is written.
                let mut pending = pending();
                abandon(&mut pending);
                std::process::exit(INTERRUPTED);
            });
        });
        let mut pending = pending();
        let folder = target.parent().context("it names no file")?;
        // The error names the temporary file, which the user has never heard of.
        let temporary =
            builder.prefix(".kakuro-").tempfile_in(folder).map_err(|error| match error.kind() {
                ErrorKind::NotFound => anyhow!("there is no such folder"),
                kind => anyhow!("no file can be made in its folder: {kind}"),
            })?;
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        *pending = Some(Replacement { temporary, target, unfinished, length: 0 });
        Ok(Output::Replacing)
    }

    /// Writes whole records, unbuffered: pass many at once where they are small.
    pub fn write(&mut self, records: impl AsRef<[u8]>) -> Result<()> {
        let records = records.as_ref();
        match self {
            Output::Stdout => print(records),
            Output::Direct(file, path) => {
                file.write_all(records).with_context(|| cannot_write(path))
            }
            Output::Replacing => {
                let mut pending = pending();
                let Replacement { temporary, target, length, .. } =
                    pending.as_mut().expect("it is open");
                temporary.as_file().write_all(records).with_context(|| cannot_write(target))?;
                *length += records.len() as u64;
                Ok(())
            }
        }
    }

    /// Puts the new file in the old one's place. Dropping the output instead leaves the old one.
    pub fn finish(self) -> Result<()> {
        let Output::Replacing = self else { return Ok(()) };
        let mut pending = pending();
        let open = pending.as_ref().expect("it is open");
        let failure = cannot_write(&open.target);
        open.temporary.as_file().sync_all().with_context(|| failure.clone())?;
        let whole = pending.take().expect("it is open");
        let Err(refusal) = whole.temporary.persist(&whole.target) else { return Ok(()) };
        *pending = Some(Replacement { temporary: refusal.file, ..whole });
        Err(refusal.error).context(failure)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Output::Replacing = self {
            abandon(&mut pending());
        }
    }
}

/// Removes the unfinished file, or keeps it under another name.
fn abandon(pending: &mut Option<Replacement>) {
    let is_kept = |it: &Replacement| it.unfinished == Unfinished::Keep && it.length > 0;
    let Some(Replacement { temporary, target, length, .. }) = pending.take().filter(is_kept) else {
        return;
    };
    // An earlier batch's finished puzzles are kept too.
    let numbered = (2..).map(|number| format!("{number}.partial"));
    let names = iter::once("partial".into()).chain(numbered);
    let mut paths = names.map(|name| target.with_added_extension(name));
    let partial = paths.find(|path| !path.exists()).expect("the names never end");
    let keep = || -> io::Result<File> {
        temporary.as_file().set_len(length)?;
        Ok(temporary.persist(&partial)?)
    };
    match keep() {
        Ok(_) => report::note(format_args!("the finished puzzles are in {}", partial.display())),
        Err(error) => report::error(format_args!("{}: {error}", cannot_write(&partial))),
    }
}

fn is_an_input(path: &Path, inputs: &[impl AsRef<Path>]) -> io::Result<bool> {
    let output = Handle::from_path(path)?;
    // Opening a named pipe to compare it would take data from its reader.
    let files = inputs.iter().filter(|input| input.as_ref().is_file()).map(Handle::from_path);
    Ok(files.chain([Handle::stdin()]).flatten().any(|input| input == output))
}
