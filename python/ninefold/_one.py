"""Solving, counting, rating and canonicalising one puzzle."""

import json

from ninefold import _arguments, _native
from ninefold._arguments import Alphabet, Box, Scale
from ninefold._puzzle import Puzzle, PuzzleLike, read, wrap
from ninefold._results import Count, Rating, Verdict


def solve(
    puzzle: PuzzleLike,
    *,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Verdict:
    """Solves a puzzle, and proves whether the solution is the only one.

    Args:
        puzzle: Anything that `Puzzle` takes, as are `box` and `alphabet`.
        timeout: Seconds, or `math.inf`. The default is about a minute's work.
        threads: The default is every core.
    """
    native = read(puzzle, _arguments.reading(box, alphabet))
    status, found, reason = _native.solve(native, _arguments.run(timeout, threads))
    solutions = tuple(wrap(solution, native) for solution in found)
    solution = solutions[0] if status == "unique" else None
    examples = solutions if status == "multiple" else ()
    return Verdict(wrap(native), status, solution, examples, reason)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Count:
    """Counts a puzzle's solutions, up to `limit`; None lifts it. The rest is as for `solve`."""
    native = read(puzzle, _arguments.reading(box, alphabet))
    return Count(*_native.count(native, _arguments.limit(limit), _arguments.run(timeout, threads)))


def rate(
    puzzle: PuzzleLike,
    *,
    scale: Scale = "se",
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Rating:
    """Proves a puzzle unique, and rates it.

    Args:
        puzzle: As for `solve`, as are the arguments after `scale`.
        scale: "se" is Sudoku Explainer's. "sukaku" is SukakuExplainer's, as on Sudoku Exchange.
    """
    native = read(puzzle, _arguments.reading(box, alphabet))
    status, fields = _native.rate(native, scale, _arguments.run(timeout, threads))
    return Rating(status, **json.loads(fields) or {})


def canon(
    puzzle: PuzzleLike, *, box: Box | None = None, alphabet: Alphabet | None = None
) -> Puzzle:
    """The minlex form, which two puzzles share exactly if they are the same up to symmetry.

    Raises:
        ValueError: It is larger than 9×9, a pencilmark puzzle or a variant.
    """
    return wrap(_native.canon(read(puzzle, _arguments.reading(box, alphabet))))
