//! Cutting a long argument into steps that can each be taken in at one reading.

use std::ops::Range;

use super::phrases::{list, words};

/// The most words in a step. With its number and its name it stays under 80.
const MOST_WORDS: usize = 75;

/// The most words that tie a step to the one before.
const MOST_LEADING_WORDS: usize = 12;

/// A list is cut into sentences of at most this many words.
const MOST_LISTED_WORDS: usize = 32;

/// The items as lists that are each short enough for a sentence.
pub fn lists(items: impl IntoIterator<Item = String>, word: &str) -> Vec<String> {
    let items: Vec<String> = items.into_iter().collect();
    let lengths: Vec<usize> = items.iter().map(|item| words(item)).collect();
    pack(&lengths, |_| MOST_LISTED_WORDS).into_iter().map(|it| list(&items[it], word)).collect()
}

/// The sentences of a text, in which only they end with a full stop.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").map(str::trim_end)
}

/// Which of the sentences go into each step.
pub fn steps(sentences: &[&str]) -> Vec<Range<usize>> {
    let most_later = MOST_WORDS - MOST_LEADING_WORDS;
    // A conclusion stays with the sentence that it follows from.
    let (mut starts, mut lengths) = (Vec::new(), Vec::<usize>::new());
    for (place, sentence) in sentences.iter().enumerate() {
        let is_tied = sentence.starts_with("So ") || sentence.starts_with("Suppose ");
        match lengths.last_mut().filter(|it| is_tied && **it + words(sentence) <= most_later) {
            Some(length) => *length += words(sentence),
            None => {
                starts.push(place);
                lengths.push(words(sentence));
            }
        }
    }
    starts.push(sentences.len());
    let with_slack =
        |slack| pack(&lengths, |part| if part == 0 { MOST_WORDS } else { most_later } - slack);
    // The tightest limit that takes no more steps makes them about equally long.
    let fewest = with_slack(0);
    let even = (1..most_later)
        .map(with_slack)
        .take_while(|it| fewest.len() > 1 && it.len() == fewest.len());
    let parts = even.last().unwrap_or(fewest.clone());
    parts.into_iter().map(|it| starts[it.start]..starts[it.end]).collect()
}

/// Cuts a series into parts whose lengths add up to no more than `most` says of each part.
fn pack(lengths: &[usize], most: impl Fn(usize) -> usize) -> Vec<Range<usize>> {
    let (mut parts, mut total) = (Vec::<Range<usize>>::new(), 0);
    for (place, &length) in lengths.iter().enumerate() {
        let fits = total + length <= most(parts.len().saturating_sub(1));
        match parts.last_mut().filter(|_| fits) {
            Some(part) => (part.end, total) = (place + 1, total + length),
            None => {
                parts.push(place..place + 1);
                total = length;
            }
        }
    }
    parts
}
