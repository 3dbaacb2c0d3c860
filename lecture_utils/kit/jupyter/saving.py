"""Keep a saved notebook readable when its kernel is gone.

A widget output names a model that lives in the kernel. Reopened without it, JupyterLab shows
"model not found" in place of the still stored alongside, so we drop the name as the file is saved.
Another front end will have left it in, so we also drop it as a file is opened or exported.
"""

from collections.abc import Awaitable, Callable
from functools import wraps
from html import escape
from inspect import isawaitable
from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
HAS_STILL = "stats_review_still"  # in an output's metadata; other people's widgets are left alone
LATER_STILL = "stats_review_later_still"  # the picture as the student left it, for the output above


def keep_stills(notebook: dict[str, Any]) -> None:
    for cell in notebook.get("cells", ()):
        outputs = cell.get("outputs", [])
        for position, output in reversed(list(enumerate(outputs))):
            if LATER_STILL in output.get("metadata", {}):
                later = outputs.pop(position)["metadata"][LATER_STILL]
                if later and position and outputs[position - 1].get("metadata", {}).get(HAS_STILL):
                    outputs[position - 1].update(later)
    for output in _our_outputs(notebook):
        output.get("data", {}).pop(WIDGET_VIEW, None)


def describe_stills(notebook: dict[str, Any]) -> None:
    """Give each still its text alternative in HTML, the only place where JupyterLab reads one."""
    for output in _our_outputs(notebook):
        match output:
            case {
                "data": {"image/png": encoded},
                "metadata": {"image/png": {"alt": str(words), "width": int(width)}},
            }:
                source = escape(f"data:image/png;base64,{''.join(encoded).strip()}")
                image = f'<img alt="{escape(words)}" width="{width}" src="{source}">'
                output["data"]["text/html"] = image


def _our_outputs(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    outputs = (output for cell in notebook.get("cells", ()) for output in cell.get("outputs", ()))
    return [output for output in outputs if output.get("metadata", {}).get(HAS_STILL)]


def before_export(notebook: dict[str, Any], resources: Any) -> tuple[dict[str, Any], Any]:
    """An nbconvert preprocessor, named in jupyter/jupyter_nbconvert_config.json."""
    keep_stills(notebook)
    describe_stills(notebook)
    return notebook, resources


def _with_stills(model: dict[str, Any], **_: Any) -> dict[str, Any]:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
        describe_stills(model["content"])
    return model


def _opening_with_stills(get: Callable[..., Any]) -> Callable[..., Any]:
    """Jupyter has no hook for opening a file. A contents manager may or may not be asynchronous."""

    async def later(pending: Awaitable[dict[str, Any]]) -> dict[str, Any]:
        return _with_stills(await pending)

    @wraps(get)
    def opening(*arguments: Any, **options: Any) -> Any:
        model = get(*arguments, **options)
        return later(model) if isawaitable(model) else _with_stills(model)

    return opening


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    files = server.contents_manager
    files.register_pre_save_hook(_with_stills)
    files.get = _opening_with_stills(files.get)
