//! The examples in the docs and in `--help` are true.
#![cfg(unix)]

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use support::kakuro;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// Each command of a page's console blocks, with the lines shown after it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut lines = block.lines().take_while(|&line| line != "```");
        while let Some(line) = lines.next() {
            let Some(command) = line.strip_prefix("$ ") else {
                examples.last_mut().expect("a block starts with a command").1.push(line);
                continue;
            };
            let mut command = command.to_owned();
            let end = command
                .split_once("<<")
                .map(|(_, word)| word.split_whitespace().next().unwrap().replace('\'', ""));
            while end
                .as_ref()
                .map_or(command.ends_with('\\'), |end| !command.ends_with(&format!("\n{end}")))
            {
                command = command + "\n" + lines.next().expect("the command goes on");
            }
            examples.push((command, Vec::new()));
        }
    }
    examples
}

/// What a terminal would show.
fn shell(command: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_kakuro")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1\n{command}")).current_dir(folder).env("NO_COLOR", "1");
    shell.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    support::run(shell, "").stdout
}

/// A shown line `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        ([line, shown @ ..], [other, printed @ ..]) => {
            line.trim_end() == other.trim_end() && matches(shown, printed)
        }
        _ => shown.iter().chain(printed).all(|line| line.is_empty()),
    }
}

#[test]
fn console_blocks_show_what_their_commands_print() {
    let (mut count, mut wrong) = (0, Vec::new());
    for path in pages() {
        let (page, folder) =
            (std::fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
        for (command, shown) in examples(&page) {
            count += 1;
            let printed = shell(&command, folder.path());
            if !matches(&shown, &printed.lines().collect::<Vec<_>>()) {
                wrong.push(format!("{}\n$ {command}\n{printed}", path.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(count > 20, "only {count} examples were found");
}

#[test]
fn links_between_pages_lead_somewhere() {
    for path in pages() {
        for link in std::fs::read_to_string(&path).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.contains("://") || path.with_file_name(target).exists(),
                "{}: {target}",
                path.display()
            );
        }
    }
}

#[test]
fn every_command_has_an_example_a_manual_section_and_completions() {
    let help = kakuro(&["--help"]).stdout;
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"solve"));
    let (manual, completions) =
        (kakuro(&["manual"]).stdout, kakuro(&["completions", "fish"]).stdout);
    for name in names {
        let help = kakuro(&[name, "--help"]).stdout;
        assert!(
            help.split_once("\nExample")
                .is_some_and(|(_, it)| it.contains(&format!("kakuro {name}"))),
            "{name}"
        );
        assert!(manual.contains(&format!("KAKURO {}", name.to_uppercase())), "{name}");
        assert!(completions.contains(&format!("\"{name}\"")), "{name}");
    }
}
