"""The CLT's histogram and Q–Q plot as other tools would draw them, for the benchmarks.

Each has its samples ready, as `clt` does, and draws two panels where `clt` draws four.
"""

import ipywidgets as widgets
import numpy as np
from scipy.special import ndtri

TOTALS = np.random.default_rng(0).exponential(size=(60, 4000)).cumsum(axis=0)
EDGES = np.linspace(-4.8, 4.8, 49)
CENTRES = (EDGES[1:] + EDGES[:-1]) / 2
GRID = np.linspace(-4.8, 4.8, 161)
BELL = np.exp(-(GRID**2) / 2) / np.sqrt(2 * np.pi)
LEVELS = (np.arange(60) + 0.5) / 60
NORMAL = ndtri(LEVELS)


def standardised(n):
    return (TOTALS[n - 1] - n) / np.sqrt(n)


def summary(n):
    z = np.sort(standardised(n))
    return np.histogram(z, EDGES, density=True)[0], z[(LEVELS * len(z)).astype(int)]


def pyplot_figure(n):
    import matplotlib.pyplot as plt

    figure, (left, right) = plt.subplots(1, 2, figsize=(8.6, 3.5))
    left.hist(standardised(n), EDGES, density=True)
    left.plot(GRID, BELL)
    left.set(title="Means", xlabel="standardised mean", ylabel="density", ylim=(0, 1))
    right.plot(NORMAL, summary(n)[1], ".", [-3, 3], [-3, 3])
    right.set(title="Q–Q plot", xlabel="normal quantile", ylim=(-4.8, 4.8))
    return figure


def steered(picture, update):
    slider = widgets.IntSlider(1, min=1, max=60)
    slider.observe(lambda change: update(change.new), "value")
    update(1)
    return widgets.VBox([slider, widgets.VBox([picture]).add_class("picture")])


def label():
    text = widgets.Label()
    return steered(text, lambda n: setattr(text, "value", str(n)))


def interact():
    import matplotlib.pyplot as plt

    def show(n):
        pyplot_figure(n)
        plt.show()

    both = widgets.interactive(show, n=widgets.IntSlider(1, min=1, max=60))
    both.out.add_class("picture")
    return both


def ipympl():
    import matplotlib.pyplot as plt

    plt.switch_backend("module://ipympl.backend_nbagg")
    with plt.ioff():
        figure, (left, right) = plt.subplots(1, 2, figsize=(8.6, 3.5))
    bars = left.stairs(summary(1)[0], EDGES, fill=True)
    left.plot(GRID, BELL)
    points, _ = right.plot(NORMAL, summary(1)[1], ".", [-3, 3], [-3, 3])

    def update(n):
        density, quantiles = summary(n)
        bars.set_data(density)
        points.set_ydata(quantiles)
        figure.canvas.draw_idle()

    return steered(figure.canvas, update)


def plotly():
    import plotly.graph_objects as go
    from plotly.subplots import make_subplots

    figure = go.FigureWidget(make_subplots(1, 2), layout={"width": 860, "height": 350})
    figure.add_bar(x=CENTRES, row=1, col=1).add_scatter(x=GRID, y=BELL, row=1, col=1)
    figure.add_scatter(x=NORMAL, mode="markers", row=1, col=2)
    figure.add_scatter(x=[-3, 3], y=[-3, 3], mode="lines", row=1, col=2)
    figure.update_layout(yaxis_range=[0, 1], yaxis2_range=[-4.8, 4.8])

    def update(n):
        with figure.batch_update():
            figure.data[0].y, figure.data[2].y = summary(n)

    return steered(figure, update)


def bqplot():
    import bqplot as bq

    def panel(kind, x, guide, low, high):
        scales = {"x": bq.LinearScale(), "y": bq.LinearScale(min=low, max=high)}
        mark = kind(x=x, y=0 * x, scales=scales)
        axes = [bq.Axis(scale=scales["x"]), bq.Axis(scale=scales["y"], orientation="vertical")]
        marks = [mark, bq.Lines(x=guide[0], y=guide[1], scales=scales)]
        return mark, bq.Figure(marks=marks, axes=axes, layout={"width": "430px", "height": "350px"})

    bars, left = panel(bq.Bars, CENTRES, (GRID, BELL), 0, 1)
    points, right = panel(bq.Scatter, NORMAL, ([-3, 3], [-3, 3]), -4.8, 4.8)

    def update(n):
        bars.y, points.y = summary(n)

    return steered(widgets.HBox([left, right]), update)
