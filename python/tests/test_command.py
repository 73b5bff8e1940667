"""The package and the command agree. NINEFOLD_COMMAND names the command."""

import json
import subprocess

import pytest
from support import COMMAND

import ninefold

pytestmark = pytest.mark.skipif(not COMMAND, reason="NINEFOLD_COMMAND is not set")


def run(arguments, rows=()):
    words, text = [COMMAND, *arguments.split()], "\n".join(rows)
    ended = subprocess.run(words, input=text, capture_output=True, text=True, check=False)
    return ended.stdout.splitlines()


def test_seeds(texts):
    made = ninefold.generate(3, seed=9, level="hard", symmetry="mirror")
    assert list(map(str, made)) == run("generate -n 3 --seed 9 --level hard --symmetry mirror")
    shuffled = ninefold.shuffle_many(texts, copies=2, seed=9)
    assert shuffled.puzzles.tolist() == run("shuffle --copies 2 --seed 9", texts)


def test_ratings(texts):
    records = [json.loads(line) for line in run("rate -f json", texts[:50])]
    assert len(records) == 50
    for text, record in zip(texts, records):
        rating = vars(ninefold.rate(text))
        assert rating == {name: record.get(name) for name in rating}


def test_prose(texts):
    for path in ("players", "rating"):
        for teach in (ninefold.explain, ninefold.hint):
            printed = run(f"{teach.__name__} --path {path}", texts[:1])
            assert str(teach(texts[0], path=path)).splitlines() == printed


def test_reasons():
    rows = ["2x2:/" + ",0" * 15, "1..1............", "12....3...4....."]
    reasons = [json.loads(line).get("reason") for line in run("solve -f json", rows)]
    assert reasons[0] == "r1c1 has no candidates"
    assert [ninefold.solve(row).reason for row in rows[:2]] == reasons[:2]
    assert ninefold.solve(rows[2]).reason is None


def test_an_explanation(texts):
    record, told = json.loads(*run("explain -f json", texts[:1])), ninefold.explain(texts[0])
    for name in ("status", "rating", "level", "technique"):
        assert getattr(told, name) == record[name]
    assert [step.sentence for step in told.steps] == [step["sentence"] for step in record["steps"]]
