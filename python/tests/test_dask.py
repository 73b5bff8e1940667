"""The Dask extra, on a real cluster of two worker processes."""

import bz2
import csv
import gzip
import io
import lzma
from pathlib import Path

import fsspec
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from crash import crashing
from moto.server import ThreadedMotoServer
from support import EMPTY

import ninefold
import ninefold.dask


@pytest.fixture(scope="module")
def loose(made):
    """A puzzle with thousands of solutions, and their number."""
    grid = made.puzzles[0].ravel().copy()
    while (found := ninefold.count(grid, limit=None)).count < 10_000:
        grid[grid.nonzero()[0][0]] = 0
    return grid, found


@pytest.fixture
def frame(texts):
    puzzles = [*texts[:150], "123", None]
    return pd.DataFrame({"id": [f"{row:04}" for row in range(152)], "quizzes": puzzles})


def read_csvs(files):
    tables = [pd.read_csv(it, dtype=str, keep_default_na=False, na_values=[""]) for it in files]
    return pd.concat(tables, ignore_index=True)


def assert_labelled(result, frame):
    """Every row is there once, in order, with what one process gives it."""
    solved, rated = ninefold.solve_many(frame.quizzes), ninefold.rate_many(frame.quizzes)
    expected = frame.assign(
        ninefold_status=rated.status,
        ninefold_solution=solved.solutions,
        ninefold_rating=rated.ratings,
        ninefold_level=rated.levels,
    )
    result = result.astype({"ninefold_rating": float})
    assert result[expected.columns].to_csv() == expected.to_csv()
    assert result.ninefold_reason.dropna().index.tolist() == list(solved.errors)


def test_every_kind_of_count(client, texts):
    for puzzle, limit in [(texts[0], None), (texts[0], 1), (texts[7], None), ("." * 16, 100)]:
        found = ninefold.dask.count(puzzle, client=client, limit=limit)
        assert found == ninefold.count(puzzle, limit=limit)
    assert ninefold.dask.count(EMPTY, client=client, timeout=0.05).count is None


def test_counts_are_exact_when_parts_are_split_again_and_a_worker_is_killed(
    client, loose, tmp_path
):
    grid, expected = loose
    before = client.cluster.scheduler.n_tasks
    assert ninefold.dask.count(grid, client=client) == expected
    unsplit = client.cluster.scheduler.n_tasks - before
    with crashing(client, tmp_path / "crashed"):
        assert ninefold.dask.count(grid, client=client, split_after=1e-9) == expected
    assert client.cluster.scheduler.n_tasks - before > 10 * unsplit


def test_labelling_survives_a_killed_worker(client, frame, tmp_path):
    source, out = tmp_path / "in.csv", tmp_path / "out"
    frame.to_csv(source, index=False)
    with crashing(client, tmp_path / "crashed"):
        done = ninefold.dask.label(source, out, column="quizzes", client=client, partition_size=999)
    assert done.written > 10 and list(map(str, sorted(out.glob("*.csv")))) == done.files
    assert_labelled(read_csvs(done.files), frame)


def test_a_restart_writes_only_what_is_missing(client, frame, tmp_path):
    source, out = tmp_path / "in.csv", tmp_path / "out"
    frame.to_csv(source, index=False)
    options = {"column": "quizzes", "client": client, "partition_size": 3000}
    lost, *kept = map(Path, ninefold.dask.label(source, out, **options).files)
    unfinished = lost.rename(out / f".{lost.name}.{'0' * 32}.partial")
    inodes = [path.stat().st_ino for path in kept]

    done = ninefold.dask.label(source, out, **options)
    assert (done.written, done.skipped) == (1, len(kept)) and not unfinished.exists()
    assert inodes == [path.stat().st_ino for path in kept]
    assert_labelled(read_csvs(done.files), frame)

    with pytest.raises(FileExistsError, match="partition_size was 3000"):
        ninefold.dask.label(source, out, **{**options, "partition_size": 2000})
    frame[1:].to_csv(source, index=False)
    with pytest.raises(FileExistsError, match=r"in\.csv was"):
        ninefold.dask.label(source, out, **options)


