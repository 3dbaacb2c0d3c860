"""Which tests run together on one worker, and in what order."""

import pytest

from lecture_utils import demos

LAB = "jupyterlab"


def group(item):
    """Tests that share something slow to make: a JupyterLab, a demo's stages, a file's fixtures."""
    if "server" in getattr(item, "fixturenames", ()):
        return LAB
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    for name in (parameters.get("name"), item.path.stem.removeprefix("test_")):
        if isinstance(name, str) and name in demos.__all__:
            return name
    return f"{item.path.parent.name}-{item.path.stem}"


def arrange(items):
    """The longest group goes first, so that neither worker is left to finish alone."""
    groups = {LAB: []}
    for item in items:
        name = group(item)
        groups.setdefault(name, []).append(item)
        item.add_marker(pytest.mark.xdist_group(name))
    items[:] = [item for together in groups.values() for item in together]
