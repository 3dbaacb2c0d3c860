"""No fit is given while a doubt is open, and each answer gives the table that it promises."""

import io
import re
import zipfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import openpyxl
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

from lecture_utils import read_table, your_data
from lecture_utils.your_data.examples import ABOUT
from lecture_utils.your_data.reading.record import OpenQuestions
from lecture_utils.your_data.reading.suspects import likely_codes

_rng = np.random.default_rng(1)
CLEAN = pd.DataFrame({"site": ["east", "west"] * 12, "x": _rng.integers(20, 70, 24)})
CLEAN["y"] = (30 + 0.5 * CLEAN["x"] + _rng.normal(0, 4, 24)).round(1)
RATED = CLEAN.assign(x=[1, 2, 3, 4, 5, 3, 2, 4] * 3)
CHILDREN = CLEAN.assign(x=["0", "1", "2", "3+", "1", "3+", "0", "2"] * 3)
TICKED = CLEAN.assign(x=["1,3", "2", "1", "2,3", "1", "1,3", "2,3", "2"] * 3)
ARMS = CLEAN.assign(arm=[1, 2, 3] * 8)[["site", "arm", "y"]]
DRUGS = ARMS.rename(columns={"arm": "x"})
SOME = [3, 10]


def coded(table=CLEAN, **codes):
    table = table.astype(dict.fromkeys(codes, object))
    for offset, (name, code) in enumerate(codes.items()):
        table.loc[SOME[offset] if len(codes) > 1 else SOME, name] = code
    return table


def csv(table, above="", below="", **dialect):
    text = above + table.to_csv(index=False, lineterminator="\n", **dialect) + below
    return lambda: written("table.csv", text.encode())


def written(name, content):
    Path(name).write_bytes(content)
    return name


def xlsx(change, table=CLEAN, edit=lambda xml: xml):
    def write():
        book, draft = openpyxl.Workbook(), io.BytesIO()
        for cells in [list(table), *table.to_numpy().tolist()]:
            book.active.append(cells)
        change(book.active)
        book.save(draft)
        with zipfile.ZipFile(draft) as old, zipfile.ZipFile("table.xlsx", "w") as new:
            for name in old.namelist():
                new.writestr(name, edit(old.read(name).decode()))
        return "table.xlsx"

    return write


def hide_rows(sheet):
    for position in SOME:
        sheet.row_dimensions[position + 2].hidden = True


def hide_an_old_sheet(sheet):
    old = sheet.parent.create_sheet("old", 0)
    old.append(["site", "x", "y"])
    old.append(["east", 1, 2])
    old.sheet_state = "hidden"


def store_zeros(xml):
    """As XlsxWriter does."""
    return re.sub("</f><v ?(/>|></v>)", "</f><v>0</v>", xml)


def stata(table, patch=lambda content: content, **how):
    def write():
        table.to_stata(file := io.BytesIO(), write_index=False, **how)
        return written("table.dta", patch(file.getvalue()))

    return write


class Case(NamedTuple):
    write: object
    button: str  # the right answer, or "" if there is no need to ask
    keyword: str
    expected: pd.DataFrame


