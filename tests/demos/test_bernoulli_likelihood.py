import numpy as np
import pytest
from pytest import approx
from scipy.stats import bernoulli

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, YOURS
from tests.demos.picture import everywhere, look
from tests.demos.tangents import check_tangent

DEMO = demos.bernoulli_likelihood
SLIDE = [1, 0, 1, 1, 0]


def flips_named(name):
    if "," in name:
        return np.array(name.split(","), dtype=int)
    k, *_, n = name.split()
    return 1 * (np.arange(int(n)) < int(k))


def ell(theta, flips):
    return bernoulli.logpmf(flips, np.asarray(theta)[..., None]).sum(axis=-1)


def relative(theta, flips):
    return np.exp(ell(theta, flips) - ell(np.mean(flips), flips))


def number(shown):
    return float(str(shown).replace("−", "-"))


@everywhere(DEMO)
def test_caption_and_picture(settings):
    theta, flips = settings["theta"], flips_named(settings["data"])
    k, n = flips.sum(), len(flips)
    slope, seen = k / theta - (n - k) / (1 - theta), look(DEMO, **settings)
    readout = {name: number(value) for name, value in seen.readout.items()}
    assert readout.pop("slope of ℓ (score)") == approx(slope, abs=1e-5, rel=1e-6)
    assert readout == approx(
        {
            "L(θ)": np.exp(ell(theta, flips)),
            "L(θ) / peak": relative(theta, flips),
            "ℓ(θ)": ell(theta, flips),
            "k/n": k / n,
        },
        rel=1e-3,
        abs=0,
    )
    factors, likelihood, log = seen.panels
    for role, side, span in ((YOURS, 1, (0, theta)), (DATA, 0, (theta, 1))):
        assert len(factors.shapes(role)) == (side in flips)
        for bars in factors.shapes(role):
            left, bottom, right, top = bars.boxes
            assert (left + right) / 2 == approx(np.flatnonzero(flips == side))
            assert bottom == approx(span[0]) and top == approx(span[1])
    names = {text.words[0].removesuffix(" each"): text.y[0] for text in factors.texts()}
    assert names == approx({n: {"θ": theta / 2, "1 − θ": (1 + theta) / 2}[n] for n in names})
    assert factors.lines(YOURS)[0].y == approx(theta)
    assert factors.points(YOURS)[0].xy[0] == approx([1.06 * n - 0.5, theta])

    (peak, curve), (area,) = likelihood.lines(ESTIMATE), likelihood.shapes(ESTIMATE)
    assert curve.y == approx(relative(curve.x, flips), abs=1e-7)
    assert np.split(area.xy, 2)[0] == approx(curve.xy)
    assert len(likelihood.lines(DATA)) == (list(flips) != SLIDE)
    for slide in likelihood.lines(DATA):
        assert slide.y == approx(relative(slide.x, SLIDE))
    point = [theta, relative(theta, flips)]
    assert likelihood.lines(YOURS)[0].xy == approx(np.array([[theta, 0], point]), abs=1e-7)
    assert likelihood.points(YOURS)[0].xy[0] == approx(point, abs=1e-7)

    log_peak, curve = log.lines(ESTIMATE)
    assert curve.y == approx(ell(curve.x, flips))
    check_tangent(log, theta, ell(theta, flips), slope)
    assert peak.x == approx(k / n) == log_peak.x


def test_it_is_flat_at_the_slides_estimate():
    peak = look(DEMO, "At the peak").readout
    assert (peak["k/n"], peak["slope of ℓ (score)"]) == (0.6, 0)
    assert (peak["L(θ)"], peak["ℓ(θ)"], peak["L(θ) / peak"]) == approx((108 / 3125, -3.365058, 1))


def test_it_sharpens_by_powers():
    five = look(DEMO, theta=0.5).readout["L(θ) / peak"]
    assert five == approx(0.9, abs=0.01)
    hundred = look(DEMO, "100 flips, θ = 0.5").readout
    assert hundred["L(θ) / peak"] == approx(five**20)
    assert number(hundred["L(θ)"]) * 2**100 == approx(1, rel=1e-3)


def test_bars_and_caption_follow_an_edited_formula():
    seen = look(DEMO, log_likelihood=lambda t, k, n: 2 * k * np.log(t) + (n - k) * np.log(1 - t))
    assert seen.panels[0].shapes(YOURS)[0].boxes[3] == approx(0.3**2)
    assert seen.readout["slope of ℓ (score)"] == approx(6 / 0.3 - 2 / 0.7)


@pytest.mark.parametrize("panel", range(3))
def test_theta_can_be_dragged_in_every_panel(panel):
    (track,) = DEMO.render().handles[panel].tracks
    assert list(track.settings) == ["theta"]
