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
# # 2. Expectation
#
# **A good test says that you have a rare disease. How worried should you be?**
#
# By the end you will be able to read margins, conditionals and independence from a joint table, find the mean and variance of sums and functions of random variables, say what a correlation does and does not tell you, and turn a conditional probability round with Bayes' rule.

# %%
import numpy as np

from lecture_utils import demos, exercises, explore, predict

# %% [markdown]
# ## Joint, Marginal, and Conditional Probabilities
#
# A commuter arrives by bus. What does that tell you about the weather?
#
# Let $A$ be the weather and $B$ the way she travels. Their **joint** distribution $P(A, B)$ gives a probability to each pair of values $a$ and $b$. It is a table whose cells sum to 1. To ignore one variable, sum over its values. The totals are written in the table's margins, and are called the **marginal** distribution:
#
# $$P(A) = \sum_B P(A, B).$$

# %%
dry = [0.18, 0.30, 0.12]  # walk, bike, bus
rain = [0.12, 0.04, 0.24]
joint = np.array([dry, rain])

print("P(dry), P(rain):         ", joint.sum(axis=1))
print("P(walk), P(bike), P(bus):", joint.sum(axis=0))

# %% [markdown]
# Once you know $B$, only one column is still possible. Keep that slice and rescale it to sum to 1. The result is the **conditional** distribution of $A$ given $B$:
#
# $$P(A \mid B) = \frac{P(A, B)}{P(B)}, \qquad \text{provided that } P(B) > 0.$$


# %%
def conditional(joint, b):
    return joint[:, b] / joint[:, b].sum()


print("P(dry | bus), P(rain | bus):", conditional(joint, 2).round(3))

# %% [markdown]
# The bus column holds 0.12 and 0.24, so two of every three bus days are rainy.
#
# $A$ and $B$ are **independent** if learning $B$ never changes the distribution of $A$. Put $P(A \mid B) = P(A)$ in the definition above, and you get a test that every cell must pass:
#
# $$P(A, B) = P(A) \, P(B).$$
#
# In the demo you set the climate and her habits in the rain. She walks on 30% of days whatever the weather, and takes the bus on 20% of dry ones.

# %%
predict(demos.joint_table)

# %%
explore(demos.joint_table, conditional=conditional)

# %% [markdown]
# **Try**
#
# 1. Press *Given walk*. Does her walking tell you anything about the weather? Are $A$ and $B$ independent?
# 2. Press *Reset*, and move the *share of rainy days by bus* until every gap is 0.
# 3. Press *Given rain*, then *A desert*.
#
# <details><summary>What happens, and why</summary>
#
# 1. Nothing: the rescaled slice meets the dashed margin. But the other two columns have gaps, so the variables are dependent. One column cannot establish independence.
# 2. At 0.2, the same as on dry days. The two rows are then proportional, and every slice rescales to the margin.
# 3. Conditioning on a row works in the same way. In the desert that row is empty, and rescaling it would divide 0 by 0. A table cannot say what happens given an event of probability zero.
#
# </details>

# %%
exercises.spam_and_links

# %%
exercises.spam_and_links.check(...)

# %%
exercises.judging_a_table

# %%
exercises.judging_a_table.check(...)

# %% [markdown]
# ## Expectation and Variance
#
# If you could keep only two numbers from a distribution, which would they be?
#
# The **expectation**, or mean $\mu$, weights each value by its probability. With a PMF $p$ it is a sum, and with a density $f$ an integral:
#
# $$E[X] = \sum_x x \, p(x), \qquad E[X] = \int x f(x) \, dx.$$
#
# The **variance** $\sigma^2$ is the expected squared distance from the mean. Its root, the **standard deviation** $\sigma$, is in the same units as $X$.
#
# $$\mathrm{Var}(X) = E[(X - \mu)^2] = \sum_x (x - \mu)^2 \, p(x).$$