def test_parquet_keeps_its_types_and_its_folders(client, frame, tmp_path):
    frame["votes"] = pd.array([None, 2**60 + 1] * 76, "Int64")
    for name, rows in [("a", frame[:100]), ("b", frame[100:]), ("c", frame[:0])]:
        (tmp_path / "in" / f"set={name}").mkdir(parents=True)
        rows.to_parquet(tmp_path / "in" / f"set={name}" / "part.parquet", row_group_size=30)
    options = {"column": "quizzes", "client": client, "partition_size": 1}
    done = ninefold.dask.label(tmp_path / "in", tmp_path / "out", **options)
    result = pd.read_parquet(tmp_path / "out")
    assert done.written == 7 and result["set"].tolist() == ["a"] * 100 + ["b"] * 52
    assert_labelled(result, frame)


def test_parquet_lists_and_the_other_labels(client, mixed, tmp_path):
    grids = mixed[0][:10]
    table = pa.table({"cells": [*grids.tolist(), None, None]})
    pq.write_table(table, tmp_path / "in.parquet", row_group_size=10)
    options = {"labels": ["canon", "count", "solve"], "limit": 2, "partition_size": 1}
    ninefold.dask.label(
        tmp_path / "*.parquet", tmp_path / "out", column="cells", client=client, **options
    )
    result = pq.read_table(tmp_path / "out").to_pydict()
    assert result["ninefold_count"] == [1, 1, 1, 2, 1, 1, 1, 0, 1, 1, None, None]
    assert result["ninefold_canonical"][:10] == ninefold.canon_many(grids).puzzles.tolist()
    assert result["ninefold_solution"][2:4] == [
        ninefold.solve_many(grids).solutions[2].tolist(),
        None,
    ]


def test_awkward_csv_loses_nothing(client, texts, tmp_path):
    row = texts[0].encode()
    pattern = b'\xef\xbb\xbfp;note\r\n%b;"a;\n""b"""\r\n\r\n%b\r\n%b;c;d\r\n%b;caf\xe9'
    (tmp_path / "in.csv.gz").write_bytes(gzip.compress(pattern % (row, row, row, row)))
    options = {"column": "p", "labels": "count", "client": client}
    done = ninefold.dask.label(tmp_path / "in.csv.gz", tmp_path / "out", **options)
    with open(done.files[0], encoding="latin-1", newline="") as file:
        rows = [row[1:3] for row in csv.reader(file, delimiter=";")]
    assert rows[1:] == [
        ['a;\n"b"', "unique"],
        ["", "invalid"],
        ["c;d", "invalid"],
        ["café", "unique"],
    ]


def test_a_cut_through_a_quoted_field_is_an_error(client, texts, tmp_path):
    (tmp_path / "in.csv").write_text(f'p,note\n{texts[0]},"one\ntwo"\n')
    with pytest.raises(ValueError, match=r"in\.csv: line 2.*partition_size=None"):
        ninefold.dask.label(
            tmp_path / "in.csv", tmp_path / "out", column="p", client=client, partition_size=60
        )


def test_mistakes_are_refused_before_anything_is_written(frame, tmp_path):
    source, out = tmp_path / "in.csv", tmp_path / "out"
    frame.to_csv(source, index=False)
    with pytest.raises(ValueError, match=r"no column 'puzzle' among \['id', 'quizzes'\]"):
        ninefold.dask.label(source, out, column="puzzle")
    with pytest.raises(ValueError, match="labels"):
        ninefold.dask.label(source, out, column="quizzes", labels=["grade"])
    with pytest.raises(FileNotFoundError, match="absent"):
        ninefold.dask.label(tmp_path / "absent.csv", out, column="quizzes")
    with pytest.raises(FileExistsError, match="holds the source"):
        ninefold.dask.label(source, tmp_path, column="quizzes")
    assert not out.exists()
    out.mkdir()
    (out / "thesis.txt").touch()
    with pytest.raises(FileExistsError, match="not empty"):
        ninefold.dask.label(source, out, column="quizzes")


