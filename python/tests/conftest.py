"""What the tests share. Puzzles are generated from fixed seeds."""

import os

import dask
import numpy as np
import pytest
from distributed import Client, LocalCluster
from support import lines

import ninefold

# S3 clients, here and in the workers, talk only to the mock that the tests start.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"


@pytest.fixture(scope="session")
def made():
    """Enough minimal puzzles to fill the lanes, and more than one chunk."""
    return ninefold.generate(1200, seed=1, minimal=True)


@pytest.fixture(scope="session")
def mixed(made):
    """Rows of every verdict as n×81, and each one's status."""
    grids = made.puzzles.reshape(-1, 81).copy()
    answers = made.solutions.reshape(-1, 81)
    status = np.full(len(grids), "unique", "U8")
    for row in range(3, len(grids), 10):
        grids[row, np.flatnonzero(grids[row])[0]] = 0
        status[row] = "multiple"
    for row in range(7, len(grids), 10):
        blank = np.flatnonzero(grids[row] == 0)[0]
        grids[row, blank] = answers[row, blank] % 9 + 1
        status[row] = "none"
    return grids, status


@pytest.fixture(scope="session")
def texts(mixed):
    return lines(mixed[0])


@pytest.fixture(scope="session")
def client():
    """A real cluster: two worker processes on loopback."""
    with (
        # A busy machine may be slow to replace a killed worker.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "200s"}),
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client
