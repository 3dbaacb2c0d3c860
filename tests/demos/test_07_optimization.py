import numpy as np
import pytest
from pytest import approx
from scipy.optimize import approx_fprime

from lecture_utils import demos, exercises, stats
from lecture_utils.demos.optimization import _margins, _network
from lecture_utils.demos.optimization.gradient_descent import LANDSCAPES
from lecture_utils.demos.optimization.nonconvex_loss import population_error, two_classes
from lecture_utils.demos.optimization.shallow_vs_deep import clusters


def shown(demo, preset=None, **values):
    return demo.render(**demo.presets.get(preset, {}) | values).readout


def proves(preset=None, **values):
    return shown(demos.chord_test, preset, **values)["this point proves"]


def test_chord_test_one_chord_disproves_and_another_proves_nothing():
    assert proves() == "not convex"
    assert {proves("Long chord", lam=lam) for lam in (0, 0.1, 0.5, 0.9)} == {"nothing"}
    assert proves("One arm of |x|") == "not strictly convex"
    assert proves("One arm of |x|", x=-0.4) == proves("One arm of |x|", x=1.4) == "nothing"


@pytest.mark.parametrize("function", ["x²", "x⁴", "eˣ"])
def test_chord_test_never_accuses_a_strictly_convex_function(function):
    for x, y, lam in [(-1.5, 1.5, 0.5), (0, 0.05, 0.05), (0, 0.011, 0.002), (1, 1, 0.3)]:
        assert proves(function=function, x=x, y=y, lam=lam) == "nothing"


def test_chord_test_agrees_with_the_mission():
    x, y, lam = exercises.unmask_the_mystery.answer
    assert proves("Mystery") == "nothing"
    assert proves("Mystery", x=x, y=y, lam=lam) == "not convex"


@pytest.mark.parametrize(
    ("function", "constant"), [("x²", 1), ("x² + x⁴", 1), ("x⁴", 0), ("eˣ", 0)]
)
def test_strong_convexity_bends_just_past_the_constant(function, constant):
    at, past = (
        shown(demos.strong_convexity, function=function, mu=constant + d) for d in (0, 0.05)
    )
    assert at["f − μx² is"] == "convex"
    assert past["f − μx² is"] == "not convex" + ", out of view" * (function == "eˣ")


def test_strong_convexity_a_long_chord_misses_what_a_short_one_finds():
    room = "bound − f at the chord's middle"
    assert shown(demos.strong_convexity, mu=1.3)[room] > 0
    assert shown(demos.strong_convexity, mu=1.3, x=-0.3, y=0.3)[room] < 0
    assert shown(demos.strong_convexity, function="x²", mu=1)[room] == approx(0)


@pytest.mark.parametrize("landscape", LANDSCAPES.values(), ids=LANDSCAPES)
def test_gradient_descent_slopes_and_minima_belong_to_their_landscapes(landscape):
    x, g = np.linspace(-2.4, 2.4, 20), landscape.height
    assert landscape.slope(x) == approx((g(x + 1e-6) - g(x - 1e-6)) / 2e-6, abs=1e-6)
    assert g(x).min() >= 0 and not g(np.array(landscape.minima)).any()


def test_gradient_descent_step_size_and_conditioning():
    descent = demos.gradient_descent
    assert shown(descent)["outcome"] == "settled"
    assert shown(descent, "Longer steps")["outcome"] == "diverging"
    assert shown(descent, "Round bowl", step_size=0.5)["last height f"] == 0
    assert shown(descent, "Narrow bowl")["last x₁"] == approx(2 * (1 - 2 * 0.04) ** 40)
    for step_size in descent.controls["step_size"].values[:10]:
        outcome = shown(descent, "Narrow bowl", step_size=step_size)["outcome"]
        assert outcome == ("diverging" if step_size > 1 / 20 else "still moving")


def test_gradient_descent_many_minima_none_and_a_trap():
    def end(landscape, start):
        last = shown(demos.gradient_descent, landscape=landscape, start=start)
        return last["outcome"], approx(last["last x₁"], abs=0.01), last["last height f"] < 1e-6

    assert end("flat valley", 2) == ("settled", 1, True)
    assert end("flat valley", -0.3) == ("settled", -0.3, True)
    assert end("endless slope", 2)[0] == end("endless slope", -2)[0] == "still moving"
    assert end("two wells", 2) == ("settled", (3 + np.sqrt(4.2)) / 4, False)
    assert end("two wells", -2) == ("settled", -1.5, True)


