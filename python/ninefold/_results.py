"""What the calls return.

`_one` and `_many` must go on importing these classes, since stored pickles look for them there. A
field that is added needs a default, which such a pickle then has.
"""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ninefold._notebook import figure
from ninefold._puzzle import Puzzle


@dataclass(frozen=True)
class Verdict:
    """What `solve` found. It is true only if the puzzle is unique.

    Attributes:
        puzzle: The puzzle.
        status: "unique", "multiple", "none" or "timeout".
        solution: The solution if it is unique, and None otherwise.
        examples: Two of the solutions if there are several, and empty otherwise.
        reason: Why there is no solution, where givens clash or a cell has no candidates.
    """

    puzzle: Puzzle = field(repr=False)
    status: str
    solution: Puzzle | None
    examples: tuple[Puzzle, ...]
    reason: str | None

    def __bool__(self) -> bool:
        return self.status == "unique"

    def _repr_svg_(self) -> str:
        return (self.solution or self.puzzle)._repr_svg_()

    def _repr_html_(self) -> str:
        pictures = [self._repr_svg_()]
        if self.examples:
            differing = np.argwhere(np.not_equal(*map(np.asarray, self.examples))) + 1
            cells = [(row, column) for row, column in differing.tolist()]
            pictures = [self.puzzle._native.svg(it._native, cells) for it in self.examples]
        return figure(self.status + (f": {self.reason}" if self.reason else ""), pictures)


@dataclass(frozen=True)
class Count:
    """What `count` found.

    Attributes:
        status: "unique", "multiple", "none" or "timeout"; "solved" when a limit of 1 was reached.
        count: The number of solutions, up to the limit. None after a time-out.
        limit_reached: Whether there may be more.
    """

    status: str
    count: int | None
    limit_reached: bool


@dataclass(frozen=True)
class Rating:
    """What `rate` found. Unless the status is "unique", the rest is None.

    Attributes:
        status: "unique", "multiple", "none" or "timeout"; "unrated" when no technique applies.
        rating: The hardest step, on Sudoku Explainer's scale (ER).
        pearl: The hardest step up to the first placement (EP).
        diamond: The first step (ED).
        level: "easy", "medium", "hard", "expert" or "extreme".
        technique: The hardest step's technique. A full grid has none.
    """

    status: str
    rating: float | None = None
    pearl: float | None = None
    diamond: float | None = None
    level: str | None = None
    technique: str | None = None


@dataclass(frozen=True, eq=False)
class _Rows:
    status: NDArray[np.object_]
    errors: dict[int, str] = field(repr=False)

    def __len__(self) -> int:
        return len(self.status)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Its arrays as a table, for `polars.DataFrame` and `pyarrow.table`. It needs PyArrow.

        Polars takes the type of an array of objects from its first row, which may be None.
        """
        import pyarrow as pa

        columns = {}
        for name, values in vars(self).items():
            if not isinstance(values, np.ndarray):
                continue
            if values.ndim > 1:
                cells = math.prod(values.shape[1:])
                columns[name] = pa.FixedSizeListArray.from_arrays(values.ravel(), cells)
            else:
                kind = pa.string() if values.dtype == object else None
                columns[name] = pa.array(values, kind, from_pandas=True)
        columns["errors"] = pa.array(map(self.errors.get, range(len(self))), pa.string())
        return pa.table(columns).__arrow_c_stream__(requested_schema)


@dataclass(frozen=True, eq=False)
class Verdicts(_Rows):
    """What `solve_many` found.

    Attributes:
        status: "unique", "multiple", "none", "timeout" or "invalid".
        errors: Why each invalid row is so, by its position.
        solutions: For numbers, uint8 in the input's shape; for text, strings. A row that is not
            unique has zeros, or None.
    """

    solutions: NDArray[Any]


@dataclass(frozen=True, eq=False)
class Counts(_Rows):
    """What `count_many` found.

    Attributes:
        status: As for `count`, or "invalid".
        errors: Why each invalid row is so, by its position.
        counts: The number of solutions, up to the limit; -1 if invalid or out of time.
        limit_reached: Whether there may be more.
    """

    counts: NDArray[np.int64]
    limit_reached: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Ratings(_Rows):
    """What `rate_many` found. A row whose status is not "unique" has NaN and None.

    Attributes:
        status: As for `rate`, or "invalid".
        errors: Why each invalid row is so, by its position.
        ratings, pearls, diamonds: ER, EP and ED.
        levels, techniques: The level, and the hardest step's technique.
    """

    ratings: NDArray[np.float64]
    pearls: NDArray[np.float64]
    diamonds: NDArray[np.float64]
    levels: NDArray[np.object_]
    techniques: NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Canons(_Rows):
    """What `canon_many` made.

    Attributes:
        status: "ok" or "invalid".
        errors: Why each invalid row is so, by its position.
        puzzles: The minlex forms, in the manner of `Verdicts.solutions`.
    """

    puzzles: NDArray[Any]


@dataclass(frozen=True, eq=False)
class Shuffles(_Rows):
    """What `shuffle_many` made. Row `i` is a copy of the input's row `i // copies`.

    Attributes:
        status: "ok" or "invalid".
        errors: Why each invalid row is so, by its position.
        puzzles: The copies, in the manner of `Verdicts.solutions`.
        solutions: Their solutions, if the originals' were given.
        seed: The seed that repeats them.
    """

    puzzles: NDArray[Any]
    solutions: NDArray[Any] | None
    seed: int
