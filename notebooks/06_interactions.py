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
# # 6. Interactions
#
# **An outcome happens only when two causes are both present. How much of it is "interaction"?**
#
# By the end you will be able to fit curves, yes-or-no outcomes and counts with a linear model, read the coefficients of a model that has a product term, and say why a "main effect" means little until you know how it was defined.

# %%
import numpy as np

from lecture_utils import demos, exercises, explore, predict, stats

# %% [markdown]
# ## Extensions of Linear Regression
#
# ### Polynomial terms
#
# Can a linear model fit a curve?
#
# It can, because "linear" means linear in the coefficients $\beta$. The columns of $X$ may be any functions of the input, such as its powers up to some **degree** $d$:
#
# $$y = \beta_0 + \beta_1 x + \beta_2 x^2 + \dots + \beta_d x^d + \varepsilon.$$
#
# Least squares and ridge from [notebook 5](05_regression.ipynb) apply unchanged.


# %%
def powers(x, degree):
    return np.column_stack([x**k for k in range(degree + 1)])


parabola = stats.ols(powers(np.array([-1, 0, 1, 2]), 2), [2, 3, 6, 11])
print("Four points on y = 3 + 2x + x² give β =", parabola.round(3))

# %% [markdown]
# The demo fits noisy points from a wave. The **training error** is the mean squared error (MSE) on those points, and the **test error** is the MSE to expect on new ones. The ridge penalty spares the intercept.

# %%
predict(demos.polynomial)

# %%
explore(demos.polynomial)

# %% [markdown]
# **Try**
#
# 1. Press *A line* and raise the degree. Which error never rises?
# 2. Press *Through every point*, then *New sample* a few times.
# 3. Press *Reset*. Rescue degree 12 in two ways: with n, and then with λ.
#
# <details><summary>What happens, and why</summary>
#
# 1. The training error. Each degree contains the one before, with a last coefficient of 0, so it can only fit better. The test error is least at degree 5. Beyond that the new terms fit the noise, which is **overfitting**.
# 2. Fifteen coefficients can meet fifteen points, so the training error is 0. The curve swings wildly between them, most of all near the ends, and differently for every sample.
# 3. More points pin the curve down. So does a λ as small as 0.001, because wild swings need huge coefficients. By λ = 10 the curve is too flat to follow the wave. Nothing takes the test error below the noise variance.
#
# </details>

# %%
exercises.beyond_least_squares

# %%
exercises.beyond_least_squares.check(...)

# %%
exercises.quadratic_in_ten_inputs

# %%
exercises.quadratic_in_ten_inputs.check(...)

# %% [markdown]
# ### Generalised linear models
#
# What if $y$ is a yes or no, or a count? A straight line would predict probabilities above 1 and counts below 0.
#
# A **generalised linear model** (GLM) keeps the line $\eta = X\beta$, but lets it describe a function $g$ of the mean $\mu = E[Y]$:
#
# $$g(E[Y]) = X\beta.$$
#
# $g$ is the **link**. It fixes only the mean, so for a likelihood we also need a **family**, the distribution of $Y$. The usual pairs are these:
#
# | Response | Family | Link $g(\mu)$ | Mean $\mu$ | Variance | Adding 1 to $x_j$ |
# |---|---|---|---|---|---|
# | a real number | Gaussian | identity, $\mu$ | $\eta$ | $\sigma^2$ | adds $\beta_j$ to $\mu$ |
# | 0 or 1 | Bernoulli | logit, $\log \frac{\mu}{1 - \mu}$ | $1 / (1 + e^{-\eta})$ | $\mu(1 - \mu)$ | multiplies the odds $\frac{\mu}{1 - \mu}$ by $e^{\beta_j}$ |
# | a count | Poisson | log, $\log \mu$ | $e^\eta$ | $\mu$ | multiplies $\mu$ by $e^{\beta_j}$ |
#
# The first row is linear regression, and the second is **logistic regression**.
#
# We fit by maximum likelihood. For the Poisson, $p(y) = \mu^y e^{-\mu} / y!$, so up to a constant the log-likelihood is
#
# $$\ell(\beta) = \sum_i \left( y_i \eta_i - e^{\eta_i} \right).$$
#
# Term $i$ has first derivative $y_i - \mu_i$ and second derivative $-\mu_i$ with respect to $\eta_i$. Since $\partial \eta_i / \partial \beta_j = X_{ij}$, the chain rule gives
#
# $$\nabla \ell = X^\top (y - \mu), \qquad \nabla^2 \ell = -X^\top W X,$$
#
# where $W$ is diagonal and holds each response's variance. The other two rows give the same formulas, with their own mean and variance (take $\sigma = 1$, which does not move the maximum).
#
# In general $\nabla \ell = 0$ has no closed-form solution. **Newton's method** replaces $\ell$ by the quadratic with the same slope and curvature, jumps to the top of that, and repeats:
#
# $$\beta \leftarrow \beta + (X^\top W X)^{-1} X^\top (y - \mu).$$


