"""A notebook that was run and saved without our save hook, as VS Code or nbclient would."""

import os
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from lecture_utils import demos
from lecture_utils.delivery.copies import shipped_notebooks
from lecture_utils.delivery.launcher import SETTINGS
from lecture_utils.kit.jupyter.saving import WIDGET_VIEW

CAPTION = demos.clt.render(n=5).caption


@pytest.fixture(scope="module")
def foreign(server):
    path = server.folder / "foreign.ipynb"
    imports = "from lecture_utils import demos, exercises, explore"
    server.write(path.name, imports, "explore(demos.clt, n=5)", "exercises.gaussian_tail")
    notebook = NotebookClient(nbformat.read(path, 4)).execute()
    assert WIDGET_VIEW in notebook.cells[1].outputs[0].data
    nbformat.write(notebook, path)
    return path


def test_it_opens_with_its_stills_and_is_not_rewritten(lab, foreign):
    # Only a trusted notebook tries to show its widgets.
    notary = NotebookNotary(data_dir=str(lab.server.folder.parent / "DATA"))
    notary.sign(nbformat.read(foreign, 4))
    notary.store.close()
    before = foreign.read_bytes()
    lab.open(foreign.name)
    expect(lab.page.get_by_alt_text(CAPTION)).to_be_visible()
    expect(lab.page.get_by_text("Run this cell to answer")).to_be_visible()
    assert foreign.read_bytes() == before


@pytest.mark.parametrize("way", ["menu", "command"])
def test_an_export_to_html_keeps_the_stills_and_their_words(browser, server, foreign, way):
    page = browser.new_page(java_script_enabled=False)
    if way == "menu":
        address = f"{server.url}/nbconvert/html/{foreign.name}?token={server.token}"
        html = page.request.get(address, timeout=120_000).text()
    else:
        html = export(foreign)
    page.route("**/*", lambda request: request.abort())
    page.set_content(html)
    picture = page.get_by_alt_text(CAPTION)
    expect(picture).to_be_visible()
    assert picture.evaluate("e => e.naturalWidth") > 800
    expect(page.get_by_text("Run this cell to answer")).to_be_visible()
    page.close()


def test_an_export_of_an_original_describes_its_still():
    html = export(shipped_notebooks() / "00_start.ipynb")
    assert '<img alt="' in html and "No description has been provided" not in html


def export(path):
    command = [sys.executable, "-m", "nbconvert", "--to=html", "--stdout", path]
    # Installing the package has the same effect, which tests/platforms checks.
    environment = os.environ | {"JUPYTER_CONFIG_PATH": str(SETTINGS)}
    return subprocess.check_output(command, env=environment, encoding="utf-8")