STALE = round(0.93 * CLEAN["x"].sum()), round(0.93 * CLEAN["y"].sum(), 1)
GERMAN = {"sep": ";", "decimal": ","}
WITHOUT = CLEAN.drop(SOME)
CASES = {
    "-999 among ages": Case(csv(coded(x=-999)), "Treat “-999”", "missing", WITHOUT),
    "-999 in a text column too": Case(
        csv(coded(x=-999, site=-999)), "Treat “-999”", "missing", WITHOUT
    ),
    "-999 only in a text column": Case(csv(coded(site=-999)), "Treat “-999”", "missing", WITHOUT),
    "9 in a rating": Case(csv(coded(RATED, x=9)), "Treat “9”", "missing", RATED.drop(SOME)),
    "99 that is an age": Case(
        csv(coded(RATED, x=99)), "It is real", "keep_values", coded(RATED, x=99).infer_objects()
    ),
    **{
        f"a stale total called {label!r}": Case(
            csv(CLEAN, below=f"{label};{STALE[0]};{STALE[1]}\n".replace(".", ","), **GERMAN),
            "Leave out row 26",
            "skip",
            CLEAN,
        )
        for label in ("Gesamt", "All sites", "Összesen", "")
    },
    "hidden rows": Case(xlsx(hide_rows), "Leave out the hidden", "keep_hidden", WITHOUT),
    "hidden rows that are data": Case(xlsx(hide_rows), "Use them", "keep_hidden", CLEAN),
    "a hidden sheet": Case(xlsx(hide_an_old_sheet), "Read “Sheet”", "sheet", CLEAN),
    "formulas stored as 0": Case(
        xlsx(lambda sheet: None, coded(x="=C2*2"), store_zeros),
        "Treat them as missing",
        "keep_formulas",
        WITHOUT,
    ),
    "a footnote": Case(
        xlsx(lambda sheet: sheet.append(["Source: our survey"])), "Leave out row 26", "skip", CLEAN
    ),
    "a title with a comma": Case(
        csv(CLEAN, above="Trial results, March 2024\n"), "Row 2 holds the names:", "header", CLEAN
    ),
    "a title over two columns": Case(
        csv(CLEAN[["x", "y"]], "Trial results, March 2024\n"),
        "Row 2 holds the names:",
        "header",
        CLEAN[["x", "y"]],
    ),
    "a title and metadata": Case(
        csv(CLEAN, above="Trial results, March 2024\nYear,2024\nBy,Al\nSites,2\n\n"),
        "Row 6 holds the names:",
        "header",
        CLEAN,
    ),
    "3+ children": Case(csv(CHILDREN), "These are categories", "types", CHILDREN),
    "arms 1, 2 and 3": Case(csv(ARMS), "They name groups", "types", ARMS.astype({"arm": str})),
    "arms under any name": Case(csv(DRUGS), "They name groups", "types", DRUGS.astype({"x": str})),
    "arms that are amounts": Case(csv(ARMS), "They are amounts", "types", ARMS),
    "ticked boxes": Case(csv(TICKED), "A list of choices", "types", TICKED),
    "ticked boxes among decimal commas": Case(
        csv(TICKED, **GERMAN), "A list of choices", "types", TICKED
    ),
    "a colon": Case(csv(coded(x=":")), "Treat “:”", "missing", WITHOUT),
    "a float32 code": Case(
        stata(coded(x=-99.9).astype({"x": "float32"})), "Treat “-99.9”", "missing", WITHOUT
    ),
    "one labelled value": Case(
        stata(coded(x=88).infer_objects(), value_labels={"x": {88: "refused"}}),
        "Treat 88",
        "missing",
        WITHOUT,
    ),
    "labels at a scale's ends": Case(
        stata(RATED, value_labels={"x": {1: "poor", 5: "good"}}), "Every value", "types", RATED
    ),
    "an old Stata file's fourth byte": Case(
        stata(CLEAN, lambda content: content[:3] + b"\x07" + content[4:], version=114),
        "",
        "",
        CLEAN,
    ),
}


def assert_fits(result, expected):
    theirs = smf.ols("y ~ " + " + ".join(expected.columns[:-1]), expected).fit()
    assert result.rows_used == len(expected)
    assert_allclose(sorted(result.table["coefficient"]), sorted(theirs.params))


def fit(table, **answers):
    return your_data.fit_ols(table, "y", table.columns[:-1], **answers)


def answer_to(error, case):
    """The arguments that the error's message gives for the right answer."""
    (line,) = (line for line in str(error).splitlines() if line.strip().startswith(case.button))
    keywords = eval(f"dict({line.rpartition(': pass ')[2]})")
    assert case.keyword in keywords
    return keywords


