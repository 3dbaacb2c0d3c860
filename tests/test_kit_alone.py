"""A tiny lecture on another subject, built from the kit with none of ours loaded."""

import nbformat
from nbclient import NotebookClient

LECTURE = [
    """
import numpy as np
from lecture_utils import explore, predict, present
from lecture_utils.authoring import *

@demo(
    length=slider("length in metres", 0.25, 4, 0.25, default=1),
    presets={"Four metres": {"length": 4}},
    predictions=[
        Prediction(question="How many seconds does a swing of a 4 m pendulum take?",
                   preset="Four metres", truth="period", scale=(0, 10), reason="It goes as a root.",
                   mistakes=[Mistake((7, 9), "That takes it to be proportional.")])
    ],
)
def pendulum(fig):
    "A longer pendulum swings more slowly."
    ax, t = fig.subplots(), np.linspace(0, 8, 200)
    ax.set(xlim=(0, 8), ylim=(-1, 1))

    def draw(length):
        period = 2 * np.pi * np.sqrt(length / 9.81)
        YOURS.line(ax, t, np.cos(2 * np.pi * t / period))
        return {"period": period}

    return draw

explore(pendulum)""",
    "predict(pendulum)",
    """
ticks = Number(question="How many swings of 2 s fit in a minute?", answer=30, reasoning="60/2.")
tocks = Number(question="How many swings of 3 s fit in a minute?", answer=20, reasoning="60/3.")
ticks""",
    """
def step(question, answer):
    return Step(question=question, answer=answer, uses="g L", mistakes=[], reasoning="So it is.")

swing = Derivation(question="A pendulum has length $L$.", symbols=[Symbol("g"), Symbol("L")],
                   steps=[step("Find its angular frequency.", "sqrt(g/L)"),
                          step("Find its period.", "2 pi sqrt(L/g)")])
swing""",
    "present(pendulum)",
    "present(tocks)",
    """
import sys
assert pendulum.question().judge("8").message == "That takes it to be proportional."
assert ticks.check(30).status == swing.steps[0].check("(g/L)^0.5").status == "correct"
assert [q.standing() for q in (ticks, tocks, *swing.steps)] == ["solved", None, "solved", None]

def loaded():
    return {name.split(".")[1] for name in sys.modules if name.startswith("lecture_utils.")}""",
    """
import importlib, pkgutil, lecture_utils.kit
for module in pkgutil.walk_packages(lecture_utils.kit.__path__, "lecture_utils.kit."):
    importlib.import_module(module.name)
assert loaded() == {"kit", "authoring"}""",
]


def test_a_demo_a_question_a_derivation_and_a_stop(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, LECTURE)))
    NotebookClient(notebook, timeout=120, store_widget_state=False).execute(cwd=tmp_path)
    demo, _, _, derivation, stop, own_stop, *_ = (
        {kind: text for output in cell.outputs for kind, text in output.data.items() if text}
        for cell in notebook.cells
    )
    assert "image/png" in demo and "image/png" in stop and "3 s" in own_stop["text/markdown"]
    assert all(word in derivation["text/markdown"] for word in ("frequency", "period"))