# %%
def newton_step(X, y, mu, variance):
    return np.linalg.solve(X.T @ (variance[:, None] * X), X.T @ (y - mu))


# %% [markdown]
# Take the counts 1, 2, 3 and only an intercept. The MLE makes $\mu$ their mean, so $\hat\beta = \log 2$. From $\beta = 0$, where $\mu = 1$, the first step is $(6 - 3)/3 = 1$.

# %%
ones, counts, beta = np.ones((3, 1)), np.array([1, 2, 3]), np.zeros(1)
for step in range(1, 6):
    mu = np.exp(ones @ beta)
    beta = beta + newton_step(ones, counts, mu, mu)
    print(f"step {step}: β = {beta[0]:.10f}")
print(f" log 2:     {np.log(2):.10f}")

# %%
predict(demos.glm)

# %%
explore(demos.glm, newton_step=newton_step)

# %% [markdown]
# **Try**
#
# 1. Take the steps one at a time, from 0 to 8, and watch their lengths.
# 2. Press *Counts*. Was the first step a good one? Take a few more.
# 3. Press *Separated*. Where is β heading?
#
# <details><summary>What happens, and why</summary>
#
# 1. They shrink slowly at first, then collapse. Near the top $\ell$ is almost quadratic, and each step roughly doubles the number of correct digits. "Steps needed" counts them until β is within $10^{-8}$ of the MLE.
# 2. It overshoots. The curvature grows with $\mu$, so the quadratic fitted at $\beta = 0$ is too flat. Later steps come back. Careful software shortens any step that would lower $\ell$.
# 3. To infinity. A threshold on $x$ splits the 0s from the 1s, so a steeper curve always fits better and the steps never die away. This is the missing MLE of [notebook 3](03_likelihood.ipynb), and a penalty cures it.
#
# </details>

# %% [markdown]
# `stats.fit_glm` takes these steps for you, and says whether it found a maximum.

# %%
doses = powers(np.array([-2, -1, 1, 2]), 1)
for outcomes in ([0, 1, 0, 1], [0, 0, 1, 1]):
    logistic = stats.fit_glm(doses, outcomes, "bernoulli")
    print(f"y = {outcomes}: slope {logistic.coef[1]:.2f}, converged: {logistic.converged}")

# %%
exercises.two_more_hours

# %%
exercises.two_more_hours.check(...)

# %%
exercises.logistic_gradient


# %%
def loss_gradient(beta, X, y):
    return ...


exercises.logistic_gradient.check(loss_gradient)

# %%
exercises.nine_heads_one_step

# %%
exercises.nine_heads_one_step.check(...)

# %% [markdown]
# ### Interaction terms
#
# Water helps a plant more when it also has light. How can one input change another's effect?
#
# Add their product as a column:
#
# $$E[y] = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_1 x_2.$$
#
# The slope in $x_1$ is now $\beta_1 + \beta_3 x_2$. We call $\beta_3$ the **interaction**, and $\beta_1$ and $\beta_2$ the **main effects**.


# %%
def interaction_mean(x1, x2, beta):
    return beta[0] + beta[1] * x1 + beta[2] * x2 + beta[3] * x1 * x2


