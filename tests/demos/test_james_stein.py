import numpy as np
from pytest import approx
from scipy.stats import poisson

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, RIVAL, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.james_stein
RISK = "James–Stein's risk"


def risk(d, norm):
    """‖x‖² is χ² with d + 2K degrees of freedom, where K is Poisson."""
    d, norm = (np.asarray(value, dtype=float)[..., None] for value in (d, norm))
    k = np.arange(80)
    gain = (d - 2) ** 2 / np.maximum(d - 2 + 2 * k, 1)
    return d[..., 0] - (poisson.pmf(k, norm**2 / 2) * gain).sum(axis=-1)


@everywhere(DEMO)
def test_caption_and_picture(settings):
    d, norm = settings["d"], settings["norm"]
    seen = look(DEMO, **settings)
    experiment, risks = seen.panels
    theta = np.linspace(-1, 1, d) * norm / np.linalg.norm(np.linspace(-1, 1, d))
    x = theta + np.random.default_rng(settings["seed"]).standard_normal(d)
    shrunk = x - (d - 2) * x / np.sum(x**2)
    assert seen.readout == approx(
        {
            "MLE's risk": d,
            RISK: risk(d, norm),
            "MLE's squared error this time": np.sum((x - theta) ** 2),
            "James–Stein's squared error this time": np.sum((shrunk - theta) ** 2),
        }
    )
    rows = [np.c_[values, np.full(d, 2 - row)] for row, values in enumerate((theta, x, shrunk))]
    for role, row in zip((TRUTH, ESTIMATE, RIVAL), rows, strict=True):
        assert experiment.points(role)[0].xy == approx(row)
    for role, ends in ((ESTIMATE, rows[:2]), (RIVAL, rows[1:])):
        assert experiment.lines(role)[0].xy.reshape(d, 4) == approx(np.hstack(ends))

    (mle,), (rival,), by_d = risks.lines(ESTIMATE), risks.lines(RIVAL), settings["against"] == "d"
    assert mle.x == approx(rival.x) and mle.y == approx(mle.x if by_d else d)
    assert rival.y == approx(risk(rival.x, norm) if by_d else risk(d, rival.x))
    assert risks.shapes(RIVAL)[0].xy == approx(np.r_[rival.xy, mle.xy[::-1]])
    assert risks.points(YOURS)[0].xy[0] == approx([d if by_d else norm, risk(d, norm)])


def test_it_has_less_risk_from_three_means_up():
    assert look(DEMO, d=10, norm=10**0.5).readout[RISK] == approx(6.209130)
    assert look(DEMO, "Thirty, all zero").readout[RISK] == approx(2)
    two, three = (look(DEMO, name).readout for name in ("Two means", "Three, far from zero"))
    assert two[RISK] == two["MLE's risk"] == 2
    assert 2.9 < three[RISK] < three["MLE's risk"] == 3


def test_it_usually_wins_but_soon_loses_a_sample():
    readouts = {seed: DEMO.render(seed=seed).readout for seed in DEMO.controls["seed"].values}
    wins = {
        seed: readout["James–Stein's squared error this time"]
        < readout["MLE's squared error this time"]
        for seed, readout in readouts.items()
    }
    first = DEMO.controls["seed"].default
    assert sum(wins.values()) >= 15
    assert wins[first] and not all(wins[first + presses] for presses in (1, 2, 3))


def test_an_edited_estimator_moves_this_error_and_the_risk_is_named():
    frame = DEMO.render(estimator=lambda x: 0 * x)
    assert frame.readout["James–Stein's squared error this time"] == approx(4**2)
    assert RISK in frame.note
