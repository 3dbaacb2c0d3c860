"""Write results where they can replace nothing, in a form that a spreadsheet will not run."""

import csv
from collections.abc import Mapping
from itertools import count
from pathlib import Path

import pandas as pd

from ...kit.files import spreadsheet_safe


def write_new_folder(wanted: Path, files: Mapping[str, bytes]) -> Path:
    """Under the wanted name if it is free, or else as "name 2", "name 3" and so on."""
    wanted = wanted.expanduser()
    if wanted.name in ("", ".."):
        wanted /= "results"
    for number in count(1):
        folder = wanted.with_name(f"{wanted.name} {number}") if number > 1 else wanted
        if not (folder.exists() or folder.is_symlink()):
            break
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def csv_bytes(table: pd.DataFrame, index_name: str) -> bytes:
    """Text is quoted, so that no spreadsheet splits it, and marked so that Excel reads UTF-8."""
    names = [table.index.name or index_name, *table.columns]
    columns = [table.index.to_flat_index().to_series(), *(cells for _, cells in table.items())]
    safe = {
        n: c.array if c.dtype.kind in "biuf" else c.astype(object).map(spreadsheet_safe).array
        for n, c in enumerate(columns)
    }
    header = [spreadsheet_safe(str(name)) for name in names]
    text = pd.DataFrame(safe).to_csv(index=False, header=header, quoting=csv.QUOTE_NONNUMERIC)
    return text.encode("utf-8-sig")
