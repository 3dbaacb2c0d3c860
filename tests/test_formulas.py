"""The formula sheet is the one source of the formulas in each lesson's Recap."""

import pytest

from lecture_utils.publishing.formulas import copy_formulas, with_formulas
from tests.test_notebooks import FOLDER, LESSONS

SHEET = r"""# %% [markdown]
# - [Area](01_shapes.ipynb#Circles): $\pi r^2$,
#   for a circle.
# - [Speed](02_motion.ipynb#Speed): $d/t$.
# - [Volume](01_shapes.ipynb#Cubes): $a^3$."""
LESSON = '# %%\nx = 1\n\n# %% [markdown] tags=["formulas"]\n# - stale\n\n# %% [markdown]\n# - End\n'


@pytest.mark.parametrize("name", LESSONS)
def test_each_recap_has_the_sheet_s_formulas(name):
    source = FOLDER / f"{name}.py"
    assert with_formulas(source) == source.read_text("utf-8"), (
        "Edit formulas.py, not the Recap, and run python -m lecture_utils.publishing"
    )


def test_a_lesson_gets_its_own_formulas_and_keeps_its_other_cells(tmp_path):
    lesson = tmp_path / "01_shapes.py"
    lesson.write_text(LESSON)
    assert copy_formulas(tmp_path) == []  # an edition may have no sheet
    (tmp_path / "formulas.py").write_text(SHEET)
    assert copy_formulas(tmp_path) == [lesson]
    before, after = LESSON.split("# - stale\n")
    own = "# - [Area](#Circles): $\\pi r^2$,\n#   for a circle.\n# - [Volume](#Cubes): $a^3$.\n"
    text = lesson.read_text()
    assert text.startswith(before) and text.endswith(own + after) and "stale" not in text
    assert copy_formulas(tmp_path) == []
