//! A program written against the released crate. It must compile as it is, and print library.txt.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ninefold::{
    Cell, Class, Count, Diagnosis, Explanation, Generated, Generator, Hint, Level, Puzzle, Rating,
    Recipe, Reveal, Shape, Solution, Solver, Step, Strategy, Symmetry, Technique, Timeout,
    Unexplained, Unminimized, Unrated, Verdict,
};

const SMALL: &str = "1..4.41.2..3.32.";
const EMPTY: &str = "................";
const TWO_SOLUTIONS: &str = "..343412..434321";
const CLASHING: &str = "1..1............";
const CLASSIC: &str = include_str!("../../examples/puzzle.txt");

type Printed = Result<(), Box<dyn Error>>;

/// Prints each expression with its value.
macro_rules! show {
    ($out:ident: $($value:expr),+ $(,)?) => {$({
        let source: String = stringify!($value).split_whitespace().collect();
        writeln!($out, "{source} = {:?}", $value)?;
    })+};
}

fn puzzles(out: &mut String) -> Printed {
    let shape = Shape::new(3, 2)?;
    show!(out: shape, shape.to_string(), shape.box_height(), shape.box_width(), shape.size());
    show!(out: Shape::CLASSIC, Shape::new(1, 9).map_err(|error| error.to_string()));
    let small: Puzzle = SMALL.parse()?;
    show!(out: small, small.to_string(), small.shape(), small.givens(), small.solve());
    show!(out: Puzzle::new(small.shape(), small.givens())? == small, Puzzle::new(shape, &[0; 36]));
    show!(out: Puzzle::new(shape, &[0; 35]).is_err(), Puzzle::new(shape, &[7; 36]).is_err());
    show!(out: "123".parse::<Puzzle>().map_err(|error: ninefold::Error| error.to_string()));
    for text in [
        CLASSIC,
        include_str!("../../examples/6x6.txt"),
        include_str!("../../examples/16x16.txt"),
        include_str!("../../examples/pencilmarks.txt"),
    ] {
        let puzzle: Puzzle = text.parse()?;
        let solution: Solution = puzzle.solve().unique().ok_or("not unique")?;
        show!(out: puzzle, solution.to_string(), solution.shape(), solution.digits()[..4].to_vec());
        show!(out: puzzle.shuffled(1), puzzle.canonical().map_err(|error| error.to_string()));
    }
    let classes: Result<HashSet<Class>, _> = (0..9).map(|it| small.shuffled(it).class()).collect();
    show!(out: classes?.len(), small.class());
    Ok(())
}

fn searches(out: &mut String) -> Printed {
    let solver = Solver::default().threads(2).timeout(Duration::MAX).work_limit(u64::MAX);
    let puzzles: Vec<Puzzle> = vec![SMALL.parse()?, CLASHING.parse()?, CLASSIC.parse()?];
    let empty: Puzzle = EMPTY.parse()?;
    show!(out: solver.solve_many(&puzzles), solver.count_many(puzzles.clone(), 1));
    show!(out: solver.first(&puzzles[0]), solver.first(&puzzles[1]), solver.count(&empty, 100));
    let Verdict::Multiple(one, other) = solver.solve(&TWO_SOLUTIONS.parse()?) else {
        return Err("not multiple".into());
    };
    let mut both = [one.to_string(), other.to_string()];
    both.sort();
    let mut seen = HashSet::new();
    let count: Count = solver.for_each_solution(&empty, |solution| {
        seen.insert(solution);
        ControlFlow::Continue(())
    });
    show!(out: both, count, seen.len());
    for strategy in [
        Strategy::Auto,
        Strategy::Backtrack,
        Strategy::Squares,
        Strategy::Network,
        Strategy::Fork,
        Strategy::PrivateFringe,
        Strategy::SharedFringe,
    ] {
        let solver = solver.clone().strategy(strategy);
        show!(out: (strategy, solver.count(&empty, 1000), solver.solve(&puzzles[0])));
    }
    let huge = Puzzle::new(Shape::CLASSIC, &[0; 81])?;
    let hurried = Solver::new().work_limit(10).clock(|| Duration::ZERO);
    show!(out: matches!(hurried.count(&huge, u64::MAX), Count::Timeout(_)));
    let cancelled = Solver::new().cancel_flag(Arc::new(AtomicBool::new(true)));
    show!(out: matches!(cancelled.count(&huge, u64::MAX), Count::Timeout(_)));
    show!(out: cancelled.rate(&puzzles[2]).map_err(|error| error.to_string()));
    Ok(())
}

