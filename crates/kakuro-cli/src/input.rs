//! INPUT and DIAGRAM arguments.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kakuro::format::{self, ReadError, Reader, Record, Unparsed};
use kakuro::{Diagram, Puzzle};

use crate::report;

/// In bytes. Unlike a batch of puzzles, a file of diagrams is held whole.
const MAX_DIAGRAM_FILE: u64 = 256 << 20;

/// The INPUT arguments of a command. Take them with `#[command(flatten)]`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Inputs {
    /// Files of puzzles in any format, or puzz.link URLs; standard input if none or -
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[arg(skip)]
    diagram: Option<Diagram>,
}

impl Inputs {
    /// Takes each argument, or each line of a file, as a clue list for this diagram.
    pub fn of_clue_lists(self, diagram: Diagram) -> Inputs {
        Inputs { diagram: Some(diagram), ..self }
    }

    /// Every puzzle of every argument, in order, one at a time.
    pub fn stream(&self) -> impl Iterator<Item = Pending> + Send {
        let standard_input = self.inputs.is_empty().then_some(Path::new("-"));
        let arguments = self.inputs.iter().map(PathBuf::as_path).chain(standard_input);
        let pieces = arguments.flat_map(|argument| {
            let (mut reader, mut failure) = match self.reader(argument) {
                Ok(reader) => (Some(reader), None),
                Err(error) => (None, Some(error)),
            };
            std::iter::from_fn(move || match &mut reader {
                Some((source, reader)) => Some(Ok((source.clone(), reader.next_unparsed()?))),
                None => failure.take().map(Err),
            })
        });
        pieces.zip(1..).map(|(piece, number)| Pending { piece, number })
    }

    fn reader(&self, argument: &Path) -> Result<(Source, Reader<Text>)> {
        let spells_puzzle = |word: &&str| match self.diagram {
            Some(_) => word.chars().all(|it| it.is_ascii_digit() || " ,-/".contains(it)),
            None => format::is_url(word),
        };
        let word = argument.to_str().filter(spells_puzzle);
        let (source, text) = match word.filter(|&word| word != "-" && !argument.exists()) {
            Some(word) => (Source::Argument, Box::new(Cursor::new(word.to_owned())) as Text),
            None => open(argument)?,
        };
        let reader = match &self.diagram {
            Some(diagram) => Reader::of_clue_lists(text, diagram.clone()),
            None => Reader::new(text),
        };
        Ok((source, reader))
    }
}

type Text = Box<dyn Read + Send>;

/// A file, or standard input for `-`, as UTF-8.
fn open(path: &Path) -> Result<(Source, Text)> {
    let (name, bytes): (String, Text) = if path == "-" {
        if io::stdin().is_terminal() {
            report::note("reading from the keyboard; end with Ctrl-D, or name a file");
        }
        ("standard input".into(), Box::new(io::stdin()))
    } else if path.to_string_lossy().contains("://") && !path.exists() {
        bail!("{} is not a puzz.link URL; save the puzzle to a file first", path.display());
    } else if path.is_dir() {
        bail!("cannot read {}: it is a folder", path.display());
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        (path.display().to_string(), Box::new(file))
    };
    Ok((Source::File(name.into()), Box::new(DecodeReaderBytesBuilder::new().build(bytes))))
}

#[derive(Clone)]
enum Source {
    /// The argument itself spells the puzzle.
    Argument,
    File(Arc<str>),
}

impl Source {
    fn error(&self, error: ReadError) -> anyhow::Error {
        match self {
            Source::Argument => anyhow!(error.cause),
            Source::File(name) => anyhow!("{name}, {error}"),
        }
    }
}

/// A puzzle that has been cut out of its input. Any thread can read it.
pub struct Pending {
    piece: Result<(Source, Unparsed)>,
    number: usize,
}

impl Pending {
    /// Whether it stands for a whole input that could not be opened.
    pub fn is_missing(&self) -> bool {
        self.piece.is_err()
    }

    /// The error names its place.
    pub fn read(self) -> Result<Item> {
        let (source, unparsed) = self.piece?;
        let record = unparsed.parse().map_err(|error| source.error(error))?;
        Ok(Item { record, number: self.number, source })
    }
}

/// One puzzle of a command's input. It displays as its place: `book.txt, line 12 (Tuesday)`.
pub struct Item {
    pub record: Record,
    /// Its place among all the command's puzzles, from 1.
    pub number: usize,
    source: Source,
}

impl Item {
    /// Its own id, or else its number.
    pub fn id(&self) -> String {
        self.record.id.clone().unwrap_or_else(|| self.number.to_string())
    }

    /// Validates it. The error names its place.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.record.puzzle().map_err(|error| self.source.error(error))
    }

    /// What its reader should be told, though it was read.
    pub fn caveat(&self) -> Option<&'static str> {
        let caveat =
            "it is marked as a variant, so the standard rules may not be the intended ones";
        self.record.has_variant_rules.then_some(caveat)
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Argument => write!(f, "puzzle {}", self.number)?,
            Source::File(name) => write!(f, "{name}, line {}", self.record.line)?,
        }
        self.record.id.iter().try_for_each(|id| write!(f, " ({id})"))
    }
}

/// The diagrams that a DIAGRAM argument spells or names, at least one.
pub fn diagrams(argument: impl AsRef<Path>) -> Result<Vec<Diagram>> {
    let argument = argument.as_ref();
    let shown = argument.display();
    if let Some(diagram) = argument.to_str().and_then(format::diagram_word) {
        return Ok(vec![diagram.map_err(|error| anyhow!("{shown}: {}", error.cause))?]);
    }
    if argument != "-" && !argument.exists() {
        if let Some(url) = argument.to_str().filter(|word| format::is_url(word)) {
            return format::read_diagrams(url).map_err(|error| Source::Argument.error(error));
        }
        bail!(
            "{shown} is neither a file nor a diagram; a diagram is knuth-a, knuth-b, a size such \
             as 4x3, or rows of . and # such as ..#/.../#.."
        );
    }
    let (source, text) = open(argument)?;
    let mut bytes = Vec::new();
    let mut text = text.take(MAX_DIAGRAM_FILE);
    text.read_to_end(&mut bytes).with_context(|| format!("cannot read {shown}"))?;
    if text.limit() == 0 {
        bail!(
            "{shown} is too large for a file of diagrams; the limit is {} MB",
            MAX_DIAGRAM_FILE >> 20
        );
    }
    format::read_diagrams(&String::from_utf8_lossy(&bytes)).map_err(|error| source.error(error))
}

/// The one diagram that a DIAGRAM argument spells or names.
pub fn diagram(argument: impl AsRef<Path>) -> Result<Diagram> {
    let shown = argument.as_ref().display();
    match <[Diagram; 1]>::try_from(diagrams(&argument)?) {
        Ok([diagram]) => Ok(diagram),
        Err(several) => bail!("{shown} holds {} diagrams; give one", several.len()),
    }
}
