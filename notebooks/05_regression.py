# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 5. Regression
#
# **Why do we fit lines by squaring the errors, and when does a worse fit make better predictions?**
#
# By the end you will be able to derive least squares from a likelihood, score a fit, turn a prior into a ridge or lasso penalty, choose that penalty's strength, and get the same fits from scikit-learn.

# %%
import numpy as np

from lecture_utils import datasets, demos, exercises, explore, predict, stats

# %% [markdown]
# ## Introduction to Linear Regression
#
# Many lines pass near a cloud of points. Which is best?
#
# We have $n$ responses in a vector $y$, and an $n \times p$ matrix $X$ with a row for each case and a column for each predictor. **Linear regression** says that $y$ is a weighted sum of the columns, plus independent noise:
#
# $$y = X\beta + \varepsilon, \qquad \varepsilon_i \sim N(0, \sigma^2).$$
#
# For a line, $X$ has a column of ones and a column of $x$ values, and the **coefficients** $\beta$ are the intercept $\beta_0$ and the slope $\beta_1$. Any $\beta$ gives **fitted values** $\hat y = X\beta$ and **residuals** $e_i = y_i - \hat y_i$.
#
# Each $y_i$ is Gaussian with mean $\hat y_i$, so the [log-likelihood](03_likelihood.ipynb) is
#
# $$\ell(\beta) = \sum_i \log\left[\frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{e_i^2}{2\sigma^2}\right)\right] = -n \log\left(\sigma\sqrt{2\pi}\right) - \frac{1}{2\sigma^2} \sum_i e_i^2.$$
#
# Only the last sum depends on $\beta$. Whatever $\sigma$ is, the most likely line is the one with the smallest **residual sum of squares**, $\mathrm{RSS} = \sum_i e_i^2$.


# %%
def rss(y, y_hat):
    return np.sum((y - y_hat) ** 2)


X = np.array([[1, 0], [1, 1], [1, 2]])  # ones, and x = 0, 1, 2
y = np.array([2, 0, 4])
print(f"The line 2 + 0x has RSS {rss(y, X @ [2, 0])}; the line 1 + x has RSS {rss(y, X @ [1, 1])}")

# %%
predict(demos.fit_a_line)

# %%
explore(demos.fit_a_line, rss=rss)

# %% [markdown]
# **Try**
#
# 1. Watching only the squares, get the RSS below 6. Why must you keep going back to the other slider?
# 2. Draw the residuals as *Gaussian noise* and move the line. What happens to the log-likelihood when the RSS falls by 2?
# 3. Press *Flat at the mean*. The residuals sum to zero. Is that enough to make a line the best?
#
# <details><summary>What happens, and why</summary>
#
# 1. The best line has intercept 2 and slope 0.3. Every $x$ is positive, so a steeper line needs a lower intercept. That is why the bowl on the right is tilted.
# 2. It rises by 1, since $\sigma = 1$ here. The likelihood is proportional to the product of the bars' lengths, and one point far out in a tail is enough to ruin it.
# 3. No. Every line through the point $(\bar x, \bar y)$ does that. It settles the intercept, and the slope needs a second condition.
#
# </details>

# %%
exercises.line_through_the_origin

# %%
exercises.line_through_the_origin.check(...)

# %%
exercises.heavy_tailed_noise

# %%
exercises.heavy_tailed_noise.check(...)

# %% [markdown]
# ## Linear Regression Evaluation Metrics
#
# Is an RSS of 6 good? That depends on how many points there are, and on how much $y$ varies.
#
# The **mean squared error** is in the units of $y$ squared, and the **mean absolute error** in the units of $y$:
#
# $$\mathrm{MSE} = \frac{1}{n} \sum_i (y_i - \hat y_i)^2, \qquad \mathrm{MAE} = \frac{1}{n} \sum_i \lvert y_i - \hat y_i \rvert.$$
#
# $R^2$ has no units. It compares the fit with always predicting the mean $\bar y$, and is 1 for a perfect fit and 0 for one that is no better:
#
# $$R^2 = 1 - \frac{SS_\text{residual}}{SS_\text{total}} = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2}.$$
#
# > **Against the slides.** As transcribed, the formula with absolute values is labelled MSE. It is the MAE. The two differ: residuals of 1, −2 and 1 give 6/3 and 4/3.


