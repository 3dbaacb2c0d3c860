import pytest
from pytest import approx

from lecture_utils import demos, stats

DIE_VARIANCE = 35 / 12


def shown(demo, preset=None, **values):
    return demo.render(**(demo.presets[preset] if preset else {}) | values).readout


def test_joint_table_divides_one_cell_by_two_different_totals():
    assert shown(demos.joint_table) == approx(
        {"P(rain, bus)": 0.24, "P(rain | bus)": 2 / 3, "P(bus | rain)": 0.6, "largest gap": 0.096}
    )
    assert shown(demos.joint_table, "A dry town")["P(rain | bus)"] == approx(7 / (7 + 18))


def test_joint_table_one_uninformative_column_is_not_independence():
    walking = shown(demos.joint_table, "Given walk")
    assert walking["P(rain | walk)"] == approx(0.4)
    assert walking["largest gap"] > 0.05
    assert shown(demos.joint_table, bus_in_rain=0.2)["largest gap"] == approx(0)


@pytest.mark.parametrize(
    ("values", "name"),
    [
        ({"given": "rain", "rain": 0}, "P(bus | rain)"),
        ({"given": "bike", "rain": 1, "bus_in_rain": 0.7}, "P(rain | bike)"),
    ],
)
def test_joint_table_cannot_condition_on_an_empty_slice(values, name):
    assert shown(demos.joint_table, **values)[name] == "undefined"


def test_expectation_balances_at_the_mean():
    turning = "turning effect E[X − c]"
    assert shown(demos.expectation)[turning] == approx(0)
    assert shown(demos.expectation, "Pivot at 2")[turning] == approx(1)
    assert shown(demos.expectation, value=8, pivot=3.2)[turning] == approx(0)


def test_expectation_variance_is_driven_by_far_values():
    spread = {v: shown(demos.expectation, value=v)["variance σ²"] for v in (0, 1.9, 2, 2.1, 7)}
    assert spread[7] == approx(5.2)
    assert min(spread, key=spread.get) == 2
    assert shown(demos.expectation, "Rare and far")["fourth value's share of the variance"] > 0.5


@pytest.mark.parametrize("dependence", [-1, -0.33, 0, 0.6, 1])
@pytest.mark.parametrize(("total", "sign"), [("X₁ + X₂ + b", 1), ("X₁ − X₂ + b", -1)])
def test_linearity_means_add_and_variances_need_the_covariance(total, sign, dependence):
    readout = shown(demos.linearity, sign=total, dependence=dependence, b=1.5)
    assert readout["E[T]"] == approx(3.5 + sign * 3.5 + 1.5)
    assert readout["Cov(X₁, X₂)"] == approx(dependence * DIE_VARIANCE)
    assert readout["Var T"] == approx(2 * DIE_VARIANCE * (1 + sign * dependence))


def test_function_of_x_squares_of_the_lecture():
    uniform, coin = shown(demos.function_of_x), shown(demos.function_of_x, "Coin, squared")
    assert (uniform["E[g(X)]"], uniform["Var g(X)"]) == approx((1 / 3, 4 / 45))
    assert (coin["E[g(X)]"], coin["Var g(X)"]) == approx((0.3, 0.3 * 0.7))
    assert shown(demos.function_of_x, theta=0.95)["gap"] == approx(0.1**2 / 12)


@pytest.mark.parametrize("power", [0.25, 0.5, 1, 1.05, 4])
def test_function_of_x_gap_follows_the_bend(power):
    uniform = shown(demos.function_of_x, power=power)
    assert uniform["gap"] == approx(1 / (power + 1) - 0.5**power, abs=2e-6)
    coin = shown(demos.function_of_x, "Coin, squared", power=power)
    assert (coin["E[g(X)]"], coin["gap"]) == approx((0.3, 0.3 - 0.3**power))


@pytest.mark.parametrize("rho", [-1, 0, 0.6, 1])
@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1.5, 1), (-0.5, 1)])
def test_covariance_follows_the_units_and_correlation_only_their_sign(rho, scale, shift):
    readout = shown(demos.covariance, rho=rho, scale=scale, shift=shift)
    assert readout["covariance"] == approx(2 * scale * rho)
    assert readout["correlation ρ"] == approx(rho * scale / abs(scale))


def test_covariance_a_constant_has_no_correlation():
    assert shown(demos.covariance, scale=0, shift=0.1)["correlation ρ"] == "undefined"


def test_uncorrelated_shapes_differ_only_in_their_slices():
    def slices(data, name, positions=(5, 50, 95)):
        readouts = [shown(demos.uncorrelated, data=data, position=p) for p in positions]
        assert readouts[0]["ρ, all points"] == approx(0)
        return [readout[f"its {name} in the slice"] for readout in readouts]

    left, middle, right = slices("parabola", "mean")
    assert middle < 0.01 and min(left, right) > 0.8
    assert slices("ring", "mean", range(5, 96)) == approx([0] * 91)
    left, middle, right = slices("ring", "σ")
    assert max(left, right) < middle / 3
    whole = shown(demos.uncorrelated, "Independent")["σ of y"]
    assert slices("independent", "σ") == approx([whole] * 3)


def test_uncorrelated_irises_reverse_when_pooled():
    assert shown(demos.uncorrelated, "Irises") == approx(
        {"ρ, all points": -0.118, "setosa": 0.743, "versicolor": 0.526, "virginica": 0.457},
        abs=5e-4,
    )


def test_bayes_test_most_positives_are_healthy_when_the_disease_is_rare():
    assert list(shown(demos.bayes_test).values()) == approx([10, 9, 89.1, 10 / 109])
    assert shown(demos.bayes_test, "At a clinic")["P(ill | positive)"] == approx(5 / 7)
    assert shown(demos.bayes_test, "A 99.9% test")["P(ill | positive)"] == approx(1 / 2)


def test_bayes_test_specificity_matters_more_than_sensitivity():
    assert shown(demos.bayes_test, sensitivity=0.99)["P(ill | positive)"] == approx(1 / 10)
    assert shown(demos.bayes_test, specificity=0.99)["P(ill | positive)"] == approx(10 / 21)


def test_bayes_test_updating_twice_agrees_with_counting():
    _, ill, healthy, posterior = shown(demos.bayes_test, "Second test").values()
    assert posterior == approx(100 / 199) == approx(ill / (ill + healthy))


def test_bayes_test_draws_a_formula_that_leaves_the_unit_interval():
    def doubled(*test):
        return 2 * stats.posterior_if_positive(*test)

    assert "off the axes" in demos.bayes_test.render(posterior=doubled, tests="two in a row").note
