//! The manual's commands work, in every Markdown file at the top of the project or under docs/.
//!
//! A `console` block is run with standard output at a terminal. Each command must print what stands
//! below it, standard error last, with `…` for any text that varies. One with nothing below it must
//! only succeed. In a `sh` block, each `ninefold` line must have valid options.

#![cfg(all(feature = "cli", unix))]

mod shell;

use std::path::{Path, PathBuf};

use shell::{Shell, commands, files, project};

fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let nested = entries.filter(|path| path.is_dir()).flat_map(|path| pages_under(&path));
    files(folder, "md").into_iter().chain(nested).collect()
}

/// Calls `check` with each block of this kind, and fails with all the faults that it finds. The
/// blocks of a page share a folder, so one may read what an earlier one wrote.
fn check_blocks(kind: &str, check: fn(&Shell, &str) -> Vec<String>) {
    let fence = format!("```{kind}\n");
    let mut faults = Vec::new();
    let mut checked = 0;
    for page in [files(project(), "md"), pages_under(&project().join("docs"))].concat() {
        let text = std::fs::read_to_string(&page).unwrap();
        let shell = Shell::new(Path::new(env!("CARGO_BIN_EXE_ninefold")), &["examples"], true);
        for rest in text.split(&fence).skip(1) {
            let (block, _) = rest.split_once("```").expect("a closing fence");
            let found = check(&shell, block).into_iter();
            faults.extend(found.map(|fault| format!("{}: {fault}", page.display())));
            checked += 1;
        }
    }
    assert!(checked > 0, "no {kind} block was found");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Whether `printed` is `shown`, where `…` stands for any text.
fn matches(printed: &str, shown: &str) -> bool {
    let Some((start, shown)) = shown.split_once('…') else { return printed == shown };
    let Some(rest) = printed.strip_prefix(start) else { return false };
    (0..=rest.len()).filter_map(|at| rest.get(at..)).any(|rest| matches(rest, shown))
}

fn run_transcript(shell: &Shell, block: &str) -> Vec<String> {
    let fault = |(command, shown): (&str, String)| {
        let ran = shell.run(command);
        let printed = ran.stdout + &ran.stderr;
        let is_right = if shown.is_empty() { ran.status == 0 } else { matches(&printed, &shown) };
        (!is_right).then(|| format!("$ {command}\n{printed}"))
    };
    commands(block).into_iter().filter_map(fault).collect()
}

/// The options are parsed from left to right, so a last `--help` is reached only past valid ones.
fn parse_options(shell: &Shell, block: &str) -> Vec<String> {
    let fault = |line: &str| {
        let end = [" | ", " > ", " < ", " #", " &&"].iter().filter_map(|it| line.find(it)).min();
        let ran = shell.run(&format!("{} --help", &line[..end.unwrap_or(line.len())]));
        (ran.status != 0).then(|| format!("{line}\n{}", ran.stderr))
    };
    let joined = block.replace("\\\n", " ");
    joined.lines().filter(|line| line.starts_with("ninefold ")).filter_map(fault).collect()
}

#[test]
fn console_examples_print_what_they_show() {
    check_blocks("console", run_transcript);
}

#[test]
fn shell_examples_have_valid_options() {
    check_blocks("sh", parse_options);
}
