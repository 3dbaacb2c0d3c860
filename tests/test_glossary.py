"""The glossary sends the reader to where the lessons define each term, which they do in bold."""

import re
from itertools import groupby

import pytest

from tests.test_notebooks import LESSONS, NOTEBOOKS, cells

pytestmark = pytest.mark.skipif("glossary" not in NOTEBOOKS, reason="there is no glossary")
DEFINING = [name for name in NOTEBOOKS if name in (*LESSONS, "refresher")]


def key(term):
    """The same for a term's singular and plural, with or without a capital."""
    return term.lower().removesuffix("s")


def terms(text):
    return [key(term) for term in re.findall(r"\*\*(.+?)\*\*", text)]


def sections(name):
    """Each heading, with the prose up to the next."""
    _, *parts = re.split(r"^#+ (.+)$", "\n".join(cells(name, "markdown")), flags=re.MULTILINE)
    return zip(parts[::2], parts[1::2], strict=True)


@pytest.fixture(scope="module")
def entries():
    """The line of each term, by the letter that it is filed under."""
    return {
        letter: re.findall(r"^- (.+)$", text, re.MULTILINE)
        for letter, text in sections("glossary")
        if len(letter) == 1
    }


@pytest.mark.parametrize("name", DEFINING)
def test_an_entry_links_to_each_section_that_defines_its_term(name, entries):
    lines = {term: line for filed in entries.values() for line in filed for term in terms(line)}
    defined = [(term, heading) for heading, text in sections(name) for term in terms(text)]
    assert not [
        (term, heading)
        for term, heading in defined
        if term in lines and f"({name}.ipynb#{heading.replace(' ', '-')})" not in lines[term]
    ]


def test_entries_are_alphabetical_and_each_links_to_a_section(entries):
    """tests/test_notebooks.py checks that each link's heading exists."""
    lines = [line for filed in entries.values() for line in filed]
    heads = {
        line.split("**")[1].lower().replace("–", " ").replace("-", " "): line for line in lines
    }
    by_letter = groupby(sorted(heads), key=lambda head: head[0].upper())
    expected = [(letter, [heads[head] for head in filed]) for letter, filed in by_letter]
    assert list(entries.items()) == expected
    assert all(".ipynb#" in line for line in lines)


@pytest.mark.parametrize("name", DEFINING)
def test_every_heading_can_be_linked_to(name):
    """JupyterLab percent-encodes a link's λ, and then looks for a heading that is spelt so."""
    assert not [
        heading for heading, text in sections(name) if terms(text) and not heading.isascii()
    ]
