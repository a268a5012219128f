//! `-o FILE` never damages a file, whatever stops the command.
#![cfg(unix)]

mod support;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use support::{Ran, command, kakuro};

const URL: &str = "https://puzz.link/p?kakuro/2/2/n4637";

/// Each command that writes a file, and a name that it accepts.
const WRITERS: [(&[&str], &str); 5] = [
    (&["table"], "old.csv"),
    (&["convert", URL, "--to", "json"], "old.json"),
    (&["generate", "--seed", "1", "--size", "5x5"], "old.txt"),
    (&["print", URL], "old.pdf"),
    (&["census", "2x2", "--histogram", "--plot"], "old.svg"),
];

fn writing<'a>(arguments: &[&'a str], file: &'a Path) -> Vec<&'a str> {
    let flag = (arguments.last() != Some(&"--plot")).then_some("-o");
    arguments.iter().copied().chain(flag).chain(file.to_str()).collect()
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Runs the program where no file can grow, as on a full disk.
fn without_room(arguments: &[&str]) -> Ran {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_kakuro")])
        .args(arguments);
    support::run(shell, "")
}

#[test]
fn a_failed_write_leaves_the_old_file_and_names_the_cause() {
    for (arguments, name) in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, "old").unwrap();
        let ran = without_room(&writing(arguments, &file));
        assert!(
            ran.status == 2 && ran.stderr.contains(name) && ran.stderr.contains("too large"),
            "{}",
            ran.stderr
        );
        assert_eq!(
            (fs::read_to_string(&file).unwrap(), names(folder.path())),
            ("old".into(), vec![name.into()])
        );

        let ran = kakuro(&writing(arguments, &folder.path().join("missing").join(name)));
        assert!(ran.status == 2 && ran.stderr.contains("no such folder"), "{}", ran.stderr);
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("table.csv"), folder.path().join("link.csv"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o660)).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    assert_eq!(kakuro(&writing(&["table"], &link)).status, 0);
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap() != "old");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn an_input_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.txt");
    fs::write(&file, URL).unwrap();
    let named = kakuro(&writing(&["convert", "--to", "text", file.to_str().unwrap()], &file));
    let piped = command(&writing(&["convert", "--to", "text"], &file))
        .stdin(fs::File::open(&file).unwrap())
        .output()
        .unwrap();
    assert_eq!((named.status, piped.status.code()), (2, Some(2)));
    assert_eq!(fs::read_to_string(&file).unwrap(), URL);
}

#[test]
fn an_interrupted_batch_keeps_its_finished_puzzles_beside_the_old_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("batch.txt");
    fs::write(&file, "old").unwrap();
    for (before, partial) in [(1, "batch.txt.partial"), (2, "batch.txt.2.partial")] {
        let mut endless = command(&writing(
            &["generate", "--count", "1000000", "--seed", "1", "--level", "any"],
            &file,
        ));
        let child = endless.stderr(Stdio::piped()).spawn().unwrap();
        let written = || {
            folder
                .path()
                .read_dir()
                .unwrap()
                .filter(|it| it.as_ref().unwrap().metadata().unwrap().len() > 0)
                .count()
        };
        while written() == before {
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let ended = child.wait_with_output().unwrap();
        assert!(
            ended.status.code() == Some(130)
                && String::from_utf8(ended.stderr).unwrap().contains(partial)
        );
        assert_eq!(kakuro(&["solve", folder.path().join(partial).to_str().unwrap()]).status, 0);
    }
    assert_eq!(names(folder.path()), ["batch.txt", "batch.txt.2.partial", "batch.txt.partial"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
fn a_missing_input_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all.json");
    fs::write(&file, "old").unwrap();
    assert_eq!(
        kakuro(&writing(&["convert", URL, "no-such-file", "--to", "json"], &file)).status,
        2
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(names(folder.path()), ["all.json", "all.json.partial"]);
}

/// Runs a shell script in `folder`, where `"$0"` is the program.
fn script(folder: &Path, text: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", text, env!("CARGO_BIN_EXE_kakuro")]).current_dir(folder);
    support::run(shell, "")
}

#[test]
fn a_file_that_the_shell_appends_to_is_appended_to() {
    let folder = tempfile::tempdir().unwrap();
    for output in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
        let text = format!("echo kept > log; \"$0\" convert '{URL}' --to url -o {output}; cat log");
        assert_eq!(script(folder.path(), &text).stdout, format!("kept\n{URL}\n"), "{output}");
    }
}

#[test]
fn a_dangling_link_gets_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let text = "mkdir sub; ln -s ../second sub/first; ln -s last second; \"$0\" table -o sub/first";
    assert_eq!(script(folder.path(), text).status, 0);
    assert!(folder.path().join("sub/first").is_symlink() && folder.path().join("last").is_file());
    let circle = script(folder.path(), "ln -s loop loop; \"$0\" table -o loop");
    assert!(circle.status == 2 && folder.path().join("loop").is_symlink());
}

/// Only root can set up files of other owners, and run the program as someone else.
#[test]
fn a_replaced_file_keeps_its_owner_and_is_one_that_the_user_may_write() {
    use std::os::unix::fs::{MetadataExt, chown};
    use std::os::unix::process::CommandExt;
    let folder = tempfile::tempdir().unwrap();
    let (file, program) = (folder.path().join("table.txt"), folder.path().join("kakuro"));
    fs::write(&file, "old").unwrap();
    if chown(&file, Some(1234), Some(5678)).is_err() {
        return;
    }
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o777)).unwrap();
    script(folder.path(), "cp \"$0\" kakuro");
    for (user, mode, is_written) in [(4321, 0o644, false), (4321, 0o666, true), (0, 0o640, true)] {
        fs::write(&file, "old".repeat(10_000)).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        let mut command = Command::new(&program);
        command.args(writing(&["table"], &file)).uid(user).gid(user);
        assert_eq!(support::run(command, "").status, if is_written { 0 } else { 2 });
        assert_eq!(fs::read_to_string(&file).unwrap() == kakuro(&["table"]).stdout, is_written);
        let now = file.metadata().unwrap();
        assert_eq!((now.uid(), now.gid(), now.mode() & 0o777), (1234, 5678, mode));
    }
    assert_eq!(names(folder.path()), ["kakuro", "table.txt"]);
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    // The temporary file shows that the program has set up its handlers.
    let text = format!(
        "mkfifo in; (trap '' HUP; exec \"$0\" convert in --to url -o out) & exec 3> in
         until ls .kakuro-* > /dev/null 2>&1; do sleep 0.01; done
         kill -HUP $!; sleep 0.1; echo '{URL}' >&3; exec 3>&-; wait $! && cat out"
    );
    assert_eq!(script(folder.path(), &text).stdout.trim(), URL);
}

#[test]
fn pictures_of_an_earlier_run_are_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let print = |count: usize, flag: &str| {
        let text = format!(
            "\"$0\" generate --size 4x4 --count {count} --seed 1 | \"$0\" print -o p.svg {flag}"
        );
        script(folder.path(), &text).stderr
    };
    fs::write(folder.path().join("p-notes.svg"), "mine").unwrap();
    assert!(!print(3, "").contains("warning"));
    let warning = print(2, "--no-answers");
    assert!(
        warning.ends_with(": p-1-answer.svg, p-2-answer.svg, p-3-answer.svg, p-3.svg\n"),
        "{warning}"
    );
    assert_eq!(names(folder.path()).len(), 7);
}
