import numpy as np
import pytest
from pytest import approx
from scipy.stats.contingency import expected_freq

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, MISS, TRUTH, YOURS
from tests.demos.picture import everywhere, look

GAP = "largest gap from independence"
DEMO = demos.joint_table
WEATHER, TRAVEL = ["dry", "rain"], ["walk", "bike", "bus"]
NO_CLAIM = {'table_ax.text(3, 2, "1"': "the table's total, which is 1 at every setting"}


def written(panel):
    """Each number in a table, by its row and column."""
    (numerals,) = panel.numerals()
    cells = [(round(y), round(x)) for x, y in numerals.xy]
    return {c: float(w.replace("−", "-")) for c, w in zip(cells, numerals.words, strict=True)}


def filled(*marks):
    """The probability that each cell's filling stands for."""
    table = np.full((2, 3), np.nan)
    for left, top, right, bottom in np.concatenate([mark.boxes.T for mark in marks]):
        row, column = round(bottom - 0.5), round(left + 0.5)
        assert (bottom, left, right) == approx((row + 0.5, column - 0.5, column + 0.5))
        table[row, column] = 0.7 * (bottom - top)
    return table


@everywhere(DEMO)
def test_caption_and_picture(settings):
    given, rain, bus = settings["given"], settings["rain"], settings["bus_in_rain"]
    joint = np.array(
        [np.multiply(1 - rain, [0.3, 0.5, 0.2]), np.multiply(rain, [0.3, 0.7 - bus, bus])]
    )
    gap = joint - expected_freq(joint)
    row, column = (1, TRAVEL.index(given)) if given in TRAVEL else (WEATHER.index(given), 2)
    a, b, cell = WEATHER[row], TRAVEL[column], joint[row, column]
    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            f"P({a}, {b})": cell,
            f"P({a} | {b})": cell / sum(joint[:, column]) if any(joint[:, column]) else "undefined",
            f"P({b} | {a})": cell / sum(joint[row]) if any(joint[row]) else "undefined",
            GAP: np.abs(gap).max(),
        }
    )
    table, second = seen.panels
    margins = {(i, 3): sum(joint[i]) for i in range(2)} | {
        (2, j): sum(joint.T[j]) for j in range(3)
    }
    assert written(table) == approx(dict(np.ndenumerate(joint)) | margins, abs=5.1e-4)
    chosen, outline = table.shapes(YOURS)
    assert filled(table.shapes(DATA)[0], chosen) == approx(joint)
    by_column = [column - 0.5, -0.5, column + 0.5, 1.5]
    by_row = [-0.5, row - 0.5, 2.5, row + 0.5]
    assert outline.boxes.ravel() == approx(by_column if given in TRAVEL else by_row)

    if settings["panel"] != "conditional":
        assert written(second) == approx(dict(np.ndenumerate(gap)), abs=5.1e-4)
        assert filled(*second.shapes(MISS)) == approx(np.abs(gap))
        return
    kept, marginal = (
        (joint[:, column], joint.sum(1)) if given in TRAVEL else (joint[row], joint.sum(0))
    )
    places = np.arange(len(kept))
    left, bottom, right, _ = second.lines(TRUTH)[0].boxes
    assert bottom == approx(marginal) and (left + right) / 2 == approx(places)
    if given in TRAVEL:
        assert second.points(YOURS)[0].xy[0] == approx([right[1], rain])
    if not kept.any():
        assert not second.shapes() and "Undefined" in second.texts()[0].words[0]
        return
    for role, side, heights in ((YOURS, -0.19, kept), (ESTIMATE, 0.19, kept / kept.sum())):
        left, _, right, top = second.shapes(role)[0].boxes
        assert top == approx(heights) and (left + right) / 2 == approx(places + side)


def test_one_cell_is_divided_by_two_different_totals():
    assert look(DEMO).readout == approx(
        {"P(rain, bus)": 0.24, "P(rain | bus)": 2 / 3, "P(bus | rain)": 0.6, GAP: 0.096}
    )
    assert look(DEMO, "A dry town").readout["P(rain | bus)"] == approx(7 / (7 + 18))


def test_one_uninformative_column_is_not_independence():
    walking = look(DEMO, "Given walk").readout
    assert walking["P(rain | walk)"] == approx(0.4) and walking[GAP] > 0.05
    assert look(DEMO, bus_in_rain=0.2).readout[GAP] == approx(0)


@pytest.mark.parametrize(
    ("values", "name"),
    [
        ({"given": "rain", "rain": 0}, "P(bus | rain)"),
        ({"given": "bike", "rain": 1, "bus_in_rain": 0.7}, "P(rain | bike)"),
    ],
)
def test_an_empty_slice_cannot_be_conditioned_on(values, name):
    assert look(DEMO, **values).readout[name] == "undefined"


def test_the_caption_follows_an_edited_conditional():
    unscaled = look(DEMO, conditional=lambda joint, b: joint[:, b]).readout
    assert (unscaled["P(rain | bus)"], unscaled["P(bus | rain)"]) == approx((0.24, 0.24))
