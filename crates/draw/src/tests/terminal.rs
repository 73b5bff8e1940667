use ninefold_testkit::{Maker, puzzle, shape};

use super::picture;

#[test]
fn boxes_are_ruled() {
    let expected = "\
┌─────┬─────┐
│ 1 . │ . 4 │
│ . 4 │ 1 . │
├─────┼─────┤
│ 2 . │ . 3 │
│ . 3 │ 2 . │
└─────┴─────┘
";
    assert_eq!(picture(&puzzle("1..4.41.2..3.32.")).to_text(false), expected);
}

#[test]
fn colour_tells_givens_from_solved_digits() {
    let solution = puzzle("1234341221434321");
    let text = picture(&puzzle("1..4.41.2..3.32.")).with_digits(solution.givens()).to_text(true);
    assert!(text.contains("│ \x1b[1m1\x1b[0m \x1b[36m2\x1b[0m │"), "{text}");
}

#[test]
fn lines_are_equally_long_at_every_shape() {
    for (height, width) in [(2, 3), (3, 2), (3, 3), (2, 6), (10, 10)] {
        let mut maker = Maker::new(shape(height, width), 1);
        for puzzle in [maker.sampled(40), maker.pencilmarks(5)] {
            let text = picture(&puzzle).to_text(false);
            let lengths: Vec<usize> = text.lines().map(|line| line.chars().count()).collect();
            assert_eq!(lengths, vec![lengths[0]; height * width + width + 1]);
        }
    }
}
