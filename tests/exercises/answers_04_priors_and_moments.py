import numpy as np
from scipy.optimize import brentq, fsolve, minimize_scalar
from scipy.stats import beta, binom, gamma, norm, poisson, uniform


def argmax(function, low, high):
    options = {"xatol": 1e-9}
    return minimize_scalar(lambda t: -function(t), bounds=(low, high), options=options).x


def rate(x, a, b):
    return argmax(lambda t: poisson.logpmf(x, t).sum() + gamma.logpdf(t, a, scale=1 / b), 0, 20)


def level(y, sigma, lam):
    return argmax(lambda t: norm.logpdf(y, t, sigma).sum() - lam * t**2, -10, 10)


def matched_beta(x):
    def mismatch(logs):
        return np.log(beta.stats(*np.exp(logs))) - np.log([x.mean(), x.var()])

    return np.exp(fsolve(mismatch, [0, 0]))


ANSWERS = {
    "new_advert": argmax(lambda t: binom.pmf(1, 6, t) * beta.pdf(t, 2, 8), 0, 1),
    "talk_the_coin_down": (5, 20),
    "counts_with_a_prior": rate,
    "two_analysts": "a",
    "strength_of_a_belief": norm.logpdf(0, 0, 3) - norm.logpdf(1, 0, 3),
    "many_noisy_readings": level,
    "symmetric_errors": brentq(lambda t: uniform(-t, 2 * t).moment(2) - 30 / 4, 1, 10),
    "prior_from_past_rates": matched_beta,
}
