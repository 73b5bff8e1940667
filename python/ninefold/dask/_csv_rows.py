"""Lines of CSV as rows, such that a stray quote spoils no other row."""

import csv
from collections.abc import Iterator
from itertools import chain

# The command's limit on one record.
LONGEST_ROW = 4 << 20


class CutRow(ValueError):
    """A row has a line break in a quoted field, and goes on past the end of the partition."""


def rows(
    lines: Iterator[str], beyond: Iterator[str], delimiter: str, width: int
) -> Iterator[list[str]]:
    """The rows that start in `lines`. `beyond` is the rest of the file.

    Several lines are one row only if their quotes close and they have `width` cells. Otherwise each
    is a row by itself.
    """
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_ROW))
    number = 0
    line = next(lines, None)
    while line is not None:
        number += 1
        row = _parsed(line, delimiter)
        if row is None:
            own: list[str] = []
            foreign: list[str] = []
            more = chain(_noting(lines, own), _noting(beyond, foreign))
            row = _parsed_with(line, more, delimiter)
            if row is None or len(row) != width:
                yield from filter(None, (_alone(it, delimiter) for it in [line, *own][:-1]))
                # The line that showed the fault may open a quote of its own.
                if own and not foreign:
                    number += len(own) - 1
                    line = own[-1]
                    continue
                row = _alone([line, *own][-1], delimiter)
            elif foreign:
                raise CutRow(f"line {number}")
            number += len(own)
        if row:
            yield row
        line = next(lines, None)


def _parsed(line: str, delimiter: str) -> list[str] | None:
    """The cells of `line`, if it is a whole row of valid CSV."""
    if '"' not in line:
        return _split(line, delimiter)
    return _parsed_with(line, iter(()), delimiter)


def _parsed_with(line: str, more: Iterator[str], delimiter: str) -> list[str] | None:
    """The row that starts with `line` and takes as many `more` as it needs, if it is valid."""
    try:
        return next(csv.reader(chain([line], more), delimiter=delimiter, strict=True))
    except csv.Error:
        return None


def _alone(line: str, delimiter: str) -> list[str]:
    """Where a line is no valid row, its quotes are text."""
    return _parsed(line, delimiter) or _split(line, delimiter)


def _split(line: str, delimiter: str) -> list[str]:
    text = line.rstrip("\r\n")
    return text.split(delimiter) if text else []


def _noting(lines: Iterator[str], taken: list[str]) -> Iterator[str]:
    """As many of `lines` as one row could have, each of which is added to `taken`."""
    room = LONGEST_ROW
    while room > 0 and (line := next(lines, None)) is not None:
        taken.append(line)
        room -= len(line)
        yield line