# %%
def mse(y, y_hat):
    return np.mean((y - y_hat) ** 2)


def mae(y, y_hat):
    return np.mean(np.abs(y - y_hat))


def r_squared(y, y_hat):
    return 1 - mse(y, y_hat) / np.var(y)


for score in (mse, mae, r_squared):
    print(f"{score.__name__} of the line 1 + x: {score(y, X @ [1, 1]):.3f}")

# %% [markdown]
# Either error can also serve as the thing to minimise. The demo fits one line by each, and scores both lines in all three ways.

# %%
predict(demos.metrics)

# %%
explore(demos.metrics, mse=mse, mae=mae, r_squared=r_squared)

# %% [markdown]
# **Try**
#
# 1. Press *No outlier*, then drag your point down. Which line follows it? Which line has the better score?
# 2. Press *Twice as far*, then *In the middle*. How does the outlier's position change its effect?
# 3. Can you make the MSE line's $R^2$ negative?
#
# <details><summary>What happens, and why</summary>
#
# 1. The MSE line follows, because a residual ten times as large costs a hundred times as much. Each line wins on its own metric, so to choose a metric is to decide how much outliers matter.
# 2. At the edge it has **leverage**, and swings the MSE line flat. In the middle it lowers the line and hardly turns it.
# 3. No: the flat line at $\bar y$ is one of its candidates, so it never does worse. The MAE line has no such guarantee, and nor does any fit on new data. $R^2$ is the "share of variance explained" only for least squares with an intercept, on the data that it was fitted to.
#
# </details>

# %%
exercises.score_on_new_data

# %%
exercises.score_on_new_data.check(...)

# %% [markdown]
# ## Ordinary Least Squares (OLS)
#
# Can we find the bottom of the bowl without searching?
#
# Write the RSS as a squared length, and expand it:
#
# $$\lVert y - X\beta \rVert^2 = y^\top y - 2\beta^\top X^\top y + \beta^\top X^\top X \beta.$$
#
# Its gradient is $-2X^\top y + 2X^\top X\beta$. Setting that to zero gives the **normal equations**, and their solution:
#
# $$X^\top X \hat\beta = X^\top y, \qquad \hat\beta_\text{OLS} = (X^\top X)^{-1} X^\top y.$$
#
# The inverse exists when $X$ has **full column rank**: no column is a combination of the others. Then the bowl curves upwards in every direction, and this is its only minimum.


# %%
def ols(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y)


print(f"XᵀX = {(X.T @ X).tolist()} and Xᵀy = {X.T @ y}, so the best β is {ols(X, y)}")
print(f"Residuals: {y - X @ ols(X, y)}")

# %% [markdown]
# The normal equations also read $X^\top e = 0$: the residual vector is perpendicular, or *normal*, to every column. Check that $(1, -2, 1)$ is perpendicular to $(1, 1, 1)$ and to $(0, 1, 2)$.
#
# With three cases we can draw this. All of $y$ is a single point in three dimensions, and as $\beta$ varies, $X\beta$ sweeps out a plane. Least squares finds the **projection** of $y$ onto that plane.

# %%
predict(demos.ols_projection)

# %%
explore(demos.ols_projection, ols=ols)

# %% [markdown]
# **Try**
#
# 1. Move β₀, then β₁. Which way does your point travel in the plane?
# 2. Make the residual as short as you can. What is its angle to the plane?
# 3. Press *From above*. Where has ŷ gone?
#
# <details><summary>What happens, and why</summary>
#
# 1. Parallel to the arrow of the column that it multiplies. The coefficients are coordinates on the grey grid.
# 2. 90°, at β = (1, 1). Anywhere else your residual is the hypotenuse of a right triangle, so your RSS is the smallest RSS plus your squared distance from ŷ.
# 3. It is hidden exactly under $y$. A projection is a shadow cast straight down.
#
# </details>

# %%
exercises.rows_with_weights


# %%
def weighted_fit(X, y, w):
    return ...


exercises.rows_with_weights.check(weighted_fit)

