"""The pickers without a browser: what they open on, what they follow and what they release."""

import runpy
from pathlib import Path

import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances

from lecture_utils import your_data
from lecture_utils.kit.jupyter.page import release
from lecture_utils.your_data.form import data_memory
from lecture_utils.your_data.form.data_desk import Desk
from lecture_utils.your_data.form.data_view import Picker, Section
from lecture_utils.your_data.models import suggestions
from lecture_utils.your_data.reading import delimited


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fresh = Desk()
    fresh.start()
    monkeypatch.setattr(your_data, "_desk", fresh)
    yield fresh
    for panel in fresh.panels:
        release(panel)


def test_suggestions_avoid_columns_that_would_only_raise_complaints():
    table = your_data.example("iris").assign(
        one=1, copy=lambda t: t.iloc[:, 0], y=lambda t: t.index % 7
    )
    table.insert(0, "id", range(1, 151))
    kinds = suggestions.kinds_of(table)
    assert suggestions.suggest_response("fit_ols", kinds) == "y"
    assert suggestions.suggest_predictors(table, kinds, "y") == list(table)[1:6]


@pytest.mark.parametrize(
    ("example", "analysis", "explanation"),
    [
        ("breast cancer", "fit_logistic", ""),
        ("fitness", "fit_poisson", ""),
        ("horse kicks", "fit_distributions", ""),
        ("horse kicks", "fit_ols", "Choose at least one predictor."),
        ("iris", "fit_penalized", ""),
        ("iris", "fit_logistic", "No column has exactly two values"),
    ],
)
def test_a_section_follows_the_table(example, analysis, explanation, desk):
    section = Section(desk, getattr(your_data, analysis))
    desk.open(example, {})
    assert explanation in section.explanation and bool(section.result) != bool(explanation)
    assert explanation or section.result.rows_used == len(your_data.example(example))


def test_an_unreadable_file_clears_the_results_until_a_fix_is_pressed(desk):
    picker, section = Picker(desk), Section(desk, your_data.fit_distributions)
    Path("a.csv").write_text("x;y\n1;1,250\n2;2,500\n4;3,750\n")
    picker.refresh.click()
    picker.menu.label = "a.csv"
    assert "1,250 in row 2" in picker.status.value and not section.report.value
    with pytest.raises(ValueError, match="decimal"):
        your_data.chosen()
    press(picker.fixes, "Decimal comma")
    assert section.result.numbers["mean"] == 2.5 and picker.menu.label == "a.csv"
    assert your_data.chosen()["y"].to_dict() == {2: 1.25, 3: 2.5, 4: 3.75}
    Path("a.csv").unlink()
    picker.refresh.click()
    assert "Cannot open “a.csv”" in picker.status.value


def test_an_argument_from_the_notebook_settles_a_file_and_each_step_shows(desk, monkeypatch):
    monkeypatch.setattr(delimited, "CHUNK_ROWS", 5000)
    Path("a.csv").write_text("x;y\n" + "1;1,250\n2;2,500\n4;3,750\n" * 2000)
    section, steps = Section(desk, your_data.fit_distributions), []
    section.status.observe(lambda change: steps.append(change.new), "value")
    your_data.choose("a.csv", decimal=",")
    assert section.result.numbers["mean"] == 2.5
    for step in ("Reading row 5,000", "Fitting"):
        assert any("<progress" in html and step in html for html in steps)
    assert steps[-1] == ""


def test_a_wide_dataframe_gets_a_list(desk):
    section = Section(desk, your_data.correlate)
    tumours = your_data.example("breast cancer")
    your_data.choose(pd.concat([tumours, tumours.add_prefix("again ")], axis=1))
    section.form.children[0].children[0].index = (0, 1)
    assert list(section.result.table) == ["mean radius", "mean texture"]


def test_replaced_widgets_are_released(desk):
    before = set(_instances)
    section = Section(desk, your_data.fit_ols)
    for name in ("iris", "horse kicks", "fitness"):
        desk.open(name, {})
    release(section.report)
    release(section)
    assert set(_instances) <= before and not desk.panels


TRIAL = "site,dose,y\n" + "".join(
    f"{'abc'[n % 3]},{n % 7},{-999 if n == 4 else 20 + n * n % 11}\n" for n in range(30)
)


def press(box, words):
    (button,) = (b for b in box.children if words in getattr(b, "description", ""))
    button.click()


def modelled(desk):
    """A student picks a file, declares its code, and adds two terms and a reference level."""
    Path("trial.csv").write_text(TRIAL, "utf-8")
    picker, section = Picker(desk), Section(desk, your_data.fit_ols)
    picker.menu.label = "trial.csv"
    assert "-999" in picker.preview.value and "-999" in section.report.value
    press(picker.fixes, "Treat -999 as missing")
    form = section.form
    form.add.click()
    form.first.label = "dose"
    form.add.click()
    form.levels.children[1].value = "b"
    return picker, section


