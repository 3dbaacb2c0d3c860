from fractions import Fraction

from scipy.integrate import quad
from scipy.stats import geom, norm

ANSWERS = {
    "reading_a_density": "c",
    "triangular_area": Fraction(quad(lambda x: 2 * x, 0.3, 0.9)[0]),
    "first_head": lambda x, theta: list(geom.pmf(x, theta)),
    "gaussian_tail": norm(10, 2).sf(13),
    "bus_waits": round(norm(5 * 64, 6 * 8).sf(6 * 64), 3),
    "rare_coin_catches_up": 1000,
    "what_the_clt_says": "b",
}
