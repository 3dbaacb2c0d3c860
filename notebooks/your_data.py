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
# # Your data
#
# **What do the lecture's methods say about a table that you care about?**
#
# Choose Run ▸ Run All Cells. Each section then analyses the chosen table, and follows when you choose another.

# %%
from lecture_utils import your_data

# %% [markdown]
# ## Choose a table
#
# Drag a CSV, TSV or xlsx file of up to 100 MB into JupyterLab's file browser, beside this notebook. Press *Refresh files* and pick it. The file is only ever read. On Binder it goes to a public service's computer, so bring nothing confidential there.
#
# Check the first rows against your file. If the file can be read in two ways (is 1,234 about one, or about a thousand?), you are asked which is right, with a button for each answer. You can also give the answer in the cell, as in `your_data.choose("file.csv", decimal=",")`. The other arguments are `sep`, `encoding`, `sheet`, `header` (the row that holds the names), `skip` (a list of rows to leave out) and `keep_totals`.

# %%
your_data.choose()

# %% [markdown]
# ## Fit a distribution
#
# Which family could have produced one column? Each is fitted twice: by [maximum likelihood](03_likelihood.ipynb), and by [matching moments](04_priors_and_moments.ipynb). The Q–Q plot sets the sorted data against where the fit expects them, so a good fit follows the line.

# %%
your_data.show(your_data.fit_distributions)

# %% [markdown]
# **Look for** the ends of the Q–Q plot: a histogram hides a bad fit in the tails. A higher log-likelihood is better, but the best of these families may still be poor. Where the two methods disagree widely, doubt the family.
#
# ## Resample a column
#
# Is n = 30 enough for *your* column? Treat its values as the whole population, draw n of them with replacement, and take their mean. The [central limit theorem](01_distributions.ipynb#Central-Limit-Theorem) says that the standardised mean approaches N(0, 1). The distance to normal is the largest error that you can make in a probability P(Z ≤ z) by assuming that it has arrived.

# %%
your_data.show(your_data.resample)

# %% [markdown]
# **Look for** the n at which the distance falls below 0.01. Skewness fades only like $1/\sqrt{n}$, so a lopsided column takes much longer than a symmetric one. The draws here are independent; if your rows are not, as in a time series, their real mean can vary far more.
#
# ## Correlation
#
# Which columns move together? [The correlation](02_expectation.ipynb#Covariance-and-Correlation) $\rho$ is their covariance divided by both standard deviations, so it has no units.

# %%
your_data.show(your_data.correlate)

# %% [markdown]
# **Look for** curves, clusters and single far points, none of which $\rho$ can tell you about. If the correlation of the ranks is very different, one of them is at work.
#
# ## Least squares
#
# How does a response change with each predictor, while the others stay fixed? This is [ordinary least squares](05_regression.ipynb) with an intercept. A coefficient is in units of the response per unit of its predictor, and its standard error says how far it would typically move in another sample. A response is never used as its own predictor, even if it is ticked.

# %%
your_data.show(your_data.fit_ols)

# %% [markdown]
# **Look for** a bend in the residuals, which calls for [a polynomial term or an interaction](06_interactions.ipynb), or a funnel, which makes the standard errors unreliable. Then untick one of two strongly correlated predictors, such as s2 in the diabetes example, and watch the other's standard error. R², MSE and MAE here describe the rows that were fitted; new rows will usually do worse.
#
# ## Ridge and lasso
#
# Would smaller coefficients predict new rows better? The predictors are centred and scaled to unit length, so that [the penalty](05_regression.ipynb) treats them alike. Each λ is scored by five-fold cross-validation: fit on four fifths of the rows, measure the MSE on the fifth held out, and average over the five ways of doing so. The slider sets the size of the coefficients, as a share of their least-squares size: 0 is the heaviest penalty and 1 is none. The paths are for the scaled columns; the table gives each method's best fit in your own units.

# %%
your_data.show(your_data.fit_penalized)

# %% [markdown]
# **Look for** the order in which predictors enter the lasso. Then press *Held-out error*. With many more rows than predictors the curve is often flat near its lowest point: the penalty gains little, and a much simpler model does nearly as well.
#
# ## Logistic regression
#
# For a response with two values, numbers or words, [the model](06_interactions.ipynb) is $\log(p / (1 - p)) = X\beta$, where $p$ is the probability of a 1. One more unit of a predictor multiplies the odds $p / (1 - p)$ by its odds ratio, $e^{\beta_j}$. The deviance is twice the log-likelihood by which the model falls short of a perfect fit, so lower is better. The diabetes example's only column with two values is sex; the breast cancer example has a diagnosis to predict.

# %%
your_data.show(your_data.fit_logistic)

# %% [markdown]
# **Look for** crosses that stray from the curve. Judge the accuracy against the accuracy without predictors, which comes from always guessing the commoner value.
#
# ## Poisson regression
#
# For a count, the model is $\log E[Y] = X\beta$, so one more unit of a predictor multiplies the expected count by its rate ratio, $e^{\beta_j}$.

# %%
your_data.show(your_data.fit_poisson)

# %% [markdown]
# **Look for** a dispersion near 1. A Poisson's variance equals its mean, and the dispersion estimates their ratio in your data. The diabetes example fails this test: progression is a score in whole numbers, not a count of events.
#
# ## From code
#
# Every analysis is also a function of a pandas DataFrame. `your_data.chosen()` gives the table picked above, and `read_table("file.csv")`, imported from `lecture_utils`, reads a file, with the same arguments as `choose`. A result has a `.table`, headline `.numbers`, the rows `.left_out`, and a `.demo` for `explore`.

# %%
patients = your_data.example("diabetes")
patients["bmi × bp"] = patients["bmi"] * patients["bp"]
your_data.fit_ols(patients, "progression", ["bmi", "bp", "bmi × bp"])

# %% [markdown]
# After filtering rows or adding columns like this, `your_data.choose(patients)` sends the new table to every section above.
#
# Back to [the start](00_start.ipynb).
