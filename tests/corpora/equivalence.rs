//! Classes of equivalent puzzles.

use super::*;

fn piped(arguments: &str, input: String) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let ran = command.args(arguments.split(' ')).write_stdin(input).assert().success();
    String::from_utf8(ran.get_output().stdout.clone()).unwrap()
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn the_17_clue_puzzles_and_their_shuffles_are_49_158_classes() {
    let corpora = on_every_backend().pop().unwrap();
    let file = "9x9/17-clue.txt";
    let (originals, copies) =
        (corpora.run("convert", file), corpora.run("shuffle --copies 3 --seed 1", file));
    assert_eq!((originals.lines().count(), copies.lines().count()), (49_158, 3 * 49_158));
    assert!(piped("dedupe", originals.clone() + &copies) == originals);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn every_shuffle_has_its_original_s_form() {
    let corpora = on_every_backend().pop().unwrap();
    for name in ["random-minimal", "hardest-11plus", "multi-solution", "mutated-counts", "sparse"] {
        let file = &format!("9x9/{name}.txt");
        let forms = corpora.run("canon", file);
        assert!(forms.lines().count() >= 10_000 && !forms.contains("invalid"), "{file}");
        assert!(piped("canon", corpora.run("shuffle --seed 1", file)) == forms, "{file}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn isomorphs_with_an_automorphic_solution_share_a_form() {
    let corpora = on_every_backend().pop().unwrap();
    let forms = corpora.run("canon", "cases/isomorphs-automorphic-grid.txt");
    let forms: Vec<&str> = forms.lines().collect();
    assert!(matches!(forms[..], [one, other] if one == other && one.len() == 81), "{forms:?}");
}