def errors(preset=None, **values):
    fit = shown(demos.nonconvex_loss, preset, **values)
    return fit["hinge's test error"], fit["ramp's test error"]


def test_nonconvex_loss_ramp_helps_only_against_far_wrong_labels():
    clean = errors("Clean labels")[0]
    hinge, ramp = errors()
    assert ramp == approx(clean, abs=0.005) and hinge > 4 * clean
    assert errors(flips=16)[1] > 2 * clean
    assert max(errors("At random")) < 2 * clean
    hinge, ramp = errors("Next to the boundary")
    assert ramp == approx(hinge) and hinge > 4 * clean


def test_nonconvex_loss_ramp_wins_usually_but_not_always():
    wins = [hinge > ramp + 0.005 for hinge, ramp in (errors(seed=s) for s in range(1, 13))]
    assert len(wins) / 2 < sum(wins) < len(wins)


def test_nonconvex_loss_ramp_fit_is_a_local_minimum_below_the_hinge_fit():
    X, y = two_classes(1)
    y[np.argsort(-X.sum(axis=1))[:12]] = -1

    def objective(line):
        return line[:2] @ line[:2] / 2 + stats.ramp_loss(y * (X @ line[:2] + line[2]), 2).sum()

    hinge = _margins.fit_hinge(X, y)
    ramp = _margins.fit_capped(X, y, lambda z: stats.ramp_loss(z, 2), hinge)
    nearby = ramp + 0.01 * np.random.default_rng(0).normal(size=(200, 3))
    assert objective(ramp) < min(objective(hinge), min(map(objective, nearby)) + 2e-3)


def test_nonconvex_loss_exact_error_matches_fresh_samples():
    X, y = map(np.concatenate, zip(*map(two_classes, range(300)), strict=True))
    line = np.array([1, -0.6, 0.5])
    missed = np.mean(y * (X @ line[:2] + line[2]) < 0)
    assert population_error(line[None])[0] == approx(missed, abs=0.006)


def test_shallow_vs_deep_every_restart_beats_the_convex_fit_and_they_differ():
    fits = [shown(demos.shallow_vs_deep, restart=restart) for restart in range(1, 21)]
    network = np.array([fit["network's test error"] for fit in fits])
    assert fits[0]["logistic's test error"] == approx(0.5, abs=0.05)
    assert network.max() < 0.4 and np.median(network) > 0.2
    assert shown(demos.shallow_vs_deep)["network's test error"] < 0.1


def test_shallow_vs_deep_opens_on_a_minimum_that_is_only_local():
    X, y = clusters((0, 0, 1, 1), 100, seed=0)
    losses = _network.log_loss(_network.train(X, y, 2, 20, 500).pick(-1).logits(X), y)
    assert losses[demos.shallow_vs_deep.controls["restart"].default - 1] > 1.5 * losses.min()


def test_shallow_vs_deep_spare_units_help_and_a_line_suffices_for_and():
    solved = [
        shown(demos.shallow_vs_deep, units=u)["restarts that solve it, of 20"] for u in "1238"
    ]
    assert solved[0] == 0 < solved[1] < 10 and 17 <= solved[2] <= solved[3] == 20
    easy = shown(demos.shallow_vs_deep, "AND labels")
    assert easy["logistic's test error"] == approx(easy["network's test error"], abs=0.02)


def test_shallow_vs_deep_gradient_matches_finite_differences():
    X, y = clusters((0, 0, 1, 1), 20, seed=0)

    def unpack(flat):
        return _network.Network(flat[:6].reshape(2, 3), flat[None, 6:8], flat[None, 8:])

    weights = np.random.default_rng(0).normal(size=9)
    numerical = approx_fprime(weights, lambda w: _network.log_loss(unpack(w).logits(X), y))
    gradient = _network.loss_gradient(unpack(weights), X, y)
    assert np.concatenate(gradient, axis=None) == approx(numerical, abs=1e-6)
