"""Drills for notebooks 03 and 04."""

from math import sqrt
from random import Random

from ..kit.marking.exercise import Mistake
from ..kit.marking.kinds import Number


def _listed(values: list[int]) -> str:
    return ", ".join(map(str, values))


def exponential_mle(rng: Random) -> Number:
    waits = [rng.randint(1, 12) for _ in range(rng.randint(3, 5))]
    n, total = len(waits), sum(waits)
    return Number(
        section="Maximum Likelihood Estimation (MLE)",
        level="core",
        question=f"The waits {_listed(waits)} are independent, with density r exp(−rx). "
        "Find the maximum likelihood estimate of the rate r.",
        answer=n / total,
        mistakes=[
            Mistake(total / n, "That is the mean wait. Longer waits mean a lower rate."),
            Mistake(1 / total, "Each wait brings its own factor of r to the likelihood."),
            Mistake((n - 1) / total, "That corrects for bias, which the MLE does not do."),
        ],
        hints=["ℓ(r) = n log r − r Σx.", "Set its derivative to zero."],
        reasoning=f"ℓ(r) = {n} log r − {total}r has slope {n}/r − {total}: zero at {n}/{total}.",
    )


def gaussian_mle(rng: Random) -> Number:
    n, mean = rng.randint(4, 5), rng.randint(10, 20)
    gaps = rng.sample(range(-3, 4), n - 1)
    gaps.append(-sum(gaps))
    squares = sum(gap**2 for gap in gaps)
    return Number(
        section="Maximum Likelihood Estimation (MLE)",
        level="core",
        question=f"The values {_listed([mean + gap for gap in gaps])} come from N(μ, σ²), with "
        "both unknown. Find the maximum likelihood estimate of σ².",
        answer=squares / n,
        mistakes=[
            Mistake(
                squares / (n - 1), "Dividing by n − 1 gives the unbiased estimate, not the MLE."
            ),
            Mistake(sqrt(squares / n), "That estimates σ. The question asks for σ²."),
            Mistake(float(squares), "That is the sum of squares. It still has to be averaged."),
        ],
        hints=["The MLE of μ is the sample mean.", "Average the squared distances from it."],
        reasoning=f"The mean is {mean}. The squared distances from it are "
        f"{_listed([gap**2 for gap in gaps])}, and their average is {squares}/{n}.",
    )


def beta_map(rng: Random) -> Number:
    a, b, n = rng.randint(2, 6), rng.randint(2, 8), rng.randint(4, 12)
    k = rng.randint(1, n - 1)
    return Number(
        section="Maximum A Posteriori (MAP) Estimation",
        level="core",
        question=f"Your prior for a coin's θ is Beta({a}, {b}). Of {n} flips, {k} came up heads. "
        "Find the MAP estimate of θ.",
        answer=(k + a - 1) / (n + a + b - 2),
        mistakes=[
            Mistake((k + a) / (n + a + b), "That is the posterior's mean. MAP is its mode."),
            Mistake(k / n, "That is the MLE, which ignores the prior."),
            Mistake((a - 1) / (a + b - 2), "That is the prior's mode, which ignores the data."),
        ],
        hints=[
            "The posterior is Beta(a + heads, b + tails).",
            "Beta(α, β) peaks at (α − 1)/(α + β − 2).",
        ],
        reasoning=f"The posterior is Beta({k + a}, {n - k + b}), which peaks at "
        f"{k + a - 1}/{n + a + b - 2}.",
    )


def moments(rng: Random) -> Number:
    values = [rng.randint(1, 30) for _ in range(rng.randint(4, 5))]
    n, total = len(values), sum(values)
    return Number(
        section="Method of Moments",
        level="core",
        question=f"The values {_listed(values)} come from Uniform(0, θ). "
        "Estimate θ by the method of moments.",
        answer=2 * total / n,
        mistakes=[
            Mistake(total / n, "That is the sample mean. Is the distribution's mean θ itself?"),
            Mistake(float(max(values)), "That is the MLE. The method of moments matches the mean."),
        ],
        hints=["What is the mean of Uniform(0, θ)?", "Set it equal to the sample mean."],
        reasoning=f"The distribution's mean is θ/2 and the sample's is {total}/{n}, "
        f"so θ = 2 × {total}/{n}.",
    )
