//! Order, promptness and stopping.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use ninefold_format::{Notation, write_puzzle};
use ninefold_testkit::seeded;
use proptest::prelude::*;

use super::*;

/// The command, open to Ctrl-C even if these tests were started with it ignored, as a background job is.
fn interruptible() -> std::process::Command {
    if !cfg!(target_os = "linux") {
        return std::process::Command::new(BINARY);
    }
    let mut command = std::process::Command::new("env");
    command.args(["--default-signal", BINARY]);
    command
}

/// A command that is running, and is killed when the test ends.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn start(arguments: &[&str], input: &str) -> Running {
        let mut command = interruptible();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut running = Running(child, out);
        running.send(input);
        running
    }

    fn send(&mut self, input: &str) {
        self.0.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    }

    fn line(&mut self) -> String {
        (&mut self.1).lines().next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Records of every kind, each with its count up to 3.
fn samples(seed: u64) -> Vec<(String, String)> {
    let mut samples = vec![(".".repeat(80), "-\tinvalid".to_owned())];
    for (height, width) in [(3, 3), (2, 3)] {
        let mut maker = Maker::new(ninefold_testkit::shape(height, width), seed);
        for puzzle in [(); 12].map(|()| maker.any()) {
            let count = plain::count(&puzzle, 3).to_string().replace('3', "3+");
            let mut text = Vec::new();
            write_puzzle(&mut text, &puzzle.clone().into(), Notation::default());
            if puzzle.pencilmarks().is_none() {
                let mut rows = text.chunks(height * width).collect::<Vec<_>>().join(&b'\n');
                samples.push((String::from_utf8(rows.clone()).unwrap(), count.clone()));
                rows.remove(1);
                samples.push((String::from_utf8(rows).unwrap(), "-\tinvalid".to_owned()));
            }
            samples.push((String::from_utf8(text).unwrap(), count));
        }
    }
    samples
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn results_do_not_depend_on_threads(seed: u64, picks in prop::collection::vec(0..999usize, 5000)) {
        let samples = samples(seed);
        let picked = picks.iter().map(|pick| &samples[pick % samples.len()]);
        let (input, expected): (String, String) =
            picked.map(|(text, count)| (format!("{text}\n\n"), format!("{count}\n"))).unzip();
        let alone = run("count --limit 3 -j 1", &input);
        prop_assert!(alone.out == expected);
        for threads in [2, 7] {
            let together = run(&format!("count --limit 3 -j {threads}"), &input);
            prop_assert!(together == alone);
        }
    }
}

#[test]
fn long_answers_stay_in_order() {
    let puzzles: Vec<String> =
        (1..=9).map(|digit| format!("{digit}{}\n", ".".repeat(80))).collect();
    let all = run("solve --all --limit 4000 -j 4", &puzzles.concat()).out;
    let first_digits = all.lines().map(|solution| solution.as_bytes()[0]);
    assert!(first_digits.eq((b'1'..=b'9').flat_map(|digit| [digit; 4000])));
}

#[cfg(unix)]
#[test]
fn a_slowly_piped_puzzle_is_answered_at_once() {
    let (_, givens, solution) = classic(1);
    for threads in ["1", "3"] {
        let mut running = Running::start(&["solve", "-j", threads], "");
        for (input, answer) in [(&*givens, &*solution), (UNIQUE, SOLUTION), (&givens, &solution)] {
            running.send(&format!("{input}\n"));
            assert_eq!(running.line(), answer);
        }
    }
}

#[test]
fn results_before_an_endless_puzzle_are_written() {
    let input = format!("{}\n{}\n", classic(1).1, ".".repeat(81));
    for threads in ["1", "3"] {
        assert_eq!(
            Running::start(&["count", "--limit", "none", "-j", threads], &input).line(),
            "1"
        );
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;

    use super::*;

    impl Running {
        /// Presses Ctrl-C, and returns what was said on standard error.
        fn interrupt(&mut self) -> String {
            let script = format!("kill -INT {}", self.0.id());
            assert_eq!(finish(Command::new("sh").args(["-c", &script])).code, 0);
            // `wait` would close the input first, so read to the end of standard error before it.
            let said = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
            assert_eq!(self.0.wait().unwrap().signal(), Some(2));
            said
        }
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        let script = "{ \"$0\" solve --all --limit none $1; echo $? >&2; } | head -n 1 | wc -c";
        let piped = finish(Command::new("sh").args(["-c", script, BINARY, &".".repeat(81)]));
        assert_eq!((piped.out.trim(), &*piped.err), ("82", "0\n"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn ctrl_c_leaves_whole_lines_in_a_full_pipe() {
        let mut running =
            Running::start(&["solve", "--all", "--limit", "none", &".".repeat(81)], "");
        running.line();
        assert_eq!(running.interrupt(), "");
        assert_eq!(std::io::read_to_string(&mut running.1).unwrap().len() % 82, 0);
    }

    #[test]
    fn ctrl_c_breaks_into_a_socket_that_nobody_reads() {
        let (ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
        let stream = || std::os::fd::OwnedFd::from(theirs.try_clone().unwrap());
        let mut command = interruptible();
        command.args(["solve", "--all", "--limit", "none", "--stats", &".".repeat(81)]);
        let mut child = command.stdout(stream()).stderr(stream()).spawn().unwrap();
        BufReader::new(&ours).read_line(&mut String::new()).unwrap();
        // Time for the socket to fill. If it has not, the test only shows less.
        std::thread::sleep(std::time::Duration::from_millis(200));
        finish(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]));
        assert_eq!(child.wait().unwrap().signal(), Some(2));
    }

    #[test]
    fn ctrl_c_while_waiting_for_input_keeps_the_results_so_far() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("out.json");
        let short = ".".repeat(80) + "\n";
        let mut running = Running::start(&["solve", "-o", target.to_str().unwrap()], &short);
        // The note about a record follows its result.
        let mut note = String::new();
        BufReader::new(running.0.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
        assert!(running.interrupt().ends_with("out.json.partial\n"));
        let kept = std::fs::read_to_string(folder.path().join("out.json.partial")).unwrap();
        assert_eq!(serde_json::from_str::<Vec<serde_json::Value>>(&kept).unwrap().len(), 1);
        assert!(!target.exists());
    }
}
