"""Run All, beside a release: `python -m tests.benchmarks.opening [COMMIT] [NOTEBOOK ...]`.

Each version runs its own notebooks in its own JupyterLab, turn about. The reader is at the first
demo. The clock stops when every cell has run, every widget is on the page, and that demo is drawn.
"""

import compileall
import io
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tests.browser.lab import Lab, chromium, launch

ROOT = Path(__file__).parents[2]
ROUNDS = 3
NOTEBOOKS = ["in_class", *(path.stem for path in sorted(ROOT.glob("notebooks/0[1-7]_*.ipynb")))]
# The kernels inherit the path, and so import the same version.
START = """
import os, sys
sys.path.insert(0, os.environ.setdefault("PYTHONPATH", {checkout!r}))
from lecture_utils.delivery.launcher import main
main([*sys.argv[1:], *{options!r}])"""
# Installing a release would switch its server extension on.
OLD_HOOK = "--ServerApp.jpserver_extensions=lecture_utils.delivery.saving=True"

GO_TO_FIRST_DEMO = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content;
    // JupyterLab lays a notebook out in idle moments, which is no part of Run All.
    while (!notebook.widgets.every((cell) => cell.node.isConnected && !cell.isPlaceholder()))
        await new Promise((done) => setTimeout(done, 50));
    const first = notebook.widgets.findIndex((cell) =>
        /^(explore|present)\\(/m.test(cell.model.sharedModel.getSource()));
    window.firstDemo = notebook.widgets[first].node;
    await notebook.scrollToItem(first, "center");
}"""
RUN_ALL = """async () => {
    const began = performance.now();
    if (!(await jupyterapp.commands.execute("notebook:run-all-cells"))) throw "A cell failed.";
    const { content } = jupyterapp.shell.currentWidget;
    const VIEW = "application/vnd.jupyter.widget-view+json";
    const shown = content.widgets.filter((cell) =>
        cell.model.outputs?.toJSON().some((output) => output.data?.[VIEW]));
    const live = () => firstDemo.querySelector("canvas[aria-label]") &&
        shown.every((cell) => cell.outputArea.node.querySelector(".sr-widget"));
    while (!live()) await new Promise((done) => setTimeout(done, 20));
    return (performance.now() - began) / 1000;
}"""


def seconds(lab, name):
    """For Run All alone, and from opening the file, for a reader who loses no time."""
    began = time.monotonic()
    lab.open(f"{name}.ipynb")
    lab.page.evaluate(GO_TO_FIRST_DEMO)
    taken = lab.page.evaluate(RUN_ALL), time.monotonic() - began
    lab.tidy()  # or its idle work would slow the other version
    return taken


def main(commit="a8e9411", *names):
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        ZipFile(io.BytesIO(archive)).extractall(scratch / "release")
        browser, labs = stack.enter_context(chromium()), []
        for checkout, options in ((scratch / "release", [OLD_HOOK]), (ROOT, [])):
            compileall.compile_dir(checkout / "lecture_utils", quiet=1)
            home = Path(stack.enter_context(TemporaryDirectory()))
            start = [sys.executable, "-c", START.format(checkout=str(checkout), options=options)]
            server = stack.enter_context(launch(home, start, cwd=home))
            labs.append(Lab(browser, server).open("00_start.ipynb"))
            labs[-1].tidy()
        print(f"{'':24}{f'Run All: {commit}, now':32}from opening the file")
        for name in names or NOTEBOOKS:
            rounds = [seconds(labs[0], name) + seconds(labs[1], name) for _ in range(ROUNDS)]
            old, old_whole, new, new_whole = map(median, zip(*rounds, strict=True))
            pairs = (old, new), (old_whole, new_whole)
            cells = (f"{was:5.1f} s {now:5.1f} s {now / was:5.2f}" for was, now in pairs)
            print(f"{name:24}", *(f"{cell:32}" for cell in cells), sep="", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