# %% [markdown]
# ### Why libraries avoid the inverse
#
# A computer keeps about 16 digits. Nearly dependent columns use some of them up, and forming $X^\top X$ doubles the loss. So libraries factorise $X = QR$, where $Q$ has perpendicular unit columns and $R$ is triangular. Since $Q^\top Q = I$, the normal equations become $R\hat\beta = Q^\top y$, with no $X^\top X$ in them.
#
# Here the columns are $1, x, \dots, x^7$, there is no noise, and every true coefficient is 1.


# %%
def ols_by_qr(X, y):
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


powers = np.vander(np.linspace(1, 2, 30), 8, increasing=True)
for method in (ols, ols_by_qr):
    print(f"{method.__name__:>9}: {method(powers, powers.sum(axis=1)).round(3)}")

# %% [markdown]
# `stats.ols` works by QR, and refuses an $X$ without full column rank.
#
# ### Collinearity
#
# If two predictors nearly always move together, which one gets the credit?
#
# Substitute $y = X\beta + \varepsilon$ into the formula: $\hat\beta = \beta + (X^\top X)^{-1} X^\top \varepsilon$. So OLS is unbiased, with covariance $\sigma^2 (X^\top X)^{-1}$. For two centred columns of length 1 with correlation $\rho$, each coefficient's standard deviation, or **standard error** (SE), is
#
# $$\mathrm{SE}(\hat\beta_j) = \frac{\sigma}{\sqrt{1 - \rho^2}}.$$
#
# It explodes as $X^\top X$ comes close to having no inverse. **Ridge regression** adds a number $\lambda \ge 0$ to the diagonal, and the next section says why that is more than a trick:
#
# $$\hat\beta_\text{ridge} = (X^\top X + \lambda I)^{-1} X^\top y.$$


# %%
def ridge(X, y, lam):
    return np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)


alike = np.array([[1, 2], [0, 0.01]])  # the second column is nearly twice the first
for response in ([2, 0], [2, 0.1]):
    print(f"y = {response}: OLS {ols(alike, response).round(2)}", end=", ")
    print(f"ridge {ridge(alike, response, 0.1).round(2)}")

# %% [markdown]
# The demo fits many samples that share $X$ and differ in their noise, which has $\sigma = 0.3$. Its *error* is the expected squared distance from the estimate to the true $\beta$.

# %%
predict(demos.collinearity)

# %%
explore(demos.collinearity, ridge=ridge)

# %% [markdown]
# **Try**
#
# 1. Press *Uncorrelated* and drag ρ up. Compare the SE of β₁ with the SE of β₁ + β₂.
# 2. Press *Nearly twins* and drag λ from 0 to 1. What happens to the size of ridge's cloud, and to its centre?
#
# <details><summary>What happens, and why</summary>
#
# 1. The bowl stretches into a valley and the SE of β₁ grows fivefold, while that of the sum *falls*. The data show what the columns do together, but not how to split it. Predictions for similar rows stay good, though a single coefficient can have the wrong sign.
# 2. The cloud collapses along the valley almost at once, and then drifts from the star towards the origin. Ridge accepts some bias in return for much less variance, so its error falls and then rises.
#
# </details>

# %%
exercises.ridge_against_the_odds

# %%
exercises.ridge_against_the_odds.check(...)

