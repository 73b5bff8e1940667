"""The bulk calls. Each result is made of arrays with a row for each row of the input."""

import json
from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ninefold import _arguments, _columns, _native
from ninefold._arguments import Alphabet, Box, Scale
from ninefold._columns import Column, Puzzles
from ninefold._results import Canons, Counts, Rating, Ratings, Shuffles, Verdicts


def solve_many(
    puzzles: Puzzles,
    *,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Verdicts:
    """Solves each row, and proves whether its solution is the only one.

    Args:
        puzzles: An array of integers (n×81 or n×9×9, and other sizes likewise), a list of strings,
            or a pandas or Arrow column. A bad or missing row is marked "invalid".
        box: Box height and width, as "2x3" or (2, 3).
        alphabet: What the symbols of text above 9×9 mean, where the text leaves it open.
        timeout: Seconds for each row, or `math.inf`. The default is about a minute's work.
        threads: The default is every core.

    Raises:
        TypeError: `puzzles` is of a type that cannot hold puzzles.
        ValueError: It has a shape that cannot.
    """
    column, run = _columns.read(puzzles), _arguments.run(timeout, threads)
    table = _native.solve_many(column.native, _arguments.reading(box, alphabet), run)
    return Verdicts(*_outcomes(table, column), _grids(table, column))


def count_many(
    puzzles: Puzzles,
    *,
    limit: int | None = 1_000_000,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Counts:
    """Counts each row's solutions, up to `limit`; None lifts it. The rest is as for `solve_many`."""
    column, run = _columns.read(puzzles), _arguments.run(timeout, threads)
    most = _arguments.limit(limit)
    table, counts = _native.count_many(column.native, _arguments.reading(box, alphabet), most, run)
    return Counts(*_outcomes(table, column), counts, counts >= most)


def rate_many(
    puzzles: Puzzles,
    *,
    scale: Scale = "se",
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Ratings:
    """Proves each row unique, and rates it. The arguments are as for `rate` and `solve_many`."""
    column, run = _columns.read(puzzles), _arguments.run(timeout, threads)
    reading = _arguments.reading(box, alphabet)
    table, codes, text = _native.rate_many(column.native, reading, scale, run)
    distinct = [Rating("", **found or {}) for found in json.loads(text)]
    arrays = {}
    # Each field of a rating becomes an array, whose name is the plural.
    for field in fields(Rating)[1:]:
        dtype = np.float64 if field.type in (float | None, int | None) else object
        values: NDArray[Any] = np.array([getattr(it, field.name) for it in distinct], dtype)
        arrays[f"{field.name}s"] = values.take(codes)
    status, errors = _outcomes(table, column)
    return Ratings(status, errors, **arrays)


def canon_many(
    puzzles: Puzzles,
    *,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    threads: int | None = None,
) -> Canons:
    """Each row's minlex form. The arguments are as for `solve_many`.

    Rows that are larger than 9×9, pencilmark puzzles and variants have none and are "invalid".
    """
    column, run = _columns.read(puzzles), _arguments.run(None, threads)
    table = _native.canon_many(column.native, _arguments.reading(box, alphabet), run)
    return Canons(*_outcomes(table, column), _grids(table, column))


def shuffle_many(
    puzzles: Puzzles,
    solutions: Puzzles | None = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    threads: int | None = None,
) -> Shuffles:
    """Random equivalents: digits relabelled, lines and bands reordered, the grid perhaps transposed.

    Args:
        puzzles: As for `solve_many`, as are the arguments after `seed`.
        solutions: A grid for each puzzle, which is changed along with it.
        copies: How many for each row. They come one after another.
        seed: The same seed and rows give the same copies. The default is a new one.
    """
    column, run = _columns.read(puzzles), _arguments.run(None, threads)
    answers = None if solutions is None else _columns.read(solutions)
    if answers is not None and answers.length != column.length:
        raise ValueError(f"{column.length} puzzles, but {answers.length} solutions")
    copies, seed = _arguments.whole("copies", copies, 1), _arguments.seed(seed)
    table, answer_table = _native.shuffle_many(
        column.native,
        None if answers is None else answers.native,
        _arguments.reading(box, alphabet),
        copies,
        seed,
        run,
    )
    if answers is not None:
        causes = {row: f"the solution is unreadable: {it}" for row, it in answers.causes.items()}
        column = replace(column, causes=causes | column.causes)
    status, errors = _outcomes(table, column, copies)
    shuffled = None if answers is None or answer_table is None else _grids(answer_table, answers)
    return Shuffles(status, errors, _grids(table, column), shuffled, seed)


def _outcomes(
    table: "_native.Table", column: Column, copies: int = 1
) -> tuple[NDArray[np.object_], dict[int, str]]:
    status, errors, _ = table
    for row, cause in column.causes.items():
        errors.update(dict.fromkeys(range(row * copies, (row + 1) * copies), cause))
    return status, errors


def _grids(table: "_native.Table", column: Column) -> NDArray[Any]:
    status, _, grids = table
    return grids if column.row_shape is None else grids.reshape(len(status), *column.row_shape)
