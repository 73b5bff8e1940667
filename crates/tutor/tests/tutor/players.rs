//! Explanations and hints on the players' path.

use ninefold_grid::{Plain, Shape};
use ninefold_logic::{Ladder, Technique, TechniqueSet};
use ninefold_testkit::{Maker, plain, shape};
use ninefold_tutor::{Explanation, Failure, HintKind, Look, Page, Reveal, StepView};

use crate::prose::{assert_snapshot, read};
use crate::{ask, parse, reader};

/// Its first step is a skyscraper.
const SKYSCRAPER: &str =
    ".1...3824.83.125672...8.319539641782147258936862379451398124675.2.8..1.3..1.3.2.8";

fn explain(ladder: Ladder, puzzle: &Plain) -> Explanation {
    ask(|tutor| tutor.on(ladder).explain(puzzle)).unwrap()
}

/// How the heading of an example on the players' path goes on, after its puzzle.
pub const OPTIONS: &str = " --all --techniques ";

/// The first step that `hint` lists for the arguments in `heading`.
fn example(heading: &str) -> StepView {
    let (puzzle, name) = heading.split_once(OPTIONS).unwrap();
    let ladder = Ladder::PLAYERS.only(TechniqueSet::of(&[Technique::named(name).unwrap()]));
    let (puzzle, progress) = puzzle.split_once(" --progress ").unwrap_or((puzzle, puzzle));
    let hint =
        ask(|it| it.on(ladder).listing_all(true).hint(&parse(puzzle), Some(&parse(progress))));
    hint.unwrap().view(Reveal::Step).steps.remove(0)
}

#[test]
fn each_technique_is_told_as_in_the_manual() {
    let path = "../../docs/techniques.md";
    let manual = read(path);
    let mut told = TechniqueSet::default();
    let retell = |(index, block): (usize, &str)| {
        let heading = block.strip_prefix("text\n").and_then(|block| block.lines().next());
        let Some(heading) = heading.filter(|it| index % 2 == 1 && it.contains(OPTIONS)) else {
            return block.to_owned();
        };
        let step = example(heading);
        told.insert(step.technique);
        format!("text\n{heading}\n{}", Page::new(Look::default()).lone_step(&step))
    };
    assert_snapshot(
        path,
        &manual.split("```").enumerate().map(retell).collect::<Vec<_>>().join("```"),
    );
    for technique in Ladder::PLAYERS.techniques() {
        assert!(told.contains(technique) || Technique::RATED.contains(&technique), "{technique:?}");
        assert!(manual.contains(&format!("`{}`", technique.name())), "{technique:?}");
    }
}

#[test]
fn explanations_draw_only_what_is_on_the_grid_and_end_in_the_solution() {
    for (shape, count) in [(shape(3, 2), 20), (shape(2, 4), 10), (Shape::CLASSIC, 60)] {
        for seed in 0..count {
            let puzzle = Maker::new(shape, seed).minimal();
            let explanation = explain(Ladder::PLAYERS, &puzzle);
            let mut sheet = explanation.sheet.clone();
            for step in &explanation.steps {
                if step.is_single() {
                    reader::check(step, &sheet);
                }
                let links = step.links.iter().flat_map(|link| [&link.from, &link.to]);
                let mut drawn =
                    step.candidates.iter().map(|it| &it.0).chain(&step.eliminations).chain(links);
                assert!(drawn.all(|it| sheet.candidates(it.cell).contains(it.digit)), "{step:?}");
                sheet.apply(step);
            }
            assert_eq!(sheet.digits(), &plain::solutions(&puzzle, 1)[0]);
            assert_eq!(explanation.rating, explain(Ladder::RATING, &puzzle).rating);
        }
    }
}

#[test]
fn an_explanation_opens_with_its_summary() {
    let text =
        Page::new(Look::default()).explanation(&explain(Ladder::PLAYERS, &parse(SKYSCRAPER)));
    assert!(text.starts_with("Rating 6.6 (expert). Solved in 22 steps. Beyond singles"), "{text}");
    let stalled = explain(Ladder::PLAYERS.only(TechniqueSet::default()), &parse(SKYSCRAPER));
    assert_eq!(stalled.summary(), "Unsolved: none of the techniques applies.");
}

#[test]
fn an_explanation_starts_from_the_players_position_unless_that_is_mistaken() {
    let puzzle = parse(".2.43...2..3.3.1");
    for ladder in [Ladder::PLAYERS, Ladder::RATING] {
        let from = |progress| ask(|tutor| tutor.on(ladder).explain_from(&puzzle, &parse(progress)));
        let rest = from("123434122143.3.1").unwrap();
        assert_eq!((rest.steps.len(), rest.rating), (2, explain(ladder, &puzzle).rating));
        let Err(Failure::Mistaken(text)) = from("42..............") else { panic!("it is wrong") };
        assert!(text.starts_with("There is a mistake. The 4 in r1c1 is wrong"), "{text}");
    }
}

#[test]
fn every_step_is_listed_on_the_same_grid_and_the_first_is_the_hint() {
    let hint =
        |all| ask(|it| it.on(Ladder::PLAYERS).listing_all(all).hint(&parse(SKYSCRAPER), None));
    let (hint, listing) = (hint(false).unwrap(), hint(true).unwrap());
    let all = listing.view(Reveal::Step);
    assert!(all.kind == HintKind::Choices && all.steps.len() > 3);
    assert_eq!(all.steps[0].technique, hint.view(Reveal::Step).steps[0].technique);
    for (index, step) in all.steps.iter().enumerate() {
        assert!(
            step.eliminations.iter().all(|it| listing.sheet.candidates(it.cell).contains(it.digit))
        );
        assert!(all.steps[..index].iter().all(|earlier| earlier.eliminations != step.eliminations));
    }
    assert!(listing.view(Reveal::Where).techniques.is_empty());
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn extreme_puzzles_take_half_the_steps_and_words_of_the_rating() {
    let file = ninefold_testkit::corpora().join("rated/random-minimal.txt");
    let text = std::fs::read_to_string(file).unwrap();
    let is_extreme = |line: &&str| line[82..].trim().parse().is_ok_and(|rating: f64| rating >= 7.0);
    let puzzles: Vec<Plain> =
        text.lines().filter(is_extreme).take(101).map(|it| parse(&it[..81])).collect();
    let [players, rating] = [Ladder::PLAYERS, Ladder::RATING].map(|ladder| {
        let mut counts = [Vec::new(), Vec::new()];
        for puzzle in &puzzles {
            let steps = explain(ladder, puzzle).steps;
            let advanced = steps.iter().filter(|step| !step.is_single());
            let texts = advanced
                .clone()
                .flat_map(|it| it.details.iter().map(|it| &it.text).chain([&it.sentence]));
            counts[0].push(advanced.count());
            counts[1].push(texts.map(|text| text.split(' ').count()).sum());
        }
        counts.map(|mut counts| *counts.select_nth_unstable(50).1)
    });
    assert!(2 * players[0] <= rating[0] && 2 * players[1] <= rating[1], "{players:?} {rating:?}");
}
