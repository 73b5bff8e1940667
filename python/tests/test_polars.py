"""Polars columns in, and results out."""

import numpy as np
import polars as pl
import pyarrow as pa
import pytest

import ninefold

SMALL = "1..4.41.2..3.32."

CALLS = [
    ninefold.solve_many,
    ninefold.count_many,
    ninefold.rate_many,
    ninefold.canon_many,
    ninefold.shuffle_many,
]


@pytest.mark.parametrize("version", [pa.__version__, "17.0.0"])
@pytest.mark.parametrize("dtype", [pl.String, pl.Categorical, pl.Binary])
def test_a_column_of_text_is_read(dtype, version, monkeypatch):
    monkeypatch.setattr(pa, "__version__", version)
    solved = ninefold.solve_many(pl.Series([None, SMALL, "oops"]).cast(dtype))
    assert solved.solutions.tolist() == [None, "1234341221434321", None]


@pytest.mark.parametrize("call", CALLS)
def test_the_types_of_a_result_do_not_depend_on_its_rows(call, tmp_path):
    frames = [pl.DataFrame(call(rows)) for rows in ([SMALL], [None, SMALL], [None], [])]
    assert all(frame.schema == frames[0].schema for frame in frames)
    frames[1].write_parquet(tmp_path / "result.parquet")
    assert pl.read_parquet(tmp_path / "result.parquet").equals(frames[1])


def test_a_missing_result_is_null():
    assert pl.DataFrame(ninefold.rate_many([None, SMALL])).write_csv().splitlines() == [
        "status,ratings,pearls,diamonds,levels,techniques,errors",
        'invalid,,,,,,"missing, or not a string"',
        "unique,1.2,1.2,1.2,easy,hidden-single,",
    ]


def test_grids_of_numbers_are_flat_lists(made):
    solutions = pl.DataFrame(ninefold.solve_many(made.puzzles[:3]))["solutions"]
    assert np.array_equal(solutions.to_numpy(), made.solutions[:3].reshape(3, 81))
