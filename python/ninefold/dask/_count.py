"""Counting one puzzle's solutions on a cluster.

A task either counts its part to the end or, throwing away what it had counted, splits it. So the
total is a sum over parts that share no solution, however often a task is run.
"""

import asyncio
import math
from contextlib import closing
from dataclasses import dataclass, replace

from distributed import Client

from ninefold import _arguments, _native
from ninefold._arguments import Alphabet, Box
from ninefold._puzzle import PuzzleLike, read
from ninefold._results import Count
from ninefold.dask import _cluster

_FIRST_PARTS_PER_THREAD = 8

# With many pieces to a split, few of the tasks are those whose work is thrown away.
_PIECES = 32

# Shorter tasks would cost more to schedule than to run.
_LEAST_SECONDS = 1.0


@dataclass(frozen=True)
class _Part:
    puzzle: _native.Puzzle
    limit: int
    seconds: float


def count(
    puzzle: PuzzleLike,
    *,
    client: Client | None = None,
    limit: int | None = None,
    split_after: float = 10.0,
    box: Box | None = None,
    alphabet: Alphabet | None = None,
    timeout: float | None = None,
) -> Count:
    """Counts a puzzle's solutions, in parts.

    Args:
        puzzle: Anything that `Puzzle` takes, as are `box` and `alphabet`.
        client: The cluster to use.
        limit: Stop at this many.
        split_after: Seconds after which a part is split again. Its pieces get twice as long, and
            at least a second.
        timeout: Seconds for the whole count. The default is no limit.
    """
    native = read(puzzle, _arguments.reading(box, alphabet))
    most, seconds = _arguments.limit(limit), _arguments.seconds("split_after", split_after)
    patience = math.inf if timeout is None else _arguments.seconds("timeout", timeout)
    total = 0
    with _cluster.connected(client) as cluster:
        first = _FIRST_PARTS_PER_THREAD * _cluster.threads(cluster)
        parts = _split(_Part(native, most, min(seconds, patience)), first)
        with closing(_cluster.results(cluster, _count_or_split, parts, patience)) as results:
            try:
                for found, pieces in results:
                    total += found
                    if total >= most:
                        return Count("solved" if most == 1 else "multiple", most, True)
                    parts.extend(pieces)
            except asyncio.TimeoutError:
                if timeout is None:
                    raise
                return Count("timeout", None, False)
    return Count({0: "none", 1: "unique"}.get(total, "multiple"), total, False)


def _count_or_split(part: _Part) -> tuple[int, list[_Part]]:
    _, found, _ = _native.count(part.puzzle, part.limit, (part.seconds, 1))
    if found is not None:
        return found, []
    # The time grows, so the splitting ends even where it makes the parts no easier.
    return 0, _split(replace(part, seconds=max(2 * part.seconds, _LEAST_SECONDS)), _PIECES)


def _split(part: _Part, pieces: int) -> list[_Part]:
    """The largest comes last, and so is taken first."""
    puzzles = _native.split(part.puzzle, pieces, (math.inf, 1))
    return [replace(part, puzzle=puzzle) for puzzle in reversed(puzzles)]
