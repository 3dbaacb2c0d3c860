from itertools import combinations

import numpy as np
import sympy as sp
from pytest import approx

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, RIVAL, YOURS
from tests.demos.gates import DESIGN, GATES, best_plane, probabilities
from tests.demos.picture import look

FAIR = np.full(4, 1 / 4)


def caption(name, preset=None, **values):
    return look(getattr(demos, name), preset, **values).readout


def errors(role, **values):
    return look(demos.polynomial, **values).panels[1].lines(role)[0].y


def largest_coefficient(lam):
    (label,) = look(demos.polynomial, lam=lam).panels[0].texts()
    return float(label.words[0].split()[-1])


def too_flat_at_ten():
    return np.ptp(look(demos.polynomial, lam=10).panels[0].lines(YOURS)[0].y) < 1


def the_table_of_glms_holds():
    eta, y = sp.symbols("eta y", real=True)
    rows = [
        (eta**2 / 2, lambda mu: 1, lambda mu: -((y - mu) ** 2) / 2),
        (
            sp.log(1 + sp.exp(eta)),
            lambda mu: mu * (1 - mu),
            lambda mu: sp.log(mu**y * (1 - mu) ** (1 - y)),
        ),
        (sp.exp(eta), lambda mu: mu, lambda mu: sp.log(mu**y * sp.exp(-mu))),
    ]
    gaps = []
    for A, variance, log_p in rows:
        mu = A.diff(eta)
        gaps += [A.diff(eta, 2) - variance(mu), (log_p(mu) - y * eta + A).diff(eta)]
    return all(abs(gap.subs({eta: 0.7, y: value})) < 1e-12 for gap in gaps for value in (0, 1))


def next_step(steps):
    return caption("glm", steps=steps)["length of the next step"]


def fourth_residuals():
    y = GATES["AND"]
    planes = (np.linalg.solve(DESIGN[list(c)], y[list(c)]) for c in combinations(range(4), 3))
    return [np.abs(y - DESIGN @ plane).max() for plane in planes]


def residuals(gate, p=0.5, dependence=0):
    return GATES[gate] - DESIGN @ best_plane(GATES[gate], probabilities(p, dependence))


def mse(gate, p=0.5):
    return probabilities(p, 0) @ residuals(gate, p) ** 2


def r2(gate, p=0.5):
    mean = probabilities(p, 0) @ GATES[gate]
    return 1 - mse(gate, p) / (mean * (1 - mean))


def the_table_of_gates_holds(p=0.3):
    w = probabilities(p, 0)
    rows = {
        "OR": [p**2, 1 - p, 1 - p, p * (2 - p), 2 * (1 - p) / (2 - p)],
        "XOR": [
            2 * p**2,
            1 - 2 * p,
            1 - 2 * p,
            2 * p * (1 - p),
            (1 - 2 * p) ** 2 / (1 - 2 * p + 2 * p**2),
        ],
    }
    return all(
        [*best_plane(GATES[g], w), w @ GATES[g], r2(g, p)] == approx(row) for g, row in rows.items()
    )


def sweeps_to_purify():
    w, table = probabilities(0.5, 0.99).reshape(2, 2), np.array([[0.0, 0], [1, 1]])
    table = table * [0, 1] + table  # AND, with a main effect that is still to be moved
    for sweep in range(1000):
        table = table - np.average(table, 1, w, keepdims=True)
        table = table - np.average(table, 0, w, keepdims=True)
        if np.abs(np.average(table, 1, w)).max() < 1e-6:
            return sweep
    return np.inf


def pure(gate, **values):
    return caption("purification", gate=gate, moved=1, **values)


NUMBERS = {
    "and_r_squared": lambda: r2("AND"),
    "best_degree": lambda: errors(RIVAL).argmin() + 1,
    "through_every_point": lambda: caption("polynomial", "Through every point")["training MSE"],
    "small_penalty": lambda lam: errors(RIVAL, lam=lam)[11] < errors(RIVAL)[11] / 10,
    "no_main_effect": lambda origin: (
        [caption("interaction", origin2=origin)[name] for name in ("β₁", "MSE")]
        == approx([0, caption("interaction")["MSE"]])
    ),
    "flat_r_squared": lambda: caption("and_additive")["R²"],
    "or_r_squared": lambda: r2("OR"),
    "and_fit": lambda: [mse("AND"), FAIR @ (GATES["AND"] - 1 / 4) ** 2, r2("AND")],
    "rare_cell_fit": lambda: 1 - residuals("AND", 0.25)[3],
    "seldom_both": lambda least, prediction: (
        caption("and_additive", "Seldom both")["R²"] > least
        and 0 < prediction + residuals("XOR", 0.3, -0.95)[3] < 0.1
    ),
    "main_effect_range": lambda: [
        caption("purification", moved=moved)["main effect of x₁"] for moved in (0, 2)
    ],
    "deltas": lambda: [4 * pure(gate)["f₁₂(1, 1)"] for gate in GATES],
}

CLAIMS = {
    "so it can only fit better": lambda: np.diff(errors(ESTIMATE)) <= 0,
    "wild swings need huge coefficients": lambda: (
        largest_coefficient(0) > 100 * largest_coefficient(0.001)
    ),
    "By λ = 10 the curve is too flat": too_flat_at_ten,
    "Nothing takes the test error below the noise variance": lambda: errors(RIVAL, n=200) > 0.09,
    "fills in this table": the_table_of_glms_holds,
    "roughly doubles the number of correct digits": lambda: (
        1.7 < np.log(next_step(5)) / np.log(next_step(4)) < 2.7
    ),
    "It overshoots.": lambda: (
        caption("glm", "Counts")["β₁"] > caption("glm", "Counts", steps=8)["β₁"]
    ),
    "the steps never die away": lambda: caption("glm", "Separated")["length of the next step"] > 1,
    "Only the intercept changes.": lambda: (
        [
            caption("interaction", "No interaction", origin1=2, origin2=-1)[name]
            for name in ("β₁", "β₂", "β₃")
        ]
        == approx([0.5, 1, 0])
    ),
    "It is 1 or −1, whichever three you choose": lambda: fourth_residuals() == approx([1] * 4),
    "The best is b₀ = −¼ and b₁ = b₂ = ½": lambda: (
        best_plane(GATES["AND"], FAIR) == approx([-1 / 4, 1 / 2, 1 / 2])
    ),
    "It misses every cell by ¼": lambda: np.abs(residuals("AND")) == approx(1 / 4),
    "the best is flat at ½": lambda: best_plane(GATES["XOR"], FAIR) == approx([1 / 2, 0, 0]),
    "it even gets every cell right": lambda: (
        (GATES["AND"] - residuals("AND") > 0.5) == GATES["AND"]
    ),
    "Always the rarest": lambda: (
        [np.abs(residuals("AND", p)).argmax() for p in (0.1, 0.9)] == [3, 0]
    ),
    "R² runs from near 0 to near 1": lambda: r2("AND", 0.05) < 0.1 and r2("AND", 0.95) > 0.9,
    "| Gate |": the_table_of_gates_holds,
    "AND and OR have the same main effects": lambda: (
        pure("AND")["main effect of x₁"] == approx(pure("OR")["main effect of x₁"])
    ),
    "Negative above p = ½ and positive below it": lambda: (
        pure("XOR", p=0.51)["main effect of x₁"] < 0 < pure("XOR", p=0.49)["main effect of x₁"]
    ),
    "it can take hundreds": lambda: 200 < sweeps_to_purify() < 1000,
}
