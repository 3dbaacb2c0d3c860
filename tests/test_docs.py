import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    for target in re.findall(r"\]\(([^)#\s]+)", page.read_text("utf-8")):
        assert target.startswith("https://") or (page.parent / target).exists(), target


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*--test$", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert command in (ROOT / ".ci/run").read_text("utf-8").splitlines()


def test_the_worked_example_publishes_and_passes(tmp_path):
    for folder in ("lecture_utils", "notebooks", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("pyproject.toml", "conftest.py"):
        shutil.copy(ROOT / file, tmp_path)
    guide = (ROOT / "docs/authoring.md").read_text("utf-8")
    steps = re.findall(r"^(\w+)[^`\n]*`([^`]+)`:\n\n```python\n(.*?)```", guide, re.M | re.S)
    assert len(steps) == 5
    for verb, name, code in steps:
        file, recap = tmp_path / name, "# %% [markdown]\n# ## Recap"
        text = "" if verb == "Create" else file.read_text("utf-8")
        text = text.replace(recap, f"{code}\n{recap}") if verb == "Before" else text + code
        file.write_text(text, "utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("lecture_utils.publishing", "notebooks/01_distributions.py")
    suites = ["tests/demos", "tests/exercises", "tests/test_notebooks.py"]
    chosen = "poisson_counts or quiet_shift or 01_distributions"
    report = run("pytest", "-v", "--assert=plain", *suites, "-k", chosen)
    assert re.search("poisson_counts.* PASSED", report) and re.search(
        "quiet_shift.* PASSED", report
    )
