"""Each problem worked from its statement, by sympy, SciPy, scikit-learn or statsmodels."""

from itertools import product

import numpy as np
import statsmodels.api as sm
import sympy
from scipy import integrate, linalg, optimize, special, stats
from sklearn.datasets import load_breast_cancer, load_linnerud
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.preprocessing import scale
from sympy import Matrix, diff, exp, log, oo, simplify, solve, symbols

from tests.exercises.derived import only

a, b, c, k, m, n, p, r, s, t, v, A, D, K, N = symbols(
    "a b c k m n p r s t v A D K N", positive=True
)
eta, lam, sigma, tau = symbols("eta lambda sigma tau", positive=True)
u, w, x, y, xbar, B, beta, rho, theta = symbols("u w x y xbar B beta rho theta", real=True)


def typed(*steps):
    return [str(step) for step in steps]


def peak(function, variable):
    return only(diff(function, variable), variable)


def highest(function, low, high):
    found = optimize.minimize_scalar(
        lambda z: -function(z), bounds=(low, high), options={"xatol": 1e-10}
    )
    return found.x


def log_gaussian(value, mean, variance):
    return -log(2 * sympy.pi * variance) / 2 - (value - mean) ** 2 / (2 * variance)


def covariance(first, second, variances):
    """Of two linear functions of independent variables, which have these variances."""
    return sum(diff(first, z) * diff(second, z) * variance for z, variance in variances.items())


def share(weights, event, given=True):
    return (weights * event * given).sum() / (weights * given).sum()


def pooled_blood():
    positive = 1 - (1 - p) ** k
    tests = {1: 1 - positive, k + 1: positive}
    mean = sum(count * chance for count, chance in tests.items())
    variance = sum((count - mean) ** 2 * chance for count, chance in tests.items())
    ill = np.array(list(product((0, 1), repeat=8)))
    chances = stats.bernoulli(0.02).pmf(ill).prod(axis=1)
    pool, three_clear = ill.any(axis=1), ~ill[:, 1:4].any(axis=1)
    news = (pool, pool & three_clear, pool & three_clear & ill[:, 4])
    best_share = peak(y * log(w) + (m - y) * log(1 - w), w)
    return [
        typed(positive, mean, variance),
        stats.binom(500, share(chances, pool)).sf((1200 - 500) / 8),
        [share(chances, ill[:, 0], given) for given in news],
        typed(
            y * log(positive) + (m - y) * log(1 - positive),
            1 - only((1 - t**k) - best_share, t),
        ),
        None,
    ]


def packet_delays():
    delays = np.array([7, 5, 14, 6, 8])
    estimates = [stats.expon.fit(delays, fscale=4)[0], delays.mean() - stats.expon(0, 4).mean()]
    tail = sympy.integrate(exp(-x / s) / s, (x, t, oo)) ** n
    square = sympy.integrate(-(t**2) * simplify(diff(tail, t)), (t, 0, oo))
    variance = sympy.integrate((t - s) ** 2 * exp(-t / s) / s, (t, 0, oo))
    errors = np.random.default_rng(0).exponential(4, (1_000_000, 5)).min(axis=1)

    def belief(wire):
        return stats.expon.pdf(wire, 0, 2) * stats.expon.pdf(delays, wire, 4).prod()

    above, below = (integrate.quad(belief, *ends, points=[5])[0] for ends in ((4, 9), (0, 4)))
    return [
        estimates,
        typed(tail, square, variance / n),
        np.quantile(errors, 0.95),
        above / (above + below),
        None,
    ]


def switch_chances(days, strength):
    def log_posterior(chance, state):
        switches = np.abs(np.diff(days))[days[:-1] == state]
        prior = stats.beta.logpdf(chance, strength + 1, strength + 1)
        return stats.bernoulli.logpmf(switches, chance).sum() + prior

    return [highest(lambda z, state=state: log_posterior(z, state), 0, 1) for state in (0, 1)]


def exact_coverage(moves, days):
    """Of the colleague's range, from the exact distribution of the number of wet days."""
    dry, wet = np.zeros((2, days + 1))
    dry[0], wet[1] = 2 / 3, 1 / 3
    for _ in range(days - 1):
        dry, wet = moves.T @ [dry, wet]
        wet = np.roll(wet, 1)
    shares = np.arange(days + 1) / days
    return share(dry + wet, abs(shares - 1 / 3) <= 1.96 * np.sqrt(shares * (1 - shares) / days))


