"""The lecture's methods on your own table: live with `choose` and `show`, or called from code."""

from collections.abc import Callable
from os import PathLike
from typing import Any

import pandas as pd

from .examples import example
from .form.chosen import ChosenTable
from .form.section import show_section
from .form.table_picker import show_picker
from .models.correlation import correlate
from .models.distributions import fit_distributions
from .models.glm import fit_logistic, fit_poisson
from .models.least_squares import fit_ols
from .models.penalized import fit_penalized
from .models.resampling import resample
from .models.result import Result
from .previews import preview
from .reading.tables import read_table

__all__ = [
    "choose",
    "chosen",
    "correlate",
    "example",
    "fit_distributions",
    "fit_logistic",
    "fit_ols",
    "fit_penalized",
    "fit_poisson",
    "preview",
    "read_table",
    "resample",
    "show",
]

_ANALYSES = (
    *(fit_distributions, resample, correlate),
    *(fit_ols, fit_penalized, fit_logistic, fit_poisson),
)
# One for the kernel, so that sections still follow the picker after its cell has run again.
_chosen = ChosenTable()


def choose(source: str | PathLike[str] | pd.DataFrame | None = None, **options: Any) -> None:
    """Show the table picker, opened on a file (with `read_table`'s options) or a DataFrame."""
    show_picker(_chosen, source, options)


def show(analysis: Callable[..., Result]) -> None:
    """Show an analysis, such as `your_data.fit_ols`, live on whichever table is chosen."""
    if analysis not in _ANALYSES:
        names = ", ".join(f"your_data.{known.__name__}" for known in _ANALYSES)
        raise TypeError(f"Pass one of these, without (...): {names}.")
    show_section(_chosen, analysis)


def chosen() -> pd.DataFrame:
    """A copy of the chosen table. A file's rows keep the numbers that a spreadsheet gives them."""
    _chosen.refresh()
    if _chosen.table is None:
        raise ValueError(f"There is no table yet. See the table picker. {_chosen.problem}")
    return _chosen.table.copy()


def __dir__() -> list[str]:
    return __all__
