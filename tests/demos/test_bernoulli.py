import numpy as np
from pytest import approx
from scipy.stats import bernoulli

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.bernoulli
DEVIATION = "its standard deviation"


@everywhere(DEMO)
def test_caption_and_picture(settings):
    theta, n = settings["theta"], settings["n"]
    coin, flips = bernoulli(theta), np.random.default_rng(settings["seed"]).random(n) < theta
    sigma, seen = np.sqrt(theta - theta**2), look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "heads": flips.sum(),
            "share of heads": flips.mean(),
            "its distance from θ": abs(flips.mean() - theta),
            DEVIATION: sigma / np.sqrt(n),
        }
    )
    pmf, running = seen.panels
    left, bottom, right, top = pmf.shapes(ESTIMATE)[0].boxes
    assert (left + right) / 2 == approx([0, 1]) and bottom == approx(0)
    assert top == approx(coin.pmf([0, 1])) and pmf.points(YOURS)[0].xy[0] == approx([1, theta])
    (path,), (funnel,) = running.lines(DATA), running.shapes(TRUTH)
    assert path.y == approx([flips[: round(count)].mean() for count in path.x])
    assert path.x[[0, -1]] == approx([1, n])
    assert np.abs(funnel.y - theta) == approx(2 * sigma / np.sqrt(funnel.x))
    assert running.lines(TRUTH)[0].y == approx(theta)
    assert running.points(YOURS)[0].xy[0] == approx([n, flips.mean()])


def test_the_share_settles_at_the_stated_rate():
    for n in (100, 10_000):
        frames = [DEMO.render(n=n, seed=seed).readout for seed in range(1, 21)]
        spread = np.sqrt(np.mean([frame["its distance from θ"] ** 2 for frame in frames]))
        assert spread == approx(frames[0][DEVIATION], rel=0.35)


def test_rare_heads_shows_none():
    assert look(DEMO, "Rare heads").readout["heads"] == 0
