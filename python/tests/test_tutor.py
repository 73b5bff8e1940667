"""Explanations, hints, and what notebooks show."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from support import EMPTY

import ninefold


@pytest.fixture(scope="module")
def hard():
    return ninefold.generate(technique="x-wing", seed=2)


def test_the_steps_lead_to_the_solution(hard):
    explanation = ninefold.explain(hard[0])
    grid, solution = hard.puzzles[0].copy(), hard.solutions[0]
    for step in explanation.steps:
        assert all(
            solution[row - 1, column - 1] != digit for row, column, digit in step.eliminations
        )
        if step.placement:
            row, column, digit = step.placement
            grid[row - 1, column - 1] = digit
    assert (grid == solution).all()
    assert "x-wing" in {step.technique for step in explanation.steps}
    assert explanation.rating == max(step.rating for step in explanation.steps) == hard.ratings[0]
    assert (explanation.status, explanation.level) == ("unique", hard.levels[0])


def test_a_puzzle_that_is_not_unique_is_diagnosed():
    explanation = ninefold.explain("11" + "." * 79)
    assert (explanation.status, explanation.steps, explanation.rating) == ("none", (), None)
    assert explanation.cells == ((1, 1), (1, 2)) and "no solution" in str(explanation)
    hint = ninefold.hint(EMPTY)
    assert (hint.status, hint.kind) == ("multiple", None) and len(hint.cells) >= 4


def test_hints_give_away_only_what_is_asked(hard):
    where, technique, step = (
        ninefold.hint(hard[0], reveal=reveal) for reveal in ("where", "technique", "step")
    )
    assert where.houses and not where.techniques and not where.steps
    assert technique.techniques and not technique.steps
    row, column, digit = step.steps[-1].placement
    assert (step.kind, hard.solutions[0, row - 1, column - 1]) == ("step", digit)
    with pytest.raises(ValueError, match="reveal"):
        ninefold.hint(hard[0], reveal="all")


def test_mistakes_come_first(hard):
    progress = hard.puzzles[0].copy()
    row, column = np.argwhere(progress == 0)[0]
    progress[row, column] = hard.solutions[0, row, column] % 9 + 1
    hint = ninefold.hint(hard[0], progress)
    assert (hint.kind, hint.cells) == ("mistake", ((row + 1, column + 1),))
    assert ninefold.hint(hard[0], hard.solutions[0]).kind == "solved"
    with pytest.raises(ValueError, match="progress: 16 cells"):
        ninefold.hint(hard[0], "." * 16)


def digits_drawn(svg):
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    return len(root.findall(".//{*}text"))


def test_results_draw_themselves(hard):
    verdict, explanation = ninefold.solve(hard[0]), ninefold.explain(hard[0])
    assert digits_drawn(hard[0]._repr_svg_()) == hard.clues[0]
    assert digits_drawn(verdict._repr_svg_()) == digits_drawn(verdict.solution._repr_svg_()) == 81
    assert digits_drawn(ninefold.solve(EMPTY)._repr_svg_()) == 0
    assert digits_drawn(ninefold.hint(hard[0], reveal="where")._repr_svg_()) == hard.clues[0]
    assert digits_drawn(explanation.steps[0]._repr_svg_()) > 81
    assert digits_drawn(explanation.steps[-1]._repr_svg_()) == 81
    failures = ninefold.solve(EMPTY), ninefold.explain(EMPTY), ninefold.hint(EMPTY)
    for result in (verdict, explanation, explanation.steps[0], hard, *failures):
        page = ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
        assert page.findall(".//{*}svg")
    assert "multiple" in failures[0]._repr_html_()


def test_an_explanation_survives_pickling(hard):
    explanation = ninefold.explain(hard[0])
    again = pickle.loads(pickle.dumps(explanation))
    assert again == explanation and again._repr_html_() == explanation._repr_html_()


def test_the_players_path_is_taken_when_asked():
    puzzle = ".1...3824.83.125672...8.319539641782147258936862379451398124675.2.8..1.3..1.3.2.8"
    assert ninefold.explain(puzzle).steps[0].technique == "x-chain"
    players = ninefold.explain(puzzle, path="players")
    assert players.steps[0].technique == "skyscraper" and " = " in players.steps[0].eureka
    assert str(players).startswith("Rating 6.6 (expert).")
    assert ninefold.explain(puzzle, techniques=[]).status == "unrated"
    choices = ninefold.hint(puzzle, all=True)
    assert choices.kind == "choices" and len(choices.steps) > 3
    with pytest.raises(ValueError, match="the rating's path is fixed"):
        ninefold.explain(puzzle, path="rating", without=["x-wing"])
    with pytest.raises(ValueError, match="progress: There is a mistake"):
        ninefold.explain("1..4.41.2..3.32.", progress="13.4.41.2..3.32.")


def test_a_skyscraper_rates_lower_on_the_sukaku_scale():
    puzzle = "4.......696..8.7...3.2.1..56.4..........4.8......53.....8.29.6.3...7.5....93....."
    assert ninefold.rate(puzzle, scale="sukaku").rating == 4.0 < ninefold.rate(puzzle).rating
    assert ninefold.rate_many([puzzle], scale="sukaku").techniques[0] == "skyscraper"
    with pytest.raises(ValueError, match="sukaku"):
        ninefold.rate(puzzle, scale="hodoku")


def test_a_typo_comes_with_its_correction():
    for lesson in (ninefold.explain("1234341221434322"), ninefold.hint("1234341221434322")):
        assert lesson.corrections[1] == ((4, 4, 1),)
    assert ninefold.hint("1234341221434321").corrections == ()
