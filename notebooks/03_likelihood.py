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
# # 3. Likelihood
#
# **Which parameter explains the data best, and when does that go wrong?**
#
# By the end you will be able to judge an estimator by its bias and variance, say what a confidence interval promises, derive a maximum likelihood estimate, and recognise three ways in which it can fail.

# %%
import numpy as np
from scipy.special import comb, gammaln

from lecture_utils import datasets, demos, exercises, explore, predict

# %% [markdown]
# ## Introduction to Estimation
#
# So far the parameters were given and the data were random. Now you hold data $x_1, \dots, x_n$, independent draws from one distribution, and its parameter $\theta$ is unknown.
#
# An **estimator** is a rule that turns data into a guess. A **point estimate** $\hat\theta$ is one value, and an **interval estimate** is a range. The lecture gives three recipes for point estimates: maximum likelihood, in this notebook, then maximum a posteriori (MAP) and the method of moments, in [notebook 4](04_priors_and_moments.ipynb). First we need a way to judge them.
#
# ### Point estimates
#
# Why does a sample variance divide by $n - 1$, and should it?
#
# Another sample would give another estimate, so $\hat\theta$ is a random variable. Its distribution is the **sampling distribution**. Its **bias**, $E[\hat\theta] - \theta$, is how far it misses on average, and its **mean squared error** (MSE) counts both bias and scatter:
#
# $$\text{MSE} = E[(\hat\theta - \theta)^2] = \text{bias}^2 + \text{Var}(\hat\theta).$$
#
# To estimate a variance $\sigma^2$, add up the squared distances from the sample mean $\bar x$, and divide by something near $n$:
#
# $$\hat\sigma^2 = \frac{\sum_i (x_i - \bar x)^2}{\text{divisor}}.$$


# %%
def variance_estimate(x, divisor):
    gaps = x - x.mean(axis=-1, keepdims=True)  # each row of x is one sample
    return (gaps**2).sum(axis=-1) / divisor


three_values = np.array([1, 2, 6])  # the gaps are −2, −1 and 3
print(f"Divided by n: {variance_estimate(three_values, 3):.3f}")
print(f"Divided by n − 1: {variance_estimate(three_values, 2):.3f}")

# %% [markdown]
# The sample mean follows the data, so they lie closer to it than to the true mean $\mu$:
#
# $$\sum_i (x_i - \bar x)^2 = \sum_i (x_i - \mu)^2 - n(\bar x - \mu)^2.$$
#
# On the right, the sum has expectation $n\sigma^2$. The last term has expectation $\sigma^2$, because the sample mean has variance $\sigma^2/n$. That leaves $(n - 1)\sigma^2$, so dividing by $n - 1$ makes the estimate **unbiased**. This is what `np.cov` does; `np.var` divides by $n$.
#
# The demo estimates $\sigma^2 = 1$ from thousands of Gaussian samples, with the divisor $n + c$.

# %%
predict(demos.sampling_distribution)

# %%
explore(demos.sampling_distribution, estimator=variance_estimate)

# %% [markdown]
# **Try**
#
# 1. Drag c from end to end. Which divisor has no bias? Which has the lowest MSE?
# 2. Press *Reset* and drag n up to 30. How much does the divisor matter now?
# 3. In `variance_estimate`, measure from the true mean, 0, by writing `gaps = x`. Run that cell and the demo again. Which divisor puts the average estimate on the dashed line? Then put it back.
#
# <details><summary>What happens, and why</summary>
#
# 1. $n - 1$ has no bias, but $n + 1$ has the lowest MSE. A larger divisor shrinks every estimate, and at first that removes more variance than it adds in squared bias. Ridge regression makes the same trade.
# 2. Very little. The histogram closes in on 1, and the top of the right panel is nearly flat. Bias and variance both go to 0 as $n$ grows, so each of these estimators is **consistent**.
# 3. $n$ itself. The $-1$ pays for estimating the mean from the same data. (The caption and the right panel are exact results for the original formula, so they stay as they were.)
#
# </details>

# %%
exercises.four_weighings

# %%
exercises.four_weighings.check(...)

# %%
exercises.shrunken_mean

# %%
exercises.shrunken_mean.check(...)

