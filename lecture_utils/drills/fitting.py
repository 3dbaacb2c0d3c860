"""Drills for notebooks 05 to 07."""

from math import exp
from random import Random

from ..kit.marking.exercise import Mistake
from ..kit.marking.kinds import Number


def r_squared(rng: Random) -> Number:
    n, mse, variance = 10 * rng.randint(2, 9), rng.randint(2, 9), rng.randint(11, 30)
    total = n * variance
    return Number(
        section="Linear Regression Evaluation Metrics",
        level="warm-up",
        question=f"A fit to {n} points has MSE {mse}. The total sum of squares of y about its "
        f"mean is {total}. Find R².",
        answer=1 - mse / variance,
        mistakes=[
            Mistake(mse / variance, "That is the share of the variation left unexplained."),
            Mistake(1 - mse / total, "The MSE is an average, and you compared it with a sum."),
        ],
        hints=["Turn the MSE into a sum of squares.", "R² = 1 − SS_residual/SS_total."],
        reasoning=f"SS_residual = {n} × {mse} = {n * mse}, so R² = 1 − {n * mse}/{total}.",
    )


def _penalised_slope(rng: Random, penalty: str) -> tuple[int, int, int, str]:
    xx, xy, lam = rng.randint(4, 20), rng.randint(14, 40), 2 * rng.randint(1, 6)
    question = f"Fit y = βx with no intercept, where Σx² = {xx} and Σxy = {xy}. "
    return xx, xy, lam, f"{question}Which β minimises RSS + {lam}{penalty}?"


def ridge(rng: Random) -> Number:
    xx, xy, lam, question = _penalised_slope(rng, "β²")
    return Number(
        section="Regularization in Linear Regression (MAP)",
        level="core",
        question=question,
        answer=xy / (xx + lam),
        mistakes=[
            Mistake(xy / xx, "That is least squares, with no penalty."),
            Mistake(xy / (xx + 2 * lam), "A stray factor of 2: the RSS's derivative has one too."),
            Mistake(xy / (xx + lam / 2), "A lost factor of 2: the derivative of β² is 2β."),
        ],
        hints=["RSS = Σy² − 2βΣxy + β²Σx².", "Add the penalty and set the derivative to zero."],
        reasoning=f"The derivative is −2 × {xy} + 2 × {xx}β + 2 × {lam}β, "
        f"which is zero at β = {xy}/({xx} + {lam}).",
    )


def lasso(rng: Random) -> Number:
    xx, xy, lam, question = _penalised_slope(rng, "|β|")
    return Number(
        section="Regularization in Linear Regression (MAP)",
        level="challenge",
        question=question,
        answer=(xy - lam / 2) / xx,
        mistakes=[
            Mistake(
                (xy - lam) / xx, "A lost factor of 2: the RSS's derivative has one, |β|'s none."
            ),
            Mistake(xy / (xx + lam), "That is ridge. This penalty has a constant slope."),
            Mistake(xy / xx, "That is least squares, with no penalty."),
        ],
        hints=["RSS = Σy² − 2βΣxy + β²Σx².", "Try β > 0, where |β| = β, and check the sign after."],
        reasoning=f"For β > 0 the derivative is −2 × {xy} + 2 × {xx}β + {lam}, which is zero at "
        f"β = ({xy} − {lam}/2)/{xx}. That is positive, as assumed.",
    )


def logistic(rng: Random) -> Number:
    offset, slope, x = rng.randint(1, 4), rng.randint(2, 9) / 10, rng.randint(2, 6)
    eta = slope * x - offset
    return Number(
        section="Extensions of Linear Regression",
        level="warm-up",
        question=f"A logistic regression has log-odds {slope}x − {offset}. "
        f"Find P(Y = 1) at x = {x}.",
        answer=1 / (1 + exp(-eta)),
        mistakes=[
            Mistake(eta, "That is the log-odds. The link still has to be undone."),
            Mistake(exp(eta), "Those are the odds p/(1 − p), not yet p."),
            Mistake(1 / (1 + exp(eta)), "That is P(Y = 0). Check the exponent's sign."),
        ],
        hints=["First find the log-odds η.", "Solve log(p/(1 − p)) = η for p."],
        reasoning=f"η = {slope} × {x} − {offset} = {eta:.1f}, and p = 1/(1 + exp(−η)).",
    )


def interaction(rng: Random) -> Number:
    b0, b1, b2, b3 = rng.sample(range(2, 10), 4)
    x2 = rng.randint(2, 6)
    return Number(
        section="Extensions of Linear Regression",
        level="core",
        question=f"ŷ = {b0} + {b1}x₁ + {b2}x₂ + {b3}x₁x₂. With x₂ held at {x2}, "
        "by how much does ŷ change when x₁ rises by 1?",
        answer=b1 + b3 * x2,
        mistakes=[
            Mistake(b1, "That “main effect” is the slope only where x₂ = 0."),
            Mistake(b1 + b3, "That is the slope where x₂ = 1."),
            Mistake(b1 + (b2 + b3) * x2, "The term in x₂ alone does not change when x₁ does."),
        ],
        hints=[f"Put x₂ = {x2} into the formula.", "Collect the terms that hold x₁."],
        reasoning=f"The terms in x₁ are ({b1} + {b3}x₂)x₁, so the slope is {b1} + {b3} × {x2}.",
    )


def gradient_step(rng: Random) -> Number:
    a, centre, gap = rng.randint(2, 5), rng.randint(1, 4), rng.randint(2, 6)
    x, size, slope = centre + gap, rng.choice([0.02, 0.04, 0.05, 0.08, 0.15]), 2 * a * gap
    return Number(
        section="Convexity Aids Optimization",
        level="warm-up",
        question=f"Take one step of gradient descent on f(x) = {a}(x − {centre})², from x = {x} "
        f"with step size {size}. Where do you land?",
        answer=x - size * slope,
        mistakes=[
            Mistake(x + size * slope, "That climbs. Descent goes against the gradient."),
            Mistake(x - size * slope / 2, "A lost factor of 2 in the derivative of the square."),
            Mistake(x - size, "The step is the step size times the gradient."),
        ],
        hints=["Find f′ at the start.", "The new point is x − step size × f′(x)."],
        reasoning=f"f′({x}) = 2 × {a} × ({x} − {centre}) = {slope}, "
        f"so you land at {x} − {size} × {slope}.",
    )
