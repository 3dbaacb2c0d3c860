"""Small shaded tables of numbers that are cheap enough to redraw on every frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path

from ...stage import HEIGHT, WIDTH
from ...style import INK, Role

_PIXELS_PER_POINT = 100 / 72


def pixel_canvas(fig: Figure) -> Axes:
    """Invisible axes over the whole figure, in CSS pixels from its lower left corner."""
    fig.set_layout_engine("none")
    ax = fig.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(0, HEIGHT))
    ax.set_axis_off()
    return ax


def panel(fig: Figure, left: float, bottom: float, width: float, height: float) -> Axes:
    """Ordinary axes, placed in the canvas's pixels."""
    return fig.add_axes((left / WIDTH, bottom / HEIGHT, width / WIDTH, height / HEIGHT))


@dataclass(frozen=True)
class Table:
    """Where a table lies on the canvas. It is laid out as NumPy prints it: x₁ picks the row."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    shape: tuple[int, int] = (2, 2)

    @property
    def centres(self) -> np.ndarray:
        rows, columns = np.indices(self.shape).reshape(2, -1) + 0.5
        return np.c_[self.left + columns * self.cell_width, self.top - rows * self.cell_height]

    @property
    def middle(self) -> np.ndarray:
        return self.centres.mean(axis=0)

    @property
    def corners(self) -> np.ndarray:
        half = np.array([self.cell_width, self.cell_height]) / 2 - 1.5
        return self.centres[:, None] + half * [[-1, -1], [1, -1], [1, 1], [-1, 1]]


def fill(
    ax: Axes, tables: Sequence[tuple[Table, np.ndarray, Role]], size: float, lift: float = 0
) -> None:
    """Write each table's values in cells that darken with the value's size."""
    values = np.concatenate([np.ravel(values) for _, values, _ in tables])
    colours = np.array([to_rgb(role.color) for _, values, role in tables for _ in values.flat])
    depth = 0.1 + 0.38 * np.minimum(np.abs(values), 1)[:, None]
    corners = np.concatenate([table.corners for table, _, _ in tables])
    cells = PolyCollection(list(corners), facecolors=1 - depth * (1 - colours), linewidths=0)
    ax.add_collection(cells, autolim=False)
    write(ax, corners.mean(axis=1) + [0, lift], [_two_decimals(v) for v in values], size)


def write(ax: Axes, centres: np.ndarray, words: Sequence[str], size: float) -> None:
    """Short words as one set of outlines: as text, each would cost as much as all of these."""
    outlines = [_outline(word) for word in words]
    scale = size * _PIXELS_PER_POINT
    points = [np.multiply(scale, o.vertices) + at for o, at in zip(outlines, centres, strict=True)]
    path = Path(np.concatenate(points), np.concatenate([np.asarray(o.codes) for o in outlines]))
    ax.add_artist(PathPatch(path, facecolor=INK, linewidth=0, snap=False, zorder=4))


def _two_decimals(value: float) -> str:
    if abs(value - round(value)) < 1e-9:
        return f"{round(value)}".replace("-", "−")
    # Rounded twice, so that rounding error cannot split two equal cells at a tie.
    return f"{round(value, 9):.2f}".replace("-", "−")


@lru_cache(maxsize=1000)
def _outline(word: str) -> Path:
    """Centred on the origin, at font size 1."""
    glyphs, widths = zip(*map(_glyph, word), strict=True)
    starts = np.cumsum([0, *widths[:-1]]) - sum(widths) / 2
    points = [glyph.vertices + [x, -0.365] for glyph, x in zip(glyphs, starts, strict=True)]
    return Path(np.concatenate(points), np.concatenate([glyph.codes for glyph in glyphs]))


@cache
def _glyph(character: str) -> tuple[Path, float]:
    font = FontProperties(size=1)
    width, _, _ = text_to_path.get_text_width_height_descent(character, font, ismath=False)
    return TextPath((0, 0), character, prop=font), width