# %%
def mean(values, pmf):
    return (values * pmf).sum()


def variance(values, pmf):
    return mean((values - mean(values, pmf)) ** 2, pmf)


values, pmf = np.array([1, 2, 4, 7]), np.array([0.4, 0.2, 0.2, 0.2])
print(f"Mean {mean(values, pmf):.1f}, variance {variance(values, pmf):.1f}")

# %% [markdown]
# By hand, the mean is $0.4 + 0.4 + 0.8 + 1.4 = 3$, a value that $X$ never takes. The squared distances from it are 4, 1, 1 and 16.
#
# The demo puts these probabilities on a beam with a pivot at $c$. On the right, each value has a box as wide as its probability and as tall as its squared distance, so the total area is the variance.

# %%
predict(demos.expectation)

# %%
explore(demos.expectation, mean=mean, variance=variance)

# %% [markdown]
# **Try**
#
# 1. Press *Pivot at 2*. As much probability lies to the left of the pivot as to the right. Why does the beam tip?
# 2. Press *Reset*, move the fourth value to 8, and balance the beam again.
# 3. Where does the fourth value make the variance smallest?
#
# <details><summary>What happens, and why</summary>
#
# 1. Equal probabilities on each side make 2 the *median*, but each weight turns the beam by its probability times its distance. The total is $E[X - c] = \mu - c$, which is zero only at the mean.
# 2. It balances at 3.2. The value moved by 1 and has probability 0.2, so the mean moved by 0.2.
# 3. At 2, the mean of the other three. There its box has no height, and it does not pull the mean away from them.
#
# </details>
#
# ### A second formula for the variance
#
# Expand the square, and use $\sum_x x \, p(x) = \mu$ and $\sum_x p(x) = 1$:
#
# $$\mathrm{Var}(X) = \sum_x (x^2 - 2\mu x + \mu^2) \, p(x) = E[X^2] - 2\mu^2 + \mu^2 = E[X^2] - E[X]^2.$$
#
# This is often quicker on paper. In code it is a trap. Adding a constant to $X$ should leave the variance alone:

# %%
for shift in (0, 1e6, 1e8, 1e10):
    moved = values + shift
    shortcut = mean(moved**2, pmf) - mean(moved, pmf) ** 2
    print(f"X + {shift:<6g} definition: {variance(moved, pmf):.4f}   shortcut: {shortcut:.4f}")

# %% [markdown]
# A float keeps about 16 digits. With $X$ near $10^8$, both $E[X^2]$ and $E[X]^2$ are near $10^{16}$, and their difference lies in the digits that were rounded away. Subtract the mean first.

# %%
exercises.raffle_ticket

# %%
exercises.raffle_ticket.check(...)

# %%
exercises.lopsidedness


# %%
def skewness(values, pmf):
    return ...


exercises.lopsidedness.check(skewness)

# %% [markdown]
# ## Linearity of Expectation
#
# Two dice are rigged to influence each other, though each alone is fair. Can you still find their average total?
#
# Expectations are sums, so constants $a$ and $b$ pass through them:
#
# $$E[aX + b] = \sum_x (ax + b) \, p(x) = a E[X] + b.$$
#
# For two variables, sum over the joint table. In each term the other variable sums out, leaving a margin:
#
# $$E[X_1 + X_2] = \sum_{x_1, x_2} (x_1 + x_2) \, p(x_1, x_2) = \sum_{x_1} x_1 \, p(x_1) + \sum_{x_2} x_2 \, p(x_2) = E[X_1] + E[X_2].$$
#
# No step needed independence. Variance is different, because of the square. The distance of $aX + b$ from its mean is $a(X - \mu)$, so
#
# $$\mathrm{Var}(aX + b) = a^2 \, \mathrm{Var}(X).$$
#
# For a sum, write $D_1 = X_1 - E[X_1]$ and $D_2 = X_2 - E[X_2]$, and expand $E[(D_1 + D_2)^2]$. The cross term $E[D_1 D_2]$ appears twice. It is called the **covariance**, and it is 0 for independent variables:
#
# $$\mathrm{Var}(X_1 + X_2) = \mathrm{Var}(X_1) + \mathrm{Var}(X_2) + 2 \, \mathrm{Cov}(X_1, X_2).$$


