import numpy as np
from scipy.integrate import quad
from scipy.optimize import minimize_scalar
from scipy.special import expit
from scipy.stats import beta, gamma, norm, uniform

from lecture_utils import demos
from tests.demos.picture import look

L1, UNIFORM = "L1: |θ|", "Uniform(0, θ)"


def read(demo, name, preset=None, **values):
    return demo.render(**demo.presets.get(preset, {}) | values).readout[name]


def peak(density, bounds=(0, 1)):
    return minimize_scalar(lambda at: -density(at), bounds=bounds, options={"xatol": 1e-9}).x


def peak_in_log_odds():
    """The density of φ is found from its CDF, so no Jacobian is assumed."""

    def mass_near(phi):
        return beta.cdf(expit(phi + 1e-3), 5, 4) - beta.cdf(expit(phi - 1e-3), 5, 4)

    return expit(peak(mass_near, (-3, 3)))


def map_lies_between():
    cases = [(a, share) for a in (1, 3, 50) for share in (0, 0.4, 1)]
    return [
        (read(demos.map_estimate, "MAP", a=a, share=share) - share)
        * (read(demos.map_estimate, "MAP", a=a, share=share) - peak(beta(a, 7).pdf))
        <= 1e-6
        for a, share in cases
    ]


def peaks(**values):
    return [read(demos.penalty_is_prior, name, **values) for name in ("penalised estimate", "MAP")]


def errors(n, family="Gamma"):
    names = "RMSE of MLE, in the same", "RMSE of moments, in 1,000 samples"
    return np.array([read(demos.method_of_moments, name, n=n, family=family) for name in names])


def gamma_recursion():
    law = gamma(2.5, scale=3)
    return [np.isclose(law.moment(j + 1), (2.5 + j) * 3 * law.moment(j)) for j in range(3)]


def cloud_is_diagonal(family):
    cloud = look(demos.method_of_moments, family=family).panels[1].points()[0]
    return np.allclose(cloud.x, cloud.y)


NUMBERS = {
    "arch_area": lambda: quad(lambda theta: theta * (1 - theta), 0, 1)[0],
    "posterior_mean": lambda: beta.mean(5, 4),
    "stubborn_flips": lambda: (
        sum(demos.map_estimate.presets["Stubborn prior"][name] for name in "ab") - 2
    ),
    "after_five_tails": lambda: peak(beta(2, 7).pdf),
    "two_peaks": lambda: [
        peak_in_log_odds(),
        peak(beta(5, 4).pdf),
    ],
    "strength_of_prior": lambda: norm.logpdf(0, scale=0.5) - norm.logpdf(1, scale=0.5),
    "uniform_end": lambda: [
        2 * np.mean([2, 3, 7]),
        uniform.fit([2, 3, 7], floc=0)[1],
    ],
}

CLAIMS = {
    "it lies between their separate shares": map_lies_between,
    "the MAP and the mean both approach the MLE": lambda: [
        abs(read(demos.map_estimate, name, n=1000) - 0.6) < 0.005
        for name in ("MAP", "posterior mean")
    ],
    "Only a. With no heads": lambda: (
        read(demos.map_estimate, "MAP", "No heads, flat prior", b=50)
        == 0
        < read(demos.map_estimate, "MAP", "No heads, flat prior", a=2)
    ),
    "about halfway between the prior's peak and the MLE": lambda: np.isclose(
        read(demos.map_estimate, "MAP", "Stubborn prior", n=50),
        (peak(beta(10, 40).pdf) + 0.8) / 2,
        atol=0.01,
    ),
    "the two peaks move as one. They never reach 0": lambda: [
        np.isclose(*peaks(lam=lam), atol=1e-5) and peaks(lam=lam)[0] > 0 for lam in (0, 1, 4)
    ],
    "At λ = y.": lambda: [
        peaks(penalty=L1, y=y, lam=y)[0] == 0 < peaks(penalty=L1, y=y, lam=y - 0.05)[0]
        for y in (1, 2)
    ],
    "The peaks part": lambda: (
        np.diff(peaks(objective=lambda ell, lam, size: ell - 2 * lam * size)) > 0.1
    ),
    r"$E[X^{j + 1}] = (\alpha + j)\,s\,E[X^j]$": gamma_recursion,
    "Both do, but the MLE stays ahead": lambda: [
        *(errors(200) < errors(15) / 3),
        *(np.diff(errors(15)) > 0),
        *(np.diff(errors(200)) > 0),
    ],
    "It collapses on to the diagonal": lambda: list(
        map(cloud_is_diagonal, ["Gaussian", "Bernoulli"])
    ),
    "an error that shrinks like $1/n$": lambda: np.allclose(
        errors(20, UNIFORM) / errors(200, UNIFORM), [10, np.sqrt(10)], rtol=0.15
    ),
}