def count_into(out, source, client, **options):
    return ninefold.dask.label(source, out, column="p", labels="count", client=client, **options)


@pytest.mark.parametrize("partition_size", [None, 150])
@pytest.mark.parametrize(
    "notes",
    [
        ['"Hard" one', "plain"],
        ['"unclosed', "plain", "plain"],
        ["plain", '"unclosed'],
        ['"one', "plain", '"two', "plain", '"three'],
        ['"unclosed', "plain", '12" ruler', "plain"],
    ],
)
def test_a_stray_quote_is_text(client, texts, tmp_path, notes, partition_size):
    source = tmp_path / "in.csv"
    source.write_text("p,note\n" + "".join(f"{texts[0]},{note}\n" for note in notes))
    done = count_into(tmp_path / "out", source, client, partition_size=partition_size)
    result = read_csvs(done.files)
    assert result.note.tolist() == notes and set(result.ninefold_status) == {"unique"}


def test_an_unclosed_quote_spares_later_quoted_fields(client, texts, tmp_path):
    notes = ['"unclosed', '"a, b"', '"unclosed', "", '"two\nlines"', "plain"]
    source = tmp_path / "in.csv"
    source.write_text("note,p\n" + "".join(f"{note},{texts[0]}\n" for note in notes))
    result = read_csvs(count_into(tmp_path / "out", source, client).files).fillna("")
    assert result.note.tolist() == ['"unclosed', "a, b", '"unclosed', "", "two\nlines", "plain"]
    assert set(result.ninefold_status) == {"unique"}


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
def test_cells_stay_text(client, texts, tmp_path, delimiter):
    guarded = {
        "=1+1": "'=1+1",
        " @a": "' @a",
        "=caf\xe9\x07": "'=caf\xe9\\u{7}",
        "\x1b[31m": "\\u{1b}[31m",
        "a\rb": "a\\rb",
        "a;=1+1|b,c": "a;=1+1|b,c",
        "-1.5": "-1.5",
    }
    source, dashed = tmp_path / "in.csv", texts[0].replace("0", "-")
    with open(source, "w", encoding="latin-1", newline="") as file:
        rows = [["p", "=name"], *([dashed, note] for note in guarded)]
        csv.writer(file, delimiter=delimiter).writerows(rows)
    written = Path(count_into(tmp_path / "out", source, client).files[0]).read_text("latin-1")
    header, *rows = csv.reader(written.splitlines(), delimiter=delimiter)
    assert header[1] == "'=name" and '"a;=1+1|b,c"' in written
    assert [row[:3] for row in rows] == [[dashed, note, "unique"] for note in guarded.values()]


@pytest.fixture(scope="module")
def s3():
    """The storage options of a mock S3 on loopback, with a bucket called "data"."""
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    host, port = server.get_host_and_port()
    # With keys and a region given, the client looks nowhere else for them.
    options = {"endpoint_url": f"http://{host}:{port}", "key": "mock", "secret": "mock"}
    options["client_kwargs"] = {"region_name": "eu-west-1"}
    fsspec.filesystem("s3", **options).mkdir("data")
    yield options
    server.stop()


