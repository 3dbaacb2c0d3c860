"""The lecture's mathematics, as functions on arrays."""

from .additive import additive_fit, additive_table, interaction_mean, pure_interaction
from .distributions import bernoulli_pmf, distance_to_normal, gaussian_pdf, standardize_mean
from .estimators import (
    james_stein_estimate,
    james_stein_risk,
    variance_estimate,
    wald_interval,
    wilson_interval,
)
from .glm import fit_glm, glm_newton_step
from .likelihood import (
    bernoulli_log_likelihood,
    cauchy_log_likelihood,
    gaussian_log_likelihood,
    logistic_slope_log_likelihood,
    poisson_log_likelihood,
)
from .linear import mae, mse, ols, ols_standard_errors, r_squared, rss
from .multivariate import gaussian_conditional, multivariate_gaussian_pdf
from .optimization import chord_height, gradient_step, ramp_loss, strong_chord_bound
from .penalized import lasso, ridge, soft_threshold
from .priors import (
    beta_bernoulli_map,
    gamma_from_moments,
    gamma_mle,
    gamma_moments,
    penalized_log_likelihood,
)
from .probability import (
    conditional_pmf,
    correlation,
    covariance,
    expectation_of,
    expected_value,
    marginal_pmfs,
    pmf_variance,
    posterior_if_positive,
    variance_of_sum,
)

__all__ = [
    "additive_fit",
    "additive_table",
    "bernoulli_log_likelihood",
    "bernoulli_pmf",
    "beta_bernoulli_map",
    "cauchy_log_likelihood",
    "chord_height",
    "conditional_pmf",
    "correlation",
    "covariance",
    "distance_to_normal",
    "expectation_of",
    "expected_value",
    "fit_glm",
    "gamma_from_moments",
    "gamma_mle",
    "gamma_moments",
    "gaussian_conditional",
    "gaussian_log_likelihood",
    "gaussian_pdf",
    "glm_newton_step",
    "gradient_step",
    "interaction_mean",
    "james_stein_estimate",
    "james_stein_risk",
    "lasso",
    "logistic_slope_log_likelihood",
    "mae",
    "marginal_pmfs",
    "mse",
    "multivariate_gaussian_pdf",
    "ols",
    "ols_standard_errors",
    "penalized_log_likelihood",
    "pmf_variance",
    "poisson_log_likelihood",
    "posterior_if_positive",
    "pure_interaction",
    "r_squared",
    "ramp_loss",
    "ridge",
    "rss",
    "soft_threshold",
    "standardize_mean",
    "strong_chord_bound",
    "variance_estimate",
    "variance_of_sum",
    "wald_interval",
    "wilson_interval",
]
