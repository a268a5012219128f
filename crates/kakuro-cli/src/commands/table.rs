//! `kakuro table`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kakuro::Digits;
use kakuro::combos::{self, MAX_RUN, MAX_SUM};
use kakuro_print::{FileType, Paper, helper_sheet};
use serde::Serialize;

use super::print::with_suffix;
use crate::cli::Shared;
use crate::output::{Output, Unfinished, json_line};
use crate::report::{self, Outcome};
use crate::style::{self, paint};

/// Show the possible digits for every sum and length of run
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write a .pdf, .svg, .png, .csv or .txt file; the first three also list every combination
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The paper of a .pdf, .svg or .png: a4, letter, a5, or a size such as 6x9in
    #[arg(long, default_value = "a4")]
    paper: Paper,
}

const EXAMPLES: &str = "Examples:
  kakuro table
  kakuro table -o table.pdf --paper letter";

#[derive(Serialize)]
struct Clue {
    sum: u8,
    cells: usize,
    combinations: &'static [Digits],
    possible: Digits,
    required: Digits,
}

impl Clue {
    fn new(sum: u8, cells: usize) -> Clue {
        let (possible, required) = (combos::possible(sum, cells), combos::required(sum, cells));
        Clue { sum, cells, combinations: combos::combinations(sum, cells), possible, required }
    }

    fn all() -> impl Iterator<Item = Clue> {
        (combos::SHORTEST_LISTED..=MAX_RUN)
            .flat_map(|cells| combos::sums(cells).map(move |sum| Clue::new(sum, cells)))
    }
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<Outcome> {
        let path = self.output.as_deref().filter(|&path| path != "-");
        if let Some((path, file_type)) = path.and_then(|path| Some((path, FileType::of(path)?))) {
            for (file, suffix) in
                helper_sheet(self.paper, file_type)?.iter().zip(["", "-combinations"])
            {
                let path = with_suffix(path, suffix);
                save(Some(&path), file)?;
                if !suffix.is_empty() {
                    report::note(format_args!("the back of the sheet is in {}", path.display()));
                }
            }
            return Ok(Outcome::Done);
        }
        let extension =
            path.and_then(Path::extension).map(|it| it.to_string_lossy().to_lowercase());
        let text = match extension.as_deref() {
            Some("csv") => csv(),
            _ if shared.json => Clue::all().map(|clue| json_line(&clue)).collect(),
            None | Some("txt") => text(path.is_none()),
            Some(other) => {
                bail!("the table cannot be a .{other} file; use .pdf, .svg, .png, .csv or .txt")
            }
        };
        save(path, text.as_bytes())?;
        Ok(Outcome::Done)
    }
}

fn save(path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path, &[] as &[&Path], Unfinished::Discard)?;
    output.write(bytes)?;
    output.finish()
}

fn csv() -> String {
    let mut csv = "sum,cells,possible,required,one_combination,combinations\n".to_owned();
    for Clue { sum, cells, combinations, possible, required } in Clue::all() {
        let single = if combinations.len() == 1 { "yes" } else { "no" };
        let sets: Vec<String> = combinations.iter().map(Digits::to_string).collect();
        let _ = writeln!(csv, "{sum},{cells},{possible},{required},{single},{}", sets.join(" "));
    }
    csv
}

/// Two tables of four lengths each, so that it fits a narrow terminal.
fn text(may_colour: bool) -> String {
    let styled = |style, text: String| if may_colour { paint(style, text) } else { text };
    let mut text = String::new();
    for lengths in [combos::SHORTEST_LISTED..=5, 6..=MAX_RUN] {
        let headings: String =
            lengths.clone().map(|cells| format!("  {cells} cells    ")).collect();
        text += &styled(style::STRONG, format!("sum{}", headings.trim_end()));
        for sum in 1..=MAX_SUM {
            let mut clues: Vec<Clue> = lengths.clone().map(|cells| Clue::new(sum, cells)).collect();
            let Some(last) = clues.iter().rposition(|clue| !clue.possible.is_empty()) else {
                continue;
            };
            clues.truncate(last + 1);
            let _ = write!(text, "\n{}", styled(style::STRONG, format!("{sum:3}")));
            for clue in clues {
                let show = |digit| match clue.possible.contains(digit) {
                    _ if clue.possible.is_empty() => " ".to_owned(),
                    true if clue.required.contains(digit) => styled(style::GOOD, digit.to_string()),
                    true => digit.to_string(),
                    false => styled(style::FAINT, ".".to_owned()),
                };
                let digits: String = Digits::ALL.iter().map(show).collect();
                let _ = write!(
                    text,
                    "  {digits} {}",
                    if clue.combinations.len() == 1 { '*' } else { ' ' }
                );
            }
            text.truncate(text.trim_end().len());
        }
        text += "\n\n";
    }
    text + "* has one combination. `kakuro combos SUM CELLS` lists the combinations of any clue.\n"
}
