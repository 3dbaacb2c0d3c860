from functools import cache

import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression, lars_path

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, POSTERIOR
from lecture_utils.demos.regression.regularization_paths import COLUMNS
from tests.demos.picture import look

X, Y = np.array([[1, 0], [1, 1], [1, 2]]), np.array([2, 0, 4])


def caption(name, preset=None, **values):
    return look(getattr(demos, name), preset, **values).readout


def best_line():
    (points,) = look(demos.fit_a_line).panels[0].points(DATA)
    return np.polyfit(points.x, points.y, 1)[::-1]


def likelihood_gained_for_two_of_rss():
    best, flat = caption("fit_a_line", "Best line"), caption("fit_a_line", "Flat at the mean")
    gain = best["log-likelihood (σ = 1)"] - flat["log-likelihood (σ = 1)"]
    return 2 * gain / (flat["RSS"] - best["RSS"])


def mse_slope(preset):
    return caption("metrics", preset)["MSE line's slope"]


def only_the_mae_line_does_worse_than_the_mean():
    opening, far = caption("metrics"), caption("metrics", "Twice as far")
    return [scores["MAE line's R²"] < 0 <= scores["MSE line's R²"] for scores in (opening, far)]


def y_hides_its_projection():
    space = look(demos.ols_projection, "From above").panels[1]
    return np.allclose(space.points(DATA)[0].xy, space.points(ESTIMATE)[0].xy)


def se_growth(of):
    low, high = (caption("collinearity", rho=rho)[f"OLS SE of {of}"] for rho in (0, 0.98))
    return high / low


def ridge_error_falls_and_rises():
    none, some, much = (
        caption("collinearity", rho=0.98, lam=lam)["ridge mean squared error"]
        for lam in (0, 0.2, 1)
    )
    return some < min(none, much)


def ridge_cloud_drifts_to_the_origin():
    clouds = [
        look(demos.collinearity, rho=0.98, lam=lam).panels[2].points(POSTERIOR)[0].xy
        for lam in (0, 0.2, 1)
    ]
    spreads = [cloud.std(axis=0).max() for cloud in clouds]
    distances = [np.linalg.norm(cloud.mean(axis=0)) for cloud in clouds]
    return spreads[1] < spreads[0] / 5 and distances[2] < distances[1] < distances[0]


def lasso_sticks_at_zero():
    seconds = np.array([-0.8, -0.7, 0.1, 0.7, 0.8])
    fits = [caption("penalty_geometry", rho=0, lam=1.5, second=second) for second in seconds]
    return [(fit["lasso β₂"] == 0) for fit in fits] == list(abs(seconds) <= 0.75) and all(
        fit["ridge β₂"] for fit in fits
    )


def only_the_lasso_reaches_the_origin():
    fit = caption("penalty_geometry", lam=6)
    return fit["lasso β₁"] == fit["lasso β₂"] == 0 < fit["ridge β₂"]


@cache
def path(columns="the ten measurements"):
    """scikit-learn's lasso path: the shares kept, each name's coefficients, and the entry order."""
    X, y, names = COLUMNS[columns]()
    betas = lars_path(X, y - y.mean(), method="lasso")[2]
    sizes = np.abs(betas).sum(axis=0)
    order = [names[j] for j in np.argsort((betas != 0).argmax(axis=1))]
    return sizes / sizes[-1], dict(zip(names, betas, strict=True)), order


def s3_leaves_and_returns(share):
    shares, betas, _ = path()
    nearby = np.interp([share, share + 0.01, share + 0.03], shares, betas["s3"])
    return list(np.sign(nearby)) == [-1, 0, 1]


def r_squared_gains():
    some, whole = (caption("regularization_paths", kept=kept) for kept in (0.6, 1))
    return np.array([whole[name] - some[name] for name in ("ridge R²", "lasso R²")])


def s1_and_s2_oppose():
    X, y = load_diabetes(return_X_y=True)
    s1, s2 = LinearRegression().fit(X, y).coef_[4:6]
    return X[:, 4] @ X[:, 5] > 0.85 and s1 < -400 and s2 > 400


def real_columns_after_the_first_noise():
    is_noise = [name.startswith("noise") for name in path("and four of pure noise")[2]]
    return is_noise[is_noise.index(True) :].count(False)


