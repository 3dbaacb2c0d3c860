import numpy as np
from pytest import approx
from scipy.stats import geom, poisson

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, YOURS
from tests.demos.picture import everywhere, look
from tests.demos.tangents import check_tangent

DEMO = demos.poisson_fit
DEATHS = np.arange(7)
TALLIES = {"horse kicks": [109, 65, 22, 3, 1, 0, 0], "clumped (made up)": [160, 5, 8, 11, 12, 4, 0]}


@everywhere(DEMO)
def test_caption_and_picture(settings):
    rate, tally = settings["rate"], TALLIES[settings["data"]]
    expected, slope = 200 * poisson.pmf(DEATHS, rate), 122 / rate - 200
    ell, seen = poisson.logpmf(DEATHS, rate) @ tally, look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "ℓ(λ)": ell,
            "slope of ℓ (score)": slope,
            "mean count": 0.61,
            "expected corps-years with no deaths": expected[0],
        },
        abs=1e-5,
    )
    counts, log = seen.panels
    left, _, right, heights = counts.shapes(DATA)[0].boxes
    assert (left + right) / 2 == approx(DEATHS) and heights == approx(tally)
    for (mark,) in (counts.lines(YOURS), counts.points(YOURS)):
        assert mark.xy == approx(np.c_[DEATHS, expected])
    mean_count, curve = log.lines(ESTIMATE)
    assert curve.y == approx(poisson.logpmf(DEATHS, curve.x[:, None]) @ tally)
    assert mean_count.x == approx(0.61) == curve.x[curve.y.argmax()]
    check_tangent(log, rate, ell, slope)


def test_it_peaks_at_the_mean_however_well_it_fits():
    real, clumped = (look(DEMO, name).readout for name in ("At the peak", "Another army"))
    assert real["slope of ℓ (score)"] == clumped["slope of ℓ (score)"] == 0
    assert clumped["ℓ(λ)"] < real["ℓ(λ)"] - 50


def test_the_expected_counts_follow_an_edited_model():
    def geometric(mean, counts):
        return geom.logpmf(counts + 1, 1 / (1 + mean[..., None])).sum(axis=-1)

    seen = look(DEMO, log_likelihood=geometric)
    assert seen.panels[0].points(YOURS)[0].y == approx(100 / 2**DEATHS)
    assert seen.readout["expected corps-years with no deaths"] == approx(100)
