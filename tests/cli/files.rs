//! `--output`, and inputs that are files.

use std::fs;

use tempfile::TempDir;

use super::*;

/// A folder with `in.txt`, which has two puzzles, and `old.txt`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), format!("{UNIQUE}\n{UNIQUE}\n")).unwrap();
        fs::write(folder.path().join("old.txt"), "old").unwrap();
        Folder(folder)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(ninefold(arguments).current_dir(&self.0))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(&self.0).unwrap().flatten().map(name).collect();
        names.sort();
        names
    }
}

fn solved() -> String {
    format!("{SOLUTION}\n{SOLUTION}\n")
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::new();
    for name in ["a.json", "a.jsonl", "a.CSV", "a.txt"] {
        assert_eq!(folder.run(&format!("solve in.txt -o {name}")), ran(0, "", ""));
    }
    let array: Vec<serde_json::Value> = serde_json::from_str(&folder.read("a.json")).unwrap();
    assert_eq!((array.len(), &array[1]["line"]), (2, &2.into()));
    assert_eq!(folder.read("a.jsonl"), folder.run("solve in.txt -f json").out);
    assert_eq!(folder.read("a.CSV"), folder.run("solve in.txt -f csv").out);
    assert_eq!(folder.read("a.txt"), solved());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 6);
}

#[test]
fn an_extension_for_another_kind_of_file_is_refused() {
    let folder = Folder::new();
    let refusal = "ninefold: this command writes no .pdf file; --format picks a form\n";
    assert_eq!(folder.run("solve in.txt -o out.PDF"), ran(2, "", refusal));
    assert_eq!(folder.run("solve in.txt -o out.pdf -f line").code, 0);
}

#[test]
fn the_output_may_be_the_input() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve in.txt -o in.txt").code, 0);
    assert_eq!(folder.read("in.txt"), solved());
}

#[test]
fn a_missing_input_leaves_the_target_alone() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve missing.txt -o old.txt").code, 2);
    let partly = folder.run("solve missing.txt in.txt -o old.txt");
    assert!(partly.code == 2 && partly.err.starts_with("missing.txt: "), "{partly:?}");
    assert_eq!((folder.read("old.txt"), folder.read("old.txt.partial")), ("old".into(), solved()));
}

#[test]
fn an_unwritable_output_is_refused() {
    let refused = Folder::new().run("solve in.txt -o nowhere/out.txt");
    assert_eq!(refused.code, 2);
    assert!(refused.err.starts_with("ninefold: cannot write nowhere/out.txt: "), "{refused:?}");
}

#[cfg(unix)]
pub mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// Runs a shell script in which `$0` is the command.
    pub fn shell(folder: &Folder, script: &str) -> Ran {
        finish(Command::new("sh").args(["-c", script, BINARY]).current_dir(&folder.0))
    }

    #[test]
    fn links_and_permissions_are_kept() {
        let folder = Folder::new();
        let (old, link) = (folder.0.path().join("old.txt"), folder.0.path().join("link"));
        fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("old.txt", &link).unwrap();
        assert_eq!(folder.run("solve in.txt -o link").code, 0);
        assert!(link.is_symlink());
        assert_eq!(folder.read("old.txt"), solved());
        assert_eq!(fs::metadata(old).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_failed_write_leaves_the_target_alone() {
        let folder = Folder::new();
        let failed = shell(&folder, &format!("ulimit -f 1; \"$0\" solve --all {EMPTY} -o old.txt"));
        assert_eq!(failed, ran(2, "", "ninefold: cannot write old.txt: File too large\n"));
        assert_eq!(folder.read("old.txt"), "old");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }

    #[test]
    fn a_named_pipe_is_written_directly() {
        let script = "mkfifo pipe; \"$0\" solve in.txt -o pipe & cat pipe; test -p pipe";
        assert_eq!(shell(&Folder::new(), script), ran(0, &solved(), ""));
    }

    #[test]
    fn an_open_descriptor_is_appended_to_and_never_replaced() {
        let folder = Folder::new();
        let script =
            "exec 3>>old.txt 2>&3; for to in fd/3 stderr; do \"$0\" solve in.txt -o /dev/$to; done";
        assert_eq!(shell(&folder, script).code, 0);
        assert_eq!(folder.read("old.txt"), format!("old{}", solved().repeat(2)));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_hang_up_keeps_the_results_so_far_unless_it_is_ignored() {
        for (signals, kept) in [("default", "out.txt.partial"), ("ignore", "out.txt")] {
            // The note about the bad record shows that the records before it are written.
            let script = format!(
                "mkfifo to from; env --{signals}-signal=HUP \"$0\" solve -o out.txt <to 2>from &
                exec 3>to 4<from; cat in.txt >&3; printf '%080d\\n' 0 >&3; read note <&4
                kill -HUP $!; exec 3>&-; wait"
            );
            let folder = Folder::new();
            shell(&folder, &script);
            assert_eq!(folder.read(kept), solved() + "-\tinvalid\n");
        }
    }

    #[test]
    fn appending_to_the_input_is_refused() {
        let refused = shell(&Folder::new(), "\"$0\" solve in.txt >> in.txt");
        assert!(refused.code == 2 && refused.err.contains("is also the output"), "{refused:?}");
    }
}