# %% [markdown]
# ## Regularization in Linear Regression (MAP)
#
# What if we believe, before seeing the data, that huge coefficients are unlikely?
#
# Then we have a prior $P(\beta)$, and the [MAP estimate](04_priors_and_moments.ipynb) minimises $-\ell(\beta) - \log P(\beta)$. Drop the constants and multiply by $2\sigma^2$:
#
# $$\hat\beta_\text{MAP} = \arg\min_\beta \left[ \mathrm{RSS} - 2\sigma^2 \log P(\beta) \right].$$
#
# **A Gaussian prior gives ridge.** Let each $\beta_j \sim N(0, \tau^2)$ independently. Then $-\log P(\beta) = \sum_j \beta_j^2 / (2\tau^2)$ plus a constant, the 2s cancel, and we minimise
#
# $$\mathrm{RSS} + \lambda \lVert \beta \rVert^2, \qquad \lambda = \frac{\sigma^2}{\tau^2}.$$
#
# So the prior's *variance* is $\sigma^2/\lambda$. The gradient is $-2X^\top y + 2X^\top X\beta + 2\lambda\beta$, and setting it to zero gives the ridge formula above.
#
# **A Laplace prior gives the lasso.** Let each $\beta_j$ have density $\exp(-\lvert \beta_j \rvert / b) / (2b)$, with *scale* $b$. Then $-\log P(\beta) = \sum_j \lvert \beta_j \rvert / b$ plus a constant. Write $\lVert \beta \rVert_1$ for $\sum_j \lvert \beta_j \rvert$. This time nothing cancels the 2, and we minimise
#
# $$\mathrm{RSS} + \lambda \lVert \beta \rVert_1, \qquad \lambda = \frac{2\sigma^2}{b}.$$
#
# In both cases $\lambda$ is $2\sigma^2$ times the $\lambda$ of notebook 4, which weighed the penalty against $\ell$, not against the RSS.
#
# > **Against the slides.** As transcribed, the lasso's prior is Laplace$(0, \sigma/\lambda)$. For this objective the scale is $2\sigma^2/\lambda$. Check it on one point, $x = 1$ and $y = 3$, with $\lambda = 2$ and $\sigma = 1$: only one of the two priors peaks where the lasso does.

# %%
candidates = np.linspace(-5, 5, 1001)
costs = {
    "lasso with λ = 2": (3 - candidates) ** 2 + 2 * np.abs(candidates),
    "MAP with scale 2σ²/λ = 1": (3 - candidates) ** 2 / 2 + np.abs(candidates) / 1,
    "MAP with scale σ/λ = 0.5": (3 - candidates) ** 2 / 2 + np.abs(candidates) / 0.5,
}
for label, cost in costs.items():
    print(f"{label}: β = {candidates[cost.argmin()]:.2f}")

# %%
exercises.penalty_from_a_laplace_prior

# %%
exercises.penalty_from_a_laplace_prior.check(...)

# %% [markdown]
# ### Why the lasso gives zeros
#
# Both penalties pull the coefficients towards zero. Do they pull in the same way?

# %%
predict(demos.penalty_geometry)

# %% [markdown]
# Take a single column $x$. Where $\beta \ne 0$, the lasso objective's derivative is $-2x^\top y + 2\beta x^\top x + \lambda \, \mathrm{sign}(\beta)$. It has a positive root if $x^\top y > \lambda/2$, and a negative root if $x^\top y < -\lambda/2$. Otherwise the minimum is at the kink, exactly 0. One formula covers all three cases, where $S$ is called **soft-thresholding**:
#
# $$\hat\beta = \frac{S(x^\top y, \lambda/2)}{x^\top x}, \qquad S(z, t) = \mathrm{sign}(z) \max(\lvert z \rvert - t, 0).$$
#
# With more columns there is no formula. **Coordinate descent** applies this one to each column in turn, fitting what the others leave over.


# %%
def soft_threshold(z, threshold):
    return np.sign(z) * np.maximum(np.abs(z) - threshold, 0)


def lasso(X, y, lam, sweeps=60):
    beta = np.zeros(X.shape[1])
    for _ in range(sweeps):
        for j, x in enumerate(X.T):
            left_over = y - X @ beta + x * beta[j]
            beta[j] = soft_threshold(x @ left_over, lam / 2) / (x @ x)
    return beta


print(f"Least squares: {ols(np.eye(2), [3, 0.5])}")
print(f"Ridge, λ = 2:  {ridge(np.eye(2), [3, 0.5], 2).round(3)}")
print(f"Lasso, λ = 2:  {lasso(np.eye(2), [3, 0.5], 2)}")

# %% [markdown]
# Coordinate descent crawls when columns are strongly correlated, so `stats.lasso` uses an exact method instead.
#
# A penalised fit has the smallest RSS among all the $\beta$ whose penalty is no larger than its own. Those fill a disc for ridge and a diamond for the lasso, so the fit lies where an RSS contour first touches that shape. On the right are the priors that your $\lambda$ stands for when $\sigma = 1$.

# %%
explore(demos.penalty_geometry, ridge=ridge, lasso=lasso)

