import io

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from lecture_utils import demos, stats
from lecture_utils.demos.regression._gates import cell_probabilities
from lecture_utils.demos.regression._tables import _two_decimals
from lecture_utils.demos.regression.glm import CASES, X
from lecture_utils.demos.regression.polynomial import _sample


def shown(demo, preset=None, **values):
    return demo.render(**demo.presets.get(preset, {}) | values).readout


def test_polynomial_training_error_falls_while_test_error_turns_at_degree_five():
    frames = [shown(demos.polynomial, degree=degree) for degree in range(1, 15)]
    training, test = (np.array([f[f"{kind} MSE"] for f in frames]) for kind in ("training", "test"))
    assert (np.diff(training) <= 0).all()
    assert test.argmin() + 1 == frames[0]["degree with the least test MSE"] == 5
    assert test[11] > 10 * test.min() > 10 * 0.09


@pytest.mark.parametrize(("degree", "lam"), [(3, 0), (12, 0), (12, 0.001), (7, 10)])
def test_polynomial_is_ridge_with_a_free_intercept_scored_on_new_points(degree, lam):
    x, y = _sample(30, seed=2)
    rng = np.random.default_rng(0)
    new_x = rng.uniform(-1, 1, 400_000)
    old, new = (np.vander(points, degree + 1)[:, :-1] for points in (x, new_x))
    beta = stats.ridge(old - old.mean(axis=0), y - y.mean(), lam)
    fitted, predicted = (y.mean() + (each - old.mean(axis=0)) @ beta for each in (old, new))
    frame = shown(demos.polynomial, degree=degree, lam=lam, n=30, seed=2)
    assert frame["training MSE"] == approx(stats.mse(y, fitted))
    new_y = rng.normal(np.sin(4 * new_x), 0.3)
    assert frame["test MSE"] == approx(stats.mse(new_y, predicted), rel=0.03)


def test_polynomial_interpolation_is_wild_and_data_or_a_penalty_rescue_degree_twelve():
    for seed in range(1, 21):
        frame = shown(demos.polynomial, "Through every point", seed=seed)
        assert frame["training MSE"] < 1e-12 and frame["test MSE"] > 1
    for preset in ("Plenty of data", "With a penalty"):
        assert 0.09 < shown(demos.polynomial, preset)["test MSE"] < 0.13
    assert shown(demos.polynomial, lam=10)["test MSE"] > 0.4


@pytest.mark.parametrize("case", ["Gaussian", "Bernoulli", "Poisson"])
def test_glm_newton_steps_reach_the_mle(case):
    y = CASES[case].simulate(np.random.default_rng(1), X[:, 1])
    frame = shown(demos.glm, case=case, steps=8)
    assert [frame["β₀"], frame["β₁"]] == approx(stats.fit_glm(X, y, case.lower()).coef, abs=1e-8)
    assert (frame["steps needed"] == 1) == (case == "Gaussian")


def test_glm_digits_double_counts_overshoot_and_separation_never_settles():
    late, later = (shown(demos.glm, steps=k)["length of the next step"] for k in (4, 5))
    assert later < late**2 < 0.01
    assert shown(demos.glm, "Counts")["β₁"] > 1.3 * shown(demos.glm, "Counts", steps=8)["β₁"]
    separated = shown(demos.glm, "Separated")
    assert separated["steps needed"] == "no MLE" and separated["length of the next step"] > 1


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("factor", [-1, 50])
def test_glm_draws_a_newton_step_that_runs_away(case, factor):
    def wrong(X, y, mu, variance):
        return factor * X.T @ (y - mu)

    assert "newton_step" in demos.glm.render(case=case, steps=8, newton_step=wrong).note