# %% [markdown]
# ### Interval estimates
#
# A poll reports "60%, give or take 10". What does that promise?
#
# A 95% **confidence interval** comes from a rule that is meant to catch the true $\theta$ in 95% of samples. The share that it really catches is its **coverage**.
#
# For $k$ heads in $n$ flips, estimate the probability of heads by $\hat\theta = k/n$. By the central limit theorem, $\hat\theta$ is roughly normal, with standard deviation $\sqrt{\theta(1 - \theta)/n}$, its **standard error**. A normal variable falls within $z = 1.96$ standard deviations of its mean 95% of the time. The **Wald interval** puts $\hat\theta$ in place of the unknown $\theta$:
#
# $$\hat\theta \pm z \sqrt{\frac{\hat\theta(1 - \hat\theta)}{n}}.$$


# %%
def wald_interval(k, n, z):
    share = k / n
    margin = z * np.sqrt(share * (1 - share) / n)
    return np.array([share - margin, share + margin])


low, high = wald_interval(60, 100, 1.96)
print(f"60 heads in 100 flips: from {low:.3f} to {high:.3f}")

# %% [markdown]
# The **Wilson interval** makes no such substitution. It keeps every $\theta$ that lies within $z$ of its *own* standard errors of $\hat\theta$. The demo runs 100 experiments and builds both intervals from each. It also finds the exact coverage, by adding up the probabilities of every $k$ whose interval catches $\theta$:


# %%
def wald_coverage(theta, n, z):
    k = np.arange(n + 1)
    low, high = wald_interval(k, n, z)
    probability = comb(n, k) * theta**k * (1 - theta) ** (n - k)
    return probability[(low <= theta) & (theta <= high)].sum()


print(f"With θ = 0.5 and 400 flips, Wald's coverage is {wald_coverage(0.5, 400, 1.96):.3f}")

# %%
predict(demos.confidence_intervals)

# %%
explore(demos.confidence_intervals, wald_interval=wald_interval)

# %% [markdown]
# **Try**
#
# 1. Press *Fair coin, n = 100*, then *New sample* a few times. What moves, and what stays still?
# 2. Press *Five flips*. Find two things wrong with the Wald intervals.
# 3. Press *Rare heads, n = 50*. Which experiments miss, and what does Wilson report for them?
#
# <details><summary>What happens, and why</summary>
#
# 1. The intervals and the number of misses change. θ and the exact coverage do not. The 95% describes the rule; any one interval has either caught θ or missed it.
# 2. Many reach past 1 or below 0, where θ cannot be. And five heads in five gives an interval of no width, which claims certainty and misses. Wilson's stay between 0 and 1, and always have some width.
# 3. Those at the bottom, with no heads. Wald estimates their standard error as 0. Wilson reports a short interval from 0 upwards, which catches θ. What counts is the expected number of heads (and of tails), not n alone.
#
# </details>

# %%
exercises.reading_an_interval

# %%
exercises.reading_an_interval.check(...)

# %%
exercises.one_flip_too_many

# %%
exercises.one_flip_too_many.check(...)

# %% [markdown]
# ## Maximum Likelihood Estimation (MLE)
#
# ### A coin
#
# A coin lands 1, 0, 1, 1, 0, where 1 is heads. Which $\theta$ explains that best?
#
# The **likelihood** $L(\theta)$ is the probability of the data that you saw, read as a function of $\theta$. Independent observations multiply. The **maximum likelihood estimate** (MLE) is the $\theta$ at which $L$ is highest:
#
# $$L(\theta) = \prod_i p(x_i \mid \theta), \qquad \hat\theta_{\text{MLE}} = \arg\max_\theta L(\theta).$$
#
# **1. Write the likelihood.** Each head contributes $\theta$, and each tail $1 - \theta$. With $k = 3$ heads in $n = 5$ flips,
#
# $$L(\theta) = \theta \, (1 - \theta) \, \theta \, \theta \, (1 - \theta) = \theta^k (1 - \theta)^{n - k}.$$
#
# **2. Take the log.** It turns the product into a sum, and because it is increasing, it leaves the peak where it was. This is the **log-likelihood**:
#
# $$\ell(\theta) = \log L(\theta) = k \log\theta + (n - k) \log(1 - \theta).$$


# %%
def bernoulli_log_likelihood(theta, k, n):
    return k * np.log(theta) + (n - k) * np.log(1 - theta)


for guess in (0.5, 0.6, 0.7):
    ell = bernoulli_log_likelihood(guess, 3, 5)
    print(f"θ = {guess}: L = {np.exp(ell):.5f}, ℓ = {ell:.4f}")

