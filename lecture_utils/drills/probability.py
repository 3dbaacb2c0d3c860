"""Drills for notebooks 01 and 02."""

from math import sqrt
from random import Random

from ..kit.marking.exercise import Mistake
from ..kit.marking.kinds import Number


def standardising(rng: Random) -> Number:
    mu, sigma, gap = rng.randint(20, 80), rng.randint(2, 9), rng.randint(3, 19)
    x = mu + gap
    return Number(
        section="Key Distributions",
        level="warm-up",
        question=f"X ~ N({mu}, {sigma**2}). Standardise the value x = {x}: what is z?",
        answer=gap / sigma,
        mistakes=[
            Mistake(gap / sigma**2, "You divided by the variance σ², not by σ."),
            Mistake(-gap / sigma, "The sign is reversed: a value above the mean has positive z."),
            Mistake(x / sigma, "Subtract the mean before you divide."),
        ],
        hints=["The second argument of N is the variance.", "z = (x − μ)/σ."],
        reasoning=f"σ = √{sigma**2} = {sigma}, so z = ({x} − {mu})/{sigma}.",
    )


def spread_of_a_mean(rng: Random) -> Number:
    sigma, n = rng.randint(2, 15), rng.randint(3, 20) ** 2
    return Number(
        section="Central Limit Theorem",
        level="warm-up",
        question=f"You average {n} independent measurements, each with variance {sigma**2}. "
        "What is the standard deviation of the average?",
        answer=sigma / sqrt(n),
        mistakes=[
            Mistake(sigma**2 / n, "That is the average's variance. One step is left."),
            Mistake(sigma / n, "The spread of an average shrinks like √n, not like n."),
            Mistake(sigma**2 / sqrt(n), "You used the variance σ² where σ belongs."),
            Mistake(sigma * sqrt(n), "That is the spread of the sum, not of the average."),
        ],
        hints=["The average has variance σ²/n.", "A standard deviation is a variance's root."],
        reasoning=f"The average has variance {sigma**2}/{n}, whose root is {sigma}/√{n}.",
    )


def conditional(rng: Random) -> Number:
    both, only_a, only_b, neither = rng.sample(range(5, 60), 4)
    total = both + only_a + only_b + neither
    return Number(
        section="Joint, Marginal, and Conditional Probabilities",
        level="core",
        question=f"Of {total} emails, {both} are spam with a link, {only_a} are spam without one, "
        f"{only_b} are genuine with a link and {neither} are genuine without one. "
        "Find P(spam | link).",
        answer=both / (both + only_b),
        mistakes=[
            Mistake(both / (both + only_a), "That is P(link | spam): the wrong way round."),
            Mistake(both / total, "That is the joint probability. Renormalise it."),
            Mistake((both + only_a) / total, "That is P(spam), before you learn of the link."),
        ],
        hints=["Keep only the emails that have a link.", "What share of those are spam?"],
        reasoning=f"{both} + {only_b} = {both + only_b} emails have a link, and {both} of them "
        f"are spam: {both}/{both + only_b}.",
    )


def variance(rng: Random) -> Number:
    low, high = sorted(rng.sample(range(1, 13), 2))
    p = rng.choice([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
    mean, square = p * high + (1 - p) * low, p * high**2 + (1 - p) * low**2
    return Number(
        section="Expectation and Variance",
        level="core",
        question=f"X is {high} with probability {p}, and otherwise {low}. Find Var(X).",
        answer=square - mean**2,
        mistakes=[
            Mistake(square, "That is E[X²]. The variance measures distance from the mean."),
            Mistake(sqrt(square - mean**2), "That is the standard deviation σ, not σ²."),
            Mistake(square - mean, "Square the mean before you subtract it."),
            Mistake((high - low) ** 2 / 4, "That treats the two values as equally likely."),
        ],
        hints=["Find E[X] and E[X²], weighting by probability.", "Var(X) = E[X²] − E[X]²."],
        reasoning=f"E[X] = {mean:g} and E[X²] = {square:g}, so Var(X) = {square:g} − {mean:g}².",
    )


def variance_of_a_sum(rng: Random) -> Number:
    a, var_x, var_y = rng.randint(2, 4), rng.randint(4, 9), rng.randint(4, 12)
    cov = rng.randint(1, 3)
    apart = a**2 * var_x + var_y
    return Number(
        section="Covariance and Correlation",
        level="core",
        question=f"Var(X) = {var_x}, Var(Y) = {var_y} and Cov(X, Y) = {cov}. Find Var({a}X − Y).",
        answer=apart - 2 * a * cov,
        mistakes=[
            Mistake(apart, "Variances simply add only when the covariance is zero."),
            Mistake(apart - a * cov, "You lost a factor of 2: the cross term appears twice."),
            Mistake(apart + 2 * a * cov, "Y is subtracted, which changes the cross term's sign."),
            Mistake(a * var_x + var_y - 2 * a * cov, "A constant leaves a variance squared."),
        ],
        hints=["Expand it like (ax − y)².", "Var(aX + bY) = a²Var(X) + b²Var(Y) + 2ab Cov(X, Y)."],
        reasoning=f"With a = {a} and b = −1: {a}² × {var_x} + {var_y} − 2 × {a} × {cov}.",
    )


def bayes(rng: Random) -> Number:
    percents = rng.randint(1, 8), rng.randint(80, 99), rng.randint(3, 15)
    faulty, caught, false_alarm = (percent / 100 for percent in percents)
    hits, alarms = faulty * caught, (1 - faulty) * false_alarm
    return Number(
        section="Bayes' Rule",
        level="core",
        question=f"{faulty:.0%} of parts are faulty. A scanner flags {caught:.0%} of faulty parts "
        f"and {false_alarm:.0%} of sound ones. What is the probability that a flagged part is "
        "faulty?",
        answer=hits / (hits + alarms),
        mistakes=[
            Mistake(caught, "That is P(flagged | faulty): the wrong way round."),
            Mistake(
                caught / (caught + false_alarm),
                "That ignores the base rate: sound parts far outnumber faulty ones.",
            ),
            Mistake(hits, "That is P(faulty and flagged). Divide by the chance of any flag."),
        ],
        hints=["Imagine 10,000 parts.", "Count the true flags and the false flags."],
        reasoning=f"True flags: {faulty} × {caught} = {hits:g}. False flags: {1 - faulty:g} × "
        f"{false_alarm} = {alarms:g}. The true share is {hits:g}/({hits:g} + {alarms:g}).",
    )