@pytest.mark.parametrize("name", ["in.csv", "in.csv.gz", "in.csv.zst", "in.parquet"])
def test_a_remote_file_is_labelled_and_resumed(client, s3, frame, name):
    fs, text = fsspec.filesystem("s3", **s3), frame.to_csv(index=False).encode()
    content = {
        "in.csv": text,
        "in.csv.gz": gzip.compress(text),
        "in.csv.zst": pa.compress(text, "zstd", asbytes=True),
        "in.parquet": frame.to_parquet(row_group_size=60),
    }
    fs.pipe(f"data/{name}", content[name])
    urls = f"s3://data/{name}", f"s3://data/labelled/{name}"
    options = {"column": "quizzes", "client": client, "partition_size": 5000, "storage_options": s3}
    files = ninefold.dask.label(*urls, **options).files
    assert len(files) == (3 if name in ("in.csv", "in.parquet") else 1)
    fs.rm(files[-1])
    done = ninefold.dask.label(*urls, **options)
    assert (done.written, done.skipped) == (1, len(files) - 1)
    parts = [io.BytesIO(fs.cat_file(path)) for path in files]
    if name == "in.parquet":
        assert_labelled(pd.concat(map(pd.read_parquet, parts), ignore_index=True), frame)
    else:
        assert_labelled(read_csvs(parts), frame)


def test_a_changed_file_is_redone_alone_and_others_are_named(client, texts, tmp_path):
    source, out = tmp_path / "in", tmp_path / "out"
    source.mkdir()
    for name in ("a.csv", "b.csv"):
        (source / name).write_text(f"p\n{texts[0]}\n")
    Path(count_into(out, source, client).files[1]).unlink()
    (source / "b.csv").write_text(f"p\n{texts[0]}\n{texts[1]}\n")
    (source / "c.parq").touch()
    with pytest.warns(UserWarning, match=r"passed over.*c\.parq"):
        done = count_into(out, source, client)
    assert (done.written, done.skipped, len(read_csvs(done.files))) == (1, 1, 3)


@pytest.mark.parametrize(
    ("extension", "compress"),
    [
        ("gz", gzip.compress),
        ("bz2", bz2.compress),
        ("xz", lzma.compress),
        ("zst", lambda text: pa.compress(text, "zstd", asbytes=True)),
    ],
)
def test_compressed_files_are_read_or_named_as_damaged(
    client, texts, tmp_path, extension, compress
):
    source, packed = tmp_path / f"in.csv.{extension}", compress("\n".join(["p", *texts]).encode())
    source.write_bytes(packed)
    done = count_into(tmp_path / "out", source, client, limit=2, partition_size=1000)
    assert read_csvs(done.files).p.tolist() == list(texts)
    for damaged in (packed[: len(packed) // 2], b"p\nnot compressed at all\n"):
        source.write_bytes(damaged)
        with pytest.raises(ValueError, match=rf"in\.csv\.{extension}: "):
            count_into(tmp_path / "other", source, client, limit=2)


def test_parquet_keeps_consecutive_ids(client, texts, tmp_path):
    ids = pd.RangeIndex(1000, 1020, 2, name="id")
    pd.DataFrame({"p": texts[:10]}, ids).to_parquet(tmp_path / "in.parquet", row_group_size=4)
    done = count_into(tmp_path / "out", tmp_path / "in.parquet", client, partition_size=1)
    for result in (pd.concat(map(pd.read_parquet, done.files)), pd.read_parquet(tmp_path / "out")):
        assert (result.index.name, result.index.tolist()) == ("id", ids.tolist())


@pytest.mark.parametrize("row_group_size", [1, 100])
def test_a_lists_labels_do_not_depend_on_its_neighbours(client, made, tmp_path, row_group_size):
    large = made.puzzles[0].ravel().tolist()
    table = pa.table({"p": [large, [1, 2, 3], [0] * 16, [], [None] * 81, None, large]})
    pq.write_table(table, tmp_path / "in.parquet", row_group_size=row_group_size)
    count_into(tmp_path / "out", tmp_path / "in.parquet", client, partition_size=1)
    counts = pq.read_table(tmp_path / "out")["ninefold_count"].to_pylist()
    assert counts == [1, None, 288, None, None, None, 1]
