"""Least squares, ridge and the lasso in exact rational arithmetic, as references."""

from fractions import Fraction

import numpy as np

exactly = np.vectorize(Fraction, otypes=[object])


def solve(A, b):
    """Gauss–Jordan elimination, for a positive definite A."""
    table = np.column_stack([A, b])
    for i in range(len(table)):
        table[i] = table[i] / table[i, i]
        for j in range(len(table)):
            if j != i:
                table[j] = table[j] - table[j, i] * table[i]
    return table[:, -1]


def ridge(X, y, lam):
    X, y = exactly(X), exactly(y)
    return solve(X.T @ X + Fraction(lam) * np.eye(X.shape[1], dtype=object), X.T @ y).astype(float)


def lasso(X, y, lam, signs):
    """The solution with these signs, after proving that it is the minimum."""
    X, y, half = exactly(X), exactly(y), Fraction(lam) / 2
    active, signs = signs != 0, signs.astype(int).astype(object)
    beta = np.zeros(len(signs), dtype=object)
    beta[active] = solve(X[:, active].T @ X[:, active], X[:, active].T @ y - half * signs[active])
    assert (beta * signs >= 0).all(), "a coefficient has the wrong sign"
    assert (abs(X.T @ (y - X @ beta)) <= half).all(), "a column was wrongly left out"
    return beta.astype(float)
