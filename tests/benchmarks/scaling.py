"""How time and memory grow with a student's table: `python tests/benchmarks/scaling.py`.

Each step runs on 20 columns at two lengths. Time is the least CPU time of three runs, with an
analysis's first picture included. Memory is the peak that tracemalloc sees in a fourth run.
"""

import time
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from openpyxl import Workbook

from lecture_utils import read_table, your_data

LENGTHS = (20_000, 200_000)
PREDICTORS = [f"x{n}" for n in range(17)]
ANALYSES = {
    your_data.fit_distributions: ["y"],
    your_data.resample: ["y"],
    your_data.correlate: [PREDICTORS],
    your_data.fit_ols: ["y", PREDICTORS],
    your_data.fit_penalized: ["y", PREDICTORS],
    your_data.fit_logistic: ["yes", PREDICTORS],
    your_data.fit_poisson: ["count", PREDICTORS],
}


def simulate(rows):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, len(PREDICTORS)))
    signal = X[:, :4].sum(axis=1) / 4
    table = pd.DataFrame(X, columns=PREDICTORS).assign(
        yes=1 * (rng.logistic(size=rows) < signal),
        count=rng.poisson(np.exp(signal)),
        y=signal + rng.gamma(4, size=rows) + 5,
    )
    return table.round(5)


def save_workbook(table, file):
    book = Workbook()
    book.active.append(list(table))
    for row in table.itertuples(index=False):
        book.active.append(row)
    book.save(file)


def analyse(analysis, table):
    analysis(table, *ANALYSES[analysis]).demo.render()


def measure(step):
    """Seconds and megabytes."""
    times = []
    for _ in range(3):
        start = time.process_time()
        step()
        times.append(time.process_time() - start)
    tracemalloc.start()
    step()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def costs(rows, folder):
    table = simulate(rows)
    table.to_csv(folder / "table.csv", index=False)
    save_workbook(table, folder / "table.xlsx")
    steps = {f"read {k}": partial(read_table, folder / f"table.{k}") for k in ("csv", "xlsx")}
    steps |= {analysis.__name__: partial(analyse, analysis, table) for analysis in ANALYSES}
    return pd.DataFrame([measure(step) for step in steps.values()], steps, ["seconds", "MB"])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        short, long = (costs(rows, Path(scratch)) for rows in LENGTHS)
    columns = {f"{LENGTHS[0]:,} rows": short, f"{LENGTHS[1]:,} rows": long, "ratio": long / short}
    print(pd.concat(columns, axis=1).round(2).to_string())
