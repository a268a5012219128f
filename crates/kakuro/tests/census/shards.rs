//! Shards, their files, and their sum.

use kakuro::Budget;
use kakuro::census::{
    Census, MergeError, Options, Plan, Shard, ShardResult, ShardResultError, merge,
};

use crate::{diagram, run, with_digits};

fn shard(text: &str) -> Shard {
    text.parse().unwrap()
}

fn part(word: &str, options: Options, which: &str) -> ShardResult {
    let plan = Plan::new(&diagram(word), options).unwrap();
    plan.run_shard(shard(which), &Budget::unlimited()).unwrap()
}

fn everything(census: &Census) -> String {
    let classes: Vec<_> = census.classes().into_iter().flatten().collect();
    serde_json::to_string(&(census, classes)).unwrap()
}

#[test]
fn shards_add_up_to_the_whole() {
    let options = Options { histogram: true, list: true, ..with_digits(6) };
    for (word, count) in [("knuth-a", 1), ("...#/..../#...", 7), ("2x2", 40), (".", 3), ("7x1", 2)]
    {
        let file = |number| part(word, options, &format!("{number}/{count}")).to_string();
        let parts: Vec<ShardResult> =
            (1..=count).rev().map(|it| file(it).parse().unwrap()).collect();
        let merged = merge(&parts, &Budget::unlimited()).unwrap();
        assert_eq!(everything(&merged), everything(&run(&diagram(word), options)), "{word}");
    }
}

#[test]
fn a_merge_names_all_that_is_wrong() {
    let of_four = |which| part("3x2", Options::default(), which);
    let parts = [
        part("3x2", with_digits(8), "2/4"),
        of_four("1/4"),
        of_four("3/4"),
        of_four("1/4"),
        of_four("4/5"),
    ];
    let expected = MergeError::Incomplete {
        model: Some(1),
        mismatched: vec![0, 4],
        repeated: vec![(shard("1/4"), vec![1, 3])],
        missing: vec![shard("2/4"), shard("4/4")],
    };
    assert_eq!(merge(&parts, &Budget::unlimited()).err(), Some(expected));
    assert!(merge(&[], &Budget::unlimited()).is_err());
}

#[test]
fn a_file_is_whole_or_refused() {
    let whole = part("2x2", Options::default(), "1/2");
    let file = whole.to_string();
    for end in 0..file.trim_end().len() {
        assert_eq!(
            file[..end].parse::<ShardResult>(),
            Err(ShardResultError::Truncated),
            "{}",
            &file[..end]
        );
    }
    let changed = |from, to| file.replace(from, to).parse::<ShardResult>();
    assert_eq!(changed("1/2", "2/2"), Err(ShardResultError::Damaged));
    assert_eq!(changed("\"clue_sets\":\"", "\"clue_sets\":\"1"), Err(ShardResultError::Damaged));
    assert_eq!(changed("\"version\":1", "\"version\":2"), Err(ShardResultError::Version(2)));
    assert_eq!("{\"grid\":[]}".parse::<ShardResult>(), Err(ShardResultError::NotAShard));
    assert_eq!(changed(",\"", ",\r\n  \""), Ok(whole));
}

#[test]
fn shards_are_numbered_from_one() {
    for text in ["0/4", "5/4", "1/0", "4", "a/b", "1/100001", "-1/2"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
    assert_eq!(shard("03/12").to_string(), "3/12");
}