fn ratings(out: &mut String) -> Printed {
    let solver = Solver::new();
    let lines = include_str!("inputs/techniques.txt").lines();
    let puzzles = lines.chain([EMPTY, CLASHING, "1234341221434321"]).map(str::parse::<Puzzle>);
    for result in solver.rate_many(puzzles.collect::<Result<Vec<_>, _>>()?) {
        let described = result.map_err(|why: Unrated| (why, why.to_string())).map(|it: Rating| {
            let hardest = it.hardest().map(|technique| technique.to_string());
            (it.to_string(), [it.overall(), it.pearl(), it.diamond()], it.level(), hardest)
        });
        show!(out: described);
    }
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    show!(out: levels.map(|level| level.to_string()), levels.is_sorted());
    show!(out: "x-wing".parse::<Technique>()?.to_string(), "luck".parse::<Technique>().is_err());
    Ok(())
}

fn describe(step: &Step) -> String {
    let spell = |(cell, digit): (Cell, u8)| format!("{cell}:{digit}");
    let removed: Vec<String> = step.eliminations().into_iter().map(spell).collect();
    let placed = step.placement().map(spell);
    format!("{} {} {} {placed:?} {removed:?} {step}", step.technique(), step.title(), step.score())
}

fn lessons(out: &mut String) -> Printed {
    let solver = Solver::new();
    let small: Puzzle = SMALL.parse()?;
    let explanation: Explanation = solver.explain(&CLASSIC.parse()?)?;
    show!(out: explanation.rating().map(|rating| rating.to_string()), explanation.steps().len());
    for step in explanation.steps().iter().filter(|step| step.score() > 2.0) {
        writeln!(out, "{}", describe(step))?;
    }
    writeln!(out, "{}", solver.explain(&small)?)?;
    for progress in [SMALL, "13.4.41.2..3.32.", "1234341221434321"] {
        let hint: Hint = solver.hint(&small, &progress.parse()?)?;
        let mistakes: Vec<_> = hint.mistakes().iter().map(|it| (it.row(), it.column())).collect();
        let texts = [Reveal::Where, Reveal::Technique, Reveal::Step].map(|it| hint.text(it));
        show!(out: mistakes, texts, hint.steps().iter().map(describe).collect::<Vec<_>>());
    }
    show!(out: solver.hint(&small, &CLASSIC.parse()?).map_err(|why| (why.to_string(), why)).err());
    for text in [SMALL, CLASHING, TWO_SOLUTIONS] {
        let puzzle: Puzzle = text.parse()?;
        let diagnosis: Result<Option<Diagnosis>, Timeout> = solver.diagnose(&puzzle);
        show!(out: diagnosis?.map(|it| (it.has_solutions(), it.cells().len(), it.to_string())));
        show!(out: matches!(solver.explain(&puzzle), Err(Unexplained::NotUnique(_))));
    }
    Ok(())
}

fn generating(out: &mut String) -> Printed {
    let solver = Solver::new();
    for recipe in [
        Recipe::new(1),
        Recipe::new(2).level(Level::Easy).symmetry(Symmetry::Rotate180).clues(34..=38),
        Recipe::new(3).rating(2.0..3.0).symmetry(Symmetry::Mirror).minimal(true),
        Recipe::new(4).technique("pointing".parse()?).symmetry(Symmetry::Diagonal),
        Recipe::new(5).shape(Shape::new(3, 2)?).symmetry(Symmetry::Rotate90),
    ] {
        let generator: Generator = solver.generate(&recipe, 2)?;
        for made in generator {
            let made: Generated = made?;
            show!(out: (made.puzzle(), made.solution(), made.rating().map(|it| it.to_string())));
            show!(out: solver.minimize(made.puzzle(), Symmetry::None, 7));
        }
    }
    show!(out: solver.generate(&Recipe::new(1).clues(..17), 1).err().map(|it| it.to_string()));
    for text in [EMPTY, CLASHING] {
        let refusal: Option<Unminimized> =
            solver.minimize(&text.parse()?, Symmetry::default(), 0).err();
        show!(out: refusal.map(|why| (why, why.to_string())));
    }
    Ok(())
}

#[test]
fn the_library_gives_what_it_gave() {
    let mut today = String::new();
    for part in [puzzles, searches, ratings, lessons, generating] {
        part(&mut today).unwrap();
    }
    let released = include_str!("library.txt");
    for (number, (today, released)) in (1..).zip(today.lines().zip(released.lines())) {
        assert_eq!(today, released, "line {number} of library.txt");
    }
    assert_eq!(today.lines().count(), released.lines().count());
}

/// These types cross threads, which the compiler checks.
const _: fn() = || {
    fn shared<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    shared::<(Puzzle, Solution, Verdict, Count, Class, Shape, Solver, Recipe, Generated)>();
    shared::<(Rating, Technique, Explanation, Hint, Diagnosis, Unexplained, ninefold::Error)>();
};
