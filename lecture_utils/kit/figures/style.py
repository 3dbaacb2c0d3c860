"""One look for each statistical role, and the few marks that demos are drawn with."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike

from ..jupyter.private_api import override_matplotlib_settings
from ..text import format_value
from .handles import Along, HandleMark

INK = "#222222"
FAINT = "#c9cdd2"
# Light to dark, so that it also reads in greyscale.
SHADES = LinearSegmentedColormap.from_list("shades", ["#ffffff", "#cfe5f3", "#7ab8dd", "#2b86bd"])

_LOOK: dict[Any, Any] = {
    key: mpl.rcParamsDefault[key]
    for key in mpl.rcParamsDefault
    if not key.startswith(("backend", "interactive", "keymap", "animation", "webagg"))
} | dict(
    mpl.RcParams(
        {
            "font.size": 11,
            "text.color": INK,
            "text.hinting": "none",  # or words would be wider than the outlines sent to the page
            "axes.titlesize": 11.5,
            "axes.titlelocation": "left",
            "axes.labelcolor": INK,
            "axes.labelpad": 2,
            "axes.edgecolor": "#777777",
            "axes.spines.top": False,
            "axes.spines.right": False,
            # A cycle of colours would make a frame depend on the frames before it.
            "axes.prop_cycle": f"cycler(color={[INK]})",
            "xtick.labelsize": 10,
            "ytick.labelsize": 10,
            "xtick.color": "#555555",
            "ytick.color": "#555555",
            "legend.fontsize": 10.5,
            "legend.frameon": False,
            "legend.columnspacing": 1.4,
            "legend.handletextpad": 0.5,
            "legend.borderpad": 0.1,
            "legend.borderaxespad": 0.3,
        }
    )
)
_IN_HOUSE = ContextVar("in_house", default=False)
override_matplotlib_settings(_LOOK, when=_IN_HOUSE)


@contextmanager
def house_style() -> Iterator[None]:
    """Draw in our look on this thread, whatever the student's settings are."""
    token = _IN_HOUSE.set(True)
    try:
        yield
    finally:
        _IN_HOUSE.reset(token)


_MARK: dict[str, Any] = {
    "markersize": 10,
    "markeredgecolor": "white",
    "markeredgewidth": 1.2,
    "zorder": 5,
    "clip_on": False,
}