# %%
def variance_of_sum(var1, var2, cov):
    return var1 + var2 + 2 * cov


# A fair coin has variance 1/4, which is also its covariance with itself.
print("Two independent coins: ", variance_of_sum(1 / 4, 1 / 4, 0))
print("One coin counted twice:", variance_of_sum(1 / 4, 1 / 4, 1 / 4))

# %% [markdown]
# In the demo, a *dependence* of 0.6 means that the second die copies the first 60% of the time, and is otherwise rolled afresh. Below 0 it shows the opposite face, $7 - X_1$, instead of a copy.

# %%
predict(demos.linearity)

# %%
explore(demos.linearity, variance_of_sum=variance_of_sum)

# %% [markdown]
# **Try**
#
# 1. Drag the dependence from end to end, then move b. Which changes the mean, and which the variance?
# 2. Press *A difference*. What dependence makes the difference least variable?
# 3. Delete the `2 *` from `variance_of_sum` and run that cell and the demo again. Then put it back.
#
# <details><summary>What happens, and why</summary>
#
# 1. The dependence changes only the variance: from 0, when opposite faces always total 7, to four times one die's, when the total is $2X_1$. The constant changes only the mean.
# 2. A dependence of 1, where the copies cancel. This is why you compare two methods on the *same* test cases: the noise that they share drops out of the difference.
# 3. The blue line has half its slope and misses the diamond, which is computed from the PMF. They agree only at dependence 0, so a check on independent variables would not catch this bug.
#
# </details>

# %%
exercises.changing_thermometers

# %%
exercises.changing_thermometers.check(...)

# %%
exercises.lift_stops

# %%
exercises.lift_stops.check(...)

# %% [markdown]
# ## Expectation of Functions
#
# Square tiles have sides spread evenly between 0 and 1, so the average side is ½. Is the average area ¼?
#
# To find the mean of $g(X)$ you do not need its distribution. Apply $g$ to each value and keep the weights:
#
# $$E[g(X)] = \sum_x g(x) \, p(x), \qquad E[g(X)] = \int g(x) f(x) \, dx.$$
#
# Take $g(x) = x^2$. For a Bernoulli variable, and then for the tiles, where $X \sim \mathrm{Uniform}(0, 1)$ and $f(x) = 1$:
#
# $$E[X^2] = 0^2 (1 - \theta) + 1^2 \, \theta = \theta, \qquad E[X^2] = \int_0^1 x^2 \, dx = \frac{1}{3}.$$


# %%
def expectation_of(g, values, pmf):
    return (g(values) * pmf).sum()


coin = np.array([0, 1]), np.array([0.7, 0.3])
uniform = (np.arange(1000) + 0.5) / 1000, np.full(1000, 1 / 1000)  # in 1000 thin strips
print(f"Bernoulli(0.3): E[X²] = {expectation_of(np.square, *coin):.4f}")
print(f"Uniform(0, 1):  E[X²] = {expectation_of(np.square, *uniform):.4f}")

# %% [markdown]
# So the average area is ⅓, and $E[g(X)]$ need not equal $g(E[X])$. The demo compares the two for $g(x) = x^k$. Its uniform is centred on $\theta$, and is as wide as fits between 0 and 1.

# %%
predict(demos.function_of_x)

# %%
explore(demos.function_of_x, expectation_of=expectation_of)

