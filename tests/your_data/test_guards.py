"""Totals and missing-value codes are named, from a file or a DataFrame. Data are left alone."""

import io

import numpy as np
import pandas as pd
import pytest

from lecture_utils import read_table, your_data
from lecture_utils.your_data.models.examples import ABOUT
from lecture_utils.your_data.models.missing_codes import likely_codes
from lecture_utils.your_data.models.screening import screen
from lecture_utils.your_data.reading.options import TableError

HEADER, DATA = "site,dose,yield\n", "A,1,12\nB,2,11\nC,3,16\nD,4,13\nE,5,18\n"
FIRST, SECOND = "A,1,12\nB,2,11\nC,3,16\n", "D,4,13\nE,5,18\n"
SUMMARISED = {
    "no label": DATA + ",15,70\n",
    "a longer label": DATA + "Total (n=5),15,70\n",
    "a label like the others": DATA + "F,15,70\n",
    "Hungarian": DATA + "Összesen,15,70\n",
    "Chinese": DATA + "合计,15,70\n",
    "on top": "Kaikki,15,70\n" + DATA,
    "one column only": DATA + ",,70\n",
    "a mean beside a sum": DATA + "All,3,70\n",
    "mean and SD": DATA + "Mean,3,14\nSD,1.58,2.92\n",
    "the same in Swahili": DATA + "Wastani,3,14\nMkengeuko,1.4,2.6\n",
    "describe": DATA
    + "count,5,5\nmean,3,14\nstd,1.581139,2.915476\nmin,1,11\n50%,3,13\nmax,5,18\n",
    "subtotals": FIRST + ",6,39\n" + SECOND + ",9,31\n",
    "subtotals and a total": FIRST + "Norr,6,39\n" + SECOND + "Söder,9,31\nAlla,15,70\n",
    "subtotals above their groups": "Norr,6,39\n" + FIRST + "Söder,9,31\n" + SECOND + ",15,70\n",
    "a count": DATA + "n,5,5\n",
    "one subtotal": FIRST + "Subtotal,6,39\n" + SECOND,
    "a group of one": FIRST + ",6,39\nD,4,13\n,4,13\nE,5,18\n,5,18\nTotal,15,70\n",
}


def frame(rows):
    return pd.read_csv(io.StringIO(HEADER + rows))


def assert_clean(fit):
    assert fit.table["coefficient"]["dose"] == pytest.approx(1.4)
    assert fit.numbers["R²"] == pytest.approx(49 / 85) and fit.rows_used == 5


@pytest.mark.parametrize("case", SUMMARISED)
def test_a_dataframe_s_summaries_are_named_and_left_out(case):
    table = frame(SUMMARISED[case])
    fit = your_data.fit_ols(table, "yield", "dose")
    assert_clean(fit)
    assert all("keep_totals=True" in reason for reason in fit.left_out) and not fit.warnings
    assert list(your_data.preview(table).left_out.index) == list(fit.left_out.index)
    kept = your_data.fit_distributions(table, "yield", keep_totals=True)
    assert kept.rows_used == len(table)


@pytest.mark.parametrize("case", SUMMARISED)
def test_a_file_s_summaries_are_asked_about(case, tmp_path):
    (file := tmp_path / "trial.csv").write_text(HEADER + SUMMARISED[case], "utf-8")
    with pytest.raises(TableError, match="looks like a summary") as caught:
        read_table(file)
    skip, keep = caught.value.fixes
    assert_clean(your_data.fit_ols(read_table(file, **skip), "yield", "dose"))
    assert your_data.fit_distributions(read_table(file, **keep), "yield").left_out.empty


@pytest.mark.parametrize("last", ["Wastani,3,14", "Total,16,99", "F,6,70"])
def test_a_doubtful_row_is_named_but_kept(last):
    table = frame(DATA + last)
    fit = your_data.fit_distributions(table if "F" not in last else table[["yield"]], "yield")
    assert fit.rows_used == 6 and "Row 5" in fit.warnings[0] and fit.warnings[0] in repr(fit)