for light in (0, 1, 2):
    dry, watered = interaction_mean(np.array([0, 1]), light, [1, 2, 1, 3])
    print(f"x₂ = {light}: one unit of x₁ adds {watered - dry}")

# %% [markdown]
# Where an input's zero lies is often a convention, as with Celsius and kelvin. The demo lets you measure each input from another origin, and refits by least squares.

# %%
predict(demos.interaction)

# %%
explore(demos.interaction, mean=interaction_mean)

# %% [markdown]
# **Try**
#
# 1. Move β₃ from end to end. When are the lines parallel?
# 2. Press *Reset*, and find the origin for x₂ at which x₁ has "no main effect". What happened to the fitted lines and the MSE?
# 3. Press *No interaction*, and move both origins.
#
# <details><summary>What happens, and why</summary>
#
# 1. Only at β₃ = 0. Otherwise each x₂ has its own slope, and the lines fan out.
# 2. At −1, and nothing happened to them. Measure from $c$, so that $x_2 = u + c$. Then $\beta_1 x_1 + \beta_3 x_1 x_2 = (\beta_1 + \beta_3 c) x_1 + \beta_3 x_1 u$: the same function with another main effect. A main effect is only the slope where the other input is zero, and you can give it any value by choosing $c$.
# 3. Only the intercept changes. Without an interaction the slopes are the same everywhere, so the origin cannot matter.
#
# </details>

# %%
exercises.plus_minus_coding

# %%
exercises.plus_minus_coding.check(...)

# %% [markdown]
# ## A word of warning on interpreting interactions
#
# Let $X_1$ and $X_2$ each be 0 or 1, and let $Y = X_1 \text{ AND } X_2$, which is 1 only when both are. Then $Y = X_1 X_2$: a product term and nothing else. The slide asks how well it can be fitted by an **additive model**, one with no interaction at all:
#
# $$f_0 + f_1(X_1) + f_2(X_2).$$
#
# A function of a binary input has just two values, so a line can match it. Every additive model is therefore a plane, $b_0 + b_1 X_1 + b_2 X_2$. Write $y_{ij}$ for the truth at $X_1 = i$ and $X_2 = j$, $w_{ij}$ for that cell's probability, and $r_{ij}$ for its residual, truth minus fit. We score a plane by
#
# $$\text{MSE} = \sum_{i,j} w_{ij} r_{ij}^2, \qquad R^2 = 1 - \frac{\text{MSE}}{\text{Var}(Y)}.$$


# %%
def additive_table(b0, b1, b2):
    x1, x2 = np.indices((2, 2))  # x₁ picks the row, and x₂ the column
    return b0 + b1 * x1 + b2 * x2


AND, fair = np.array([[0, 0], [0, 1]]), np.full((2, 2), 1 / 4)
first_try = additive_table(0, 0.5, 0.5)
print(f"(X₁ + X₂)/2 misses two cells by ½: MSE = {np.sum(fair * (AND - first_try) ** 2)}")

# %%
predict(demos.and_additive, "Best for AND")

# %%
explore(demos.and_additive, table=additive_table)

# %% [markdown]
# **Try**
#
# 1. With the three b sliders, make three residuals 0. What happens to the fourth?
# 2. Get the MSE as low as you can by hand. Then set *fit* to *best*.
# 3. Set *fit* back to *yours* and choose XOR, which is 1 when the inputs differ. Can you get R² above 0?
#
# <details><summary>What happens, and why</summary>
#
# 1. It is 1 or −1, whichever three you choose. Three corners fix a plane, and AND's fourth is not on it.
# 2. The best is b₀ = −¼ and b₁ = b₂ = ½. It misses every cell by ¼, since four small misses cost less than one large one once they are squared.
# 3. No. Tilting the plane helps two corners and hurts the other two by more, so the best is flat at ½. Either input alone says nothing about XOR.
#
# </details>

