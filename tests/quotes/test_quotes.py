"""quoting.py says how a number in the prose is tied to the code that computes it."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.quotes.quoting import faults, is_true
from tests.test_notebooks import NOTEBOOKS, cells


def table(name, title):
    if not Path(__file__).with_name(f"quotes_{name}.py").exists():
        return {}
    return getattr(import_module(f"tests.quotes.quotes_{name}"), title, {})


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_numbers_in_the_prose_are_what_the_code_gives(name):
    numbers = table(name, "NUMBERS")
    found = [fault for cell in cells(name, "markdown") for fault in faults(cell, numbers)]
    assert not found, "\n".join([*found, "See tests/quotes/quoting.py."])


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_what_the_prose_claims_is_so(name):
    assert not [claim for claim, holds in table(name, "CLAIMS").items() if not is_true(holds())]


COIN = {
    "share": lambda: 2 / 3,
    "counts": lambda: [2000, -1],
    "bound": lambda limit: limit > 2 / 3,
    "no_verdict": lambda number: number,
}


@pytest.mark.parametrize(
    "prose",
    [
        "The share is 0.67.<!--=share-->",
        "In 3 flips, $p^2$ aside, $2/3$<!--=share--> or $66.7\\%$<!--=share--> are heads.",
        "We won 2,000 and then −1 more.<!--=counts--> Set it to 0.9<!--=given-->.",
        "It is below 0.7<!--=bound-->, as [a paper](https://arxiv.org/abs/1911.04974) says.",
        "The sentence, and its mark, are gone.",
    ],
)
def test_the_words_are_free_to_change(prose):
    assert not faults(prose, COIN)


@pytest.mark.parametrize(
    "prose",
    [
        "The share is 0.66.<!--=share-->",
        "The share is 0.670.<!--=share-->",
        "The share is 3/4.<!--=share-->",
        "The share is 66%.<!--=share-->",
        "The share is large.<!--=share-->",
        "It is 0.67<!--=share--> and large.<!--=share-->",
        "We won −1 and then 2,000.<!--=counts-->",
        "We won 2,000 and then 1.<!--=counts-->",
        "It is below 0.6.<!--=bound-->",
        "It is 1.<!--=no_verdict-->",
        "It is 1.<!--=misspelt-->",
        "The share is 0.67.",
        "It is .5 at first, and then 0.67.<!--=share-->",
    ],
)
def test_a_wrong_or_unchecked_number_is_caught(prose):
    assert len(faults(prose, COIN)) == 1
