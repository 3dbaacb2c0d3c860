import numpy as np
from scipy.integrate import quad
from scipy.special import comb


def area(f, low, high):
    return quad(f, low, high)[0]


def slope(f, x):
    return f(x + 1e-20j).imag / 1e-20


def derivative_is(f, derivative):
    x = np.array([0.2, 0.7])
    return lambda: np.allclose(slope(f, x), derivative(x))


NUMBERS = {
    "e": lambda: np.e,
    "pairs": lambda: comb(4, 2),
    "area_of_cube": lambda: area(lambda x: x**3, 0, 2),
    "area_of_tail": lambda: area(lambda x: x**-2, 1, np.inf),
    "area_by_substitution": lambda: area(lambda x: x * np.exp(-(x**2) / 2), 0, np.inf),
    "length": lambda: np.hypot(3, 4),
    "dot_product": lambda: np.dot([3, 4], [2, 1]),
    "matrix_times_vector": lambda: np.dot([[2, 1], [4, 3]], [5, 1]),
    "eigenvalues": lambda: np.linalg.eigvalsh([[2, 1], [1, 2]])[::-1],
}

CLAIMS = {
    r"$1 - \tanh^2 x$": derivative_is(np.tanh, lambda x: 1 - np.tanh(x) ** 2),
    "gives $e^x + x e^x$": derivative_is(lambda x: x * np.exp(x), lambda x: (1 + x) * np.exp(x)),
    "gives $1/(1 + x)^2$": derivative_is(lambda x: x / (1 + x), lambda x: 1 / (1 + x) ** 2),
}
