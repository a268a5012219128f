//! Shards, their files, and their sum.

use kakuro::Budget;
use kakuro::census::{
    Census, CensusMethod, ListedSolutions, MergeError, Options, Plan, Shard, ShardResult,
    ShardResultError, merge,
};

use crate::{by, diagram, run, with_digits};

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

fn check_sum(word: &str, options: Options, count: u32) {
    let file = |number| part(word, options, &format!("{number}/{count}")).to_string();
    let parts: Vec<ShardResult> = (1..=count).rev().map(|it| file(it).parse().unwrap()).collect();
    let merged = merge(&parts, &Budget::unlimited()).unwrap();
    assert_eq!(everything(&merged), everything(&run(&diagram(word), options)), "{word}");
}

#[test]
fn shards_add_up_to_the_whole() {
    let listed = Options { histogram: true, list: true, ..with_digits(6) };
    let most = Options { solutions: ListedSolutions::Most, histogram: false, ..listed };
    let tables = by(CensusMethod::Tables, with_digits(6));
    for (word, count) in [("knuth-a", 1), ("...#/..../#...", 7), ("2x2", 40), (".", 3), ("7x1", 2)]
    {
        for options in [listed, most, tables, Options { unique_only: true, ..tables }] {
            check_sum(word, options, count);
        }
    }
    check_sum("..#...#../..#...#..", Options { list: false, ..listed }, 3);
    check_sum("..#..#/..#..#/....##/##..../#..#../#..#..", Options::default(), 3);
}

#[test]
fn shards_of_version_1_open_whole() {
    let files = [include_str!("version-1/list-1.json"), include_str!("version-1/list-2.json")];
    let parts: Vec<ShardResult> = files.iter().map(|it| it.parse().unwrap()).collect();
    let options = Options { histogram: true, list: true, ..with_digits(5) };
    let merged = merge(&parts, &Budget::unlimited()).unwrap();
    assert_eq!(everything(&merged), everything(&run(&diagram("3x2"), options)));
    assert_eq!(part("3x2", options, "2/2").to_string(), files[1]);
}

#[test]
fn a_half_finished_set_of_version_1_is_resumed() {
    let files = [include_str!("version-1/stairs-1.json"), include_str!("version-1/stairs-2.json")];
    let mut parts: Vec<ShardResult> = files.iter().map(|it| it.parse().unwrap()).collect();
    let (stairs, budget) = (diagram("..##/...#/#.../##.."), Budget::unlimited());
    let plan = Plan::for_shards(&stairs, Options::default(), parts.clone()).unwrap();
    assert!(plan.gives(shard("1/3"), &parts[0]));
    parts.push(plan.run_shard(shard("3/3"), &budget).unwrap());
    let by_tables = run(&stairs, by(CensusMethod::Tables, Options::default()));
    assert_eq!(everything(&merge(&parts, &budget).unwrap()), everything(&by_tables));
}

#[test]
fn long_shards_keep_the_method_of_those_that_are_done() {
    let (long, options) =
        (diagram("..####/...###/#...##/##...#/###.../####.."), Options::default());
    assert_eq!(Plan::for_shards(&long, options, []).unwrap().method(), CensusMethod::Tables);
    let walked = part(&long.to_string(), by(CensusMethod::Walk, options), "100000/100000");
    assert_eq!(Plan::for_shards(&long, options, [walked]).unwrap().method(), CensusMethod::Walk);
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
    assert_eq!(changed("\"version\":1", "\"version\":3"), Err(ShardResultError::Version(3)));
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
