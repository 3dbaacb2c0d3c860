"""A style sheet applies to every notebook that is open in the window."""

import re
from itertools import combinations

import pytest

from lecture_utils.kit.cards.card import Card
from lecture_utils.kit.figures.widget import DemoView
from lecture_utils.kit.jupyter.scripted import styles
from lecture_utils.kit.slides.stop import StopView

SHEETS = {"card": Card._css, "stop": StopView._css, "data": styles("your_data/form/form.css")}


def classes(sheet):
    return set(re.findall(r"\.sr-[\w-]+", sheet))


@pytest.mark.parametrize(("one", "other"), list(combinations(SHEETS, 2)))
def test_two_kinds_of_widget_share_only_the_common_classes(one, other):
    assert classes(SHEETS[one]) & classes(SHEETS[other]) <= classes(DemoView._css)


@pytest.mark.parametrize("name", SHEETS)
def test_no_rule_searches_a_cell_or_a_notebook(name):
    """Such a rule nearly doubles the time that a long lesson takes to open."""
    assert not re.search(r"\.jp-(Cell|Notebook)(:is\()?:has\(", SHEETS[name])
