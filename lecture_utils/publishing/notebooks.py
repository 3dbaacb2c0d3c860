"""For authors: `python -m lecture_utils.publishing [notebooks/NAME.py ...]`.

Executes each source and stores the result, with its stills, in the .ipynb beside it.
"""

import hashlib
import os
import sys
from collections import Counter
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import jupytext
import matplotlib
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from ..kit.jupyter.saving import keep_stills
from ..kit.marking.progress import SETTING

DRAWN_BY = "matplotlib"  # in a notebook's metadata: the version that drew its pictures


def execute(source: Path) -> NotebookNode:
    """Run a notebook in an empty folder, and keep no trace of when or where it ran."""
    notebook = jupytext.read(source)
    metadata = {
        "jupytext": {
            "formats": "ipynb,py:percent",
            "notebook_metadata_filter": "-jupytext.text_representation",
        },
        "kernelspec": notebook.metadata.kernelspec,
        "language_info": {"name": "python"},
        DRAWN_BY: matplotlib.__version__,
    }
    client = NotebookClient(
        notebook, timeout=300, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    with TemporaryDirectory() as folder:
        client.execute(cwd=folder, env=os.environ | {SETTING: "off"}, stderr=DEVNULL)
    notebook.metadata = nbformat.from_dict(metadata)
    keep_stills(notebook)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:8]
        cell.metadata.pop("lines_to_next_cell", None)
    return notebook


def publish(source: Path) -> bool:
    """Returns whether the stored notebook changed."""
    stored = source.with_suffix(".ipynb")
    content = f"{nbformat.writes(execute(source))}\n".encode()
    if stored.exists() and stored.read_bytes() == content:
        return False
    stored.write_bytes(content)
    return True


def main() -> None:
    sources = [Path(name).with_suffix(".py") for name in sys.argv[1:]]
    sources = sources or sorted(Path("notebooks").glob("*.py"))
    if not sources:
        sys.exit("No notebooks/*.py here. Run this from the root of the repository.")
    for source in sources:
        print(f"{source.with_suffix('.ipynb')}: {'updated' if publish(source) else 'unchanged'}")