# %% [markdown]
# ### The answer
#
# The slide leaves its question open. Three steps settle it, for any table and any positive probabilities.
#
# **1. What no plane can fit.** Compare the effect of $X_1$ at the two values of $X_2$:
#
# $$\Delta = (y_{11} - y_{01}) - (y_{10} - y_{00}) = \sum_{i,j} s_{ij} y_{ij},$$
#
# where the sign $s_{ij}$ is $+1$ if $i = j$ and $-1$ otherwise. For a plane this is $b_1 - b_1 = 0$. So whichever plane we subtract, the residuals keep all of it: $\sum s_{ij} r_{ij} = \Delta$.
#
# **2. What the best plane leaves.** Set the MSE's derivatives in $b_0$, $b_1$ and $b_2$ to zero:
#
# $$\sum_{i,j} w_{ij} r_{ij} = 0, \qquad w_{10} r_{10} + w_{11} r_{11} = 0, \qquad w_{01} r_{01} + w_{11} r_{11} = 0.$$
#
# So the four products $w_{ij} r_{ij}$ have one size and alternate in sign: $w_{ij} r_{ij} = c \, s_{ij}$ for some number $c$.
#
# **3. Combine them.** Putting $r_{ij} = c \, s_{ij} / w_{ij}$ into step 1 gives $c \, S = \Delta$, where $S = \sum 1 / w_{ij}$. Therefore
#
# $$r_{ij} = \frac{s_{ij} \Delta}{w_{ij} S}, \qquad \text{MSE} = \frac{\Delta^2}{S}.$$


# %%
def pure_interaction(table, w):
    signs = np.array([[1, -1], [-1, 1]])
    delta = np.sum(signs * table)
    return signs * delta / (w * np.sum(1 / w))


print("The best additive fit to AND:", AND - pure_interaction(AND, fair), sep="\n")

# %% [markdown]
# For AND with independent fair inputs, $\Delta = 1$ and $S = 16$, so the MSE is $1/16$. $Y$ is Bernoulli with mean $1/4$ and variance $3/16$, so $R^2 = 2/3$. **A model with no interaction explains two thirds of AND.** Threshold its predictions at $1/2$ and it even classifies every cell correctly.
#
# That number belongs to the inputs as much as to the gate. In the demo each input is 1 with probability $p$. *Dependence* is their covariance, as a share of the most extreme value of that sign that $p$ allows: near 1 they almost always agree, and near −1 they agree as seldom as they can.

# %%
predict(demos.and_additive, "Seldom both")

# %%
explore(demos.and_additive, table=additive_table, fit="best")

# %% [markdown]
# **Try**
#
# 1. Drag p from end to end. Which cell takes the largest residual?
# 2. Set p = 0.25. Does thresholding the fit at ½ still reproduce AND?
# 3. Press *Seldom both*, and compare R² with the residual at (1, 1).
#
# <details><summary>What happens, and why</summary>
#
# 1. Always the rarest, since the residual is proportional to $1/w$. R² runs from near 0 to near 1 while the gate stays the same.
# 2. No. The fit at (1, 1) is $2p - p^2$, which is under ½ once $p < 1 - 1/\sqrt{2}$. The thresholded model then always answers 0.
# 3. R² is above 0.9, yet the plane predicts nearly 2 where XOR is 0. A good fit says nothing about combinations that the data hardly contain.
#
# </details>

# %% [markdown]
# For independent inputs $S = 1 / (p^2 (1 - p)^2)$, and the same three steps give the table below. OR is 1 when at least one input is.
#
# | Gate | $\Delta$ | $b_0$ | $b_1 = b_2$ | $R^2$ | $R^2$ at $p = 1/2$ |
# |---|---|---|---|---|---|
# | AND | $1$ | $-p^2$ | $p$ | $2p / (1 + p)$ | $2/3$ |
# | OR | $-1$ | $p^2$ | $1 - p$ | $2(1 - p) / (2 - p)$ | $2/3$ |
# | XOR | $-2$ | $2p^2$ | $1 - 2p$ | $(1 - 2p)^2 / (1 - 2p + 2p^2)$ | $0$ |
#
# As one cell's probability falls to 0, $S$ grows without limit and the MSE vanishes. With a cell empty, even XOR is additive. `stats.additive_fit` handles that case too:

# %%
never_both = stats.additive_fit([[0, 1], [1, 0]], weights=[[1, 1], [1, 0]])
print(f"XOR without (1, 1): b = {never_both.coef}, R² = {never_both.r2}")

