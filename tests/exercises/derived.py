"""Each derivation, worked by sympy from its setting. The answers are sympy's own text."""

import sympy
from sympy import Matrix, Rational, diff, exp, integrate, limit, log, oo, solve, symbols, tanh

a, b, c, f, m, n, p, s, t, v, x, A, B, Q, S = symbols(
    "a b c f m n p s t v x A B Q S", positive=True
)
alpha, eta, lam, rho, sigma, theta = symbols("alpha eta lambda rho sigma theta", positive=True)
beta, mu, w, x_0, y = symbols("beta mu w x_0 y", real=True)


def only(equation, unknown):
    (solution,) = solve(equation, unknown)
    return solution


def summed(term, totals):
    """The sum over n observations of a polynomial in x, given the sums of x's powers."""
    polynomial = sympy.Poly(term, x)
    return sum(k * {0: n, **totals}[power] for (power,), k in polynomial.terms())


def maximised(log_likelihood, parameter):
    slope = diff(log_likelihood, parameter)
    return [log_likelihood, slope, only(slope, parameter)]


def power_density():
    constant = only(integrate(c * x**2, (x, 0, b)) - 1, c)
    mean, square = (integrate(x**k * constant * x**2, (x, 0, b)) for k in (1, 2))
    return [constant, mean, square, integrate((x - mean) ** 2 * constant * x**2, (x, 0, b))]


def correlated_mean():
    def total(size):
        return sum(Matrix(size, size, lambda i, j: sigma**2 * (1 if i == j else rho)))

    of_sum = sympy.interpolate([(size, total(size)) for size in range(1, 6)], n)
    return [of_sum, of_sum / n**2, limit(of_sum / n**2, n, oo)]


def positive_test():
    ill, healthy = Matrix([p, 1 - p]).multiply_elementwise(Matrix([s, f]))
    posterior = ill / (ill + healthy)
    return [ill + healthy, posterior, only(posterior - Rational(1, 2), p)]


def shrunken_mean():
    def expected(polynomial):  # in a mean x with these first two moments
        moments = [1, mu, mu**2 + sigma**2 / n]
        return sum(k * moments[power] for (power,), k in sympy.Poly(polynomial, x).terms())

    variance = expected((c * x - expected(c * x)) ** 2)
    return [expected(c * x - mu), variance, only(diff(expected((c * x - mu) ** 2), c), c)]


def and_fit():
    def expected(function):
        weights = {0: 1 - p, 1: p}
        return sum(weights[i] * weights[j] * function(i, j) for i in (0, 1) for j in (0, 1))

    b0, b1, b2 = unknowns = symbols("b0:3")
    mse = expected(lambda i, j: (i * j - b0 - b1 * i - b2 * j) ** 2)
    best = solve([diff(mse, unknown) for unknown in unknowns], unknowns)
    variance = expected(lambda i, j: (i * j - expected(lambda i, j: i * j)) ** 2)
    return [best[b1], best[b0], mse.subs(best), 1 - mse.subs(best) / variance]


def step_size():
    factor = (x_0 - eta * diff(a * x_0**2 / 2, x_0)) / x_0
    after = sympy.Function("after")
    path = sympy.rsolve(after(t + 1) - sympy.cancel(factor) * after(t), after(t), {after(0): x_0})
    return [factor * x_0, path, only(factor + 1, eta)]


def pareto():
    mean = integrate(x * (1 + a) / x ** (a + 2), (x, 1, oo)).subs(a, alpha - 1)
    return [mean, only(mean - m, alpha)]


def categorical():
    first, second = symbols("theta_1 theta_2", positive=True)
    ell = a * log(first) + b * log(second) + c * log(1 - first - second)
    (best,) = solve([diff(ell, first), diff(ell, second)], [first, second], dict=True)
    return [ell, diff(ell, first), best[first]]


def sigmoid_backprop():
    def sigmoid(u):
        return 1 / (1 + exp(-u))

    slope = diff(sigmoid(w), w).subs(w, only(sigmoid(w) - s, w))
    predicted = sigmoid(v * sigmoid(w * x))
    cost = -y * log(predicted) - (1 - y) * log(1 - predicted) + lam * (v**2 + w**2) / 2
    return [slope, diff(cost, v), diff(cost, w)]


geometric = summed(log(theta) + (x - 1) * log(1 - theta), {1: S})
rayleigh = summed(sympy.expand_log(log(x / v * exp(-(x**2) / (2 * v)))) - log(x), {2: Q})
prior = sympy.expand_log(log(lam ** (a - 1) * exp(-b * lam)))
posterior = summed(sympy.expand_log(log(lam * exp(-lam * x))), {1: S}) + prior
ridge = diff(sympy.expand((y - beta * x) ** 2), beta).subs(x * y, B).subs(x**2, A) + 2 * lam * beta
loss = (v * tanh(w * x) - y) ** 2 / 2

WORKED = {
    "derive_power_density": power_density(),
    "derive_correlated_mean": correlated_mean(),
    "derive_positive_test": positive_test(),
    "derive_shrunken_mean": shrunken_mean(),
    "derive_geometric_mle": maximised(geometric, theta),
    "derive_rayleigh_mle": maximised(rayleigh, v),
    "derive_exponential_map": maximised(posterior, lam)[::2],
    "derive_pareto_moments": pareto(),
    "derive_ridge_slope": [ridge, only(ridge, beta)],
    "derive_and_fit": and_fit(),
    "derive_step_size": step_size(),
    "derive_backprop": [diff(loss, v), diff(loss, w)],
}
ANSWERS = {name: [str(sympy.factor(step)) for step in steps] for name, steps in WORKED.items()}
# Factoring would multiply these out past the length that a student may type.
ANSWERS["derive_categorical_mle"] = list(map(str, categorical()))
ANSWERS["derive_sigmoid_backprop"] = list(map(str, sigmoid_backprop()))
