import numpy as np
import pytest
from pytest import approx
from scipy.stats import laplace, norm

from lecture_utils import demos, stats
from lecture_utils.demos.estimation._moment_families import GAMMA, running_summaries

L1, UNIFORM = "L1: |θ|", "Uniform(0, θ)"


def shown(demo, preset=None, **values):
    return demo.render(**demo.presets.get(preset, {}) | values).readout


def test_map_estimate_on_the_slides_data():
    expected = {"heads k": 3, "MLE": 0.6, "MAP": 4 / 7, "posterior mean": 5 / 9}
    assert shown(demos.map_estimate, "Beta(2, 2)") == approx(expected)


def test_map_estimate_data_swamp_the_prior():
    assert shown(demos.map_estimate)["MAP"] == approx(1 / 3)
    late = shown(demos.map_estimate, n=1000)
    assert [late["MAP"], late["posterior mean"]] == approx([0.6, 0.6], abs=0.005)


def test_map_estimate_leaves_the_boundary_only_with_an_imaginary_head():
    flat = "No heads, flat prior"
    assert shown(demos.map_estimate, flat)["posterior mean"] == approx(1 / 7)
    assert [shown(demos.map_estimate, flat, b=b)["MAP"] for b in (1, 50)] == [0, 0]
    assert shown(demos.map_estimate, flat, a=2)["MAP"] == approx(1 / 6)


def test_map_estimate_stubborn_prior_is_worth_48_flips():
    estimate = shown(demos.map_estimate, "Stubborn prior", n=50)["MAP"]
    assert estimate == approx(np.average([9 / 48, 0.8], weights=[48, 50]))


@pytest.mark.parametrize("y", [1, 2, 2.937])
@pytest.mark.parametrize("lam", [0, 0.37, 1, 2, 4])
def test_penalty_is_prior_peaks_agree_and_only_l1_reaches_zero(y, lam):
    for values, exact in [({}, y / (1 + 2 * lam)), ({"penalty": L1}, max(y - lam, 0))]:
        peaks = shown(demos.penalty_is_prior, y=y, lam=lam, **values)
        assert [peaks["penalised estimate"], peaks["MAP"]] == approx([exact, exact], abs=1e-6)
        assert (peaks["MAP"] == 0) == (exact == 0)


def test_penalty_is_prior_states_each_priors_spread():
    spread = "prior's standard deviation"
    gaussian = norm(0, shown(demos.penalty_is_prior, lam=3)[spread])
    assert gaussian.logpdf(0) - gaussian.logpdf(1) == approx(3)
    assert shown(demos.penalty_is_prior, lam=3, penalty=L1)[spread] == approx(laplace.std(0, 1 / 3))


def test_penalty_is_prior_peaks_part_under_a_doubled_penalty():
    peaks = shown(demos.penalty_is_prior, objective=lambda ell, lam, size: ell - 2 * lam * size)
    assert [peaks["penalised estimate"], peaks["MAP"]] == approx([2 / 3, 1], abs=1e-6)


@pytest.mark.parametrize("family", ["Bernoulli", "Gaussian"])
def test_method_of_moments_is_the_mle_with_the_textbook_error(family):
    fit, n = shown(demos.method_of_moments, family=family, n=50), 50
    exact = {"Bernoulli": np.sqrt(0.21 / n), "Gaussian": np.sqrt(2 * n - 1) / n}[family]
    assert fit["moments"] == fit["MLE"]
    assert fit["RMSE of moments"] == approx(exact, rel=0.08)


def test_method_of_moments_gamma_mle_stays_ahead():
    fits = [shown(demos.method_of_moments, n=n) for n in (15, 50, 200)]
    errors = np.array([[fit["RMSE of MLE"], fit["RMSE of moments"]] for fit in fits])
    assert (np.diff(errors, axis=0) < 0).all() and (np.diff(errors, axis=1) > 0).all()


def test_method_of_moments_running_fits_are_those_of_stats():
    samples = np.random.default_rng(0).gamma(2, 1, (30, 1))
    data = running_summaries(samples)(20)
    assert np.ravel(GAMMA.mle(data)) == approx(stats.gamma_mle(samples[:20, 0]))
    assert np.ravel(GAMMA.moments(data)) == approx(stats.gamma_moments(samples[:20, 0]))


def test_method_of_moments_contradicts_uniform_data_more_often_as_n_grows():
    few, many = (shown(demos.method_of_moments, family=UNIFORM, n=n) for n in (10, 200))
    assert few["moments"] < few["MLE"]
    assert few["share contradicted"] < 0.35 < many["share contradicted"] < 0.5
    assert many["RMSE of moments"] == approx(1 / np.sqrt(3 * 200), rel=0.1)
    assert many["RMSE of MLE"] == approx(np.sqrt(2 / (201 * 202)), rel=0.1)