# %% [markdown]
# **Try**
#
# 1. Set ρ = 0 and drag the least-squares β₂ from end to end. When is each fit's β₂ zero?
# 2. Press *Reset* and raise λ to 6. What happens to the two fits, and to the priors?
# 3. In `lasso`, change `lam / 2` to `lam`, and run that cell and the demo again. Could you tell from the shapes that it is wrong? Then put it back.
#
# <details><summary>What happens, and why</summary>
#
# 1. Ridge's is zero only when the least-squares value is. The lasso's sticks at zero all the way from −λ/2 to λ/2, because contours from many directions meet a corner first.
# 2. The lasso reaches the origin, and ridge never does. Both priors narrow: a stronger penalty is a firmer belief in small coefficients.
# 3. No, the contour still touches the diamond. It is the right lasso for twice your λ, which is why a lost factor of 2 goes unnoticed.
#
# </details>

# %%
exercises.lasso_by_hand

# %%
exercises.lasso_by_hand.check(...)

# %% [markdown]
# ### Every λ at once
#
# Which of ten measurements predict how a patient's diabetes will progress over a year?
#
# The data are 442 patients' age, sex, body-mass index (bmi), blood pressure (bp) and six blood tests (s1 to s6). Two preparations come before any penalised fit:
#
# - **Centre** each column and $y$. The intercept is then zero and can be left out, so it escapes the penalty. We have no reason to believe that $y$ is near zero.
# - **Scale** the columns alike, since one $\lambda$ serves them all. These come centred, with length 1.
#
# By the threshold above, the lasso keeps nothing at all once $\lambda/2$ reaches the largest $\lvert x_j^\top y \rvert$.

# %%
patients, progression, names = datasets.diabetes()
centred = progression - progression.mean()
pulls = np.abs(patients.T @ centred)
print(f"Every coefficient is zero from λ = {2 * pulls.max():.2f}")
print(f"Just below that, {names[pulls.argmax()]} enters")

# %% [markdown]
# A **regularisation path** follows each coefficient as $\lambda$ falls from there to 0. The same $\lambda$ means very different things to the two methods, so the demo lines them up by the share of the least-squares coefficients' size that they keep: the length $\lVert \beta \rVert_2$ for ridge, and $\lVert \beta \rVert_1$ for the lasso. Each one's $\lambda$ runs along the top.

# %%
predict(demos.regularization_paths)

# %%
explore(demos.regularization_paths)

# %% [markdown]
# **Try**
#
# 1. Drag the share up from 0. In what order do the lasso's dots fill? Does any empty again?
# 2. Go from 0.6 to 1, watching s1, s2 and $R^2$. What does all that extra size buy?
# 3. Press *Noise columns*. Does the lasso let in every real measurement before any noise?
#
# <details><summary>What happens, and why</summary>
#
# 1. bmi, s5, bp, s3, sex, s6, s1, s4, s2, age. Then s3 leaves, just past 0.8, and returns with the opposite sign. Ridge uses all ten from the start.
# 2. Almost nothing: $R^2$ gains less than 0.01. The tests s1 and s2 are strongly correlated, and their huge opposite coefficients nearly cancel. This is the valley from the collinearity demo, and it is the first thing that either penalty removes.
# 3. No. Noise gets in ahead of several real measurements. A non-zero coefficient does not prove an effect, and a zero does not rule one out: in *bmi twice*, the copy stays at zero.
#
# </details>

# %%
exercises.four_measurements

# %%
exercises.four_measurements.check(...)

# %%
exercises.metres_to_kilometres

# %%
exercises.metres_to_kilometres.check(...)

# %%
exercises.ridge_with_an_intercept


# %%
def intercept_and_slopes(X, y, lam):
    return ...


exercises.ridge_with_an_intercept.check(intercept_and_slopes)

# %% [markdown]
# ### Choosing λ
#
# We rarely know the prior's width. Can the data choose $\lambda$?
#
# Not through the training error, which least squares minimises by definition. What matters is the error on new data, and it has three parts:
#
# $$\text{expected squared error} = \text{bias}^2 + \text{variance} + \sigma^2.$$
#
# The bias is how far the average fit lies from the truth, the variance is how much the fit changes from sample to sample, and $\sigma^2$ is the new case's own noise. **Cross-validation** (CV) estimates the total. Split the rows into *folds*, and predict each fold from a fit to all the others.