# %% [markdown]
# **Try**
#
# 1. Drag k from 4 down to its lowest value. Where does the gap change sign?
# 2. Press *Reset* and raise θ to 0.95, which narrows the uniform. What happens to the gap?
# 3. Press *Coin, squared*, and move k. Why does $E[g(X)]$ stay still?
#
# <details><summary>What happens, and why</summary>
#
# 1. At k = 1, where $g$ is a straight line and linearity applies. The gap is positive when the curve bends upwards, and negative when it bends downwards.
# 2. It almost closes, because a short stretch of a curve is nearly straight. For k = 2 the gap is $E[X^2] - E[X]^2$, exactly the variance of $X$.
# 3. A coin uses only the two ends of the curve, and every power leaves 0 and 1 alone. $E[g(X)]$ lies on the chord between the ends, and $g(E[X])$ on the curve.
#
# </details>
#
# ### Jensen's inequality
#
# A function that bends upwards is called **convex**, and lies above each of its tangents. Take the tangent at $\mu = E[X]$, with slope $s$, so that $g(X) \ge g(\mu) + s(X - \mu)$. The last term has mean 0, so taking expectations gives
#
# $$E[g(X)] \ge g(E[X]) \quad \text{for convex } g.$$
#
# If $g$ has no straight stretch, the two sides are equal only when $X$ is constant. For a **concave** function, such as the root or the logarithm, the inequality is reversed.

# %%
exercises.cycling_time

# %%
exercises.cycling_time.check(...)

# %%
exercises.widening_jensens_gap

# %%
exercises.widening_jensens_gap.check(...)

# %% [markdown]
# ## Variance of Functions
#
# How much do the tiles' areas vary?
#
# $g(X)$ is a random variable like any other, so both formulas for the variance apply:
#
# $$\mathrm{Var}(g(X)) = E[(g(X) - E[g(X)])^2] = E[g(X)^2] - E[g(X)]^2.$$
#
# With $g(x) = x^2$ this needs $E[X^4]$, which is $\theta$ for the Bernoulli and $\int_0^1 x^4 \, dx = 1/5$ for the uniform. So, in turn,
#
# $$\mathrm{Var}(X^2) = \theta - \theta^2 = \theta(1 - \theta), \qquad \mathrm{Var}(X^2) = \frac{1}{5} - \frac{1}{9} = \frac{4}{45}.$$


# %%
def variance_of(g, values, pmf):
    return variance(g(values), pmf)


print(f"Bernoulli(0.3): Var(X²) = {variance_of(np.square, *coin):.4f}; θ(1 − θ) = {0.3 * 0.7:.4f}")
print(f"Uniform(0, 1):  Var(X²) = {variance_of(np.square, *uniform):.4f}; 4/45 = {4 / 45:.4f}")

# %% [markdown]
# The demo above shows these as *Var g(X)*. Since $X^2 = X$ for a coin, $\theta(1 - \theta)$ is also the Bernoulli's own variance.
#
# ## Covariance and Correlation
#
# Do taller people tend to be heavier, and how would you put a number on it?
#
# Multiply the two distances from the means. The product is positive when both variables are high or both are low, and negative otherwise. The covariance is its average, and expanding the product gives a second form:
#
# $$\mathrm{Cov}(X, Y) = E[(X - E[X])(Y - E[Y])] = E[XY] - E[X] \, E[Y].$$
#
# Putting $Y = X$ gives $\mathrm{Cov}(X, X) = \mathrm{Var}(X)$. Dividing by both standard deviations gives the **correlation**, which lies between $-1$ and $1$:
#
# $$\rho = \frac{\mathrm{Cov}(X, Y)}{\sigma_X \, \sigma_Y}.$$
#
# Here $X$ and $Y$ are a pair picked at random from a list of $n$, so each expectation is a plain average. (`np.cov` divides by $n - 1$ instead; [notebook 3](03_likelihood.ipynb) explains why.)


# %%
def covariance(x, y):
    return np.mean((x - x.mean()) * (y - y.mean()))


def correlation(x, y):
    return covariance(x, y) / np.sqrt(covariance(x, x) * covariance(y, y))


