"""The names that a user's program may rely on, one line each.

`record.py` runs this file with a release's own package, to list those that its docs show.
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

import lecture_utils
from lecture_utils import demos, your_data

MODULES = ("authoring", "datasets", "demos", "exercises", "practice", "stats", "your_data")


def in_modules():
    """Each public name, with the keywords that it takes."""
    for module in (lecture_utils, *(import_module(f"lecture_utils.{name}") for name in MODULES)):
        for name in module.__all__:
            value = getattr(module, name)
            keywords = [*inspect.signature(value).parameters] if inspect.isfunction(value) else []
            if keywords[-1:] in (["keywords"], ["answers"]):  # a ** whose names its docstring lists
                keywords += re.findall(r"`(\w+)[=`]", inspect.getdoc(your_data.fit_ols))
            yield f"{module.__name__}.{name}", name, keywords


def in_demos():
    for name in demos.__all__:
        demo = getattr(demos, name)
        for key, control in demo.controls.items():
            values = control.values if control.kind == "choice" else ()
            yield from (f"demos.{name}: {key} = {value}" for value in values)
            if control.kind != "choice":
                yield f"demos.{name}: {key} from {control.values[0]} to {control.values[-1]}"
        yield from (f"demos.{name}: asks {asked.preset}" for asked in demo.predictions)


def offered(is_shown=lambda name, keyword=None: True):
    lines = [*in_demos()]
    for line, name, keywords in in_modules():
        if is_shown(name):
            lines += [line, *(f"{line}({word}=)" for word in keywords if is_shown(name, word))]
    return lines


def documented():
    """A keyword counts where one section of a page, or one cell, shows it and its function."""
    pages = [Path("README.md"), *Path("docs").glob("*.md"), *Path("notebooks").glob("*.py")]
    sections = re.split(r"\n(?:## |# %%)", "\n## ".join(p.read_text("utf-8") for p in pages))
    words = [{*re.findall(r"\w+", text), *re.findall(r"\w+=", text)} for text in sections]

    def is_shown(name, keyword=None):
        return any(name in found and (not keyword or f"{keyword}=" in found) for found in words)

    return offered(is_shown)


if __name__ == "__main__":
    print(*documented(), sep="\n")
