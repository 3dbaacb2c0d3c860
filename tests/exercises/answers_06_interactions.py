from math import exp

import numpy as np
import statsmodels.api as sm
from sklearn.preprocessing import PolynomialFeatures

X1, X2 = np.indices((2, 2)).reshape(2, 4)
Z1, Z2 = 2 * X1 - 1, 2 * X2 - 1
NINE_HEADS = sm.Logit([1] * 9 + [0], np.ones(10))
PLOTS = sm.WLS([1, 3, 2, 8], np.c_[np.ones(4), X1, X2], [0.4, 0.1, 0.1, 0.4])


def numerical_gradient(beta, X, y):
    def loss(b):
        return np.mean(np.logaddexp(0, X @ b) - y * (X @ b))

    return [(loss(beta + h) - loss(beta - h)) / 2e-6 for h in 1e-6 * np.eye(len(beta))]


def residual_of_indicators(table):
    rows, columns = np.indices(table.shape).reshape(2, -1)
    X = np.c_[np.eye(table.shape[0])[rows], np.eye(table.shape[1])[columns, 1:]]
    return sm.OLS(table.ravel(), X).fit().resid.reshape(table.shape)


ANSWERS = {
    "beyond_least_squares": "a",
    "quadratic_in_ten_inputs": PolynomialFeatures(2).fit(np.ones((1, 10))).n_output_features_,
    "two_more_hours": round(1 / (1 + 4 * exp(-1.4)), 3),
    "logistic_gradient": numerical_gradient,
    "nine_heads_one_step": -NINE_HEADS.score([0]).item() / NINE_HEADS.hessian([0]).item(),
    "plus_minus_coding": np.linalg.solve(
        np.c_[np.ones(4), Z1, Z2, Z1 * Z2], 2 + 3 * X1 + X2 + 4 * X1 * X2
    )[[1, 3]],
    "two_fertilisers": PLOTS.fit().ssr,
    "disguise_and": 0.8,
    "a_coefficient_of_zero": "d",
    "purify_a_larger_table": residual_of_indicators,
}