@dataclass(frozen=True)
class Role:
    """A colour with its own dash and marker, so that colour is never the only cue.

    Each mark is a single artist and leaves the limits alone, which keeps frames cheap.
    Extra keywords go to matplotlib under their full names (`linewidth`, not `lw`).
    """

    color: str
    dash: Any
    marker: str

    def line(self, ax: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        ax.add_artist(Line2D(np.ravel(x), np.ravel(y), **(self._line_look() | look)))

    def points(self, ax: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        ax.add_artist(Line2D(np.ravel(x), np.ravel(y), **(self._points_look() | look)))

    def mark(self, ax: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        """A large point with a white rim: the one to watch."""
        self.points(ax, x, y, **(_MARK | look))

    def handle(
        self,
        ax: Axes,
        x: ArrayLike,
        y: ArrayLike,
        *,
        across: str | Along | None = None,
        up: str | Along | None = None,
        **look: Any,
    ) -> None:
        """A mark to drag. `across` and `up` name the sliders whose values are its x and its y."""
        mark = HandleMark(np.ravel(x), np.ravel(y), **(self._points_look() | _MARK | look))
        mark.tracks = {
            axis: Along(track) if isinstance(track, str) else track
            for axis, track in (("x", across), ("y", up))
            if track
        }
        ax.add_artist(mark)

    def segments(
        self, ax: Axes, x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, **look: Any
    ) -> None:
        """Separate strokes from each (x0, y0) to its (x1, y1)."""
        x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
        x, y = np.stack([x0, x1, gap], axis=-1), np.stack([y0, y1, gap], axis=-1)
        self.line(ax, x, y, **({"linewidth": 1.2, "solid_capstyle": "butt"} | look))

    def vline(self, ax: Axes, x: float, **look: Any) -> None:
        upright = {"transform": ax.get_xaxis_transform(), "linewidth": 1.4}
        self.line(ax, [x, x], [0, 1], **(upright | look))

    def hline(self, ax: Axes, y: float, **look: Any) -> None:
        level = {"transform": ax.get_yaxis_transform(), "linewidth": 1.4}
        self.line(ax, [0, 1], [y, y], **(level | look))

    def polygons(self, ax: Axes, corners: ArrayLike, **look: Any) -> None:
        """Filled shapes, from an array indexed [shape, corner, x or y]."""
        path = Path.make_compound_path_from_polys(np.asarray(corners, dtype=float))
        ax.add_artist(PathPatch(path, **(self._area_look() | look)))

    def area(self, ax: Axes, x: ArrayLike, y: ArrayLike, base: ArrayLike = 0, **look: Any) -> None:
        """The region between the curves `base` and `y`."""
        x, y, base = np.broadcast_arrays(x, y, base)
        outline = np.column_stack([np.r_[x, x[::-1]], np.r_[y, base[::-1]]])
        self.polygons(ax, [outline], **({"linewidth": 0} | look))

    def boxes(
        self, ax: Axes, x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, **look: Any
    ) -> None:
        """Rectangles with opposite corners (x0, y0) and (x1, y1)."""
        x0, y0, x1, y1 = map(np.ravel, np.broadcast_arrays(x0, y0, x1, y1))
        self.polygons(ax, np.transpose([[x0, x1, x1, x0], [y0, y0, y1, y1]]), **look)

    def bars(
        self, ax: Axes, x: ArrayLike, height: ArrayLike, width: ArrayLike, **look: Any
    ) -> None:
        half = np.divide(width, 2)
        self.boxes(ax, np.subtract(x, half), 0, np.add(x, half), height, **look)

    def line_key(self, label: str, **look: Any) -> Artist:
        return Line2D([], [], label=label, **(self._line_look() | look))

    def points_key(self, label: str, **look: Any) -> Artist:
        look.setdefault("markersize", 7)
        return Line2D([], [], label=label, **(self._points_look() | look))

    def area_key(self, label: str, **look: Any) -> Artist:
        return Patch(label=label, **(self._area_look() | look))

    def _line_look(self) -> dict[str, Any]:
        return {"color": self.color, "linestyle": self.dash, "linewidth": 2}

    def _points_look(self) -> dict[str, Any]:
        return {
            "color": self.color,
            "marker": self.marker,
            "linestyle": "none",
            "markersize": 5,
            "markeredgewidth": 0,
        }

    def _area_look(self) -> dict[str, Any]:
        return {"facecolor": to_rgba(self.color, 0.3), "edgecolor": self.color, "linewidth": 0.7}


# Okabe and Ito's palette, with a grey and a darker purple.
DATA = Role("#66707a", "-", "o")  # what was observed or simulated
TRUTH = Role(INK, (0, (4, 2)), "*")  # the true value, the theory, the target
ESTIMATE = Role("#0072b2", "-", "o")  # a fit, an estimator, a likelihood
RIVAL = Role("#d98e00", (0, (5, 1.5, 1, 1.5)), "s")  # the second method in a comparison
PRIOR = Role("#009e73", (0, (1, 1.3)), "^")  # a prior or a penalty
POSTERIOR = Role("#9b4f96", (0, (8, 1.5)), "P")  # a posterior or a penalised fit
YOURS = Role("#d55e00", "-", "D")  # whatever the student is steering
MISS = Role("#cc3377", "-", "X")  # a residual, an error, a failure
GUIDE = Role(FAINT, "-", "o")  # zero lines and context


def key(fig: Figure, *entries: Artist, columns: int | None = None) -> None:
    """The legend, under the panels, where no data can reach it."""
    fig.legend(handles=entries, loc="outside lower center", ncols=columns or len(entries))


def log_axis(ax: Axes, which: str, ticks: list[float]) -> None:
    """A log scale on "x" or "y", labelled in plain numbers."""
    ax.set(**{f"{which}scale": "log"})
    axis = ax.xaxis if which == "x" else ax.yaxis
    axis.set_ticks(ticks, [format_value(tick) for tick in ticks])
    axis.set_ticks([], minor=True)