x, y = np.array([1, 2, 3]), np.array([2, 6, 4])  # the products are 2, 0 and 0
print(f"Covariance {covariance(x, y):.3f}, correlation {correlation(x, y):.3f}")

# %% [markdown]
# The demo draws each product as the area of a rectangle.

# %%
predict(demos.covariance)

# %%
explore(demos.covariance, covariance=covariance)

# %% [markdown]
# **Try**
#
# 1. Press *ρ = 1*, *ρ = 0* and *ρ = −1*, and watch the signs of the areas.
# 2. Press *Reset*. Multiply x by 1.5, then add 1. Which numbers change?
# 3. Drag the multiplier down through 0.
#
# <details><summary>What happens, and why</summary>
#
# 1. At 1 the points lie on a rising line, and every area is positive. At 0 the areas cancel. At −1 the line falls, and every area is negative.
# 2. Multiplying widens every rectangle, so the covariance and the σ of x both grow by half, and ρ stays put. Adding changes no distance from the mean. In general $\mathrm{Cov}(aX + b, Y) = a \, \mathrm{Cov}(X, Y)$: a covariance depends on the units, and a correlation has none.
# 3. However steep the cloud, ρ holds still, until it flips sign. It measures how closely the points follow a line, not the line's slope. At 0, x is constant, and ρ is the undefined 0/0.
#
# </details>

# %%
exercises.weighted_difference

# %%
exercises.weighted_difference.check(...)

# %%
exercises.covariance_from_a_table


# %%
def table_covariance(x, y, joint):
    return ...


exercises.covariance_from_a_table.check(table_covariance)

# %% [markdown]
# ### Uncorrelated is not independent
#
# If $X$ and $Y$ are independent, their joint table is a product, so the covariance is 0:
#
# $$E[XY] = \sum_{x, y} x y \, p(x) \, p(y) = \sum_x x \, p(x) \sum_y y \, p(y) = E[X] \, E[Y].$$
#
# Does it work the other way round? Let $X$ be $-1$, $0$ or $1$ with equal probabilities, and let $Y = X^2$.

# %%
symmetric = np.array([-1, 0, 1])
print(f"Correlation of X with X²: {correlation(symmetric, symmetric**2):.3f}")

# %% [markdown]
# $X$ fixes $Y$ completely, and the correlation is 0. To see dependence, condition: take a slice of $x$, and compare its $y$ values with those of all the points. The demo also draws the best straight line for predicting $y$, whose slope is $\mathrm{Cov}(X, Y)/\mathrm{Var}(X)$.

# %%
predict(demos.uncorrelated)

# %%
explore(demos.uncorrelated)

# %% [markdown]
# **Try**
#
# 1. Press *Ring* and drag the slice. Does the mean of y change? Does anything?
# 2. Press *Independent* and drag it again.
# 3. Press *Irises*. Compare the dashed line with each species' own.
#
# <details><summary>What happens, and why</summary>
#
# 1. The mean stays at 0, but the spread shrinks towards either side. Even a constant conditional mean is not independence.
# 2. Every slice has the same distribution as the whole. That is what independence means.
# 3. Each species slopes upwards, but pooled they slope slightly downwards, because setosa's sepals are short and wide. This reversal is **Simpson's paradox**: conditioning on a third variable can change a correlation's sign.
#
# </details>

# %%
exercises.dose_and_recovery

# %%
exercises.dose_and_recovery.check(...)

