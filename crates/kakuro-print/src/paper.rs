//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use crate::SettingError;

pub(crate) const INCH: f32 = 72.0;
pub(crate) const MILLIMETRE: f32 = INCH / 25.4;

/// A size of paper: a name such as `a4` or `letter`, or `WIDTHxHEIGHT` with `in`, `mm` or `cm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

const fn metric(width: f32, height: f32) -> Paper {
    Paper { width: width * MILLIMETRE, height: height * MILLIMETRE }
}

const A4: Paper = metric(210.0, 297.0);

const NAMED: [(&str, Paper); 9] = [
    ("a5", metric(148.0, 210.0)),
    ("a4", A4),
    ("a3", metric(297.0, 420.0)),
    ("a2", metric(420.0, 594.0)),
    ("a1", metric(594.0, 841.0)),
    ("a0", metric(841.0, 1189.0)),
    ("letter", Paper { width: 8.5 * INCH, height: 11.0 * INCH }),
    ("legal", Paper { width: 8.5 * INCH, height: 14.0 * INCH }),
    ("tabloid", Paper { width: 11.0 * INCH, height: 17.0 * INCH }),
];

/// From a pocket book to the largest page that PDF viewers open.
const SIDES: std::ops::RangeInclusive<f32> = 3.5 * INCH..=200.0 * INCH;

impl Paper {
    /// The A sizes from small to large, and then ever larger squares.
    pub(crate) fn ascending() -> impl Iterator<Item = Paper> {
        let a_sizes = NAMED.into_iter().filter(|(name, _)| name.starts_with('a'));
        let squares = (10..=50).map(|step| step as f32 * 100.0).map(|side| metric(side, side));
        a_sizes.map(|(_, paper)| paper).chain(squares)
    }
}

impl Default for Paper {
    fn default() -> Paper {
        A4
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_whole_eighths = |side: f32| side % (INCH / 8.0) == 0.0;
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None if is_whole_eighths(self.width) && is_whole_eighths(self.height) => {
                write!(f, "{}x{}in", self.width / INCH, self.height / INCH)
            }
            None => write!(f, "{:.0}x{:.0}mm", self.width / MILLIMETRE, self.height / MILLIMETRE),
        }
    }
}

impl FromStr for Paper {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Paper, SettingError> {
        let text = text.to_lowercase().replace(' ', "");
        if let Some(&(_, paper)) = NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(paper);
        }
        let measured = |(suffix, unit): (&str, f32)| {
            let (width, height) = text.strip_suffix(suffix)?.split_once(['x', '×'])?;
            let side = |text: &str| Some(text.trim_end_matches(suffix).parse::<f32>().ok()? * unit);
            Some(Paper { width: side(width)?, height: side(height)? })
        };
        let units = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE)];
        let paper = units.into_iter().find_map(measured).ok_or(SettingError("give a0 to a5, letter, legal, tabloid, or a size with its unit, such as 6x9in or 170x240mm"))?;
        let is_possible = SIDES.contains(&paper.width) && SIDES.contains(&paper.height);
        is_possible
            .then_some(paper)
            .ok_or(SettingError("each side must be from 3.5in (89mm) to 200in"))
    }
}
