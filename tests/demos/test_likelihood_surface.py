import numpy as np
import pytest
from pytest import approx
from scipy.integrate import trapezoid
from scipy.stats import laplace, norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, TRUTH, YOURS
from lecture_utils.demos.estimation._landscape import BANDS, project
from tests.demos.picture import everywhere, look

DEMO = demos.likelihood_surface
AREA = "area of the likelihood region"
DEPTHS = [300, 100, 30, 10, 3, 1]
NO_CLAIM = {
    "shadows = self.ax.contourf": "the hill's lighting",
    "DATA.line(self.ax, *project(0, 0, [0, 1])": "the upright of the hill's ruler",
}


class Sample:
    def __init__(self, settings):
        self.x = np.random.default_rng(settings["seed"]).normal(1, 1.5, int(settings["n"]))
        self.best = norm.fit(self.x)
        self.peak = self.ell(*self.best)

    def ell(self, mu, sigma):
        return norm.logpdf(self.x, *(np.asarray(p)[..., None] for p in (mu, sigma))).sum(axis=-1)

    def drop(self, mu, sigma):
        return self.peak - self.ell(mu, sigma)

    def on_hill(self, mu, sigma):
        return on_page(mu, sigma, height(self.drop(mu, sigma)))

    def region_area(self):
        """At each σ, the μ within 3 of the peak form an interval that has a closed form."""
        sigmas = self.best[1] * np.linspace(0.3, 3, 500)
        spare = (3 - self.drop(self.best[0], sigmas)).clip(0)
        return trapezoid(2 * sigmas * np.sqrt(2 * spare / len(self.x)), sigmas)


def height(drop):
    return 12 / (12 + drop)


def on_page(mu, sigma, level):
    return np.stack(project((np.asarray(mu) + 2) / 6, (np.asarray(sigma) - 0.6) / 2.4, level), -1)


def on_ground(points, level):
    """The μ and σ of points on the page that stand at a known height."""
    origin = on_page(0, 0, level)
    axes = np.array([on_page(1, 0, level), on_page(0, 1, level)]) - origin
    return np.linalg.solve(axes.T, (points - origin).T)


def number(text):
    return float(text.words[0].replace("−", "-"))


def inner(points):
    """Less those on the map's frame, which close a filled contour."""
    return points[((points > [-1.999, 0.601]) & (points < [3.999, 2.999])).all(axis=1)]


@everywhere(DEMO)
def test_caption_and_what_moves(settings):
    mu, sigma, sample = settings["mu"], settings["sigma"], Sample(settings)
    seen = look(DEMO, **settings)
    assert seen.readout.pop(AREA) == float(f"{sample.region_area():.2g}")
    assert seen.readout == approx(
        {
            "your ℓ": sample.ell(mu, sigma),
            "your ℓ − peak": -sample.drop(mu, sigma),
            "MLE of μ": sample.best[0],
            "MLE of σ": sample.best[1],
        }
    )
    data, plan, hill = seen.panels
    density = norm.pdf if settings["logs"] == "density" else norm.logpdf
    for (curve,), parameters in (
        (data.lines(YOURS), (mu, sigma)),
        (data.lines(ESTIMATE), sample.best),
    ):
        assert curve.y == approx(density(curve.x, *parameters), rel=1e-5)
    feet = np.c_[sample.x, 0 * sample.x]
    assert data.points(DATA)[0].xy == approx(feet)
    stems = np.c_[feet, sample.x, density(sample.x, mu, sigma)]
    assert data.lines(TRUTH)[0].xy.reshape(-1, 4) == approx(stems)
    assert data.points(YOURS)[0].xy[0] == approx([mu, density(mu, mu, sigma)])

    for role, point in ((YOURS, (mu, sigma)), (ESTIMATE, sample.best), (TRUTH, (1, 1.5))):
        assert plan.points(role)[0].xy[0] == approx(point)
    assert plan.lines(YOURS)[0].xy.ravel() == approx([-2, sigma, 4, sigma, mu, 0.6, mu, 3])
    for role, point in ((YOURS, (mu, sigma)), (ESTIMATE, sample.best)):
        assert hill.points(role)[0].xy[0] == approx(sample.on_hill(*point))
    slices = np.r_[
        sample.on_hill(np.linspace(-2, 4, 121), sigma), sample.on_hill(mu, np.linspace(0.6, 3, 121))
    ]
    gaps = np.abs(hill.lines(YOURS)[0].xy[:, None] - slices).sum(axis=-1)
    assert (gaps.min(axis=1) < 1e-6).all()