# %%
def cross_validate(X, y, lam, folds=10):
    y_hat = np.zeros(len(y))
    for fold in range(folds):
        held = np.arange(len(y)) % folds == fold
        y_hat[held] = X[held] @ ridge(X[~held], y[~held], lam)
    return mse(y, y_hat)


# Few rows and many columns, of which only the first matters.
rng = np.random.default_rng(0)
wide = rng.normal(size=(30, 20))
outcome = 2 * wide[:, 0] + rng.normal(size=30)
for strength in (0, 3, 1000):
    training = mse(outcome, wide @ ridge(wide, outcome, strength))
    validation = cross_validate(wide, outcome, strength)
    print(f"λ = {strength:>4}: training MSE {training:.2f}, CV {validation:.2f}")

# %% [markdown]
# The demo simulates 25 columns and a $y$ with variance 1. Because it knows the true $\beta$, it can show what cross-validation is trying to estimate.

# %%
predict(demos.choose_lambda)

# %%
explore(demos.choose_lambda)

# %% [markdown]
# **Try**
#
# 1. Drag λ from end to end. At each end, which part of the error on new data is to blame?
# 2. Press *New sample* several times. How close is the λ chosen by CV to the best one?
# 3. Press *Little noise*. Which way does the best λ move?
#
# <details><summary>What happens, and why</summary>
#
# 1. At a small λ, variance: the fit follows the noise, and the training error is even below the noise level, which no prediction of new data can be. At a large λ, bias: every coefficient is near zero.
# 2. The CV curve's height jumps about, since it rests on 50 rows, but its lowest point is usually within a factor of two of the best λ. The true curve is flat there, so the miss costs little.
# 3. Down, as $\lambda = \sigma^2/\tau^2$ says it should. Cleaner data need less help from the prior.
#
# </details>

# %% [markdown]
# ### The same fits in scikit-learn
#
# scikit-learn centres the data for you and leaves the intercept unpenalised, but it does not scale the columns. It calls the penalty `alpha`, with a different meaning in each class:
#
# | Class | Minimises | To match our $\lambda$ |
# |---|---|---|
# | `LinearRegression` | $\mathrm{RSS}$ | |
# | `Ridge` | $\mathrm{RSS} + \alpha \lVert \beta \rVert^2$ | $\alpha = \lambda$ |
# | `Lasso` | $\mathrm{RSS}/(2n) + \alpha \lVert \beta \rVert_1$ | $\alpha = \lambda/(2n)$ |

# %%
from sklearn.linear_model import Lasso, LinearRegression, Ridge

fits = {
    "OLS": (ols(patients, centred), LinearRegression()),
    "ridge": (ridge(patients, centred, 1), Ridge(alpha=1)),
    "lasso": (stats.lasso(patients, centred, 200), Lasso(alpha=200 / (2 * 442), tol=1e-10)),
}
print(" " * 14, *(f"{name:>6}" for name in names))
for title, (ours, model) in fits.items():
    for source, beta in (("ours", ours), ("sklearn", model.fit(patients, progression).coef_)):
        print(f"{title:<6}{source:<8}", *(f"{b:z6.1f}" for b in beta))

# %% [markdown]
# `RidgeCV` and `LassoCV` choose `alpha` by cross-validation.

# %%
exercises.prior_behind_alpha

# %%
exercises.prior_behind_alpha.check(...)

# %% [markdown]
# ## Recap
#
# - Least squares is maximum likelihood under Gaussian noise. It projects $y$ onto the columns of $X$, leaving a residual perpendicular to them all.
# - The MSE is swayed by outliers far more than the MAE is. $R^2$ compares a fit with the mean, and can be negative.
# - A Gaussian prior with variance $\sigma^2/\lambda$ gives ridge, which shrinks. A Laplace prior with scale $2\sigma^2/\lambda$ gives the lasso, which also selects.
# - A penalty trades bias for variance. Centre, scale, and choose $\lambda$ by cross-validation.
#
# **In a graphical models course**, each node of a Gaussian network is a linear regression on its parents. To learn an undirected graph, run the lasso of each variable on all the others: the non-zero coefficients are its estimated neighbours.
#
# Next: [6. Interactions](06_interactions.ipynb)
