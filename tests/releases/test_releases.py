"""What was written against a release keeps working, and what was stored with it opens whole."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from lecture_utils import practice
from lecture_utils.delivery import launcher
from lecture_utils.kit.marking import progress
from tests.releases import interface
from tests.releases.record import ANSWERED, NOTE
from tests.test_notebooks import run_cell

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.jsonl"))
PROMISES = [
    pytest.param(part, name, entry, id=f"{release.name}-{part}-{name}")
    for release in RELEASES
    for part, name, entry in map(
        json.loads, (release / "interface.jsonl").read_text("utf-8").splitlines()
    )
    if part != "modules" or name.removeprefix("lecture_utils") in interface.PUBLIC
]
NOTEBOOKS = [path for release in RELEASES for path in sorted(release.glob("folder/*.ipynb"))]
TODAY = {
    "modules": interface.describe_names,
    "results": lambda name, _: interface.describe_results()[name],
    "drills": lambda name, _: interface.describe_drills([name])[name],
    "commands": lambda name, _: interface.describe_commands()[name],
    "demos": lambda name, released: interface.describe_demo(name, released["settings"]),
}


@pytest.mark.parametrize(("part", "name", "released"), PROMISES)
def test_the_interface_still_serves(part, name, released):
    assert list(interface.breaks(released, TODAY[part](name, released), name)) == []


@pytest.mark.parametrize(
    ("later", "complaint"),
    [
        (lambda x, n=1, *, extra=0: None, None),
        (lambda x, count=1: None, "n is gone"),
        (lambda n=1, x=0: None, "position"),
        (lambda x, n=2: None, "default"),
        (lambda x, n=1, /: None, "keyword is gone"),
        (lambda x, n=1, *, extra: None, "required"),
    ],
)
def test_only_a_change_that_could_break_a_call_is_reported(later, complaint):
    found = list(interface.breaks(*map(interface.signature, (lambda x, n=1: None, later))))
    assert complaint in " ".join(found) if complaint else not found


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_released_notebook_still_runs(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            _, value = run_cell(cell.source, namespace)
            if ".check(" in cell.source:
                assert value.status == ("correct" if ANSWERED in cell.source else "not attempted")


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def folder(request, tmp_path, monkeypatch):
    copy = shutil.copytree(request.param / "folder", tmp_path / "my-notebooks")
    monkeypatch.setenv(progress.SETTING, str(copy / "progress.jsonl"))
    return copy


def test_an_update_keeps_the_students_work_and_knows_the_untouched_copies(folder):
    own = [folder / "progress.jsonl"]
    own += [path for path in folder.glob("*.ipynb") if NOTE in path.read_text("utf-8")]
    before = [path.read_bytes() for path in own]
    launcher.main([str(folder), "--copy-only"])
    assert [path.read_bytes() for path in own] == before and len(own) == 3
    beside = {path.name.replace("_new", "") for path in folder.glob("*_new.ipynb")}
    assert beside <= {path.name for path in own}


def test_released_progress_opens_whole(folder):
    events, unreadable = progress.read_events()
    assert (len(events), unreadable) == ((folder / "progress.jsonl").read_text().count("\n"), 0)
    assert progress.standings(events) == {
        "gaussian_tail": "solved",
        "triangular_area": "solved after seeing the solution",
        "bus_waits": "to revisit",
        "first_head": "to revisit",
        "drill/ridge/1": "solved",
        "drill/lasso/2": "to revisit",
    }
    assert "bus_waits" in practice.progress()


def test_the_released_publishing_command_runs(tmp_path):
    command = [sys.executable, "-m", "lecture_utils.publishing"]
    assert (
        "No notebooks" in subprocess.run(command, cwd=tmp_path, capture_output=True).stderr.decode()
    )
