//! Runs command lines as a user would type them, for the recordings and for the manual's examples.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use tempfile::TempDir;

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files in `folder` that have this extension, in order.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    files.sort();
    files
}

/// Splits a transcript into its commands, each a line that starts with `$ `, and the text below each.
pub fn commands(transcript: &str) -> Vec<(&str, String)> {
    let mut commands: Vec<(&str, String)> = Vec::new();
    for line in transcript.split_inclusive('\n') {
        if let Some(command) = line.strip_prefix("$ ") {
            commands.push((command.trim_end(), String::new()));
        } else if let Some((_, output)) = commands.last_mut() {
            output.push_str(line);
        }
    }
    commands
}

/// What a command left.
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Bash in a scratch folder, with `ninefold` on its path.
pub struct Shell {
    scratch: TempDir,
    /// Whether standard output is a terminal. Standard error never is, so no progress is drawn.
    is_terminal: bool,
}

impl Shell {
    /// `folders` are copied in under their last names, so that no command can change the project.
    pub fn new(ninefold: &Path, folders: &[&str], is_terminal: bool) -> Shell {
        let scratch = TempDir::new().unwrap();
        let bin = scratch.path().join(".bin");
        fs::create_dir(&bin).unwrap();
        std::os::unix::fs::symlink(ninefold, bin.join("ninefold")).unwrap();
        let mut copy = Command::new("cp");
        copy.current_dir(project()).arg("-R").args(folders).arg(scratch.path());
        assert!(copy.status().unwrap().success());
        Shell { scratch, is_terminal }
    }

    pub fn run(&self, line: &str) -> Ran {
        let folder = self.scratch.path();
        let path = format!("{}/.bin:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", line]).current_dir(folder).stdin(Stdio::null());
        bash.env("PATH", path).env("LC_ALL", "C").env("TERM", "xterm").env("NO_COLOR", "1");
        bash.env_remove("CLICOLOR_FORCE");
        let screen = self.is_terminal.then(|| attach_terminal(&mut bash));
        let output = bash.output().unwrap();
        // The screen ends only when nothing holds the terminal open, and `bash` does.
        drop(bash);
        let stdout = match screen {
            Some(screen) => screen.join().unwrap(),
            None => String::from_utf8_lossy(&output.stdout).into_owned(),
        };
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }
}

/// Sends standard output to a new terminal, and starts a thread that returns what appears there.
fn attach_terminal(command: &mut Command) -> std::thread::JoinHandle<String> {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).unwrap();
    unlockpt(&master).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    command.stdout(File::options().write(true).open(name).unwrap());
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        // Linux reports a closed terminal as an error, after the last byte.
        let _ = File::from(master).read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
    })
}