# %% [markdown]
# **3. Set the slope to zero.**
#
# $$\frac{d\ell}{d\theta} = \frac{k}{\theta} - \frac{n - k}{1 - \theta} = 0 \quad \Rightarrow \quad k(1 - \theta) = (n - k)\theta \quad \Rightarrow \quad \hat\theta = \frac{k}{n}.$$
#
# For our flips, $3(1 - \theta) = 2\theta$, so $\hat\theta = 3/5$.
#
# **4. Check that it is a maximum.** The second derivative, $-k/\theta^2 - (n - k)/(1 - \theta)^2$, is negative everywhere, so there is no other peak.

# %%
predict(demos.bernoulli_likelihood)

# %%
explore(demos.bernoulli_likelihood, log_likelihood=bernoulli_log_likelihood)

# %% [markdown]
# **Try**
#
# 1. Drag θ until the tangent is flat. On the left, what do you gain by going further, and what do you lose?
# 2. Choose 12 heads in 20, then 60 in 100. What happens to the peak's position, to its width, and to L(θ) in the caption?
# 3. Press *No heads*. Where is the slope zero?
#
# <details><summary>What happens, and why</summary>
#
# 1. It is flat at θ = 0.6. Raising θ lengthens the three heads' bars and shortens the two tails'. Beyond $k/n$, the tails lose a larger share of their product than the heads gain.
# 2. The peak stays at 0.6 and narrows, like $1/\sqrt{n}$. L(θ) becomes tiny even at the peak, because any one long sequence is improbable. Only ratios of likelihoods matter, and computers work with $\ell$ because $L$ soon rounds to 0.
# 3. Nowhere. $\ell$ falls all the way, so the maximum is on the boundary, at θ = 0. The answer is still $k/n$, but step 3 does not find it: always check the ends.
#
# </details>

# %%
exercises.reading_a_likelihood

# %%
exercises.reading_a_likelihood.check(...)

# %% [markdown]
# ### A Gaussian
#
# What changes when there are two parameters?
#
# The curve becomes a surface. For continuous data, the likelihood multiplies densities. Adding the logs of $n$ Gaussian densities gives
#
# $$\ell(\mu, \sigma) = -n \log(\sigma\sqrt{2\pi}) - \frac{\sum_i (x_i - \mu)^2}{2\sigma^2}.$$


# %%
def gaussian_log_likelihood(mu, sigma, data):
    squares = sum((x - mu) ** 2 for x in data)
    return -len(data) * np.log(sigma * np.sqrt(2 * np.pi)) - squares / (2 * sigma**2)


for width in (0.5, 1, 2):
    ell = gaussian_log_likelihood(0, width, [-1, 1])
    print(f"Data −1 and 1, μ = 0, σ = {width}: ℓ = {ell:.3f}")

# %% [markdown]
# At the top, both slopes are zero:
#
# $$\frac{\partial\ell}{\partial\mu} = \frac{\sum_i (x_i - \mu)}{\sigma^2} = 0 \quad \Rightarrow \quad \hat\mu = \bar x,$$
#
# $$\frac{\partial\ell}{\partial\sigma} = -\frac{n}{\sigma} + \frac{\sum_i (x_i - \mu)^2}{\sigma^3} = 0 \quad \Rightarrow \quad \hat\sigma^2 = \frac{1}{n}\sum_i (x_i - \bar x)^2.$$
#
# The divisor is $n$, so an MLE can be biased. The demo shows the surface twice, as a map and as a hill, with heights measured down from its peak.

# %%
predict(demos.likelihood_surface)

# %%
explore(demos.likelihood_surface, log_likelihood=gaussian_log_likelihood)

# %% [markdown]
# **Try**
#
# 1. Climb with σ alone, until ℓ stops rising. Then climb with μ, then with σ again. Is the best σ the same both times?
# 2. Press *Too narrow*. The density is tall where most of the points are, so why is ℓ low?
# 3. Press *The true values*, then *New sample* a few times. Is the truth ever the top? Repeat with n = 200.
#
# <details><summary>What happens, and why</summary>
#
# 1. No. With μ in the wrong place, the best Gaussian is a wide one that still reaches the data. Once μ is right, that width is wasted. The best μ is $\bar x$ whatever σ is, so climbing with μ first takes just two moves.
# 2. Look at the lower left panel. The log density is a parabola, so a few outlying points lose far more than the central ones gain.
# 3. No. The MLE fits this sample better than the truth does, which is overfitting in its simplest form. With 200 points the hill is a spike, and its top is much closer to the truth.
#
# </details>

# %%
exercises.calibrating_a_scale


# %%
def noise_variance(x, mu):
    return ...


exercises.calibrating_a_scale.check(noise_variance)

