import numpy as np
import sympy
from scipy import stats

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE
from tests.demos.picture import look

THREE_VALUES = stats.rv_discrete(values=([0, 1, 6], [0.2, 0.6, 0.2]))
DIE = stats.randint(1, 7)
BELIEF = "P(ill | positive)"


def shown(demo, name, preset=None, **values):
    return look(demo, preset, **values).readout[name]


def best_stop(demo, slider, name, preset=None, **values):
    """Where a readout is nearest to zero."""
    settings = demo.presets.get(preset, {}) | values
    stops = demo.controls[slider].values
    return min(stops, key=lambda stop: abs(demo.render(**settings | {slider: stop}).readout[name]))


def commuter(weather):
    """A row of the demo's opening table, and its total."""
    ways = ("walk", "bike", "bus")
    rain = np.array([shown(demos.joint_table, f"P(rain, {way})", given=way) for way in ways])
    given = np.array([shown(demos.joint_table, f"P(rain | {way})", given=way) for way in ways])
    return rain if weather == "rain" else rain / given - rain


def bus_by_cases():
    dry, rain = commuter("dry"), commuter("rain")
    return sum(dry), dry[2] / sum(dry), sum(rain), rain[2] / sum(rain), dry[2] + rain[2]


def falling_density_has_these_moments(square, mean_squared, variance):
    x, b = sympy.symbols("x b", positive=True)
    moments = [sympy.integrate(x**k * 2 / b**2 * (b - x), (x, 0, b)) for k in range(3)]
    ours = [moments[2], moments[1] ** 2, moments[2] - moments[1] ** 2]
    return moments[0] == 1 and [float(b**2 / m) for m in ours] == [square, mean_squared, variance]


def neighbours_give_this_variance(n=7, rho=0.3):
    covariances = np.eye(n) + rho * (np.eye(n, k=1) + np.eye(n, k=-1))
    return np.isclose(covariances.mean(), (1 + 2 * rho * (n - 1) / n) / n)


def likelihood_ratio():
    controls = demos.bayes_test.controls
    if_ill, if_healthy = controls["sensitivity"].default, 1 - controls["specificity"].default
    return if_ill, if_healthy, if_ill / if_healthy


def two_headed(q):
    return q / (q + (1 - q) * stats.binom.pmf(3, 3, 0.5))


def linked(name, preset):
    return shown(demos.conditional_independence, name, preset)


def level_pairs(preset, **values):
    """With C unknown, given C = 0, and given C = 1."""
    panels = look(demos.conditional_independence, preset, **values).panels[1:]
    return [np.ptp(panel.shapes(ESTIMATE)[0].boxes[3]) < 1e-9 for panel in panels]


def both_heads():
    return linked("P(B = 1)", "Two coins") * linked("P(B = 1 | A = 1)", "Two coins")


