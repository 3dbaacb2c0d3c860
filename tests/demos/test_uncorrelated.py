import numpy as np
from pytest import approx
from scipy.stats import linregress
from sklearn.datasets import load_iris

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, PRIOR, RIVAL, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.uncorrelated
IRIS = load_iris()


def check_trend(line, x, y):
    fit = linregress(x, y)
    assert line.y == approx(fit.intercept + fit.slope * line.x)
    assert line.x == approx([x.min(), x.max()])
    return fit.rvalue


@everywhere(DEMO)
def test_caption_and_picture(settings):
    seen, data, position = look(DEMO, **settings), settings["data"], settings["position"]
    (cloud, distribution), expected = seen.panels, {}
    if data == "irises":
        x, y = IRIS.data[:, :2].T
        for index, role in enumerate((ESTIMATE, RIVAL, PRIOR)):
            own = IRIS.data[IRIS.target == index, :2]
            assert cloud.points(role)[0].xy == approx(own)
            expected[f"ρ, {IRIS.target_names[index]}"] = check_trend(cloud.lines(role)[0], *own.T)
    else:
        x, y = cloud.points(DATA)[0].xy.round(12).T
        if data == "independent":
            assert len(set(x)) * len(set(y)) == len(set(zip(x, y, strict=True))) == len(x)
        else:
            assert (y - x**2 if data == "parabola" else x**2 + y**2 - 1) == approx(0, abs=1e-9)
    expected["ρ, all points"] = check_trend(cloud.lines(TRUTH)[0], x, y)

    left, right = np.percentile(x, [position - 5, position + 5])
    inside, (low, high) = y[(left - 1e-9 <= x) & (x <= right + 1e-9)], cloud.ax.get_ylim()
    assert cloud.shapes(YOURS)[0].boxes.ravel() == approx([left, low, right, high])
    assert cloud.points(YOURS)[0].xy[0] == approx([(left + right) / 2, (low + high) / 2])
    if data != "irises":
        expected |= {"mean of y": y.mean(), "its mean in the slice": inside.mean()}
        expected |= {"σ of y": y.std(), "its σ in the slice": inside.std()}
    assert seen.readout == approx(expected, abs=1e-9)

    _, bottom, share, top = distribution.shapes(DATA)[0].boxes
    edges, (outline,) = np.r_[bottom, top[-1]].round(12), distribution.lines(YOURS)
    assert share == approx(np.histogram(y, edges)[0] / len(y))
    assert outline.x[1:-1:2] == approx(np.histogram(inside, edges)[0] / len(inside))
    assert outline.y[::2] == approx(edges)


def test_the_shapes_differ_only_in_their_slices():
    def slices(data, name, positions=(5, 50, 95)):
        readouts = [DEMO.render(data=data, position=p).readout for p in positions]
        assert readouts[0]["ρ, all points"] == approx(0)
        return [readout[f"its {name} in the slice"] for readout in readouts]

    left, middle, right = slices("parabola", "mean")
    assert middle < 0.01 and min(left, right) > 0.8
    assert slices("ring", "mean", range(5, 96)) == approx([0] * 91)
    left, middle, right = slices("ring", "σ")
    assert max(left, right) < middle / 3
    whole = look(DEMO, "Independent").readout["σ of y"]
    assert slices("independent", "σ") == approx([whole] * 3)


def test_the_irises_reverse_when_pooled():
    assert look(DEMO, "Irises").readout == approx(
        {
            "ρ, all points": -0.118,
            "ρ, setosa": 0.743,
            "ρ, versicolor": 0.526,
            "ρ, virginica": 0.457,
        },
        abs=5e-4,
    )