@pytest.mark.parametrize("n", ["10", "20", "200"])
def test_the_map_and_the_hill(n):
    seen = look(DEMO, n=n)
    sample, (_, plan, hill) = Sample(seen.settings), seen.panels
    for contours in plan.collections():
        drops = sample.drop(*inner(contours.xy).T)
        assert np.abs(np.log(drops[:, None] / DEPTHS)).min(axis=1).max() < 0.06
    assert len(plan.collections()) == 2 and len(plan.texts()) >= 3
    for label in plan.texts():
        assert sample.drop(*label.xy[0]) == approx(-number(label), rel=0.03)

    def lies_at(points, level):
        mu, sigma = on_ground(points, level)
        return np.abs(height(sample.drop(mu, sigma.clip(0.1))) - level) < 0.004

    assert len(hill.lines(ESTIMATE)) >= 5
    for ring in hill.lines(ESTIMATE):
        assert any(lies_at(ring.xy, height(depth)).all() for depth in DEPTHS)
    # Each band is bounded by its two contours, and for a few steps by the edge of the ground.
    for band, path in enumerate(hill.collections()[0].artist.get_paths()):
        if band > 2 and len(path.vertices):
            placing = hill.collections()[0].artist.get_transform() - hill.ax.transData
            points = placing.transform(path.vertices)
            assert np.mean(lies_at(points, BANDS[band]) | lies_at(points, BANDS[band + 1])) > 0.7
    along = np.linspace(0, 1, 121)
    edges = (-2 + 6 * along, 0.6), (4, 0.6 + 2.4 * along)
    for side, edge in zip(hill.shapes(DATA), edges, strict=True):
        assert np.split(side.xy, 2)[0] == approx(sample.on_hill(*edge))


def test_the_hills_rulers():
    texts = [t for t in look(DEMO).panels[2].texts() if t.words[0] not in "μσ"]
    for text in texts[:4]:
        assert on_ground(text.xy, 0)[0] == approx(number(text), abs=1e-9)
    for text in texts[4:7]:
        assert on_ground(text.xy, 0)[1] == approx(number(text))
    assert [t.y[0] for t in texts[7:]] == approx(
        [on_page(-2, 0.6, height(-number(t)))[1] for t in texts[7:]]
    )


def test_the_point_is_a_handle_in_both_directions():
    tracks = [[(t.axis, *t.settings) for t in handle.tracks] for handle in DEMO.render().handles]
    assert [("x", "mu"), ("y", "sigma")] in tracks


def test_the_peak_is_above_the_truth():
    truth = DEMO.render(**DEMO.presets["The true values"]).readout
    top = DEMO.render(mu=truth["MLE of μ"], sigma=truth["MLE of σ"]).readout
    assert top["your ℓ − peak"] == approx(0, abs=1e-9) and truth["your ℓ − peak"] < 0


def test_the_best_sigma_is_wider_when_mu_is_wrong():
    def best_sigma(**values):
        sigmas = DEMO.controls["sigma"].values[::2]
        return max(sigmas, key=lambda s: DEMO.render(sigma=s, **values).readout["your ℓ"])

    opening = DEMO.render().readout
    assert best_sigma(mu=opening["MLE of μ"]) == approx(opening["MLE of σ"], abs=0.06)
    assert opening["MLE of σ"] + 0.4 < best_sigma() < 3


def test_the_region_shrinks_like_one_over_n():
    many = DEMO.render(n="200").readout
    assert many[AREA] == approx(6 * np.pi * many["MLE of σ"] ** 2 / (200 * np.sqrt(2)), rel=0.05)
    assert DEMO.truth(DEMO.prediction()) == "About 10 times"


def test_the_sliders_reach_the_peak_of_every_sample():
    for n in DEMO.controls["n"].values:
        for seed in DEMO.controls["seed"].values:
            best = Sample({"n": n, "seed": seed}).best
            for name, value in zip(("mu", "sigma"), best, strict=True):
                assert DEMO.controls[name].values[0] < value < DEMO.controls[name].values[-1]


def test_everything_follows_an_edited_model():
    seen = look(DEMO, log_likelihood=lambda m, s, data: sum(laplace.logpdf(x, m, s) for x in data))
    x = np.sort(Sample(seen.settings).x)
    assert x[9] <= seen.readout["MLE of μ"] <= x[10]
    assert seen.readout["MLE of σ"] == approx(laplace.fit(x)[1])
    (curve,) = seen.panels[0].lines(YOURS)
    assert curve.y == approx(laplace.pdf(curve.x, 2.8, 1.3))


def test_a_formula_with_no_peak_says_so():
    frame = DEMO.render(log_likelihood=lambda m, s, data: -sum((x - m) ** 2 for x in data) / s**2)
    assert frame.readout["MLE of σ"] == frame.readout[AREA] == "off the map"
