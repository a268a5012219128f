//! Any text reads as diagrams and clue lists or as errors, and each reads back as it is written.
#![no_main]

use kakuro::format;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    for diagram in format::read_diagrams(text).unwrap_or_default() {
        assert_eq!(format::diagram_word(&diagram.to_string()), Some(Ok(diagram)));
    }
    if let Some(Ok(diagram)) = format::diagram_word(first)
        && let Ok(puzzle) = format::read_clues(&diagram, rest).and_then(|record| record.puzzle())
    {
        let copy = format::read_clues(&diagram, &format::write_clues(&puzzle));
        assert_eq!(copy.unwrap().puzzle().unwrap(), puzzle);
    }
});
