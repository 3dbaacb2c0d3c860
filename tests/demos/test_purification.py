import numpy as np
import pytest
from pytest import approx

from lecture_utils import demos
from lecture_utils.authoring import MISS, YOURS
from tests.demos import gates
from tests.demos.gates import X1, X2
from tests.demos.picture import everywhere, look

DEMO = demos.purification


@everywhere(DEMO)
def test_caption_and_picture(settings):
    y, w = gates.GATES[settings["gate"]], gates.probabilities(settings["p"], settings["dependence"])
    saturated, best = np.linalg.solve(np.c_[gates.DESIGN, X1 * X2], y)[:3], gates.best_plane(y, w)

    def split(moved):
        b = saturated + moved * (best - saturated)
        return b, y - gates.DESIGN @ b

    def size(moved):
        return np.sqrt(w @ split(moved)[1] ** 2)

    moved, seen = settings["moved"], look(DEMO, **settings)
    b, f12 = split(moved)
    means = [np.average(f12[x == v], weights=w[x == v]) for x in (X1, X2) for v in (0, 1)]
    expected = [b[1], f12[3], size(moved), np.abs(means).max()]
    assert list(seen.readout.values()) == approx(expected, abs=1e-9)

    *tables, sizes = seen.panels
    for row, (effects, interaction) in ((tables[:3], split(0)), (tables[3:], (b, f12))):
        listed, table, prediction = row
        (numerals,), (cells,) = listed.numerals(), listed.collections()
        assert numerals.numbers == approx(effects, abs=0.00501)
        left, bottom, right, top = cells.boxes
        assert np.c_[left + right, bottom + top] / 2 == approx(numerals.xy)
        gates.check_table(table, interaction)
        gates.check_table(prediction, y)
    gates.check_percentages(prediction.numerals()[1], w)
    (curve,) = sizes.lines(MISS)
    assert curve.y == approx(list(map(size, curve.x)))
    assert sizes.points(YOURS)[0].xy[0] == approx([moved, size(moved)])


def test_the_main_effect_is_zero_as_written_and_moves_with_the_mass():
    pictures = [look(DEMO, moved=0), look(DEMO), look(DEMO, moved=2)]
    assert [seen.readout["main effect of x₁"] for seen in pictures] == approx([0, 0.5, 1])


@pytest.mark.parametrize(("p", "dependence"), [(0.5, 0), (0.2, 0.95), (0.7, -0.5)])
def test_all_gates_share_one_smallest_interaction(p, dependence):
    def at(gate, moved=1):
        return look(DEMO, gate=gate, moved=moved, p=p, dependence=dependence).readout

    for gate, delta in [("AND", 1), ("OR", -1), ("XOR", -2)]:
        assert at(gate)["f₁₂(1, 1)"] == approx(delta * at("AND")["f₁₂(1, 1)"])
        assert at(gate)["largest row or column mean of f₁₂, in size"] == approx(0)
        assert at(gate)["size of f₁₂"] < min(at(gate, m)["size of f₁₂"] for m in (0.95, 1.05))


def test_inputs_that_agree_get_half_the_effect_each():
    assert look(DEMO, "Rare, but together").readout["main effect of x₁"] == approx(0.5, abs=0.03)


def test_xors_main_effect_changes_sign_with_p():
    for p in (0.2, 0.5, 0.8):
        assert look(DEMO, "Common inputs", p=p).readout["main effect of x₁"] == approx(1 - 2 * p)
