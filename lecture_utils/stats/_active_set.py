"""The exact lasso, by an active-set method (Osborne, Presnell and Turlach, 2000).

Once the non-zero coefficients and their signs are known, the lasso is a linear system. So let in
the column that most breaks the optimality conditions, solve, and drop any coefficient that
reaches zero on the way. The objective falls at every step, so no active set comes up twice.

The columns of Z have unit length or are zero, ‖y‖ = 1, and the objective is
½‖y − Zb‖² + Σ wⱼ|bⱼ|. At its minimum zⱼᵀ(y − Zb) = wⱼ sign(bⱼ), or lies within ±wⱼ if bⱼ = 0.
"""

import numpy as np
from scipy.linalg import solve_triangular

from ._columns import norms


class _Span:
    """The active columns, which are always linearly independent."""

    def __init__(self, columns: np.ndarray, rounding: float) -> None:
        self.Q, R = np.linalg.qr(columns)
        self.R_inverse = solve_triangular(R, np.eye(len(R)), check_finite=False)
        self.rounding = rounding

    def split(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each vector's coordinates in the span, its remainder, and the rounding error in that.

        What is only rounding error becomes exactly zero, or else it would drown a tiny penalty.
        """
        along = self.Q.T @ vectors
        coordinates, remainder = self.R_inverse @ along, vectors - self.Q @ along
        noise = self.rounding * (1 + np.linalg.norm(coordinates, axis=0))
        coordinates[np.abs(coordinates) <= np.multiply.outer(self.sensitivity, noise)] = 0
        return coordinates, remainder * (np.linalg.norm(remainder, axis=0) > noise), noise

    @property
    def sensitivity(self) -> np.ndarray:
        """How much each coordinate magnifies an error in the vector."""
        return np.linalg.norm(self.R_inverse, axis=1)

    def fit(self, y: np.ndarray, signed_w: np.ndarray) -> np.ndarray:
        """The solution of ZᵀZ b = Zᵀy − w sign(b) on the active columns."""
        return self.split(y)[0] - self.R_inverse @ (self.R_inverse.T @ signed_w)


def solve(Z: np.ndarray, y: np.ndarray, w: np.ndarray, rounding: float) -> np.ndarray:
    """The minimiser, checked against the optimality conditions."""
    b, signs = np.zeros(len(w)), np.zeros(len(w))
    span = _Span(Z[:, :0], rounding)
    visited = set()
    while (state := signs.tobytes()) not in visited:
        visited.add(state)
        active = signs != 0
        coordinates, remainders, noise = span.split(Z)
        _, y_remainder, y_noise = span.split(y)
        # zⱼᵀ(y − Zb), as a part that does not depend on the penalty and a part in proportion to it.
        free = y_remainder @ remainders
        free_noise = noise * norms(y_remainder) + y_noise * np.linalg.norm(remainders, axis=0)
        free[np.abs(free) <= free_noise] = 0
        pull = free + (w * signs)[active] @ coordinates
        doubt = noise * ((w[active] * span.sensitivity) @ (coordinates != 0)) + rounding * w
        excess = np.where(active, 0, np.abs(pull) - w - doubt)
        if excess.max() <= 0:
            if _is_optimal(Z, y, w, b):
                return b
            break
        new = np.argmax(excess >= (1 - rounding) * excess.max())  # of twins, the first
        signs[new] = np.sign(pull[new])
        if not remainders[:, new].any():
            # The column adds nothing to the span, but gives the same fit for less penalty.
            exchange = np.zeros(len(w))
            exchange[active], exchange[new] = -signs[new] * coordinates[:, new], signs[new]
            _move_until_zero(b, signs, exchange, signs * exchange < 0)
        span = _descend(Z, y, w, b, signs, rounding)
    raise ValueError(
        "The lasso cannot be solved accurately, because the columns of X are too close to "
        "linearly dependent. Raise lam, or centre the columns, or drop one."
    )


def _descend(
    Z: np.ndarray, y: np.ndarray, w: np.ndarray, b: np.ndarray, signs: np.ndarray, rounding: float
) -> _Span:
    """Move `b`, in place, to the minimum over coefficients with these signs or zero."""
    while True:
        active = signs != 0
        span, target = _Span(Z[:, active], rounding), np.zeros(len(b))
        target[active] = span.fit(y, (w * signs)[active])
        crossing = signs * target < 0
        if not crossing.any():
            b[:] = target
            return span
        _move_until_zero(b, signs, target - b, crossing)


def _move_until_zero(
    b: np.ndarray, signs: np.ndarray, direction: np.ndarray, falling: np.ndarray
) -> None:
    """Move `b`, in place, until the first of the falling coefficients is zero, and drop it."""
    distances = -b[falling] / direction[falling]
    first = np.flatnonzero(falling)[distances.argmin()]
    b += distances.min() * direction
    b[signs * b < 0] = 0
    b[first] = signs[first] = 0


def _is_optimal(Z: np.ndarray, y: np.ndarray, w: np.ndarray, b: np.ndarray) -> bool:
    pull = Z.T @ (y - Z @ b)
    gap = np.where(b == 0, np.abs(pull) - w, np.abs(pull - w * np.sign(b)))
    return bool(gap.max() <= 1e-9 * (1 + np.abs(b).sum()))
