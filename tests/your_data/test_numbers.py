"""Each analysis against statsmodels, scikit-learn or SciPy."""

import numpy as np
import pandas as pd
import pytest
import scipy.stats
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import Lasso, Ridge
from sklearn.metrics import mean_absolute_error, mean_squared_error
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lecture_utils import demos, your_data
from lecture_utils.demos.probability.clt import _bin_edges
from lecture_utils.stats.populations import Empirical

PATIENTS = your_data.example("diabetes")
MEASUREMENTS = list(PATIENTS)[:-1]
ESTIMATES = ["coefficient", "standard error", "95% from", "95% to"]


def estimates(fit):
    return np.column_stack([fit.params, fit.bse, fit.conf_int()])


def test_ols_on_the_complete_rows():
    table = PATIENTS.copy()
    table.loc[[3, 40], "bmi"] = np.nan
    result = your_data.fit_ols(table, "progression", MEASUREMENTS)
    y, X = table.dropna()["progression"], sm.add_constant(table.dropna()[MEASUREMENTS])
    fit = sm.OLS(y, X).fit()
    assert_allclose(result.table[ESTIMATES], estimates(fit), rtol=1e-8)
    assert result.numbers == pytest.approx(
        {
            "R²": fit.rsquared,
            "MSE": mean_squared_error(y, fit.fittedvalues),
            "MAE": mean_absolute_error(y, fit.fittedvalues),
            "estimated σ": np.sqrt(fit.scale),
        }
    )


def test_dropping_a_correlated_predictor_sharpens_the_other_as_the_notebook_says():
    both = your_data.fit_ols(PATIENTS, "progression", MEASUREMENTS)
    one = your_data.fit_ols(PATIENTS, "progression", [m for m in MEASUREMENTS if m != "s2"])
    assert one.table["standard error"]["s1"] < both.table["standard error"]["s1"] / 2


def test_a_long_table_is_fitted_on_all_its_rows(tmp_path):
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(20_000, 2)))
    result = your_data.fit_ols(table, 0, 1)
    assert_allclose(result.table["coefficient"], np.polyfit(table[1], table[0], 1)[::-1])
    assert result.rows_used == len(table)
    result.demo.save(picture := tmp_path / "fit.svg")
    assert "1,500 of 20,000" in picture.read_text("utf-8")


def test_logistic_with_words_for_a_response():
    tumours, predictors = your_data.example("breast cancer"), ["mean radius", "mean texture"]
    tumours.loc[5, "diagnosis"] = None
    before = tumours.copy()
    result = your_data.fit_logistic(tumours, "diagnosis", predictors)
    pd.testing.assert_frame_equal(tumours, before)
    y = 1.0 * (tumours.dropna()["diagnosis"] == "malignant")
    fit = sm.Logit(y, sm.add_constant(tumours.dropna()[predictors])).fit(disp=False)
    assert_allclose(result.table[ESTIMATES], estimates(fit), rtol=1e-6)
    assert_allclose(result.table["odds ratio"][1:], np.exp(fit.params[1:]))
    accuracy = np.trace(fit.pred_table()) / len(y)
    expected = [-2 * fit.llf, -2 * fit.llnull, accuracy, 1 - y.mean()]
    assert_allclose(list(result.numbers.values()), expected, rtol=1e-6)
    assert "“malignant” counts as 1" in result.notes[0] and list(result.left_out.index) == [5]


def test_poisson_reports_overdispersion():
    result = your_data.fit_poisson(PATIENTS, "progression", MEASUREMENTS)
    X = sm.add_constant(PATIENTS[MEASUREMENTS])
    fit = sm.GLM(PATIENTS["progression"], X, sm.families.Poisson()).fit(tol=1e-12)
    assert_allclose(result.table[ESTIMATES], estimates(fit), rtol=1e-6)
    expected = [fit.deviance, fit.null_deviance, fit.pearson_chi2 / fit.df_resid]
    assert_allclose(list(result.numbers.values()), expected)
    assert "too small" in result.notes[0]


@pytest.mark.parametrize("method", ["ridge", "lasso"])
def test_penalised_fits_and_their_cross_validation(method):
    table = PATIENTS.head(60)
    X, y = table[MEASUREMENTS], table["progression"]
    result = your_data.fit_penalized(table, "progression", MEASUREMENTS)

    def model(lam, rows):
        lasso = Lasso(lam / (2 * np.sqrt(len(y))), tol=1e-12, max_iter=10**6)
        return make_pipeline(StandardScaler(), Ridge(lam * rows) if method == "ridge" else lasso)

    def held_out(lam):
        folds, score = KFold(5, shuffle=True, random_state=0), "neg_mean_squared_error"
        return -cross_val_score(model(lam, 48), X, y, cv=folds, scoring=score).mean()

    lam, beta = result.numbers[f"best {method} λ"], result.table[method].to_numpy()
    assert_allclose(beta[0] + X @ beta[1:], model(lam, 60).fit(X, y).predict(X), rtol=1e-6)
    assert result.numbers[f"{method} held-out MSE"] == pytest.approx(held_out(lam))
    assert held_out(lam) < min(held_out(lam * factor) for factor in (0.1, 0.5, 2, 10))
    readout = result.demo.render(**result.demo.presets[f"Best {method}"]).readout
    assert readout[f"{method} λ"] == pytest.approx(lam)