# %% [markdown]
# ### Counts and waiting times
#
# Does the same recipe work on real data?
#
# The **Poisson** distribution describes a count of rare, independent events that occur at an average rate $\lambda$:
#
# $$p(x \mid \lambda) = \frac{\lambda^x e^{-\lambda}}{x!}, \qquad x = 0, 1, 2, \dots$$
#
# Take the four steps yourself before you read on.

# %%
exercises.typos_per_page

# %%
exercises.typos_per_page.check(...)

# %% [markdown]
# In 1898 Bortkiewicz published the number of Prussian soldiers killed by horse kicks in each of ten corps, in each of twenty years. For these 200 *corps-years*,
#
# $$\ell(\lambda) = \left(\sum_i x_i\right) \log\lambda - n\lambda - \sum_i \log(x_i!).$$


# %%
def poisson_log_likelihood(rate, counts):
    log_factorials = gammaln(counts + 1)
    return counts.sum() * np.log(rate) - len(counts) * rate - log_factorials.sum()


kicks, rates = datasets.horse_kicks(), np.linspace(0.01, 2, 200)
print(f"Corps-years with 0, 1, 2, 3, 4 deaths: {np.bincount(kicks)}")
print(f"Best rate on a grid: {rates[poisson_log_likelihood(rates, kicks).argmax()]:.2f}")

# %%
predict(demos.poisson_fit)

# %%
explore(demos.poisson_fit, log_likelihood=poisson_log_likelihood)

# %% [markdown]
# **Try**
#
# 1. Drag λ until the tangent is flat. How many of the bars does this one number match?
# 2. Press *Another army*. Which panel tells you that the model is wrong?
#
# <details><summary>What happens, and why</summary>
#
# 1. All of them, closely. The slope $\sum_i x_i/\lambda - n$ is zero at the mean count, and there the deaths look just like independent accidents.
# 2. Only the left. The curve on the right has not changed, because its shape depends on the data only through $n$ and the total, which is called a **sufficient statistic**. The MLE picks the best member of the family that you chose. It cannot tell you that you chose badly.
#
# </details>

# %%
exercises.time_between_calls


# %%
def call_rate(waits):
    return ...


exercises.time_between_calls.check(call_rate)

# %%
exercises.bulbs_still_burning

# %%
exercises.bulbs_still_burning.check(...)

# %% [markdown]
# ## MLE (caveats)
#
# ### It may not exist
#
# What if every fit can be improved?
#
# **Logistic regression** predicts a label $y$, 0 or 1, from an input $x$. With one slope $\beta$, it sets
#
# $$P(Y = 1) = \frac{1}{1 + e^{-\beta x}}.$$
#
# Write $s_i = 2y_i - 1$, which is $+1$ or $-1$. Then the label that you saw has probability $1/(1 + e^{-s_i \beta x_i})$, and
#
# $$\ell(\beta) = -\sum_i \log\left(1 + e^{-s_i \beta x_i}\right).$$


# %%
def logistic_log_likelihood(beta, x, y):
    return -sum(np.log1p(np.exp(-beta * signed)) for signed in (2 * y - 1) * x)


inputs, labels = np.array([-2, -1, 1, 2]), np.array([0, 0, 1, 1])
for slope in (1, 10, 100):
    print(f"β = {slope}: ℓ = {logistic_log_likelihood(slope, inputs, labels):.2g}")

# %% [markdown]
# These four points are **separable**: all the 0s are on one side and all the 1s on the other. $\ell$ rises towards 0 and never gets there, so no $\beta$ is best.

# %%
predict(demos.mle_missing)

# %%
explore(demos.mle_missing, log_likelihood=logistic_log_likelihood)

# %% [markdown]
# **Try**
#
# 1. Drag β up to 10. What does that curve claim about a new point at x = 0.5?
# 2. Move the inner point with y = 1 to the left. The inner 0 mirrors it. When does an MLE appear?
# 3. Press *With a prior*, which subtracts β²/2 from ℓ. Is there a best β now?
#
# <details><summary>What happens, and why</summary>
#
# 1. That it is almost certainly a 1, on the evidence of four points, none of them there. An optimiser would keep raising β until it was told to stop.
# 2. As soon as it passes the inner 0, so that the classes overlap. A steep curve then gives the two misplaced points almost no probability, and ℓ turns down.
# 3. Yes, near 1. ℓ can never pass 0, while the penalty grows without limit. [Notebook 4](04_priors_and_moments.ipynb) shows why a penalty is a prior.
#
# </details>

