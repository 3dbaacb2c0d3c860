import errno
import json
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from lecture_utils import exercises
from lecture_utils.delivery import launcher
from lecture_utils.delivery.copies import EARLIER, RECORD, deliver, shipped_notebooks
from lecture_utils.kit.cards.exercise_card import ExerciseView
from lecture_utils.kit.marking import progress


def write(path, *sources):
    notebook = new_notebook(cells=[new_code_cell(s, id=f"c{i}") for i, s in enumerate(sources)])
    notebook.metadata.jupytext = {"formats": "ipynb,py:percent"}
    nbformat.write(notebook, str(path))


def run(path, output="ran"):
    notebook = nbformat.read(str(path), 4)
    notebook.cells[0].outputs = [new_output("stream", text=output)]
    notebook.cells.append(new_code_cell(""))
    nbformat.write(notebook, str(path))


def sources(path):
    return [cell.source for cell in nbformat.read(str(path), 4).cells]


def contents(folder):
    return {path.name: sources(path)[0] for path in folder.glob("*.ipynb")}


@pytest.fixture
def ours(tmp_path):
    (tmp_path / "ours").mkdir()
    write(tmp_path / "ours/a.ipynb", "first")
    return tmp_path / "ours"


@pytest.fixture
def theirs(tmp_path, ours):
    assert list(deliver(ours, tmp_path / "mes leçons")) == []
    return tmp_path / "mes leçons"


def test_a_copy_that_was_only_run_is_kept_until_there_is_a_new_edition(ours, theirs):
    run(theirs / "a.ipynb")
    assert list(deliver(ours, theirs)) == []
    assert "ran" in (theirs / "a.ipynb").read_text("utf-8")
    write(ours / "a.ipynb", "second")
    saved = (theirs / "a.ipynb").read_bytes()
    refreshed, set_aside = deliver(ours, theirs)
    assert "Refreshed a.ipynb" in refreshed and EARLIER in set_aside
    assert contents(theirs) == {"a.ipynb": "second"}
    assert (theirs / EARLIER / "a.ipynb").read_bytes() == saved


def test_each_replaced_run_is_set_aside_and_an_untouched_copy_is_not(ours, theirs):
    for edition, was_run in (("second", True), ("third", False), ("fourth", True)):
        if was_run:
            run(theirs / "a.ipynb")
        write(ours / "a.ipynb", edition)
        list(deliver(ours, theirs))
    assert contents(theirs / EARLIER) == {"a.ipynb": "first", "a_2.ipynb": "third"}


def test_new_stills_alone_reach_only_an_untouched_copy_and_make_no_news(ours, theirs):
    run(ours / "a.ipynb", "redrawn")
    assert list(deliver(ours, theirs)) == []
    assert "redrawn" in (theirs / "a.ipynb").read_text("utf-8")
    for change in (run, lambda path: write(path, "mine")):
        change(theirs / "a.ipynb")
        before = (theirs / "a.ipynb").read_bytes()
        run(ours / "a.ipynb", repr(change))
        assert list(deliver(ours, theirs)) == []
        assert [path.read_bytes() for path in theirs.rglob("*.ipynb")] == [before]


def test_a_second_update_replaces_the_new_edition_that_was_never_edited(ours, theirs):
    write(theirs / "a.ipynb", "mine")
    for edition in ("second", "third"):
        write(ours / "a.ipynb", edition)
        (line,) = deliver(ours, theirs)
        assert "a_new.ipynb" in line
    assert contents(theirs) == {"a.ipynb": "mine", "a_new.ipynb": "third"}


def test_an_added_notebook_is_announced_even_if_a_later_one_fails(ours, theirs):
    write(ours / "b.ipynb", "added")
    write(ours / "c.ipynb", "blocked")
    (theirs / "c.ipynb").mkdir()
    lines = deliver(ours, theirs)
    assert next(lines) == "Added b.ipynb."
    with pytest.raises(OSError):
        next(lines)


def test_work_done_only_in_cards_shows_in_the_refreshed_copy(ours, theirs, monkeypatch):
    monkeypatch.setenv(progress.SETTING, str(theirs / "progress.jsonl"))
    ExerciseView(exercises.gaussian_tail).press("Check", "gaussian_tail", "0.0668")
    write(ours / "a.ipynb", "second")
    (line,) = deliver(ours, theirs)
    assert "cards is kept" in line
    later = (
        "from lecture_utils import exercises\n"
        "import lecture_utils.kit.cards.exercise_card as cards\n"
        "print(ascii(cards.ExerciseView(exercises.gaussian_tail).card))"
    )
    monkeypatch.delenv(progress.SETTING)
    card = subprocess.check_output([sys.executable, "-c", later], cwd=theirs, text=True)
    assert "'value': '0.0668'" in card and "Correct" in card


