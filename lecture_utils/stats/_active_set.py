"""The exact lasso, by an active-set method (Osborne, Presnell and Turlach, 2000).

Once the non-zero coefficients and their signs are known, the lasso is a linear system. So let in
the column that most breaks the optimality conditions, solve, and drop any coefficient that
reaches zero on the way. The objective falls at every step, so no active set comes up twice.

The columns of Z have unit length or are zero, ‖y‖ = 1, and the objective is
½‖y − Zb‖² + Σ wⱼ|bⱼ|. At its minimum zⱼᵀ(y − Zb) = wⱼ sign(bⱼ), or lies within ±wⱼ if bⱼ = 0.
"""

import numpy as np

from .compression import norms

_TOO_DEPENDENT = (
    "The lasso cannot be solved accurately, because the columns of X are too close to "
    "linearly dependent. Centre the columns, or drop one."
)


class _Span:
    """The active columns, which are always linearly independent."""

    def __init__(self, columns: np.ndarray, rounding: float) -> None:
        self.Q, R = np.linalg.qr(columns)
        # Not SciPy's triangular solver: its threads and NumPy's, used in turn, fight for the cores.
        self.R_inverse = np.linalg.inv(R)
        self.rounding = rounding

    def split(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each vector's coordinates in the span, its remainder, and the rounding error in that.

        What is only rounding error becomes exactly zero, or else it would drown a tiny penalty.
        """
        along = self.Q.T @ vectors
        coordinates, remainder = self.R_inverse @ along, vectors - self.Q @ along
        noise = self.rounding * (1 + np.linalg.norm(coordinates, axis=0))
        coordinates[np.abs(coordinates) <= np.multiply.outer(self.sensitivity, noise)] = 0
        # A remainder needs two digits to spare to count, as in the rank test of `ols`.
        return coordinates, remainder * (np.linalg.norm(remainder, axis=0) > 100 * noise), noise

    def pulls(self, Z: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, ...]:
        """Each zⱼᵀ(y − Zb) at the unpenalised fit, followed by `split(Z)`.

        A penalty adds w sign(b) times the column's coordinates to it.
        """
        coordinates, remainders, noise = self.split(Z)
        _, y_remainder, y_noise = self.split(y)
        free = y_remainder @ remainders
        free_noise = noise * norms(y_remainder) + y_noise * np.linalg.norm(remainders, axis=0)
        return free * (np.abs(free) > free_noise), coordinates, remainders, noise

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
        free, coordinates, remainders, noise = span.pulls(Z, y)
        pull = free + (w * signs)[active] @ coordinates
        doubt = noise * ((w[active] * span.sensitivity) @ (coordinates != 0)) + rounding * w
        excess = np.where(active, 0, np.abs(pull) - w - doubt)
        if excess.max() <= 0:
            break
        new = _first_largest(excess, rounding)
        signs[new] = np.sign(pull[new])
        if not remainders[:, new].any():
            # The column adds nothing to the span, but gives the same fit for less penalty.
            exchange = np.zeros(len(w))
            exchange[active], exchange[new] = -signs[new] * coordinates[:, new], signs[new]
            _move_until_zero(b, signs, exchange, signs * exchange < 0)
        span = _descend(Z, y, w, b, signs, rounding)
    # A set can recur at a knot of the path, where rounding lets a column in and straight out.
    if not _is_optimal(Z, y, w, b):
        raise ValueError(_TOO_DEPENDENT)
    return b


def path(Z: np.ndarray, y: np.ndarray, rounding: float) -> tuple[np.ndarray, np.ndarray]:
    """Each common weight w at which the active set changes, down to 0, and the minimiser there.

    Between these knots the minimiser is linear in w.
    """
    signs = np.zeros(Z.shape[1])
    knots, solutions, visited = [np.inf], [], set()
    while knots[-1] > 0:
        active = signs != 0
        span = _Span(Z[:, active], rounding)
        free, coordinates, _, _ = span.pulls(Z, y)
        start, slope, events = np.zeros((3, len(signs)))
        start[active], slope[active] = span.split(y)[0], span.fit(0 * y, signs[active])
        room = 1 - np.sign(free) * (signs[active] @ coordinates)
        np.divide(np.abs(free), room, out=events, where=~active & (room > 0))  # a column enters
        np.divide(-start, slope, out=events, where=(signs * start < 0) & (slope != 0))  # or leaves
        changing = _first_largest(events, rounding)
        w = min(events[changing], knots[-1])
        b = start + w * slope
        if w > 0 and active[changing]:
            # Solved without the leaving column, which may have made the system ill-conditioned.
            staying = active & (np.arange(len(b)) != changing)
            b[staying] = _Span(Z[:, staying], rounding).fit(y, w * signs[staying])
            b[changing] = 0
        b[signs * b < 0] = 0
        if signs.tobytes() in visited or not _is_optimal(Z, y, np.full(len(b), w), b):
            raise ValueError(_TOO_DEPENDENT)
        visited.add(signs.tobytes())
        signs[changing] = 0 if active[changing] else np.sign(free[changing])
        knots.append(w)
        solutions.append(b)
    return np.array(knots[1:]), np.array(solutions)


def _first_largest(values: np.ndarray, rounding: float) -> int:
    """Of duplicated columns the first is chosen, whichever way rounding falls."""
    return int(np.argmax(values >= (1 - 10 * rounding) * values.max()))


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
