"""Checks that share no code with the package."""

import os
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]

COMMAND = os.environ.get("NINEFOLD_COMMAND")

EMPTY = "." * 81


def example(name):
    return (ROOT / "examples" / name).read_text()


def lines(grids):
    """A line for each grid up to 9×9, with 0 for a blank."""
    return ["".join(map(str, np.ravel(grid))) for grid in grids]


def solves(solutions, puzzles, box=(3, 3)):
    """Whether every solution is a full, valid grid that keeps its puzzle's givens."""
    height, width = box
    size = height * width
    grids = np.asarray(solutions).reshape(-1, size, size)
    givens = np.asarray(puzzles).reshape(grids.shape)
    boxes = grids.reshape(-1, width, height, height, width).swapaxes(2, 3).reshape(grids.shape)
    houses = np.sort([grids, grids.swapaxes(1, 2), boxes])
    is_valid = (houses == np.arange(1, size + 1)).all()
    return len(grids) > 0 and is_valid and ((givens == 0) | (givens == grids)).all()