def wet_spells():
    moves = Matrix([[1 - a, a], [b, 1 - b]])
    wet = only((Matrix([[1 - w, w]]) * moves)[1] - w, w)
    correlation = (wet * moves[1, 1] - wet**2) / (wet - wet**2)
    numbers = np.array(moves.subs({a: 0.2, b: 0.4}), dtype=float)
    weeks = np.array([[1, 0, tuesday, 1, 0] for tuesday in (0, 1)])
    chances = numbers[weeks[:, :-1], weeks[:, 1:]].prod(axis=1)
    return [
        typed((moves**2)[0, 1], wet, correlation),
        share(chances, weeks[:, 2]),
        switch_chances,
        exact_coverage(numbers, 8000),
        None,
    ]


def true_slope(first, second, thickness):
    """The two readings' noise is the part of their variances that they do not share."""
    average, half_gap = (first + second) / 2, (first - second) / 2
    flattened = stats.linregress(average, thickness).slope
    return flattened / (1 - np.mean(half_gap**2) / average.var())


def measured_twice():
    pair = log_gaussian(x, theta, v) + log_gaussian(x + t, theta, v)
    fitted = simplify(pair.subs(theta, peak(pair, theta)))
    everyone = n * fitted.subs(t, sympy.sqrt(D / n))  # it is linear in a pair's squared gap
    estimate = peak(everyone, v)
    variances = {theta: tau**2, u: v, w: v}
    first, second = theta + u, theta + w

    def slope(predictor, response):
        return covariance(predictor, response, variances) / covariance(
            predictor, predictor, variances
        )

    gap = covariance(first - second, first - second, variances)
    return [
        typed(everyone, estimate, estimate.subs(D, n * gap)),
        None,
        30 * (1 - slope(first, second).subs({tau: 12, v: 64})),
        typed(slope(first, beta * theta), slope((first + second) / 2, beta * theta)),
        true_slope,
    ]


def adjusted(averages, pupils, noise):
    """With equal schools, the MLE of the spread is the moments estimate, floored at zero."""
    error, centre = noise / np.sqrt(pupils), averages.mean()
    spread = highest(
        lambda z: stats.norm.logpdf(averages, centre, np.hypot(z, error)).sum(), 1e-6, 50
    )
    return [np.average([own, centre], weights=[error**-2, spread**-2]) for own in averages]


def league_table():
    log_posterior = log_gaussian(xbar, theta, sigma**2 / n) + log_gaussian(theta, m, tau**2)
    grid = np.linspace(20, 90, 7001)
    small, large = (
        stats.norm.pdf(grid, 50, 4) * stats.norm.pdf(mark, grid, 12) ** pupils
        for mark, pupils in ((63, 4), (56, 36))
    )
    variances = {theta: tau**2, u: sigma**2, w: sigma**2}
    shared, own = (covariance(theta + u, theta + z, variances) for z in (w, u))
    return [
        typed(log_posterior, peak(log_posterior, theta), -1 / diff(log_posterior, theta, 2)),
        share(small, (large.cumsum() - large / 2) / large.sum()),
        typed(shared / own, (n * own + n * (n - 1) * shared) / n**2),
        adjusted,
        None,
    ]


def river_gauges():
    weights = Matrix([w, 1 - w])
    error = (weights.T * Matrix([[s**2, rho * s * t], [rho * s * t, t**2]]) * weights)[0]
    best = peak(error, w)
    three = sm.GLS([1, 2, 4], np.ones(3), sigma=np.array([[1, 0, 0], [0, 4, 3], [0, 3, 4]])).fit()
    # A row for each gauge at each time; a column for each level, then for each offset.
    design = np.array([[*time, *gauge] for time in np.eye(2) for gauge in np.eye(3)])
    level, rise, offsets = (
        np.allclose(np.dot(quantity, linalg.null_space(design)), 0)
        for quantity in ([1, 0, 0, 0, 0], [-1, 1, 0, 0, 0], [0, 0, 1, -1, 0])
    )
    return [
        typed(error, best, only(best - 1, rho)),
        None,
        lambda readings, cov: sm.GLS(readings, np.ones(len(cov)), sigma=cov).fit().params[0],
        np.sqrt(three.normalized_cov_params.item()),
        "d" if rise and offsets and not level else "a",
    ]


def unseen_misses(X, response, strength):
    return response - cross_val_predict(Ridge(alpha=strength), X, response, cv=LeaveOneOut())


def unseen_error(X, response, strength):
    return np.mean(unseen_misses(X, response, strength) ** 2)


SCORES, WAIST = load_linnerud().data, load_linnerud().target[:, 1]
CLUB_ERRORS = {z: unseen_error(scale(SCORES), WAIST, z) for z in (0, 1, 3, 10, 30, 100)}