NUMBERS = {
    "dry_row": lambda: commuter("dry"),
    "rain_row": lambda: commuter("rain"),
    "rain_total": lambda: [*commuter("rain"), sum(commuter("rain"))],
    "rain_given_bus": lambda: [shown(demos.joint_table, "P(rain | bus)")] * 2,
    "walk_when_dry": lambda: commuter("dry")[0] / sum(commuter("dry")),
    "bus_when_dry": lambda: bus_by_cases()[1],
    "independent_bus": lambda: best_stop(
        demos.joint_table, "bus_in_rain", "largest gap from independence"
    ),
    "rain_and_bus": lambda: [commuter("rain")[2]] * 2,
    "bus_by_cases": bus_by_cases,
    "mean_by_hand": lambda: [
        *THREE_VALUES.xk * THREE_VALUES.pk,
        THREE_VALUES.mean(),
    ],
    "mean_square": lambda: [
        *THREE_VALUES.xk**2 * THREE_VALUES.pk,
        THREE_VALUES.moment(2),
    ],
    "variance_by_hand": lambda: [THREE_VALUES.moment(2), *THREE_VALUES.stats()],
    "balance_points": lambda: [
        best_stop(demos.expectation, "pivot", "turning effect E[X − c]", value=v) for v in (7, 8)
    ],
    "least_variance": lambda: best_stop(demos.expectation, "value", "variance σ²"),
    "falling_variance": falling_density_has_these_moments,
    "die_variance": lambda: [DIE.moment(2), *DIE.stats()],
    "steadiest_difference": lambda: best_stop(
        demos.linearity, "dependence", "Var T", "A difference"
    ),
    "no_gap": lambda: best_stop(demos.function_of_x, "power", "gap E[g(X)] − g(E[X])"),
    "covariance_and_variances": lambda: np.cov([1, 2, 3], [2, 6, 4], ddof=0).flat[[1, 0, 3]],
    "correlation": lambda: stats.pearsonr([1, 2, 3], [2, 6, 4]).statistic,
    "parabola_correlation": lambda: shown(demos.uncorrelated, "ρ, all points"),
    "two_headed": lambda a, b, c: np.isclose(two_headed(0.3), a * 0.3 / (b + c * 0.3)),
    "even_bet": lambda q: np.isclose(two_headed(q), 1 / 2),
    "clinic_counts": lambda: list(look(demos.bayes_test, "At a clinic").readout.values())[:3],
    "clinic_posterior": lambda: [shown(demos.bayes_test, BELIEF, "At a clinic")] * 2,
    "false_positive_rate": lambda: shown(demos.bayes_test, "healthy and positive") / 990,
    "screening": lambda: list(look(demos.bayes_test).readout.values())[1:],
    "likelihood_ratio": likelihood_ratio,
    "odds_after_two": lambda ill, healthy: np.isclose(
        shown(demos.bayes_test, "P(ill | positive twice)", "Second test"), ill / (ill + healthy)
    ),
    "first_head": lambda: [1, 2, 0.8, 1, 2, 0.2, linked("P(B = 1)", "Two coins")],
    "both_heads": lambda: [1, 2, 0.8, 1, 2, 0.2, both_heads()],
    "second_head": lambda: [
        both_heads(),
        linked("P(B = 1)", "Two coins"),
        linked("P(B = 1 | A = 1)", "Two coins"),
    ],
    "each_cause": lambda: linked("P(B = 1)", "Alarm"),
    "burglary_given_alarm": lambda: linked("P(B = 1 | C = 1)", "Alarm"),
    "explained_away": lambda: linked("P(B = 1 | A = 1, C = 1)", "Alarm"),
    "whole_table": lambda: 2**21 - 1,
    "factored_table": lambda: 1 + 2 * 20,
}

CLAIMS = {
    "are thousands apart": lambda: np.spacing(1e20) > 2000,
    "to four times one die's": lambda: np.allclose(
        [shown(demos.linearity, "Var T", preset) for preset in ("Opposites", "Copies")],
        [0, 4 * DIE.var()],
    ),
    "It almost closes": lambda: (
        shown(demos.function_of_x, "gap E[g(X)] − g(E[X])", theta=0.95) < 0.001
    ),
    r"\left(1 + 2\rho \, \frac{n - 1}{n}\right)": neighbours_give_this_variance,
    "Each species slopes upwards, but pooled": lambda: (
        np.sign(list(look(demos.uncorrelated, "Irises").readout.values())) == [-1, 1, 1, 1]
    ),
    "to nearly a half": lambda: 0.45 < shown(demos.bayes_test, BELIEF, specificity=0.99) < 0.5,
    "They draw level": lambda: level_pairs("Two coins", r=0.5),
    "The pair with $C$ unknown.": lambda: level_pairs("Alarm") == [True, True, False],
    "independent given a quiet night, but not given an alarm": lambda: (
        level_pairs("Unreliable alarm") == [True, True, False]
    ),
    "The common cause. Today's": lambda: (
        level_pairs("Weather") == level_pairs("Two coins") == [False, True, True]
    ),
}
