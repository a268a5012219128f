//! INPUT and DIAGRAM arguments.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kakuro::Diagram;
use kakuro::format::{self, ReadError, Reader, Record, Unparsed};

use crate::report::{self, Outcome};

/// In bytes. Unlike a batch of puzzles, a file of diagrams or a shard is held whole.
const MAX_DIAGRAM_FILE: u64 = 256 << 20;
const MAX_SHARD_FILE: u64 = 2 << 30;

/// The INPUT arguments of a command. Take them with `#[command(flatten)]`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Inputs {
    /// Files of puzzles in any format, or links to puzzles; standard input if none or -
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

    /// Every puzzle at once, each passed through `accept`. Those that cannot be read or are refused
    /// are reported, which makes the outcome bad input.
    pub fn all(
        &self,
        accept: impl Fn(&Record) -> Result<(), ReadError>,
    ) -> (Vec<Record>, Vec<Place>, Outcome) {
        let (mut records, mut places, mut outcome) = (Vec::new(), Vec::new(), Outcome::Done);
        for pending in self.stream() {
            let accepted = pending.read().and_then(|(record, place)| {
                accept(&record).map_err(|error| place.blame(error.into()))?;
                Ok((record, place))
            });
            match accepted {
                Ok((record, place)) => {
                    record
                        .remarks()
                        .iter()
                        .for_each(|it| report::warning(format_args!("{place}: {it}")));
                    records.push(record);
                    places.push(place);
                }
                Err(error) => {
                    report::error(format_args!("{error:#}"));
                    outcome = Outcome::BadInput;
                }
            }
        }
        (records, places, outcome)
    }

    fn reader(&self, argument: &Path) -> Result<(Source, Reader<Text>)> {
        let spells_puzzle = |word: &&str| match self.diagram {
            Some(_) => word.chars().all(|it| it.is_ascii_digit() || " ,-/".contains(it)),
            None => is_address(word),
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
    /// The error names its place.
    pub fn read(self) -> Result<(Record, Place)> {
        let (source, unparsed) = self.piece?;
        let record = unparsed.parse().map_err(|error| source.error(error))?;
        let place = Place { source, number: self.number, line: record.line, id: record.id.clone() };
        Ok((record, place))
    }
}

/// Where a puzzle is in a command's input. It displays as `book.txt, line 12 (Tuesday)`.
#[derive(Clone)]
pub struct Place {
    source: Source,
    /// Its place among all the command's puzzles, from 1.
    pub number: usize,
    line: usize,
    id: Option<String>,
}

impl Place {
    /// Gives a puzzle with no id its number for one, so that its result can be told from others.
    pub fn name(&self, mut record: Record) -> Record {
        record.id.get_or_insert_with(|| self.number.to_string());
        record
    }

    /// An error in the work on this puzzle, with its place.
    pub fn blame(&self, error: kakuro_api::Error) -> anyhow::Error {
        match (&self.source, error.line) {
            (Source::Argument, Some(_)) => error.into(),
            (_, line) => {
                anyhow!("{}: {error}", Place { line: line.unwrap_or(self.line), ..self.clone() })
            }
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Argument => write!(f, "puzzle {}", self.number)?,
            Source::File(name) => write!(f, "{name}, line {}", self.line)?,
        }
        self.id.iter().try_for_each(|id| write!(f, " ({id})"))
    }
}

/// The text of a file that should be a shard of a census.
pub fn shard_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&whole(path, MAX_SHARD_FILE)?.1).into_owned())
}

/// A whole file of up to `limit` bytes, or standard input for `-`, as UTF-8.
fn whole(path: &Path, limit: u64) -> Result<(Source, Vec<u8>)> {
    let (source, text) = open(path)?;
    let (mut text, mut bytes) = (text.take(limit), Vec::new());
    text.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", path.display()))?;
    if text.limit() == 0 {
        bail!("{} is too large; the limit is {} MB", path.display(), limit >> 20);
    }
    Ok((source, bytes))
}

/// The diagrams that a DIAGRAM argument spells or names: at least one. Any in a file that cannot
/// be read are reported, which makes the outcome bad input.
pub fn diagrams(argument: impl AsRef<Path>) -> Result<(Vec<Diagram>, Outcome)> {
    let argument = argument.as_ref();
    let shown = argument.display();
    if let Some(diagram) = argument.to_str().and_then(format::diagram_word) {
        return Ok((
            vec![diagram.map_err(|error| anyhow!("{shown}: {}", error.cause))?],
            Outcome::Done,
        ));
    }
    let (source, bytes) = match argument.to_str().filter(|word| is_address(word)) {
        _ if argument == "-" || argument.exists() => whole(argument, MAX_DIAGRAM_FILE)?,
        Some(url) => (Source::Argument, url.into()),
        None => bail!(
            "{shown} is neither a file nor a diagram; a diagram is knuth-a, knuth-b, a size such \
             as 4x3, or rows of . and # such as ..#/.../#.."
        ),
    };
    let (mut diagrams, mut errors) = (Vec::new(), Vec::new());
    for diagram in format::each_diagram(&bytes) {
        match diagram {
            Ok(diagram) => diagrams.push(diagram),
            Err(error) => errors.push(source.error(error)),
        }
    }
    let outcome = if errors.is_empty() { Outcome::Done } else { Outcome::BadInput };
    let last = diagrams.is_empty().then(|| errors.pop()).flatten();
    errors.into_iter().for_each(report::error);
    last.map_or(Ok((diagrams, outcome)), Err)
}

/// The one diagram that a DIAGRAM argument spells or names.
pub fn diagram(argument: impl AsRef<Path>) -> Result<Diagram> {
    let (diagrams, outcome) = diagrams(&argument)?;
    match <[Diagram; 1]>::try_from(diagrams) {
        Ok([diagram]) if outcome == Outcome::Done => Ok(diagram),
        _ => bail!("{} holds several diagrams; give one", argument.as_ref().display()),
    }
}

/// Whether a word is a link of any kind. The reader says what is wrong with one that is no puzzle.
fn is_address(word: &str) -> bool {
    format::is_url(word) || word.contains("://")
}
