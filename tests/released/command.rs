//! Replays the transcripts in `transcripts/`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Ran, Shell, commands, files, project};

const FOLDERS: [&str; 3] = ["examples", "tests/released/inputs", "tests/released/written"];

/// Standard output, then standard error after `!`, then any exit status but 0 after `?`.
fn transcribe(ran: Ran) -> String {
    let mut text = ran.stdout;
    if !text.is_empty() && !text.ends_with('\n') {
        text.push_str("\n\\ no newline\n");
    }
    for line in ran.stderr.lines() {
        writeln!(text, "! {line}").unwrap();
    }
    if ran.status != 0 {
        writeln!(text, "? {}", ran.status).unwrap();
    }
    text
}

/// Runs a transcript's commands in order, and describes each whose result differs. With
/// `NINEFOLD_RECORD`, it rewrites the transcript with the results of the command named there.
fn replay(file: &Path) -> Vec<String> {
    let recorder = std::env::var_os("NINEFOLD_RECORD").map(PathBuf::from);
    let ninefold = recorder.as_deref().unwrap_or(Path::new(env!("CARGO_BIN_EXE_ninefold")));
    let shell = Shell::new(ninefold, &FOLDERS, file.ends_with("terminal.txt"));
    let transcript = fs::read_to_string(file).unwrap();
    let (heading, _) = transcript.split_once("\n$ ").expect("a heading, and a command");
    let mut recording = format!("{heading}\n");
    let mut differences = Vec::new();
    for (command, released) in commands(&transcript) {
        let today = transcribe(shell.run(command));
        write!(recording, "$ {command}\n{today}").unwrap();
        if today != released {
            let place = file.file_name().unwrap().display();
            differences.push(format!("{place}: $ {command}\n{}", difference(&released, &today)));
        }
    }
    if recorder.is_some() {
        fs::write(file, recording).unwrap();
    }
    differences
}

/// The first line that differs.
fn difference(released: &str, today: &str) -> String {
    let lines = released.split('\n').zip(today.split('\n'));
    let same = lines.take_while(|(released, today)| released == today).count();
    let line = |text: &str| text.split('\n').nth(same).unwrap_or_default().to_owned();
    format!("  line {}\n  released: {:?}\n  today:    {:?}", same + 1, line(released), line(today))
}

#[test]
fn the_command_gives_what_it_gave() {
    let transcripts = files(&project().join("tests/released/transcripts"), "txt");
    assert!(!transcripts.is_empty());
    let differences: Vec<String> = std::thread::scope(|scope| {
        let replays: Vec<_> = transcripts.iter().map(|file| scope.spawn(|| replay(file))).collect();
        replays.into_iter().flat_map(|replay| replay.join().unwrap()).collect()
    });
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}
