//! Every known answer in the collections of variants, from each puzzle's own format and from its constraint
//! string. Run with `--nocapture` for the tally of each collection.

use std::num::NonZeroUsize;

use ninefold_format::variant::VariantError;
use ninefold_format::{InputFormat, Options, ReadError, Record, UnreadRule, read_all};
use ninefold_grid::{Kind, Puzzle, Rule};
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Searcher};
use ninefold_testkit::corpora;

/// The work that one search may take. The few puzzles that need more are counted as unfinished.
/// `NINEFOLD_CORPUS_WORK` gives another amount.
const WORK: u64 = 300_000;

#[derive(Debug, Default)]
struct Tally {
    puzzles: usize,
    /// Those that are refused by name, as out of scope or past the limit on an automaton.
    refused: Vec<String>,
    unfinished: Vec<String>,
    wrong: Vec<String>,
}

fn record(text: &str, format: Option<InputFormat>) -> Record<'_> {
    let mut records = read_all(text.as_bytes(), &Options { format, ..Options::default() });
    let record = records.next().expect("a record");
    assert!(records.next().is_none(), "more than one record in {text}");
    record
}

/// Whether the search finds the known answer, or `None` if it does not finish.
fn agrees(searcher: &Searcher, puzzle: &Puzzle, answer: &str) -> Option<bool> {
    let count = answer.strip_prefix("count=").map(|count| count.parse().unwrap());
    let goal = match answer {
        "some" => Goal::FIRST,
        _ => count.map_or(Goal::VERDICT, |count: u64| Goal::count(count + 1)),
    };
    let work = std::env::var("NINEFOLD_CORPUS_WORK").map_or(WORK, |work| work.parse().unwrap());
    let budget = Budget { work: Some(work), ..Budget::default() };
    let outcome = searcher.search_puzzle(&budget.start(), puzzle, goal, None);
    let expected = count.unwrap_or(match answer {
        "none" => 0,
        "many" => 2,
        _ => 1,
    });
    let digits = |text: &str| match text.contains(',') {
        true => text.split(',').map(|it| it.parse().unwrap()).collect(),
        false => text.chars().map(|it| it.to_digit(36).unwrap() as u8).collect::<Vec<u8>>(),
    };
    let is_grid = answer.len() >= 16;
    let is_right = outcome
        .first
        .iter()
        .all(|it| puzzle.verify(it).is_ok() && (!is_grid || it.values() == digits(answer)));
    match outcome.stop {
        Some(_) if is_right && outcome.count <= expected => None,
        _ => Some(is_right && outcome.count == expected),
    }
}

fn tally(collection: &str) -> Tally {
    let table =
        std::fs::read_to_string(corpora().join(format!("variants/{collection}.tsv"))).unwrap();
    let searcher = Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best());
    let format = match collection {
        "jigsaw-layouts" => Some(InputFormat::Layout),
        "janko-skyscraper" => Some(InputFormat::JankoSkyscraper),
        _ => None,
    };
    let mut tally = Tally::default();
    for row in table.lines().skip(1) {
        let [name, text, answer, iss, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let text =
            if collection.starts_with("janko") { text.replace('/', "\n") } else { text.to_owned() };
        tally.puzzles += 1;
        let mut puzzle = match record(&text, format).puzzle.map_err(|error| *error) {
            Ok(puzzle) => puzzle,
            Err(ReadError::Rules(cause @ VariantError::Unsupported(..))) => {
                tally.refused.push(format!("{name}: {cause}"));
                continue;
            }
            Err(error) if error.to_string().contains("automaton would have more than") => {
                tally.refused.push(format!("{name}: {error}"));
                continue;
            }
            Err(error) => {
                tally.wrong.push(format!("{name}: {error}"));
                continue;
            }
        };
        // Some rows have rules that only their name or their string gives.
        if name.ends_with("+diagonals") {
            let diagonal = Rule::new(Kind::Diagonal, vec![], vec![], puzzle.shape()).unwrap();
            puzzle = puzzle.with_rules(puzzle.rules().iter().cloned().chain([diagonal]).collect());
        }
        let is_bare = collection == "issues" && text.len() == 81 && iss.len() > 1;
        let from_string = (iss.len() > 1).then(|| record(iss, None).puzzle.expect(name));
        let from_string = from_string.filter(|it| *it != puzzle);
        for (source, puzzle) in
            [("its own format", Some(puzzle).filter(|_| !is_bare)), ("its string", from_string)]
        {
            match puzzle.filter(|_| answer != "?").map(|puzzle| agrees(&searcher, &puzzle, answer))
            {
                Some(Some(false)) => tally.wrong.push(format!("{name}, from {source}")),
                Some(None) => tally.unfinished.push(format!("{name}, from {source}")),
                _ => {}
            }
        }
    }
    println!("{collection}: {tally:#?}");
    tally
}

/// Each collection comes with how many of its puzzles may be refused, and how many searches unfinished.
fn assert_known(collections: &[(&str, usize, usize)]) {
    let tallies: Vec<Tally> = collections.iter().map(|it| tally(it.0)).collect();
    for (&(collection, refused, unfinished), tally) in collections.iter().zip(tallies) {
        let is_sound = tally.puzzles > 0 && tally.wrong.is_empty();
        assert!(
            is_sound && tally.refused.len() <= refused && tally.unfinished.len() <= unfinished,
            "{collection}: {tally:#?}"
        );
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn setters_links_have_their_known_answers() {
    assert_known(&[
        ("fpuzzles", 0, 0),
        ("scl", 0, 0),
        ("sudokumaker", 0, 0),
        ("edge-4x4", 0, 0),
        ("issues", 0, 0),
    ]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn books_and_apps_puzzles_have_their_known_answers() {
    let collections = [
        "andoku",
        "solo",
        "janko-killer",
        "janko-jigsaw",
        "janko-frame",
        "janko-odd-even",
        "janko-skyscraper",
    ];
    assert_known(&collections.map(|collection| (collection, 0, 0)));
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn the_hardest_puzzles_have_their_known_answers() {
    assert_known(&[
        ("killer-extreme", 0, 0),
        ("killer-tarek", 0, 0),
        ("killer-zero", 0, 0),
        ("little-killer-hard", 0, 0),
        ("hard-mixed", 1, 2),
        ("jigsaw-layouts", 0, 5),
    ]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn the_interactive_solvers_examples_have_their_known_answers() {
    assert_known(&[("iss-core", 0, 0), ("iss-exotic", 73, 1)]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn rules_that_are_only_drawn_or_told_get_a_warning() {
    let table = std::fs::read_to_string(corpora().join("variants/fpuzzles-drawn.tsv")).unwrap();
    let links = table.lines().skip(1).map(|row| row.split('\t').nth(1).unwrap());
    let warnings: Vec<_> = links.map(|link| record(link, None).unread_rule(None)).collect();
    let is_about_rules =
        |it: &Option<_>| matches!(it, Some(UnreadRule::Drawings | UnreadRule::Prose));
    assert!(!warnings.is_empty() && warnings.iter().all(is_about_rules), "{warnings:?}");
}
