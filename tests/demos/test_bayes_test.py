import numpy as np
from pytest import approx
from scipy.special import expit, logit

from lecture_utils import demos, stats
from lecture_utils.authoring import DATA, GUIDE, INK, POSTERIOR, RIVAL, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.bayes_test
BELIEF = "P(ill | positive)"


@everywhere(DEMO)
def test_caption_and_picture(settings):
    prevalence, hit, alarm = (
        settings["prevalence"],
        settings["sensitivity"],
        1 - settings["specificity"],
    )
    tests, who = (1, "positive") if settings["tests"] == "one" else (2, "positive twice")

    def by_odds(prior, results):
        return expit(logit(prior) + results * np.log(hit / alarm))

    ill, seen = 1000 * prevalence, look(DEMO, **settings)
    found, alarmed = ill * hit**tests, (1000 - ill) * alarm**tests
    assert seen.readout == approx(
        {
            "expected of 1,000 people, ill": ill,
            f"ill and {who}": found,
            f"healthy and {who}": alarmed,
            f"P(ill | {who})": by_odds(prevalence, tests),
        }
    )
    crowd, chart = seen.panels
    groups = [crowd.points(role)[0].xy for role in (INK, POSTERIOR, RIVAL)]
    missed, true_positives, false_positives = map(len, groups)
    drawn = (missed + true_positives, true_positives, false_positives)
    assert drawn == approx((ill, found, alarmed), abs=0.501)
    assert crowd.texts()[0].numbers == [true_positives, false_positives]
    (everyone,), marked = crowd.points("#e2e5e8"), np.concatenate(groups)
    assert len(everyone.xy) == 1000 and marked == approx(everyone.xy[: len(marked)])

    (curve,) = chart.lines(POSTERIOR)
    assert curve.y == approx(by_odds(curve.x, tests)) and chart.lines(GUIDE)[0].y == approx(0.5)
    assert chart.points(YOURS)[0].xy[0] == approx([prevalence, by_odds(prevalence, tests)])
    assert np.all(np.diff(curve.y) > 0), "the claim: the rarer, the less likely"
    if tests == 2:
        assert chart.lines(DATA)[0].y == approx(by_odds(chart.lines(DATA)[0].x, 1))


def test_most_positives_are_healthy_only_when_the_disease_is_rare():
    assert list(look(DEMO).readout.values()) == approx([10, 9, 89.1, 10 / 109])
    assert look(DEMO, "At a clinic").readout[BELIEF] == approx(5 / 7)
    assert look(DEMO, "A 99.9% test").readout[BELIEF] == approx(1 / 2)


def test_specificity_matters_more_than_sensitivity():
    assert look(DEMO, sensitivity=0.99).readout[BELIEF] == approx(1 / 10)
    assert look(DEMO, specificity=0.99).readout[BELIEF] == approx(10 / 21)


def test_updating_twice_agrees_with_counting():
    _, ill, healthy, posterior = look(DEMO, "Second test").readout.values()
    assert posterior == approx(100 / 199) == approx(ill / (ill + healthy))


def test_a_formula_that_leaves_the_unit_interval_is_drawn():
    def doubled(*test):
        return 2 * stats.posterior_if_positive(*test)

    assert "off the axes" in DEMO.render(posterior=doubled, tests="two in a row").note
