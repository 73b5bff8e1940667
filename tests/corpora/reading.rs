//! Files that are easy to misread, against their right results.

use assert_cmd::Command;

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn no_file_is_misread() {
    let folder = ninefold_testkit::corpora().join("reading");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [file, command, results, may_refuse, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let mut ninefold = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let output = ninefold.arg(command).arg(folder.join(file)).output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap().replace("-\tinvalid", "invalid");
        let found: Vec<_> = out.lines().filter_map(|line| line.split('\t').next()).collect();
        let expected: Vec<_> = results.split(' ').collect();
        let is_refused = output.status.code() == Some(2)
            && !output.stderr.is_empty()
            && found.iter().all(|result| *result == "invalid" || expected.contains(result));
        if found != expected && !(may_refuse == "yes" && is_refused) {
            wrong.push(file);
        }
    }
    assert_eq!(wrong, [""; 0]);
    assert_eq!(folder.read_dir().unwrap().count(), table.lines().count());
}