# %%
exercises.two_fertilisers

# %%
exercises.two_fertilisers.check(...)

# %%
exercises.disguise_and

# %%
exercises.disguise_and.check(...)

# %% [markdown]
# ### Purification
#
# So does $X_1$ have a main effect on AND, or not?
#
# Allow an interaction table $f_{12}$ beside the main effects:
#
# $$Y = f_0 + f_1(X_1) + f_2(X_2) + f_{12}(X_1, X_2).$$
#
# Subtract any amount from a row of $f_{12}$ and add it to that row's $f_1$, and no prediction changes. The same goes for a column and $f_2$. This is called **moving mass**, and it means that no amount of data can choose the split. Here are three ways to write AND:

# %%
x1, x2 = np.indices((2, 2))
splits = {
    "x₁x₂": x1 * x2,
    "x₁ + x₂ − (x₁ OR x₂)": x1 + x2 - (x1 | x2),
    "(x₁ + x₂)/2 − (x₁ XOR x₂)/2": (x1 + x2) / 2 - (x1 ^ x2) / 2,
}
for formula, table in splits.items():
    print(f"AND = {formula}: {np.array_equal(table, AND)}")

# %% [markdown]
# The main effect of $x_1$ is 0, 1 or ½, as you please. To get one answer we need a rule. Call an interaction **pure** if each of its rows and columns has mean zero, weighted by $w$, so that neither input alone says anything about its average. That is the condition of step 2 above: the pure interaction is the residual of the best additive fit, which is why we named that function `pure_interaction`.
#
# Moving mass until the interaction is pure is **purification** ([Lengerich et al., AISTATS 2020](https://arxiv.org/abs/1911.04974)). You can do it by moving row means and column means in turn, but under strong dependence that takes hundreds of sweeps. Weighted least squares gets there at once.
#
# The demo's tables are laid out as before. It keeps $f_1(0) = f_2(0) = 0$, so that the other entries are $b_1$ and $b_2$; the paper also moves their means into $f_0$.

# %%
predict(demos.purification)

# %%
explore(demos.purification, pure_interaction=pure_interaction)

# %% [markdown]
# **Try**
#
# 1. Drag *mass moved* from 0 to 2. What stays put, and what is special about 1?
# 2. Press *Reset*, and compare the pure interactions of the three gates.
# 3. Press *Common inputs*, and lower p. What is the sign of x₁'s main effect?
#
# <details><summary>What happens, and why</summary>
#
# 1. The predictions never move, while the main effect of x₁ runs from 0 to 1. At 1 the interaction's row and column means vanish and its size is least: it holds only what main effects cannot.
# 2. They are one chequerboard, scaled by Δ = 1, −1 and −2. Once purified, AND and OR have the same main effects, and interactions that differ only in sign.
# 3. Negative above p = ½ and positive below it. Switching x₁ on turns XOR off if x₂ is on, so its average effect depends on how often that is. The pure split is unique, but only for a stated distribution of the inputs.
#
# </details>

# %%
exercises.a_coefficient_of_zero

# %%
exercises.a_coefficient_of_zero.check(...)

# %%
exercises.purify_a_larger_table


# %%
def purify(table):
    return ...


exercises.purify_a_larger_table.check(purify)

# %% [markdown]
# ## Recap
#
# - Powers and products are just more columns. Without a penalty they never raise the training error, so judge them on new data.
# - A GLM is a family and a link, $g(E[Y]) = X\beta$. Newton's method fits it in a few steps, if the MLE exists.
# - Beside a product term, a main effect is the slope where the other input is zero. Move the origin and it changes, while the fit does not.
# - An additive model explains $2/3$ of AND with independent fair inputs. Predictions alone cannot split main effects from interactions: purification does, given the inputs' distribution.
#
# **In a graphical models course**, a node given its parents is often a GLM. In a Markov random field the log-probability is a sum of tables on nodes and edges, and the edges are interactions. Mass can move between those tables without changing the distribution, and belief propagation can be seen as doing just that.
#
# Next: [7. Optimization](07_optimization.ipynb)
