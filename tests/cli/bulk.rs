//! Large files of 9×9 lines, which are read in parts and answered without records.

use std::fs;

use super::*;

/// Lines enough for a dozen chunks, with each one's count up to 2.
fn many_lines() -> Vec<(String, u64)> {
    let mut maker = Maker::new(Shape::CLASSIC, 5);
    let puzzles = std::iter::repeat_with(|| maker.any()).filter(|it| it.pencilmarks().is_none());
    let known = puzzles.take(47).map(|puzzle| (line(puzzle.givens()), plain::count(&puzzle, 2)));
    let known = Vec::from_iter(known);
    assert!((0..3).all(|count| known.iter().any(|known| known.1 == count)));
    known.into_iter().cycle().take(15_000).collect()
}

fn run_on_file(arguments: &str, text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), text).unwrap();
    finish(ninefold(arguments).arg("in").current_dir(&folder))
}

#[test]
fn lines_are_written_as_they_would_be_one_by_one() {
    let lines = many_lines();
    let text = String::from_iter(lines.iter().map(|(line, _)| format!("{line}\n")));
    let counts = lines.iter().map(|&(_, count)| ["0\n", "1\n", "2+\n"][count as usize]);
    assert!(run_on_file("count --limit 2 -j3", &text).out == String::from_iter(counts));

    let solved = run_on_file("solve -j3", &text);
    assert_eq!((solved.code, solved.out.lines().count()), (1, lines.len()));
    for ((givens, count), result) in lines.iter().zip(solved.out.lines()) {
        let (solution, status) = result.split_once('\t').unwrap_or((result, ""));
        assert_eq!(status, ["none", "", "multiple"][*count as usize]);
        if *count > 0 {
            let solution = ninefold_testkit::puzzle(solution);
            ninefold_testkit::puzzle(givens).verify(solution.givens()).unwrap();
        }
    }
}

/// One thread reads in order. The odd lines end a run of parts, and JSON shows each line's number.
#[test]
fn a_file_read_in_parts_gives_what_it_gives_read_in_order() {
    let mut lines = many_lines();
    // Finding why a puzzle has no solution would take most of the time.
    let solvable = lines.iter().find(|(_, count)| *count == 1).unwrap().clone();
    lines.iter_mut().filter(|(_, count)| *count == 0).for_each(|line| *line = solvable.clone());
    let odd_lines = ["# a comment\n", "\n", "1..4.41.2..3.32.\n", &format!("{}\n", ".".repeat(80))];
    for (header, field, end) in [("", "", "\n"), ("", " 7", "\r\n"), ("puzzle,note\n", ",x", "\n")]
    {
        let mut text = header.to_owned();
        for (index, (line, _)) in lines.iter().enumerate() {
            text += &format!(
                "{line}{}{end}",
                field.repeat(1 + usize::from(header.is_empty()) * (index % 3))
            );
            if index % 4000 == 3999 {
                text += odd_lines[index / 4000 + usize::from(end == "\n")];
            }
        }
        let count =
            |threads| run_on_file(&format!("count --limit 2 -f json -j{threads}"), text.trim_end());
        let in_order = count(1);
        assert!(in_order.out.lines().count() >= lines.len());
        assert!(count(4) == in_order, "{header:?} {field:?}");
    }
}
