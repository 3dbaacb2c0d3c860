"""Hold a release to its promises: `python -m tests.releases.record COMMIT [EARLIER_COMMIT]`.

Installs that commit, and works in its JupyterLab as a student, in the folder that the earlier
release left. Stores under `COMMIT/` that folder, the documented names, and the notebooks' code.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

HERE = Path(__file__).resolve().parent
LESSON, UNTOUCHED = "01_distributions", "08_practice"
ANSWERS = """
from lecture_utils import exercises, practice

exercises.gaussian_tail.check(0.5)
exercises.gaussian_tail.check(0.0668)
exercises.triangular_area.solution()
exercises.triangular_area.check(0.72)
exercises.bus_waits.check(0.5)
exercises.first_head.check(lambda x, theta: 1 / 0)
drill = practice.problem("ridge", 1)
drill.check(drill.answer)
practice.problem("lasso", 2).check(1000)
"""
# The words that find a cell; the kind of cell to add below it, if any; and what is typed.
WORK = [
    ("explore(demos.gaussian", "markdown", "My note under {}: ask about this in class."),
    ("exercises.gaussian_tail", "code", 'print("My sum under {}:", 1 - 0.9332)'),
    ("def gaussian_pdf", None, "\n# My comment under {}"),
    ("**Try**", None, "\n\nMy answer under {}: the area stays 1."),
]
SELECT = """words => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const holds = cell => cell.model.sharedModel.source.includes(words);
    notebook.activeCellIndex = notebook.widgets.findIndex(holds);
}"""
TYPE = "text => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.source += text"
PICTURE = re.compile(r"(iVBORw0KGgo|/9j/)[\w+/=]{100,}")
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="


def work_in_jupyterlab(server, commit):
    from tests.browser.lab import Lab, chromium

    with chromium() as browser:
        lab = Lab(browser, server).open(max(server.folder.glob(f"{LESSON}*.ipynb")).name)
        for words, kind, typed in WORK:
            lab.page.evaluate(SELECT, words)
            if kind:
                lab.command("notebook:insert-cell-below")
                lab.command(f"notebook:change-cell-to-{kind}")
            lab.page.evaluate(TYPE, typed.format(commit))
        lab.run_all()
        lab.command("docmanager:save")
        lab.close()


def store_folder(folder, target):
    """One lesson and its twins, with a dot for each picture, and one notebook as it was given."""
    target.mkdir(parents=True)
    for name in (".stats-review.json", "progress.jsonl", f"{UNTOUCHED}.ipynb"):
        shutil.copy(folder / name, target)
    for path in folder.glob(f"{LESSON}*.ipynb"):
        (target / path.name).write_text(PICTURE.sub(DOT, path.read_text("utf-8")), "utf-8")


def code_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def record(commit, earlier=None):
    from tests.browser.lab import launch

    target = HERE / commit
    archive = ["git", "archive", "--format=zip", commit]
    with TemporaryDirectory() as name:
        scratch, checkout = Path(name), Path(name, "checkout")
        ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=HERE.parents[1]))).extractall(
            checkout
        )
        run = [os.environ.get("UV", "uv"), "run", "--no-editable", "--no-compile-bytecode"]
        run += ["--project", checkout]
        subprocess.run([*run, "stats-review", "--help"], check=True, stdout=subprocess.DEVNULL)
        if earlier:
            shutil.copytree(HERE / earlier / "folder", scratch / "mes leçons")
        with launch(scratch, [*run, "stats-review"], scratch) as server:
            work_in_jupyterlab(server, commit)
        subprocess.run([*run, "python", "-c", ANSWERS], cwd=server.folder, check=True)
        shutil.rmtree(target, ignore_errors=True)
        store_folder(server.folder, target / "folder")
        if earlier:  # of the first release, only stored work is promised
            names = subprocess.check_output([*run, "python", HERE / "names.py"], cwd=checkout)
            (target / "names.txt").write_bytes(names)
            code = {path.stem: code_of(path) for path in sorted(checkout.glob("notebooks/*.ipynb"))}
            (target / "code.json").write_text(
                json.dumps(code, indent=0, ensure_ascii=False), "utf-8"
            )


if __name__ == "__main__":
    record(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