def fitness_club():
    objective = A * beta**2 - 2 * B * beta + lam * beta**2
    full, without = peak(objective, beta), peak(objective - (y - beta * x) ** 2, beta)
    seen = 1 - LinearRegression().fit(SCORES, WAIST).score(SCORES, WAIST)
    scores = np.random.default_rng(0).multivariate_normal([8, 8], [[4, 3], [3, 4]], 1_000_000)
    return [
        typed(without, (y - without * x) / (y - full * x)),
        unseen_error,
        [seen, CLUB_ERRORS[0] / WAIST.var()],
        min(CLUB_ERRORS.items(), key=lambda pair: pair[1]),
        np.mean(scores.mean(axis=1) - scores.min(axis=1)),
        None,
    ]


def slopes(cov):
    inverse = np.linalg.inv(cov)
    return -inverse[-1, :-1] / inverse[-1, -1]


def coffee_and_sleep():
    noises = stress, *own = symbols("z e1 e2 e3")
    coffee = a * stress + own[0]
    awake = b * coffee + c * stress + own[1]
    variances = dict.fromkeys(noises, 1)
    shared = covariance(coffee, awake, variances)
    # All 16 patterns of signs have exactly the means and covariances of the four noises.
    Z, *errors = np.array(list(product((-1, 1), repeat=4))).T
    X = Z + errors[0]
    Y = X / 2 + Z + errors[1]
    W = X + Y + errors[2]
    fits = [sm.OLS(Y, np.column_stack(used)).fit() for used in ([X], [X, Z], [X, Z, W])]
    return [
        typed(shared, shared / covariance(coffee, coffee, variances)),
        slopes,
        [fit.params[0] for fit in fits],
        np.sqrt(fits[1].normalized_cov_params[0, 0] * len(Y) / 200),
        None,
    ]


def fit_rates(X, cases, years):
    return sm.GLM(cases, X, family=sm.families.Poisson(), exposure=years).fit().params


def dust_and_smoke():
    groups = list(product((0, 1), repeat=2))
    rates = Matrix([m * r**dust * s**smoke for dust, smoke in groups])
    plane = Matrix([[1, *group] for group in groups])
    misses = rates - plane * plane.solve_least_squares(rates)
    counts = Matrix([N - D - K + w, K - w, D - w, w])  # every table with these totals
    log_p = sympy.expand(counts.dot(rates.applyfunc(log)) - sum(rates))
    (best,) = solve([diff(log_p, z) for z in (m, r, s)], (m, r, s), dict=True)
    X = np.array([[1, dust, smoke, dust * smoke] for dust, smoke in groups])
    cases, years = np.array([8, 25, 9, 24]), np.array([8, 5, 3, 2])
    return [
        typed(rates.dot([1, -1, -1, 1]), sympy.factor(misses.dot(misses) / 4)),
        typed(log_p, best[r]),
        fit_rates,
        [np.linalg.solve(X, values)[3] for values in (np.log(cases / years), cases / years)],
        None,
    ]


def same_column_twice():
    gains = Matrix([u, w])
    objective = A * (u + w) ** 2 - 2 * B * (u + w) + lam * (u**2 + w**2)
    gradient = Matrix([objective]).jacobian(gains).T
    best = solve(gradient, (u, w))
    one_copy = peak(A * u**2 - 2 * B * u + t * u**2, u)
    moved = gains - eta * gradient
    steepest = max(gradient.jacobian(gains).eigenvals(), key=lambda e: e.subs({A: 1, lam: 1}))
    twice, response = np.ones((4, 2)), np.array([1, 2, 3, 4])  # A = 4 and B = 10
    total = Lasso(alpha=4 / (2 * 4), fit_intercept=False).fit(twice, response).coef_.sum()
    walk = np.array([3.0, 0.0])
    for _ in range(500):
        walk += 0.01 * 2 * twice.T @ (response - twice @ walk)
    return [
        typed(best[u], only(one_copy - best[u] - best[w], t)),
        [0.3 * total, 0.7 * total],
        typed(simplify((moved[0] - moved[1]) / (u - w)), 2 / steepest),
        walk,
        None,
    ]


NUCLEI, MALIGNANT = load_breast_cancer().data, 1 - load_breast_cancer().target
BY_RADIUS = LinearDiscriminantAnalysis(solver="lsqr").fit(NUCLEI[:, :1], MALIGNANT)


