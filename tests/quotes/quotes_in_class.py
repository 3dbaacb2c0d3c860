from scipy.stats import norm

NUMBERS = {
    "normal_quantile": lambda: [norm.ppf(0.975), 1],
}
