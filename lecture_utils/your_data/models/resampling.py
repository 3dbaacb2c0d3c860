"""The central limit theorem, with one column as the population."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np
import pandas as pd

from ... import demos
from ...kit.figures.controls import choice
from ...stats.populations import SOURCES, Empirical
from .influence import column_influence
from .missing_codes import Missing
from .result import Result, repeatable
from .rows import complete_rows

SIZES = (1, 5, 30, 100, 1000)


@repeatable
def resample(
    table: pd.DataFrame, column: Hashable, *, missing: Missing = (), keep_totals: bool = False
) -> Result:
    """How the mean of n values, drawn from the column with replacement, approaches a normal."""
    rows = complete_rows(table, [column], 3, missing, keep_totals)
    x, (name,) = rows.values[:, 0], rows.names
    population = Empirical(x)
    skewness = np.mean(((x - x.mean()) / population.sigma) ** 3)
    means = pd.DataFrame(
        {
            "standard deviation of the mean": population.sigma / np.sqrt(SIZES),
            "skewness of the mean": skewness / np.sqrt(SIZES),
            "distance to normal": [population.distance(n) for n in SIZES],
        },
        index=pd.Index(SIZES, name="n"),
    )
    populations = {"your column": population} | {n: SOURCES[n] for n in ("uniform", "exponential")}
    picture = replace(
        demos.clt,
        controls=demos.clt.controls | {"source": choice("population", populations)},
        presets={f"n = {n}": {"n": n} for n in SIZES},
        predictions=(),
    )
    numbers = {"mean": x.mean(), "standard deviation": population.sigma, "skewness": skewness}
    title = f"Means of n draws from “{name}”"
    influence, headings = column_influence(rows), {"distance to normal": "Kolmogorov distance"}
    return Result.of(rows, title, means, numbers, [], picture, influence, headings=headings)
