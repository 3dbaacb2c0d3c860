from scipy.stats import norm

NUMBERS = {"normal_quantile": lambda: [norm.ppf(0.975), norm.cdf(1.96) - norm.cdf(-1.96)]}
