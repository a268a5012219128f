//! Keeps `docs/techniques.md` true.

use kakuro::Budget;
use kakuro::explain::{self, Technique};
use kakuro::play::Game;

use crate::puzzles::parse_game;

fn page() -> String {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");
    std::fs::read_to_string(path).unwrap()
}

/// The grid in a technique's section, and the words quoted after it.
pub fn example(technique: Technique) -> (Game, String) {
    let (page, heading) = (page(), format!("\n### {}\n", technique.name()));
    let section = page.split_once(&heading).expect(&heading).1.split("\n##").next().unwrap();
    let (grid, after) = section.split_once("```text\n").unwrap().1.split_once("```").unwrap();
    let quoted = after.lines().filter_map(|line| line.strip_prefix('>'));
    (parse_game(grid), quoted.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
}

#[test]
fn each_technique_has_an_example_that_the_walk_through_gives() {
    for &technique in Technique::ALL {
        let (game, quoted) = example(technique);
        let steps = explain::explain(&game, &Budget::unlimited()).unwrap().steps;
        let shown = steps.iter().position(|step| step.technique == technique && !step.unfinished);
        let shown = shown.unwrap_or_else(|| panic!("the example has no {technique:?}"));
        let steps =
            (1..).zip(&steps[..=shown]).map(|(number, step)| format!("{number}. {}", step.text));
        let steps = steps.collect::<Vec<_>>().join(" ");
        // A long example leaves parts out, but ends with the step that it is there for.
        let mut rest = &*steps;
        for part in quoted.split(" … ") {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("{technique:?}: {steps}")).1;
        }
        assert!(rest.is_empty(), "{technique:?}: {steps}");
    }
}

#[test]
fn the_table_lists_the_ladder_in_order() {
    let page = page();
    let keys = page.lines().filter_map(|line| line.strip_prefix("| [")?.split('`').nth(1));
    assert!(keys.eq(Technique::ALL.iter().map(|technique| technique.key())));
}