def biopsies():
    low, high = symbols("mu_0 mu_1", real=True)
    odds = log(p / (1 - p)) + log_gaussian(x, high, v) - log_gaussian(x, low, v)
    densities = stats.norm.pdf(16, BY_RADIUS.means_.ravel(), np.sqrt(BY_RADIUS.covariance_.item()))
    signed = (2 * MALIGNANT - 1)[:, None] * sm.add_constant(scale(NUCLEI))
    plane = optimize.linprog(np.zeros(31), -signed, -np.ones(569), bounds=(None, None))

    def weights(X, labels, spread):
        model = sm.GLM(labels, X, sm.families.Binomial())
        return model.fit_regularized(alpha=1 / (len(X) * spread**2), L1_wt=0).params

    return [
        typed(simplify(diff(odds, x)), odds.subs(x, 0)),
        BY_RADIUS.predict_proba([[16]])[0, 1],
        share(densities * [0.95, 0.05], np.array([0, 1])),
        None,
        weights,
        "b" if plane.success and (signed @ plane.x > 0).all() else "a",
    ]


GAINS = symbols("u v", real=True)
LOSS = (y - GAINS[0] * GAINS[1]) ** 2 / 2 + lam * (GAINS[0] ** 2 + GAINS[1] ** 2) / 2
SLOPES = sympy.lambdify((*GAINS, y, lam), [diff(LOSS, gain) for gain in GAINS])


def tune(first, second, target, strength, size, steps):
    gains = np.array([first, second], dtype=float)
    for _ in range(steps):
        gains -= size * np.array(SLOPES(*gains, target, strength))
    return gains


def two_amplifiers():
    at_origin = sympy.hessian(LOSS, GAINS).subs(dict.fromkeys(GAINS, 0))
    least = min(at_origin.eigenvals(), key=lambda e: e.subs({y: 4, lam: 1}))
    shared = LOSS.subs({GAINS[0]: sympy.sqrt(t), GAINS[1]: b / sympy.sqrt(t)})  # a product of b
    cheapest = shared.subs(t, peak(shared, t))
    best = peak(cheapest, b)

    def is_unsettled(size):
        return np.abs(tune(1.7321, 1.7321, 4, 1, size, 2000) - np.sqrt(3)).max() > 1e-4

    return [
        typed(diff(LOSS, GAINS[0]), least),
        [1, 1, -1, -1],
        typed(
            cheapest.subs(b, abs(beta)).subs(y - abs(beta), y - beta), best, cheapest.subs(b, best)
        ),
        tune,
        optimize.bisect(lambda size: is_unsettled(size) - 0.5, 0.1, 0.36, xtol=1e-4),
        None,
    ]


def said_of_the_club():
    fit = sm.OLS(WAIST, sm.add_constant(SCORES)).fit()
    unseen, jumper = fit.get_influence().resid_press, SCORES[:, 2].argmax()
    return {
        "the most jumps": SCORES[jumper, 2],
        "the share of the variance that seems explained": fit.rsquared,
        "none is explained on unseen men": np.mean(unseen**2) > WAIST.var(),
        "the error at each strength": list(CLUB_ERRORS.values()),
        "the jumper's miss, seen and unseen": np.abs([fit.resid[jumper], unseen[jumper]]),
        "his is a third of all": np.isclose(unseen[jumper] ** 2 / (unseen @ unseen), 1 / 3, 0.05),
    }


def said_of_the_biopsies():
    height = BY_RADIUS.decision_function([[16]])[0]
    sizes = [NUCLEI[kind == MALIGNANT][:, [0, 2, 3]] for kind in (0, 1)]
    least = min(np.corrcoef(size.T).min() for size in sizes)
    return {
        "the share that are malignant": BY_RADIUS.priors_[1],
        "the mean radii": BY_RADIUS.means_,
        "their variance": BY_RADIUS.covariance_,
        "the line's height": height,
        "the likelihood ratio": np.exp(height - special.logit(BY_RADIUS.priors_[1])),
        "a bound on the sizes' correlations": np.floor(100 * least) / 100,
    }


def said_of_the_amplifiers():
    return {
        "an exactly opposite start stalls": np.allclose(tune(1, -1, 4, 1, 0.1, 500), 0),
        "a nearly opposite one gets there": np.allclose(tune(1, -0.999, 4, 1, 0.1, 500), 3**0.5),
    }


# What a problem's text reports besides its answers: numbers that must be in it, and truths.
SAID = {
    "fitness_club": said_of_the_club(),
    "biopsies": said_of_the_biopsies(),
    "two_amplifiers": said_of_the_amplifiers(),
}
ANSWERS = {
    work.__name__: work()
    for work in (
        pooled_blood,
        packet_delays,
        wet_spells,
        measured_twice,
        league_table,
        river_gauges,
        fitness_club,
        coffee_and_sleep,
        dust_and_smoke,
        biopsies,
        same_column_twice,
        two_amplifiers,
    )
}
