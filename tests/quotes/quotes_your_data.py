import numpy as np

from lecture_utils import your_data

SEPAL, PETAL = "sepal length (cm)", "petal length (cm)"


def irises(**keywords):
    predictors = [SEPAL, "species"]
    table = your_data.example("iris")
    return your_data.fit_ols(table, PETAL, predictors, interactions=[predictors], **keywords)


def slopes():
    setosa, _, extra = irises().table["coefficient"].filter(like=SEPAL)
    return setosa, extra, setosa + extra


def another_reference_shows_its_own_slope():
    fit, own = irises(reference={"species": "virginica"}), your_data.example("iris").tail(50)
    slope = np.polyfit(own[SEPAL], own[PETAL], 1)[0]
    same = np.allclose(fit.fitted["fitted"], irises().fitted["fitted"])
    return same and np.isclose(fit.table["coefficient"][SEPAL], slope)


def diabetes(analysis, without=()):
    table = your_data.example()
    return analysis(table, "progression", table.columns.drop(["progression", *without]))


def error_of_s1(without=()):
    return diabetes(your_data.fit_ols, without).table["standard error"]["s1"]


NUMBERS = {
    "iris_slopes": slopes,
}

CLAIMS = {
    "that slope appears directly, with the same fitted": another_reference_shows_its_own_slope,
    "watch the standard error of s1 fall": lambda: error_of_s1(["s2"]) < error_of_s1() / 2,
    "only column with two values is sex": lambda: (
        list(your_data.example().nunique().loc[lambda n: n == 2].index) == ["sex"]
    ),
    "The diabetes example fails this test": lambda: (
        diabetes(your_data.fit_poisson).numbers["dispersion"] > 10
    ),
}
