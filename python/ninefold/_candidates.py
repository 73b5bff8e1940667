"""What is known of all a puzzle's solutions at once: their candidates, and roughly their number."""

import json
from dataclasses import dataclass, field

from ninefold import _arguments, _native
from ninefold._arguments import Alphabet, Box
from ninefold._notebook import figure
from ninefold._puzzle import Puzzle, PuzzleLike, read, wrap


@dataclass(frozen=True)
class Candidates:
    """What `candidates` found. After "none" or "timeout", it has only a status and any reason.

    Attributes:
        status: "ok", "none" or "timeout".
        puzzle: The pencilmark puzzle with these candidates and the same rules.
        digits: Each cell's candidates in rising order, the cells in reading order.
        counts: If they were asked for, how many solutions each of `digits` leaves, up to the limit.
        reason: For no solution, the givens and clues that cannot all hold.
    """

    status: str
    puzzle: Puzzle | None = field(default=None, repr=False)
    digits: tuple[tuple[int, ...], ...] | None = None
    counts: tuple[tuple[int, ...], ...] | None = None
    reason: str | None = None

    def _repr_html_(self) -> str:
        pictures = [] if self.puzzle is None else [self.puzzle._repr_svg_()]
        return figure(self.status + (f": {self.reason}" if self.reason else ""), pictures)


@dataclass(frozen=True)
class Estimate:
    """What `estimate` found.

    Attributes:
        status: "unique", "multiple", "none" or "timeout".
        seed: The seed that repeats it.
        estimate: Text such as "6.67e21", since it may be too large for a float. A small count is
            exact, and a whole number. If no sample reached a solution, it is a lower bound and "+".
        log10: Its common logarithm, unless it is 0 or only a lower bound.
        relative_error: Half the width of its 95% confidence interval, as a share of it. It is 0 for
            an exact count, and None if the samples are too few to tell.
        samples: How many samples were taken.
        hits: How many of them reached a solution.
    """

    status: str
    seed: int
    estimate: str | None = None
    log10: float | None = None
    relative_error: float | None = None
    samples: int = 0
    hits: int = 0


def candidates(
    puzzle: PuzzleLike,
    *,
    basic: bool = False,
    counts: bool = False,
    limit: int | None = 1000,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Candidates:
    """A puzzle's true candidates: the digits that each cell has in at least one solution.

    Args:
        puzzle: As for `solve`, as are the arguments after `limit`.
        basic: Instead give the pencilmarks that forums post, with no search.
        counts: Also count the solutions that each candidate leaves.
        limit: Where each of those counts stops; None lifts it.
    """
    if not isinstance(counts, bool):
        raise TypeError(f"counts must be True or False, not {counts!r}; limit takes a number")
    if basic and counts:
        raise ValueError("give basic or counts, not both")
    native = read(puzzle, _arguments.reading(box, alphabet))
    most = _arguments.limit(limit)
    run = _arguments.run(timeout, threads)
    status, found, reason = _native.candidates(native, basic, most if counts else None, run)
    if found is None:
        return Candidates(status, reason=reason)
    marked, digits, tallies = found
    counted = None if tallies is None else tuple(map(tuple, tallies))
    return Candidates(status, wrap(marked), tuple(map(tuple, digits)), counted)


def estimate(
    puzzle: PuzzleLike,
    *,
    samples: int = 20_000,
    seed: int | None = None,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Estimate:
    """Estimates a number of solutions that is too large to count, with an error bar.

    Args:
        puzzle: As for `solve`, as are the arguments after `seed`.
        samples: Four times as many halve the error.
        seed: The same seed gives the same estimate. The default is a new one.

    Raises:
        ValueError: It is larger than 32×32.
    """
    native = read(puzzle, _arguments.reading(box, alphabet))
    samples, seed = _arguments.whole("samples", samples, 1), _arguments.seed(seed)
    status, fields = _native.estimate(native, samples, seed, _arguments.run(timeout, threads))
    return Estimate(status, seed, **json.loads(fields) or {})