@pytest.mark.parametrize("rounded", ["terms", "total", "to thousands"])
def test_rounded_totals_of_many_groups(rounded):
    rng = np.random.default_rng(0)
    exact = pd.DataFrame(rng.uniform(100, 9000, (120, 3))).assign(group=np.arange(120) // 12)
    sums = exact.groupby("group", as_index=False).sum()
    digits = {"terms": (0, 0), "total": (2, 0), "to thousands": (1, -3)}[rounded]
    table = pd.concat([exact.round(digits[0]), sums.round(digits[1]).assign(group=range(10))])
    table = table.set_axis(range(130)).sort_values("group", kind="stable")
    assert list(your_data.correlate(table, [0, 1]).left_out.index) == list(range(120, 130))


def test_totals_as_pandas_adds_them():
    table = your_data.example()
    table.loc["sum"], table.loc["mean"] = table.sum(), table.mean()
    assert list(your_data.resample(table, "bmi").left_out.index) == ["sum", "mean"]


HONEST = {
    **{name: lambda name=name: your_data.example(name) for name in ABOUT},
    "doubling": lambda: pd.DataFrame({"x": 2 ** np.arange(12), "y": 3 * 2 ** np.arange(12)}),
    "Fibonacci": lambda: pd.DataFrame({"x": range(8), "y": [1, 1, 2, 3, 5, 8, 13, 21]}),
    "a line": lambda: pd.DataFrame({"x": range(1, 8), "y": range(2, 16, 2)}),
    "a centre point": lambda: pd.DataFrame(
        {"a": [-1, 1, -1, 1, 0], "b": [-1, -1, 1, 1, 0], "y": [12, 17, 11, 24, 16]}
    ),
    "an outlier": lambda: frame(DATA + "F,14,75"),
    "an infinity": lambda: frame(DATA + "F,6,inf"),
    "repeats": lambda: frame(DATA.replace("A,1,12", "A,1,12\nA,1,12") + "E,5,18"),
    "Max of South Dakota": lambda: frame(DATA + "Max,6,19\nSD,7,15"),
    "doses of 1, 2 and 3": lambda: frame(
        "".join(f"{'ABCDEFGHIJ'[n // 3]},{n % 3 + 1},{10 + n * n % 13}\n" for n in range(30))
    ),
    "a repeated sum": lambda: pd.DataFrame({"x": [1, 2, 4] * 50, "y": [1.25, 2.5, 3.75] * 50}),
    "zeros": lambda: pd.DataFrame({"x": [0, 0, 0, 1, 0, 1, 0], "y": [0, 0, 0, 2, 1, 3, 0]}),
}


@pytest.mark.parametrize("case", HONEST)
def test_honest_tables_raise_no_alarm(case):
    assert screen(HONEST[case]()) == ([], {}, [])


def test_random_tables_lose_no_rows():
    rng = np.random.default_rng(0)
    draws = [
        lambda n: rng.integers(1, 6, n),
        lambda n: rng.normal(size=n).round(1),
        lambda n: np.sort(rng.lognormal(3, 1, n).round()),
        lambda n: rng.poisson(1.5, n),
    ]
    for n in rng.choice([5, 8, 30], 80):
        table = pd.DataFrame({k: draws[rng.integers(4)](n) for k in range(rng.integers(1, 4))})
        assert not any(summary.sure for summary in screen(table).summaries), table


@pytest.mark.parametrize("code", [-999, -99, -9999, 99, 999, 9999, -999.9, 999.99, 888, -32768])
def test_a_code_is_named_with_how_to_declare_it(code, tmp_path):
    (file := tmp_path / "trial.csv").write_text(f"{HEADER}{DATA}F,6,{code}\n", "utf-8")
    advice = f"missing={{'yield': [{code}]}}"
    assert advice in read_table(file).attrs["notes"][-1]
    fit = your_data.fit_ols(pd.read_csv(file), "yield", "dose")
    assert advice in fit.notes[0] and "to 1.4, and R² goes from" in fit.sway[0]
    assert_clean(your_data.fit_ols(pd.read_csv(file), "yield", "dose", missing={"yield": [code]}))
    assert_clean(your_data.fit_ols(read_table(file, missing=[code]), "yield", "dose"))


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([1, 2, 3, 4, 5, 9, 9, 9], [9]),
        ([1, 2, 3, 4, 5, 97, 98, 99], [97, 98, 99]),
        ([-999, 11, 12, 16, 9999], [-999, 9999]),
        ([-1, *range(18, 66)], [-1]),
        ([-99, 21_000, 48_000, 90_000], [-99]),
        ([*range(18, 66), 99, 99, 99], [99]),
        ([55, 71, 86, 99], []),
        ([49, 199, 450, 700, 999], []),
        (range(-1, 12), []),
        ([-99, -40, 3, 60], []),
        ([1, 2, 3, 4, 9], []),
    ],
)
def test_codes_are_told_from_measurements(values, codes):
    assert likely_codes(np.array(values, dtype=float)) == codes


def test_a_code_is_named_when_it_is_why_a_fit_is_refused():
    table = pd.DataFrame({"x": range(9), "y": [0, 1, 0, 1, 1, -99, 0, 1, 1]})
    for fit in (your_data.fit_logistic, your_data.fit_poisson):
        with pytest.raises(ValueError, match="code for a missing value"):
            fit(table, "y", "x")


def test_a_word_can_be_declared_missing(tmp_path):
    (file := tmp_path / "a.csv").write_text("x,t\nk.A.,a\nk.A.,k.A.\n3,b\n", "utf-8")
    table = read_table(file, missing="k.A.")
    assert table.isna().sum().tolist() == [2, 1] and table["x"].dtype == float


def test_the_preview_shows_rows_types_and_what_is_left_out(tmp_path):
    (file := tmp_path / "a.csv").write_text(f"# note\n{HEADER}{DATA},15,70\n", "utf-8")
    seen = your_data.preview(read_table(file, skip=[8]))
    assert seen.columns["holds"].tolist() == ["text", "integers", "integers"]
    for page in (repr(seen), seen._repr_html_()):
        assert "Row 1 of the file: it stands above" in page and "18" in page
        assert "Row 8 of the file: it is listed" in page
