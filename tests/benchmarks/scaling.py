"""How time and memory grow with a student's table: `python -m tests.benchmarks.scaling`.

Each step runs on 20 columns at two lengths. Time is the least CPU time of several runs, taken in
turn with the other steps', and includes an analysis's first picture. Memory is the peak that
tracemalloc sees in one more run. Then wide tables are read and fitted, up to each limit and past
it. Name `csv`, `xlsx`, `analyses` or `wide` to measure only those.
"""

import gzip
import sys
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from openpyxl import Workbook

from lecture_utils import read_table, your_data
from lecture_utils.your_data.models.penalized import MOST_TERMS
from lecture_utils.your_data.reading.files import MAX_COLUMNS
from lecture_utils.your_data.reading.options import TableError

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


def with_text(table):
    """An identifier, a date, a category that needs quoting and a column with gaps."""
    rng, rows = np.random.default_rng(1), len(table)
    return table.assign(
        x0=[f"P{n}" for n in range(rows)],
        x1=rng.choice(pd.date_range("2020-01-01", periods=1500).strftime("%Y-%m-%d"), rows),
        x2=rng.choice(["Ayr", "Ely, Cambs", "Rye", "Zürich"], rows),
        x3=table["x3"].mask(rng.random(rows) < 0.05),
    )


def csv_steps(table, folder):
    files = {
        "numbers": (table, {}),
        "with text": (with_text(table), {}),
        "decimal commas": (table, {"sep": ";", "decimal": ","}),
    }
    steps = {}
    for name, (content, dialect) in files.items():
        content.to_csv(file := folder / f"{name}.csv", index=False, **dialect)
        steps[f"{name}: pandas"] = partial(pd.read_csv, file, **dialect)
        steps[f"{name}: ours"] = partial(read_table, file)
    return steps


def xlsx_steps(table, folder):
    book = Workbook()
    book.active.append(list(table))
    for row in table.itertuples(index=False):
        book.active.append(row)
    book.save(file := folder / "table.xlsx")
    return {"xlsx": partial(read_table, file)}


def analysis_steps(table, _):
    def analyse(analysis):
        return analysis(table, *ANALYSES[analysis]).demo.render().image

    return {analysis.__name__: partial(analyse, analysis) for analysis in ANALYSES}


PARTS = {"csv": (csv_steps, 7), "xlsx": (xlsx_steps, 1), "analyses": (analysis_steps, 3)}


def seconds(step):
    start = time.process_time()
    step()
    return time.process_time() - start


def megabytes(step):
    tracemalloc.start()
    step()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def costs(steps, runs):
    times = pd.DataFrame([map(seconds, steps.values()) for _ in range(runs)], columns=list(steps))
    table = pd.DataFrame({"seconds": times.min(), "MB": map(megabytes, steps.values())})
    peers = table["seconds"].get(table.index.str.replace("ours", "pandas")).to_numpy()
    return (
        table.assign(**{"× pandas": table["seconds"] / peers}) if ":" in table.index[0] else table
    )


def refuse(step, *arguments):
    with suppress(TableError):
        step(*arguments)
        raise AssertionError("It was not refused.")


def print_long(part, folder):
    make, runs = PARTS[part]
    short, long = (costs(make(simulate(n), folder), runs) for n in LENGTHS)
    columns = {f"{LENGTHS[0]:,} rows": short, f"{LENGTHS[1]:,} rows": long}
    columns["growth"] = (long / short)[["seconds", "MB"]]
    print(pd.concat(columns, axis=1).round(2).to_string(), end="\n\n", flush=True)


def print_wide(folder):
    def noise(rows, columns):
        values = np.random.default_rng(0).normal(size=(rows, columns))
        return pd.DataFrame(values.round(4)).add_prefix("x")

    def fit(analysis, table):
        return analysis(table, "x0", list(table)[1:]).demo.render().image

    reads = {}
    for width in (500, 5_000, MAX_COLUMNS):
        noise(200, width).to_csv(file := folder / f"{width}.csv", index=False)
        reads[f"200 × {width:,}: pandas"] = partial(pd.read_csv, file)
        reads[f"200 × {width:,}: ours"] = partial(read_table, file)
    noise(200, MAX_COLUMNS + 1).to_csv(too_wide := folder / "too_wide.csv", index=False)
    (huge := folder / "huge.csv.gz").write_bytes(gzip.compress(b"1,2\n" * 5_000_000) * 100)
    lasso, ols = partial(fit, your_data.fit_penalized), partial(fit, your_data.fit_ols)
    steps = {
        **{f"lasso, 2,000 × {n}": partial(lasso, noise(2000, n + 1)) for n in (50, MOST_TERMS)},
        **{f"OLS, 2,000 × {n}": partial(ols, noise(2000, n + 1)) for n in (250, 999)},
        "refusing a lasso with 999": partial(refuse, lasso, noise(2000, 1000)),
        "refusing a column too many": partial(refuse, read_table, too_wide),
        "refusing 2 GB, gzipped": partial(refuse, read_table, huge),
    }
    for each in (reads, steps):
        print(costs(each, 2).round(2).to_string(), end="\n\n", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or [*PARTS, "wide"]:
            if part == "wide":
                print_wide(Path(scratch))
            else:
                print_long(part, Path(scratch))