# %% [markdown]
# ## Bayes' Rule
#
# A test's makers know how often the ill test positive. You want to know how often those who test positive are ill. How do you turn one into the other?
#
# A cell of the joint table can be written in two ways: $P(A, B) = P(A \mid B) \, P(B) = P(B \mid A) \, P(A)$. Divide by $P(B)$, and you have **Bayes' rule**:
#
# $$P(A \mid B) = \frac{P(B \mid A) \, P(A)}{P(B)}, \qquad P(B) = \sum_A P(B \mid A) \, P(A).$$
#
# It turns the **prior** $P(A)$ into the **posterior** $P(A \mid B)$, by way of the **likelihood** $P(B \mid A)$. For a medical test it takes three numbers:
#
# - the **prevalence**, or base rate, $P(\text{ill})$, which is the prior;
# - the **sensitivity** $P(+ \mid \text{ill})$;
# - the **specificity** $P(- \mid \text{healthy})$.
#
# There are two ways to test positive, so the denominator has two terms:
#
# $$P(\text{ill} \mid +) = \frac{P(+ \mid \text{ill}) \, P(\text{ill})}{P(+ \mid \text{ill}) \, P(\text{ill}) + P(+ \mid \text{healthy}) \, P(\text{healthy})}.$$


# %%
def posterior(prior, sensitivity, specificity):
    true_positive = sensitivity * prior
    false_positive = (1 - specificity) * (1 - prior)
    return true_positive / (true_positive + false_positive)


print(f"At a clinic where one in five is ill: P(ill | +) = {posterior(0.2, 0.9, 0.91):.3f}")

# %% [markdown]
# Check it by counting. Of 1000 patients, 200 are ill, and 180 of them test positive. So do 72 of the 800 who are healthy. That gives $180/252 = 5/7$.
#
# The demo takes the same test out of the clinic, to screen the public. Its caption gives expected counts, and the crowd rounds them to whole people.

# %%
predict(demos.bayes_test)

# %%
explore(demos.bayes_test, posterior=posterior)

# %% [markdown]
# **Try**
#
# 1. Press *At a clinic*, then drag the prevalence down. Which group of positives shrinks, and which does not?
# 2. Press *Reset* and raise the sensitivity to 0.99. Press *Reset* again and raise the specificity to 0.99 instead.
# 3. Press *Second test*.
#
# <details><summary>What happens, and why</summary>
#
# 1. The true positives vanish with the disease. The false ones do not, because they are 9% of the healthy, and soon nearly everyone is healthy. At a prevalence of 0.01 there are 9 true positives to 89.1 false ones, so the posterior is only $10/109$, though the test has not changed.
# 2. Sensitivity hardly helps: there was only one more ill person to find. Specificity removes most of the false positives, and lifts the posterior to nearly a half.
# 3. The posterior rises to about a half. The first result's posterior is the second's prior, so each positive multiplies the odds of illness by $0.9/0.09 = 10$: from 1 : 99 to 10 : 99 to 100 : 99. This assumes that the two results are independent *given* your health. If whatever fooled the first test also fools the second, you learn less.
#
# </details>

# %%
exercises.fraud_alert

# %%
exercises.fraud_alert.check(...)

# %%
exercises.negative_result


# %%
def ill_given_negative(prior, sensitivity, specificity):
    return ...


exercises.negative_result.check(ill_given_negative)

# %%
exercises.design_a_screening_test

# %%
exercises.design_a_screening_test.check(...)

# %% [markdown]
# ## Recap
#
# - Sum a joint table to get a margin. Slice and rescale it to get a conditional. Independence means that every cell is the product of its margins.
# - Means always add. The variance of a sum has an extra term, twice the covariance.
# - For convex $g$, $E[g(X)] \ge g(E[X])$.
# - Correlation is covariance without units, and sees only straight lines. Independent variables are uncorrelated, but uncorrelated ones can be dependent.
# - $P(A \mid B)$ is not $P(B \mid A)$. To get from one to the other you need the base rate.
#
# **In a graphical models course**, a graph records which variables are independent given which others, as the two test results were given your health. That lets a huge joint table be stored as a product of small ones. Inference is summing and conditioning on that product, and Jensen's inequality gives the bound behind the EM algorithm and variational inference.
#
# Next: [3. Likelihood](03_likelihood.ipynb)