def restarted():
    desk = Desk()
    desk.start()
    section = Section(desk, your_data.fit_ols)
    release(section)
    return section


def test_terms_are_added_and_removed(desk):
    _, section = modelled(desk)
    assert list(section.result.table.index) == [
        *("(intercept)", "site = a", "site = c", "dose", "dose²"),
        *("(site = a) × dose", "(site = c) × dose"),
    ]
    press(section.form.terms, "dose²")
    assert "dose²" not in section.result.table.index
    section.form.children[1].children[1].value = False
    assert list(section.result.table.index) == ["(intercept)", "dose"]


def test_choices_survive_a_restart_but_answers_not_an_edit_of_the_file(desk):
    _, section = modelled(desk)
    pd.testing.assert_frame_equal(restarted().result.table, section.result.table)
    Path("trial.csv").write_text(TRIAL + "a,1,22\n", "utf-8")
    after = restarted().result
    assert after.warnings and list(after.table.index) == list(section.result.table.index)
    Path("trial.csv").write_text(TRIAL.replace("dose", "amount"), "utf-8")
    assert list(restarted().result.table.index)[-1] == "amount"


@pytest.mark.parametrize(
    ("text", "words", "first_column"),
    [
        ("1,2\n3,4\n", "It is data", [1, 3]),
        ("1,2\n3,4\n", "Row 1 holds the names", [3]),
        ("t,x\na,1\nTotal,1\n", "Leave out row 3", ["a"]),
        ("t,x\na,1\nTotal,1\n", "Use every row", ["a", "Total"]),
        ('pay,hours\n"45,000","7,5"\n', "Decimal point", [45_000]),
        ('pay,hours\n"45,000","7,5"\n', "Decimal comma", [45]),
        ("x y\n100 200\n", "Spaces separate", [100]),
        ("x y\n100 200\n", "one column", [100_200]),
    ],
)
def test_a_button_does_what_it_says(text, words, first_column, desk):
    Path("a.csv").write_text(text, "utf-8")
    picker = Picker(desk)
    picker.menu.label = "a.csv"
    press(picker.fixes, words)
    assert desk.table.iloc[:, 0].tolist() == first_column


@pytest.mark.parametrize("analysis", your_data._ANALYSES, ids=lambda analysis: analysis.__name__)
def test_no_slider_rebuilds_its_stage(analysis, desk):
    """Only then are its frames sent ahead."""
    demo = Section(desk, analysis).result.demo
    sliders = {name for name, control in demo.controls.items() if control.kind == "slider"}
    assert sliders.isdisjoint(demo.stage_parameters)


def test_an_answer_can_be_undone(desk):
    picker, section = modelled(desk)
    assert section.result.rows_used == 29
    press(picker.fixes, "Undo")
    assert section.result.rows_used == 30


def test_a_dataframe_s_code_is_declared_with_a_button_too(desk):
    picker, section = Picker(desk), Section(desk, your_data.fit_distributions)
    table = pd.DataFrame({7: [12, 11, 16, -999, 13, 18]})
    your_data.choose(table)
    press(picker.fixes, "as missing")
    your_data.choose(table)
    assert section.result.numbers["mean"] == 14 and "missing={7: [-999]}" in section.result.code


@pytest.mark.parametrize(
    "stored", ["{", "[]", '{"version": 1, "picked": 3, "tables": {"example: diabetes": 1}}']
)
def test_damaged_choices_are_ignored_and_replaced(stored, desk):
    Path(data_memory.FILE).write_text(stored, "utf-8")
    assert restarted().result.rows_used == 442
    desk.pick("iris")
    assert restarted().result.rows_used == 150


def test_a_later_version_s_choices_are_left_alone(desk):
    Path(data_memory.FILE).write_text('{"version": 2}', "utf-8")
    picker = Picker(desk)
    picker.menu.label = "example: iris"
    assert "will not survive" in picker.status.value
    assert Path(data_memory.FILE).read_text("utf-8") == '{"version": 2}'


def test_merely_running_the_notebook_writes_nothing(desk):
    Picker(desk), Section(desk, your_data.fit_ols)
    assert not list(Path().iterdir())


def test_the_saved_code_repeats_the_analysis(desk):
    _, section = modelled(desk)
    section.save.click()
    section.save.click()
    assert "fit_ols results 2" in section.saved.value
    again = runpy.run_path("fit_ols results/analysis.py")["fit"]
    pd.testing.assert_frame_equal(again.table, section.result.table)
    assert Path("trial.csv").read_text("utf-8") == TRIAL


def test_wrong_calls_say_what_to_pass(desk):
    with pytest.raises(TypeError, match="your_data.fit_ols"):
        your_data.show("ols")
    with pytest.raises(TypeError, match="delimiter"):
        your_data.choose("a.csv", delimiter=";")
