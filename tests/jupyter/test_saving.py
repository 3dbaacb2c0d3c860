from copy import deepcopy

import pytest

from lecture_utils.kit.jupyter.saving import HAS_STILL, UNDRAWN, clean_html, recover_stills


def notebook(sources, shown, **metadata):
    output = {"data": {"text/plain": shown}, "metadata": {HAS_STILL: True, **metadata}}
    cells = [{"cell_type": "code", "source": s, "outputs": [deepcopy(output)]} for s in sources]
    return {"cells": [{"cell_type": "markdown", "source": shown}, *cells]}


def shown(notebook):
    return [cell["outputs"][0]["data"]["text/plain"] for cell in notebook["cells"][1:]]


def test_an_undrawn_still_is_recovered_only_above_the_first_changed_code():
    saving = notebook("axc", "words", **{UNDRAWN: True})
    recover_stills(saving, notebook("abc", "earlier"))
    assert shown(saving) == ["earlier", "words", "words"]


def test_a_drawn_still_is_never_replaced_by_an_earlier_one():
    saving = notebook("a", "new")
    recover_stills(saving, notebook("a", "earlier"))
    assert shown(saving) == ["new"]


@pytest.mark.parametrize(
    "markup",
    [
        '<h2 id="Bias">Bias</h2><p>A <a href="#Bias" rel="noopener noreferrer">link</a></p>',
        "<details><summary>Why</summary><table><tbody><tr><th>a</th></tr></tbody></table></details>",
        '<img alt="A line" width="860" src="data:image/png;base64,AAAA">',
    ],
)
def test_a_sanitized_export_keeps_what_a_lesson_is_made_of(markup):
    assert clean_html(markup) == markup


@pytest.mark.parametrize(
    "markup",
    [
        "<script>run()</script>",
        '<img src="a.png" onerror="run()">',
        '<a href="javascript:run()">a</a>',
        '<a href=" DATA:text/html,run()">a</a>',
        '<iframe srcdoc="run()"></iframe>',
    ],
)
def test_a_sanitized_export_runs_nothing(markup):
    assert "run()" not in clean_html(markup)
