import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score


def weighted(X, y, w):
    return LinearRegression(fit_intercept=False).fit(X, y, sample_weight=w).coef_


def with_intercept(X, y, lam):
    model = Ridge(alpha=lam).fit(X, y)
    return [model.intercept_, *model.coef_]


def laplace_scale():
    """The b whose MAP is scikit-learn's fit: there, the slopes of RSS/(2σ²) and |β|/b cancel."""
    x = np.linspace(-1, 1, 50)
    beta = Lasso(alpha=0.1, fit_intercept=False).fit(x[:, None], 3 * x).coef_[0]
    return 4 / (x @ (3 * x - beta * x))


def slice_of_the_marks():
    finals = np.linspace(0, 150, 1501)
    joint = multivariate_normal([60, 70], [[100, 48], [48, 64]])
    heights = joint.pdf([(75, final) for final in finals])
    mean = np.average(finals, weights=heights)
    return [mean, np.average((finals - mean) ** 2, weights=heights)]


ANSWERS = {
    "one_mark_given_another": slice_of_the_marks(),
    "line_through_the_origin": np.linalg.lstsq([[1], [2], [3]], [2, 3, 7])[0][0],
    "heavy_tailed_noise": "d",
    "score_on_new_data": r2_score([1, 3, 8], [5, 7, 12]),
    "rows_with_weights": weighted,
    "ridge_against_the_odds": 0.05,
    "penalty_from_a_laplace_prior": 36,
    "lasso_by_hand": minimize_scalar(
        lambda b: (3 - b) ** 2 + (2 - 2 * b) ** 2 + (4 - 2 * b) ** 2 + 8 * abs(b)
    ).x,
    "ridge_with_an_intercept": with_intercept,
    "four_measurements": 600,
    "metres_to_kilometres": "a",
    "prior_behind_alpha": laplace_scale(),
}