def test_a_folder_from_the_first_release_is_told_where_its_work_and_the_lessons_are(
    tmp_path, capsys
):
    folder = shutil.copytree(Path(__file__).parent / "releases/e71d366/folder", tmp_path / "old")
    launcher.main([str(folder), "--copy-only"])
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "edited" in line]
    assert "01_distributions_new.ipynb" in line and "02_" not in line
    launcher.main([str(tmp_path / "new"), "--copy-only"])
    for lesson in (tmp_path / "new").glob("*.ipynb"):
        beside = folder / f"{lesson.stem}_new.ipynb"
        place = beside if beside.exists() else folder / lesson.name
        assert sources(place) == sources(lesson)


@pytest.mark.parametrize("inside", ["my-notebooks", "my-notebooks/data", "renamed"])
def test_starting_from_inside_the_folder_makes_no_second_one(ours, tmp_path, monkeypatch, inside):
    folder = tmp_path / Path(inside).parts[0]
    list(deliver(ours, folder))
    (tmp_path / inside).mkdir(exist_ok=True)
    monkeypatch.chdir(tmp_path / inside)
    assert launcher.parse([])[0].samefile(folder)


def test_a_read_only_folder_is_named_with_the_cause_and_left_as_it_was(theirs, monkeypatch):
    def refuse(*_):  # permissions would not stop root, who runs the tests in a container
        raise PermissionError(errno.EACCES, "Permission denied")

    before = {path: path.read_bytes() for path in theirs.iterdir()}
    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(SystemExit, match=r"cannot write to .*mes leçons \(Permission denied\)"):
        launcher.main([str(theirs)])
    assert {path: path.read_bytes() for path in theirs.iterdir()} == before


def test_an_edited_copy_gets_each_new_edition_beside_it_once(ours, theirs):
    write(theirs / "a.ipynb", "mine")
    assert list(deliver(ours, theirs)) == []
    write(ours / "a.ipynb", "second")
    (line,) = deliver(ours, theirs)
    assert "a_new.ipynb" in line and list(deliver(ours, theirs)) == []
    write(theirs / "a_new.ipynb", "mine too")
    write(ours / "a.ipynb", "third")
    list(deliver(ours, theirs))
    assert contents(theirs) == {
        "a.ipynb": "mine",
        "a_new.ipynb": "mine too",
        "a_new2.ipynb": "third",
    }
    (theirs / "a_new2.ipynb").unlink()
    assert list(deliver(ours, theirs)) == []


def test_a_deleted_copy_comes_back(ours, theirs):
    (theirs / "a.ipynb").unlink()
    list(deliver(ours, theirs))
    assert contents(theirs) == {"a.ipynb": "first"}


@pytest.mark.parametrize("record", ["", "[]", '{"notebooks": 3}', '{"notebooks": {"a.ipynb": 1}}'])
@pytest.mark.parametrize("work", [b"half a noteb", b"\xff", b'{"cells": []}'])
def test_nothing_is_lost_when_the_record_or_the_copy_is_damaged(ours, theirs, record, work):
    (theirs / RECORD).write_text(record)
    (theirs / "a.ipynb").write_bytes(work)
    list(deliver(ours, theirs))
    assert (theirs / "a.ipynb").read_bytes() == work
    assert (theirs / "a_new.ipynb").exists()


def test_copy_only_gives_valid_unpaired_notebooks_with_described_stills(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    launcher.main(["--copy-only"])
    copies = sorted((tmp_path / "my-notebooks").glob("[!.]*"))
    assert [p.name for p in copies] == sorted(p.name for p in shipped_notebooks().glob("*.ipynb"))
    for copy in copies:
        notebook = json.loads(copy.read_bytes())
        nbformat.validate(notebook)
        assert "jupytext" not in notebook["metadata"]
    assert "<img alt=" in copies[0].read_text("utf-8")


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"^stats-review: cannot write to [^\n]*$"):
        launcher.main([str(tmp_path / "file/inside")])


def test_the_originals_are_not_a_working_folder():
    with pytest.raises(SystemExit, match="holds the originals"):
        launcher.main([str(shipped_notebooks()), "--copy-only"])


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ("--port 9000", "my-notebooks", "--port 9000"),
        ("work --port 9000", "work", "--port 9000"),
        ("--port 9000 work", "work", "--port 9000"),
        ("--no-browser work --port=1", "work", "--no-browser --port=1"),
    ],
)
def test_the_folder_is_told_from_an_options_value(arguments, folder, options):
    assert launcher.parse(arguments.split()) == (Path(folder), False, options.split())