def test_correlations():
    result = your_data.correlate(PATIENTS, ["bmi", "s3", "s4"])
    pd.testing.assert_frame_equal(result.table, PATIENTS[["bmi", "s3", "s4"]].corr())
    x, y = PATIENTS["s3"], PATIENTS["s4"]
    expected = [x.corr(y), x.cov(y, ddof=0), scipy.stats.spearmanr(x, y).statistic]
    assert_allclose(list(result.demo.render().readout.values()), expected)


@pytest.mark.parametrize(
    ("name", "family", "fixed", "as_scipy"),
    [
        ("Gaussian", scipy.stats.norm, {}, lambda mu, sigma: (mu, sigma)),
        ("uniform", scipy.stats.uniform, {}, lambda a, b: (a, b - a)),
        ("exponential", scipy.stats.expon, {"floc": 0}, lambda rate: (0, 1 / rate)),
        ("Gamma", scipy.stats.gamma, {"floc": 0}, lambda shape, scale: (shape, 0, scale)),
        ("lognormal", scipy.stats.lognorm, {"floc": 0}, lambda mu, sigma: (sigma, 0, np.exp(mu))),
    ],
)
def test_distributions(name, family, fixed, as_scipy):
    x, table = PATIENTS["bp"], your_data.fit_distributions(PATIENTS, "bp").table
    rows, mle = table[table.index.str.startswith(name)], family.fit(x, **fixed)
    assert_allclose(as_scipy(*rows["MLE"]), mle, rtol=1e-6)
    assert rows.iloc[0, 2] == pytest.approx(family.logpdf(x, *mle).sum())
    matched = family(*as_scipy(*rows["moments"])).stats()[: len(rows)]
    assert_allclose(matched, [x.mean(), x.var(ddof=0)][: len(rows)])


def test_timestamps_leave_out_the_families_that_rounding_would_ruin():
    result = your_data.fit_distributions(pd.DataFrame({"t": 1e9 + np.arange(9)}), "t")
    assert "just the Gaussian" in result.notes[0] and "Gamma shape" not in result.table.index


def test_counts_open_on_the_poisson():
    result = your_data.fit_distributions(your_data.example("horse kicks"), "deaths")
    assert result.demo.render().readout == {"MLE rate": pytest.approx(0.61)}
    assert "rule out the Gamma" in result.notes[0]


@pytest.mark.parametrize(("low", "high"), [(0, 1), (0.1, 0.3), (1e9, 1e9 + 1)])
def test_resampling_a_coin_in_any_units_is_the_lecture_s_rare_coin(low, high):
    result = your_data.resample(pd.DataFrame({"x": [low] * 19 + [high]}), "x")
    assert result.table["Kolmogorov distance"][30] == pytest.approx(0.2159, abs=1e-4)
    ours, theirs = result.demo.render(n=100), demos.clt.render(source="rare coin", n=100)
    width = "interquartile range of the raw mean"
    assert ours.readout[width] / (high - low) == pytest.approx(theirs.readout[width], abs=0.011)


def test_resampling_a_measurement_matches_every_pair_of_draws():
    x = np.random.default_rng(0).exponential(size=200)
    z = (np.add.outer(x, x).ravel() / 2 - x.mean()) / (x.std() / np.sqrt(2))
    assert Empirical(x).gap is None
    exact = scipy.stats.kstest(z, "norm").statistic
    assert Empirical(x).distance(2) == pytest.approx(exact, abs=0.006)


@pytest.mark.parametrize("n", [1, 7, 30])
def test_every_bin_holds_equally_many_possible_means(n):
    x = np.array([2.1, 2.3, 2.3, 2.6, 3.0])  # no two are as close as the lattice's step of 0.1
    means = 2.1 + 0.1 * np.arange(-2000, 2000) / n
    z = (means - x.mean()) / (x.std() / np.sqrt(n))
    assert len(set(np.histogram(z, _bin_edges(Empirical(x), n))[0])) == 1
    assert len(set(np.histogram(2.1 + 0.1 * np.arange(-9, 99), Empirical(x).bin_edges(4))[0])) == 1
