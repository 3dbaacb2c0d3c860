"""Show a longer algorithm from its source, so that the page cannot drift from the code."""

import inspect
from collections.abc import Callable
from typing import Any

from IPython.display import Markdown, display


def show_source(function: Callable[..., Any]) -> None:
    """Display a function's code."""
    display(Markdown(f"```python\n{inspect.getsource(function)}```"))
