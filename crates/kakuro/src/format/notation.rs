//! Telling a puzzle's notation from its first line.

const HOSTS: [&str; 3] = ["puzz.link/", "pzv.jp/", "pzprxs.vercel.app/"];
pub(super) const GENRES: [&str; 3] = ["kakuro", "kakuro_edit", "kakuro_play"];

/// The notations that announce themselves on their first line, as a text grid does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Json,
    Url,
    Pzprv3,
    /// A grid as the program draws it in a terminal.
    Drawing,
}

impl Notation {
    pub fn of(line: &str) -> Option<Notation> {
        let line = line.trim();
        let in_list = line.strip_prefix('[').map(str::trim_start);
        let mut words = line.split_whitespace();
        if line.starts_with('{') || in_list.is_some_and(|it| it.is_empty() || it.starts_with('{')) {
            Some(Notation::Json)
        } else if starts_pzprv3(line) {
            Some(Notation::Pzprv3)
        } else if words.clone().take(2).eq(["c0", "c1"]) {
            Some(Notation::Drawing)
        } else {
            words.next().is_some_and(is_url).then_some(Notation::Url)
        }
    }
}

/// Whether a pzprv3 file starts here, with its name or with the mark of variant rules.
pub(super) fn starts_pzprv3(line: &str) -> bool {
    let first = line.trim().split('/').next().unwrap_or_default();
    first == "pzprv3" || first.starts_with("pzprv3.") || first.starts_with("v:")
}

/// Whether a word is meant as a link to a puzzle, sound or not: a puzz.link URL, the bare
/// `kakuro/2/2/n4637`, or a link to the browser app.
pub fn is_url(word: &str) -> bool {
    let word = word.trim_start_matches(['<', '"']);
    let starts_puzzle = |query: &str| {
        query.split_once(['/', '%']).is_some_and(|(genre, _)| {
            GENRES.contains(&genre) || genre.starts_with("pzprv3") || genre.starts_with("v:")
        })
    };
    match word.split_once('?') {
        _ if app_fragment(word).is_some() => true,
        Some((site, query)) => {
            HOSTS.iter().any(|host| site.contains(host)) || query.split('&').any(starts_puzzle)
        }
        // A path may start so too, but then has no number after it.
        None => {
            starts_puzzle(word) && word.split('/').rev().skip(1).any(|it| it.parse::<u32>().is_ok())
        }
    }
}

/// What follows the `#`, if the word is a link to a puzzle in the browser app.
pub(super) fn app_fragment(word: &str) -> Option<&str> {
    let (address, fragment) = word.split_once('#')?;
    let has = |key: &str| fragment.split('&').any(|field| field.starts_with(key));
    (has("puzzle=") || has("seed=") && address.contains("://")).then_some(fragment)
}
