"""Saves the first three example puzzles as other programs do, for tests/cli/reading.rs.

Run it in this folder, with `ninefold` on the path and pandas, pyarrow, polars, openpyxl and odfpy
installed.
"""

import datetime
import subprocess
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from openpyxl.styles import Border, Side


def ninefold(command: str) -> list[str]:
    arguments = ["ninefold", command, "../../../examples/puzzles.txt"]
    return subprocess.check_output(arguments, text=True).split()[:3]


def cells(lines: list[str]) -> np.ndarray:
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines])


puzzles = ninefold("convert")
solutions = ninefold("solve")
made = [datetime.datetime(2024, 1, day) for day in (29, 30, 31)]
table = pd.DataFrame({"made": made, "quiz": puzzles, "note": ['a,"b"\nc', None, "#"], "solution": solutions})

table.to_parquet("pandas.parquet")
pl.from_pandas(table).write_parquet("polars.parquet")
grids = cells(puzzles).reshape(-1, 9, 9).tolist()
nested = pa.table({"answer": cells(solutions).tolist(), "metadata": [{"puzzle": grid} for grid in grids]})
pq.write_table(nested, "nested.parquet", compression="gzip", data_page_version="2.0", row_group_size=2)
table.to_json("columns.json", date_format="iso")
table.to_excel("table.ods", index=False)

with pd.ExcelWriter("table.xlsx", engine="openpyxl") as book:
    pd.DataFrame({"About": ["Three puzzles", "with their", "solutions"]}).to_excel(book, sheet_name="Notes", index=False)
    table.to_excel(book, sheet_name="Puzzles", index=False)
    table.to_excel(book, sheet_name="Old", index=False)
    book.sheets["Old"].sheet_state = "hidden"

blocks = openpyxl.Workbook()
for grid in grids:
    sheet = blocks.create_sheet()
    for (row, column), digit in np.ndenumerate(grid):
        sheet.cell(row + 3, column + 2, int(digit) or None).border = Border(left=Side("thin"))
blocks.save("blocks.xlsx")

np.save("flat.npy", cells(puzzles).astype("uint8"))
np.save("fortran.npy", np.asfortranarray(cells(puzzles).reshape(-1, 9, 9).astype(">f4")))
np.save("pairs.npy", np.stack([cells(puzzles), cells(solutions)], axis=1).astype("int16"))
np.save("strings.npy", np.array(puzzles))
np.savez_compressed("one.npz", cells(puzzles))
with zipfile.ZipFile("table.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("data/table.csv", table.to_csv())
    archive.writestr("__MACOSX/data/._table.csv", "\0")
