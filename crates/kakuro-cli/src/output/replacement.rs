//! A new file that grows beside the old one, and takes its place only once it is whole.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use tempfile::NamedTempFile;

use crate::report;

/// What becomes of a file's finished part when the command is interrupted or fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfinished {
    /// It is of no use: half a PDF.
    Discard,
    /// It is kept as `FILE.partial`: the finished puzzles of a batch.
    Keep,
}

pub struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
    unfinished: Unfinished,
    /// Whether the old file has an owner or group that we may not give to a new one.
    is_foreign: bool,
    /// How many bytes the whole records take; a failed write may have left more.
    length: u64,
}

impl Replacement {
    pub fn new(target: PathBuf, unfinished: Unfinished) -> Result<Replacement> {
        let existing = fs::metadata(&target).ok();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        if existing.is_none() {
            // The mode of any new file, before the umask; a temporary one would be private.
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let folder = target.parent().context("it names no file")?;
        // The error names the temporary file, which the user has never heard of.
        let temporary =
            builder.prefix(".kakuro-").tempfile_in(folder).map_err(|error| match error.kind() {
                ErrorKind::NotFound => anyhow!("there is no such folder"),
                kind => anyhow!("no file can be made in its folder: {kind}"),
            })?;
        let mut is_foreign = false;
        if let Some(existing) = existing {
            is_foreign = take_owner(temporary.as_file(), &existing).is_err();
            if !is_foreign {
                temporary.as_file().set_permissions(existing.permissions())?;
            }
        }
        Ok(Replacement { temporary, target, unfinished, is_foreign, length: 0 })
    }

    pub fn write(&mut self, records: &[u8]) -> io::Result<()> {
        self.temporary.as_file().write_all(records)?;
        self.length += records.len() as u64;
        Ok(())
    }

    /// Puts the new file in place, or else abandons it.
    pub fn commit(mut self) -> io::Result<()> {
        let error = match self.temporary.as_file().sync_all() {
            Err(error) => error,
            Ok(()) if self.is_foreign => match self.copy_over() {
                Ok(()) => return Ok(()),
                Err(error) => error,
            },
            Ok(()) => match self.temporary.persist(&self.target) {
                Ok(_) => return Ok(()),
                Err(refusal) => {
                    self.temporary = refusal.file;
                    refusal.error
                }
            },
        };
        self.abandon();
        Err(error)
    }

    /// Writes the new contents into the old file, which so keeps its owner and group.
    fn copy_over(&mut self) -> io::Result<()> {
        let mut old = File::options().write(true).open(&self.target)?;
        // From here on the old contents are lost, so the new ones must outlast a failure.
        self.unfinished = Unfinished::Keep;
        io::copy(&mut self.temporary.reopen()?, &mut old)?;
        old.set_len(self.length)?;
        old.sync_all()
    }

    /// Removes the unfinished file, or keeps it under another name.
    pub fn abandon(self) {
        let Replacement { temporary, target, unfinished, length, .. } = self;
        if unfinished == Unfinished::Discard || length == 0 {
            return;
        }
        // An earlier batch's finished puzzles are kept too.
        let numbered = (2..).map(|number| format!("{number}.partial"));
        let names = iter::once("partial".into()).chain(numbered);
        let mut paths = names.map(|name| target.with_added_extension(name));
        let partial =
            paths.find(|path| path.symlink_metadata().is_err()).expect("the names never end");
        let keep = || -> io::Result<File> {
            temporary.as_file().set_len(length)?;
            Ok(temporary.persist(&partial)?)
        };
        let (target, shown) = (target.display(), partial.display());
        match keep() {
            Ok(_) => report::note(format_args!(
                "{target} was not written; what was finished is in {shown}"
            )),
            Err(error) => report::error(format_args!("cannot write {shown}: {error}")),
        }
    }
}

#[cfg(unix)]
fn take_owner(file: &File, model: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let own = file.metadata()?;
    let differs = |wanted: u32, now: u32| (wanted != now).then_some(wanted);
    match (differs(model.uid(), own.uid()), differs(model.gid(), own.gid())) {
        (None, None) => Ok(()),
        (owner, group) => fchown(file, owner, group),
    }
}

#[cfg(not(unix))]
fn take_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