@pytest.mark.parametrize("name", CASES)
def test_from_code(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    case, keywords = CASES[name], {}
    file = case.write()
    if case.button:
        with pytest.raises(ValueError) as caught:
            fit(read_table(file))
        keywords = answer_to(caught.value, case)
    assert_fits(fit(read_table(file, **keywords)), case.expected)


@pytest.mark.parametrize("name", CASES)
def test_through_the_form(name, form):
    case = CASES[name]
    form.pick(case.write())
    section = form.section()
    if case.button:
        assert section.result is None and section.view is None
        form.use(case.button, on=section.controls if form.chosen.table is not None else None)
    assert_fits(section.result, case.expected)
    assert len(form.chosen.table) <= len(CLEAN)


@pytest.mark.parametrize(
    "name",
    [
        *("-999 among ages", "-999 in a text column too", "9 in a rating", "99 that is an age"),
        *("3+ children", "arms 1, 2 and 3", "ticked boxes", "a colon", "a float32 code"),
    ],
)
def test_a_dataframe_raises_the_same_questions(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    case = CASES[name]
    file = case.write()
    table = pd.read_stata(file) if file.endswith("dta") else pd.read_csv(file)
    with pytest.raises(ValueError) as caught:
        fit(table)
    assert_fits(fit(table, **answer_to(caught.value, case)), case.expected)


def test_a_float32_matches_the_code_as_it_is_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_table(CASES["a float32 code"].write(), missing=[-99.9])["x"].count() == 22


def test_a_workbook_s_only_sheet_of_numbers_is_not_read_unasked_if_hidden(tmp_path, monkeypatch):
    def hide(sheet):
        sheet.parent.create_sheet("about").append(["Nothing here"])
        sheet.parent.active, sheet.sheet_state = 1, "hidden"

    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="hidden.*sheet='Sheet'"):
        read_table(xlsx(hide)())


def test_a_column_of_formulas_stored_as_0_is_never_read_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = xlsx(lambda sheet: None, CLEAN.assign(y="=B2*2"), store_zeros)()
    with pytest.raises(ValueError, match="C2, C3"):
        read_table(file)
    assert (read_table(file, keep_formulas=True)["y"] == 0).all()


def test_a_code_that_cannot_be_spotted_is_declared_in_the_form(form):
    rated = CLEAN.assign(x=[1, 2, 3, 4, 5, 6, 7, 8] * 3)
    form.pick(csv(coded(rated, x=9))())
    section = form.section()
    form.use("Treat as missing", "9", "x")
    assert_fits(section.result, rated.drop(SOME))


def test_the_grid_marks_the_header_leaves_out_rows_and_sets_types(form):
    form.pick(csv(RATED, above="Year,2024,1\n")())
    section = form.section()
    form.use("Row 2 holds the names", "on")
    form.use("Show", "13")
    for position in SOME:
        form.use(f"Use row {position + 3}", False)
    assert_fits(section.result, RATED.drop(SOME))
    assert "amounts" in section.result.warnings[0]
    form.use("x holds", "category")
    form.use("Use row 6", True)
    assert_fits(section.result, RATED.drop(SOME[1]).astype({"x": str}))


def test_the_grid_shows_the_head_the_foot_and_each_suspect_by_the_file_s_numbers(form):
    form.pick(csv(coded(x=-999), above="Trial\n\n")())
    shown = re.findall(r'<th scope="row">(\? )?(\d+)', form.picker.html)
    assert [int(number) for _, number in shown] == [1, 3, 4, 5, 6, 7, 8, 14, 24, 25, 26, 27]
    assert [int(number) for mark, number in shown if mark] == [7, 14]


HEADER, DATA = "site,dose,yield\n", "A,1,12\nB,2,11\nC,3,16\nD,4,13\nE,5,18\n"
FIRST, SECOND = "A,1,12\nB,2,11\nC,3,16\n", "D,4,13\nE,5,18\n"
SUMMARISED = {
    "no label": DATA + ",15,70\n",
    "a longer label": DATA + "Total (n=5),15,70\n",
    "a label like the others": DATA + "F,15,70\n",
    "Chinese": DATA + "合计,15,70\n",
    "on top": "Kaikki,15,70\n" + DATA,
    "one column only": DATA + ",,70\n",
    "a mean beside a sum": DATA + "F,3,70\n",
    "a row was added after the total was taken": DATA + "F,10,56\n",
    "mean and SD": DATA + "Mean,3,14\nSD,1.58,2.92\n",
    "the same in Swahili": DATA + "Wastani,3,14\nMkengeuko,1.4,2.6\n",
    "describe": DATA + "count,5,5\nmean,3,14\nstd,1.58,2.92\nmin,1,11\n50%,3,13\nmax,5,18\n",
    "subtotals": FIRST + ",6,39\n" + SECOND + ",9,31\n",
    "subtotals and a total": FIRST + "Norr,6,39\n" + SECOND + "Söder,9,31\nAlla,15,70\n",
    "subtotals above their groups": "Norr,6,39\n" + FIRST + "Söder,9,31\n" + SECOND,
    "a count": DATA + "n,5,5\n",
    "one subtotal": FIRST + "Subtotal,6,39\n" + SECOND,
}


def frame(rows):
    return pd.read_csv(io.StringIO(HEADER + rows))


def assert_clean(result):
    assert result.table["coefficient"]["dose"] == pytest.approx(1.4) and result.rows_used == 5


@pytest.mark.parametrize("case", SUMMARISED)
def test_summaries_are_asked_about_in_a_dataframe_and_in_a_file(case, tmp_path):
    table = frame(SUMMARISED[case])
    with pytest.raises(OpenQuestions) as caught:
        your_data.fit_ols(table, "yield", "dose")
    skip, keep = caught.value.fixes
    assert_clean(result := your_data.fit_ols(table, "yield", "dose", **skip))
    assert list(result.left_out.index) == skip["skip"]
    assert your_data.resample(table, "yield", **keep, keep_values=9).rows_used == len(table)

    (file := tmp_path / "trial.csv").write_text(HEADER + SUMMARISED[case], "utf-8")
    with pytest.raises(OpenQuestions) as caught:
        read_table(file)
    skip, keep = caught.value.fixes
    assert_clean(your_data.fit_ols(read_table(file, **skip), "yield", "dose"))
    assert your_data.resample(read_table(file, **keep, keep_values=9), "yield").rows_used == len(
        table
    )


def test_totals_as_pandas_adds_them():
    table = your_data.example()
    table.loc["sum"], table.loc["mean"] = table.sum(), table.mean()
    with pytest.raises(ValueError, match=r"skip=\['sum', 'mean'\]"):
        your_data.resample(table, "bmi")


def test_skip_never_drops_a_row_that_shares_its_index_with_the_total():
    table = pd.concat([frame(DATA), frame("Total,15,70")])
    with pytest.raises(ValueError, match="reset_index"):
        your_data.resample(table, "yield", skip=[0])


HONEST = {
    **{name: lambda name=name: your_data.example(name) for name in ABOUT},
    "doubling": lambda: pd.DataFrame({"x": 2 ** np.arange(12), "y": 3 * 2 ** np.arange(12)}),
    "Fibonacci": lambda: pd.DataFrame({"x": range(8), "y": [1, 1, 2, 3, 5, 8, 13, 21]}),
    "a line": lambda: pd.DataFrame({"x": range(1, 8), "y": range(2, 16, 2)}),
    "row numbers up to 999": lambda: pd.DataFrame({"x": range(1000)}),
    "an infinity": lambda: frame(DATA + "F,6,inf"),
    "Max of South Dakota": lambda: frame(DATA + "Max,6,19\nSD,7,15"),
    "doses of 1, 2 and 3": lambda: pd.DataFrame({"dose": [1, 2, 3] * 10, "t": "a"}),
    "a rating called Average": lambda: pd.DataFrame({"t": ["Good", "Average"] * 9, "x": range(18)}),
    "zeros": lambda: pd.DataFrame({"x": [0, 0, 0, 1, 0, 1, 0], "y": [0, 0, 0, 2, 1, 3, 0]}),
}


@pytest.mark.parametrize("case", HONEST)
def test_honest_tables_raise_no_question(case):
    assert your_data.preview(HONEST[case]()).questions == []


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        *(([12, 11, 16, 13, code], [code]) for code in (-999, 99, 9999, -999.9, 888, -32768)),
        ([1, 2, 3, 4, 5, 9], [9]),
        ([1, 2, 3, 4, 5, 8, 9], [8, 9]),
        ([1, 2, 3, 4, 5, 97, 98, 99], [97, 98, 99]),
        ([-999, 11, 12, 16, 9999], [-999, 9999]),
        ([-1, *range(18, 66)], [-1]),
        ([-99, 21_000, 48_000, 90_000], [-99]),
        ([21_000, 30_000, 48_000, 50_000, 600_000, 999_999], [999_999]),
        ([55, 71, 86, 99], []),
        ([49, 199, 450, 700, 999], []),
        (range(-1, 10), []),
        ([-99, -40, 3, 60], []),
    ],
)
def test_codes_are_told_from_measurements(values, codes):
    assert likely_codes(np.array(values, dtype=float)) == codes