def the_copy_stays_at_zero():
    lasso = look(demos.regularization_paths, "bmi twice").panels[1]
    copy = [line for line in lasso.lines() if len(line.x) > 2][-1]
    return not copy.y.any()


def share_of_samples_near_the_best():
    samples = [caption("choose_lambda", seed=seed) for seed in range(1, 21)]
    return np.mean([0.5 <= s["λ chosen by CV"] / s["best λ on the slider"] <= 2 for s in samples])


def chosen_without_holding_out():
    def cheat(X, y, lams):
        betas = np.linalg.solve(X.T @ X + lams[:, None, None] * np.eye(X.shape[1]), X.T @ y)
        return np.mean((y - betas @ X.T) ** 2, axis=1)

    return caption("choose_lambda", cross_validate=cheat)["λ chosen by CV"]


NUMBERS = {
    "chain_precision": lambda: np.linalg.inv(np.minimum.outer([1, 2, 3], [1, 2, 3]))[0, 2],
    "within_reach": lambda rss: caption("fit_a_line")["smallest RSS"] < rss,
    "best_line": best_line,
    "likelihood_gained": likelihood_gained_for_two_of_rss,
    "right_angle": lambda: (
        caption("ols_projection", "Least squares")["angle to the plane (degrees)"],
        *np.linalg.lstsq(X, Y)[0],
    ),
    "three_point_r_squared": lambda: LinearRegression().fit(X, Y).score(X, Y),
    "inverse_diagonal": lambda: np.diag(np.linalg.inv(X.T @ X)),
    "slope_error": lambda: 1 / np.linalg.norm(X[:, 1] - X[:, 1].mean()),
    "collinear_noise": lambda: caption("collinearity", rho=0)["OLS SE of β₁"],
    "patients": lambda: len(load_diabetes().target),
    "s3_leaves": s3_leaves_and_returns,
    "little_gain": lambda gain: r_squared_gains() < gain,
}

CLAIMS = {
    "a slice's width does not depend on where it is": lambda: np.isclose(
        *(caption("multivariate_gaussian", x1=x1)["its variance"] for x1 in (-3, 1))
    ),
    "The residuals sum to zero. Is": lambda: np.isclose(
        caption("fit_a_line", "Flat at the mean")["sum of residuals"], 0
    ),
    "swings the MSE line flat": lambda: abs(mse_slope("Twice as far")) < 0.02,
    "hardly turns it": lambda: abs(mse_slope("In the middle") - mse_slope("No outlier")) < 0.02,
    "The MAE line's $R^2$ is negative": only_the_mae_line_does_worse_than_the_mean,
    "hidden exactly under": y_hides_its_projection,
    "grows fivefold": lambda: round(se_growth("β₁")) == 5,
    "that of the sum *falls*": lambda: se_growth("β₁ + β₂") < 1,
    "drifts from the star towards the origin": ridge_cloud_drifts_to_the_origin,
    "its error falls and then rises": ridge_error_falls_and_rises,
    "sticks at zero all the way": lasso_sticks_at_zero,
    "The lasso reaches the origin": only_the_lasso_reaches_the_origin,
    "bmi, s5, bp, s3, sex, s6, s1, s4, s2, age": lambda: (
        " ".join(path()[2]) == "bmi s5 bp s3 sex s6 s1 s4 s2 age"
    ),
    "strongly correlated, and their huge opposite": s1_and_s2_oppose,
    "ahead of several real measurements": lambda: real_columns_after_the_first_noise() >= 3,
    "the copy stays at zero": the_copy_stays_at_zero,
    "even below the noise level": lambda: (
        caption("choose_lambda", lam=0.1)["training error"]
        < demos.choose_lambda.controls["noise"].default
    ),
    "usually within a factor of two": lambda: share_of_samples_near_the_best() >= 0.75,
    "Down, as": lambda: (
        caption("choose_lambda", "Little noise")["best λ on the slider"]
        < caption("choose_lambda")["best λ on the slider"] / 3
    ),
    "The smallest. The CV curve": lambda: (
        chosen_without_holding_out() == demos.choose_lambda.controls["lam"].values[0]
    ),
}