@pytest.mark.parametrize(("beta3", "c1", "c2"), [(0.5, 0, -1), (-0.75, 2, 1.3), (0, -2, 2)])
def test_interaction_origins_move_the_main_effects_but_not_the_fit(beta3, c1, c2):
    frame = shown(demos.interaction, beta3=beta3, origin1=c1, origin2=c2)
    expected = [0.5 + beta3 * c2, 1 + beta3 * c1, beta3, shown(demos.interaction)["MSE"]]
    assert [frame[name] for name in ("β₁", "β₂", "β₃", "MSE")] == approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("gate", "expected"),
    [
        ("AND", [-1 / 4, 1 / 2, 1 / 2, 1 / 16, 2 / 3]),
        ("OR", [1 / 4, 1 / 2, 1 / 2, 1 / 16, 2 / 3]),
        ("XOR", [1 / 2, 0, 0, 1 / 4, 0]),
    ],
)
def test_and_additive_best_fit_can_be_reached_by_hand(gate, expected):
    by_hand = dict(zip(["b0", "b1", "b2"], expected[:3], strict=True))
    for values in ({"fit": "best"}, by_hand):
        assert list(shown(demos.and_additive, gate=gate, **values).values()) == approx(expected)
    for name, value in by_hand.items():
        assert np.isclose(demos.and_additive.controls[name].values, value).any()


def test_and_additive_depends_on_the_inputs():
    for p in (0.05, 0.25, 0.95):
        frame = shown(demos.and_additive, fit="best", p=p)
        assert frame["R²"] == approx(2 * p / (1 + p))
        assert (frame["b₀"] + frame["b₁"] + frame["b₂"] > 0.5) == (p > 0.293)
    assert shown(demos.and_additive, fit="best", dependence=0.8)["R²"] == approx(2 / (3 - 0.8))
    seldom = shown(demos.and_additive, "Seldom both")
    assert seldom["R²"] > 0.9 and seldom["b₀"] + seldom["b₁"] + seldom["b₂"] > 1.9


@pytest.mark.parametrize("p", [0.05, 0.5, 0.8])
def test_dependence_keeps_the_margins_and_empties_a_cell_at_its_limits(p):
    for dependence in (-1, -0.3, 0, 0.95, 1):
        w = cell_probabilities(p, dependence)
        assert [w.sum(), w[1].sum(), w[:, 1].sum()] == approx([1, p, p])
        assert w.min() == approx(0) if abs(dependence) == 1 else w.min() > 0


def test_table_entries_are_whole_only_when_they_are_exact():
    values = [-1e-17, 1 - 1e-16, -1, 0.001, -0.25, 0.125 + 1e-16, 0.125 - 1e-16]
    assert list(map(_two_decimals, values)) == ["0", "1", "−1", "0.00", "−0.25", "0.12", "0.12"]


def test_purification_moves_the_main_effect_but_not_the_predictions():
    frames = [demos.purification.render(moved=moved) for moved in (0, 1, 2)]
    assert [f.readout["main effect of x₁"] for f in frames] == approx([0, 0.5, 1])
    predictions = (960, 390, 1200, 590)  # the lower prediction table, in picture pixels
    first, *others = (np.array(Image.open(io.BytesIO(f.image)).crop(predictions)) for f in frames)
    assert first.min() < 80 and all((first == other).all() for other in others)


@pytest.mark.parametrize(("p", "dependence"), [(0.5, 0), (0.2, 0.95), (0.7, -0.5)])
def test_purification_leaves_one_smallest_interaction_for_all_gates(p, dependence):
    def at(gate, moved=1):
        return shown(demos.purification, gate=gate, moved=moved, p=p, dependence=dependence)

    for gate, delta in [("AND", 1), ("OR", -1), ("XOR", -2)]:
        assert at(gate)["f₁₂(1, 1)"] == approx(delta * at("AND")["f₁₂(1, 1)"])
        assert at(gate)["its largest row or column mean"] == approx(0)
        assert at(gate)["size of f₁₂"] < min(at(gate, m)["size of f₁₂"] for m in (0.95, 1.05))


def test_purification_gives_inputs_that_agree_half_the_effect_each():
    effect = shown(demos.purification, "Rare, but together")["main effect of x₁"]
    assert effect == approx(0.5, abs=0.03)


def test_purification_xor_main_effect_changes_sign_with_p():
    for p in (0.2, 0.5, 0.8):
        effect = shown(demos.purification, "Common inputs", p=p)["main effect of x₁"]
        assert effect == approx(1 - 2 * p)
