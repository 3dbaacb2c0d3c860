import numpy as np
import pytest
from pytest import approx
from scipy.stats import chi2, norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, GUIDE, MISS, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.sampling_distribution
AVERAGE = "average of 4,000 estimates"


def law(n, c):
    return chi2(n - 1, scale=1 / (n + c))


def mse(n, c):
    return law(n, c).var() + (law(n, c).mean() - 1) ** 2


@everywhere(DEMO)
def test_caption_and_picture(settings):
    n, c = settings["n"], settings["c"]
    draws = np.random.default_rng(settings["seed"]).standard_normal((4000, 30))[:, :n]
    estimates, exact = n * draws.var(axis=1) / (n + c), law(n, c)
    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            AVERAGE: estimates.mean(),
            "bias": exact.mean() - 1,
            "variance": exact.var(),
            "MSE": mse(n, c),
            "P(estimate < σ²)": exact.cdf(1),
        }
    )
    samples, spread, error = seen.panels
    rows = [piece[0, 1] for piece in samples.lines(GUIDE)[0].pieces]
    assert samples.points(DATA)[0].xy == approx(np.c_[draws[:6].ravel(), np.repeat(rows, n)])
    bell, _ = np.split(samples.shapes(DATA)[0].xy, 2)
    assert bell[:, 1] == approx(norm.pdf(bell[:, 0]) / norm.pdf(0))

    six = np.concatenate([mark.xy for mark in spread.points(ESTIMATE)])
    assert six[np.argsort(-six[:, 1])] == approx(np.c_[estimates[:6].clip(max=4), rows])
    left, _, right, heights = spread.shapes(ESTIMATE)[0].boxes
    counts = np.histogram(estimates, np.r_[left, right[-1]])[0]
    assert heights == approx(counts / counts.max())
    assert counts / 4000 == approx(exact.cdf(right) - exact.cdf(left), abs=0.025)
    assert spread.lines(TRUTH)[0].x == approx(1)
    assert spread.lines(YOURS)[0].xy == approx(np.c_[[estimates.mean()] * 2, [0, 1.08]])

    (ruler,) = error.numerals()  # the heights are read off it, as a student reads them
    unit = float(ruler.words[-1]) / ruler.y[-1]
    assert list(map(float, ruler.words)) == approx(unit * ruler.y)
    variance, _ = np.split(error.shapes(ESTIMATE)[0].xy * [1, unit], 2)
    total, base = np.split(error.shapes(MISS)[0].xy * [1, unit], 2)
    assert variance[:, 1] == approx(law(n, variance[:, 0]).var())
    assert total[:, 1] == approx(mse(n, total[:, 0])) and base[::-1] == approx(variance)
    assert total[total[:, 1].argmin(), 0] == approx(1)
    assert error.points(YOURS)[0].xy[0] * [1, unit] == approx([c, seen.readout["MSE"]])


@pytest.mark.parametrize(
    ("c", "bias", "error"), [(-1, 0, 1 / 2), (0, -1 / 5, 9 / 25), (1, -1 / 3, 1 / 3)]
)
def test_bias_is_traded_for_variance(c, bias, error):
    readout = look(DEMO, n=5, c=c).readout
    assert [readout["bias"], readout["MSE"]] == approx([bias, error])


def test_unbiased_is_usually_too_low():
    assert look(DEMO, "Two draws").readout["P(estimate < σ²)"] == approx(norm.cdf(1) - norm.cdf(-1))


def test_an_edited_estimator_moves_the_average_and_the_rest_is_named():
    frame = DEMO.render(estimator=lambda x, divisor: (x**2).sum(axis=-1) / divisor)
    assert frame.readout[AVERAGE] == approx(1, abs=0.03)
    assert all(words in frame.note for words, _ in frame.numbers if words != AVERAGE)