# %% [markdown]
# ### It may not be unique
#
# Two measurements disagree. Is the best estimate halfway between them?
#
# Suppose that the errors are Cauchy, with the heavy-tailed density $1/(\pi(1 + (x - \theta)^2))$ around a centre $\theta$:
#
# $$\ell(\theta) = -\sum_i \log\left(\pi(1 + (x_i - \theta)^2)\right).$$


# %%
def cauchy_log_likelihood(theta, data):
    return -sum(np.log(np.pi * (1 + (x - theta) ** 2)) for x in data)


for centre in (-2, 0, 2):
    print(f"Data −2 and 2, θ = {centre}: ℓ = {cauchy_log_likelihood(centre, [-2, 2]):.3f}")

# %%
predict(demos.mle_not_unique)

# %%
explore(demos.mle_not_unique, cauchy_log_likelihood=cauchy_log_likelihood)

# %% [markdown]
# **Try**
#
# 1. The slope at θ = 0 is zero. Is that an MLE? Drag θ to either side, and watch the two stems on the left.
# 2. Press *Close together* and raise a. When does the peak split?
# 3. Press *Gaussian* and raise a. Then press *Laplace* and drag θ between the data.
#
# <details><summary>What happens, and why</summary>
#
# 1. No, it is a local minimum, which is why step 4 matters. One tall stem and one short one have a larger product than two middling ones: the Cauchy would rather believe one point and call the other an outlier.
# 2. Just past a = 1. From there on the two maximisers are $\pm\sqrt{a^2 - 1}$, and which one an optimiser finds depends on where it starts.
# 3. The Gaussian always picks the midpoint, because its ℓ is a parabola. Under the Laplace, one stem grows by the same factor as the other shrinks, so every θ between the data ties.
#
# </details>

# %%
exercises.two_best_centres

# %%
exercises.two_best_centres.check(...)

# %% [markdown]
# ### It may not be admissible
#
# You measure several unrelated quantities, once each. Can anything beat reporting the measurements?
#
# Let $\theta$ be a vector of $d$ means, and measure each with independent noise: $x_j \sim N(\theta_j, 1)$. The MLE is $x$ itself. An estimator's **risk** is its expected total squared error, $E\lVert\hat\theta - \theta\rVert^2$, where $\lVert v \rVert^2 = \sum_j v_j^2$. The MLE's risk is $d$, one for each mean.
#
# An estimator is **inadmissible** if another has no more risk at any $\theta$, and less at some. The challenger here is the **James–Stein estimator**, which shrinks all the measurements by one factor:
#
# $$\hat\theta_{\text{JS}} = \left(1 - \frac{d - 2}{\lVert x \rVert^2}\right) x.$$


# %%
def james_stein(x):
    return (1 - (len(x) - 2) / (x @ x)) * x


print(james_stein(np.array([1, -1, 2, 2])))  # d = 4 and ‖x‖² = 10

# %%
predict(demos.james_stein)

# %%
explore(demos.james_stein, estimator=james_stein)

# %% [markdown]
# **Try**
#
# 1. Press *Three, far from zero* and drag ‖θ‖ from end to end. Does James–Stein's risk ever pass the MLE's? Then press *Two means*.
# 2. Press *Reset*, then *New sample* several times. Does James–Stein win every time?
# 3. Press *Thirty, all zero* and lower d. What happens to the two risks?
#
# <details><summary>What happens, and why</summary>
#
# 1. Never: for $d \ge 3$ the MLE is inadmissible. Noise makes $x$ too long, since $E\lVert x \rVert^2 = \lVert\theta\rVert^2 + d$, and shrinking corrects that. The gain fades far from zero. With two means the factor is 1, and the estimators are the same.
# 2. No, though it usually does. Risk is an average over samples, and a total over the means.
# 3. The MLE's falls with d, while James–Stein's stays at 2. Shrinking gains most when there are many means and they lie near the point that you shrink towards.
#
# </details>

# %%
exercises.what_stein_promises

# %%
exercises.what_stein_promises.check(...)

# %% [markdown]
# ## Recap
#
# - An estimator is random. Its MSE is squared bias plus variance, and a little bias can lower it.
# - A confidence level describes a rule over repeated samples. An approximate rule can fall well short of it.
# - To find an MLE, write the likelihood, take the log, set the slope to zero, and check the curvature and the ends.
# - The MLE may not exist, may not be unique, and may have more risk than a shrunken estimate.
#
# **In a graphical models course**, a fully observed Bayesian network's log-likelihood splits into one term for each node, and each table is fitted by counting, as $k/n$ was here. With hidden variables the likelihood has several peaks, and the EM algorithm climbs one of them.
#
# Next: [4. Priors and moments](04_priors_and_moments.ipynb)
