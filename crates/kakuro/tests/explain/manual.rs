//! Keeps `docs/techniques.md` true.

use kakuro::Budget;
use kakuro::explain::{self, Technique};

use crate::puzzles::parse;

fn page() -> String {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");
    std::fs::read_to_string(path).unwrap()
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_technique_has_an_example_that_the_walk_through_gives() {
    let page = page();
    for &technique in Technique::ALL {
        let heading = format!("\n### {}\n", technique.name());
        let section = page.split_once(&heading).expect(&heading).1.split("\n##").next().unwrap();
        let (grid, after) = section.split_once("```text\n").unwrap().1.split_once("```").unwrap();
        let quoted = after.lines().filter_map(|line| line.strip_prefix('>'));
        let quoted = words(&quoted.collect::<Vec<_>>().join(" "));

        let steps = explain::explain(&parse(grid), &Budget::unlimited()).unwrap().steps;
        let shown = steps.iter().position(|step| step.technique == technique).expect(&heading);
        let steps =
            (1..).zip(&steps[..=shown]).map(|(number, step)| format!("{number}. {}", step.text));
        let steps = steps.collect::<Vec<_>>().join(" ");
        // A long example may leave out its middle.
        let (start, end) = quoted.split_once(" … ").unwrap_or((&steps, &quoted));
        assert!(steps.starts_with(start) && steps.ends_with(end), "{heading}{steps}");
        assert!(quoted.starts_with("1. "));
    }
}

#[test]
fn the_table_lists_the_ladder_in_order() {
    let page = page();
    let keys = page.lines().filter_map(|line| line.strip_prefix("| [")?.split('`').nth(1));
    assert!(keys.eq(Technique::ALL.iter().map(|technique| technique.key())));
}
