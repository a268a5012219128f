//! Any bytes read as puzzles or errors, and every puzzle reads back from every format.
#![no_main]

use kakuro::format::{self, Format, Reader};
use kakuro::{Draft, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A short URL can spell a vast empty grid, on which nothing new happens slowly.
    let records = Reader::new(bytes).flatten();
    for record in records.filter(|record| record.draft.size().square_count() < 2000) {
        let Ok(puzzle) = record.puzzle() else { continue };
        assert_eq!(Puzzle::try_from(&Draft::from(&puzzle)), Ok(puzzle));
        for format in [Format::Text, Format::Json, Format::Url, Format::Pzprv3] {
            let text = format.write(record.id.as_deref(), &record.draft).unwrap().repeat(2);
            let copies: Vec<_> = format::read(&text).map(|copy| copy.unwrap().draft).collect();
            assert_eq!(copies.len(), 2, "{text}");
            assert!(copies[1] == record.draft || format.loss(&record.draft).is_some(), "{text}");
        }
    }
});