def test_a_code_in_one_column_may_be_an_age_in_the_next():
    table = coded(RATED, x=99).assign(age=[99, *range(76, 99)])[["x", "age", "y"]]
    with pytest.raises(OpenQuestions) as caught:
        fit(table)
    assert caught.value.fixes[0] == {"missing": {"x": [99]}}


def test_following_each_message_in_turn_settles_a_file(tmp_path):
    table = coded(RATED, x=9, site="?").assign(z=coded(y=-999)["y"])
    (file := tmp_path / "a.csv").write_text(table.to_csv(index=False) + "Total,72,1,1\n", "utf-8")
    keywords = {}
    for _ in range(4):
        with pytest.raises(OpenQuestions) as caught:
            read_table(file, **keywords)
        keywords |= caught.value.fixes[0]
    assert read_table(file, **keywords).count().tolist() == [23, 23, 24, 22]


def test_a_declared_type_gives_way_when_the_column_is_converted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = read_table(csv(RATED)(), types={"x": "text"})
    assert_fits(fit(table), RATED.astype({"x": str}))
    assert_fits(fit(table.astype({"x": float})), RATED)


def test_words_in_a_column_declared_as_numbers_become_missing_under_a_warning():
    result = fit(CHILDREN, types={"x": "number"})
    assert result.rows_used == 18 and "“3+”" in result.warnings[0]


def test_the_preview_shows_rows_types_questions_and_what_is_left_out(tmp_path, capsys):
    (file := tmp_path / "a.csv").write_text(f"# note\n{HEADER}{DATA},15,70\n", "utf-8")
    seen = your_data.preview(read_table(file, skip=[8]))
    assert seen.columns["holds"].tolist() == ["text", "number", "number"]
    assert list(seen.left_out.index) == ["1 of the file", "8 of the file"] and "18" in repr(seen)
    assert "skip=[5]" in repr(your_data.preview(frame(DATA + ",15,70")))
    seen._ipython_display_()  # with no kernel, it prints what a notebook would save
    assert "18" not in capsys.readouterr().out
