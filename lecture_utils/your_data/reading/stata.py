"""A Stata file, which states its own names and types."""

import io
import struct
from warnings import catch_warnings

import pandas as pd

from .grid import wanted_rows
from .options import Account, Options, TableError


def is_stata(name: str, content: bytes) -> bool:
    """Before Stata 13, a file began with only its version's number."""
    return content.startswith(b"<stata_dta>") or (".dta" in name.lower() and b"\0" in content[:4])


def read_stata(content: bytes, options: Options, account: Account) -> pd.DataFrame:
    """Values that have labels become categories. Rows count from 1, as they do in Stata."""
    try:
        with catch_warnings(action="ignore"):
            table = pd.read_stata(io.BytesIO(content), preserve_dtypes=False)
    except (ValueError, LookupError, OverflowError, struct.error) as error:
        raise TableError(f"This Stata file cannot be read: {error}") from error
    table.index = pd.RangeIndex(1, len(table) + 1, name="row")
    rows = wanted_rows(pd.Series(table.shape[1], table.index), options, account)
    return table.loc[rows.index].replace("", None)
