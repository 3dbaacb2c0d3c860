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
# # 4. Priors and moments
#
# **A coin lands tails five times running. Should you conclude that it can never land heads?**
#
# Maximum likelihood says yes. By the end you will be able to combine data with what you knew beforehand, read any penalty as such a prior belief, and estimate parameters from averages alone.

# %%
import numpy as np

from lecture_utils import demos, exercises, explore, predict, stats

# %% [markdown]
# ## Maximum A Posteriori (MAP) Estimation
#
# How can what you know about coins enter the estimate?
#
# Treat the parameter $\theta$ as uncertain, and give it a density $P(\theta)$, the **prior**. Bayes' rule combines it with the likelihood $L(\theta) = P(\text{data} \mid \theta)$ to give the **posterior**:
#
# $$P(\theta \mid \text{data}) = \frac{P(\text{data} \mid \theta) \, P(\theta)}{P(\text{data})}.$$
#
# The **MAP estimate** is the posterior's highest point, its *mode*. The denominator does not depend on $\theta$, so you never need to compute it:
#
# $$\hat\theta_{\text{MAP}} = \arg\max_\theta P(\theta \mid \text{data}) = \arg\max_\theta P(\text{data} \mid \theta) \, P(\theta).$$
#
# > **Against the slides.** As transcribed, the two argmaxes are joined by $\propto$. It is the two *functions* that are proportional. Rescaling a function does not move its peak, so their maximisers are *equal*.
#
# ### A prior for a coin
#
# For $k$ heads in $n$ flips, $L(\theta) = \theta^k (1 - \theta)^{n - k}$. The **Beta prior** $\text{Beta}(a, b)$ has the same form, $P(\theta) \propto \theta^{a - 1}(1 - \theta)^{b - 1}$, and its mean is $a/(a + b)$. Multiplying adds the exponents:
#
# $$P(\theta \mid \text{data}) \propto \theta^{k + a - 1} (1 - \theta)^{n - k + b - 1}.$$
#
# This is $\text{Beta}(k + a, n - k + b)$. A prior whose posterior stays in its family is called **conjugate**. Set the derivative of the log to zero, as for the MLE:
#
# $$\frac{k + a - 1}{\theta} - \frac{n - k + b - 1}{1 - \theta} = 0 \quad \Rightarrow \quad \hat\theta_{\text{MAP}} = \frac{k + a - 1}{n + a + b - 2}.$$
#
# So the prior acts as $a - 1$ imaginary heads and $b - 1$ imaginary tails. We take $a, b \ge 1$; below that, the posterior can rise without limit at 0 or 1, and the formula then fails.


# %%
def posterior_mode(k, n, a, b):
    return (k + a - 1) / (n + a + b - 2)


# The slide's flips 1, 0, 1, 1, 0, with one imaginary head and one imaginary tail.
print(f"MAP under Beta(2, 2): {posterior_mode(3, 5, 2, 2):.4f}, which is 4/7")

# %% [markdown]
# The posterior's *mean* is a different estimate, $(k + a)/(n + a + b)$, here $5/9$. The demo shows both, for the same five flips and a prior that expects mostly tails. Each curve is scaled to peak at 1.

# %%
predict(demos.map_estimate)

# %%
explore(demos.map_estimate, posterior_mode=posterior_mode)

# %% [markdown]
# **Try**
#
# 1. Drag n up to 1000. Which curve does the posterior follow?
# 2. Press *No heads, flat prior* and raise b. Then raise a to 2. Which one moves the MAP off the boundary?
# 3. Press *Stubborn prior*. How many flips is this prior worth? Set n = 50 to check.
#
# <details><summary>What happens, and why</summary>
#
# 1. The likelihood. The imaginary flips stay few while the real ones add up, so the MAP and the mean both approach the MLE: data swamp the prior.
# 2. Only a. With no heads, real or imaginary, the posterior is highest at 0. One imaginary head is enough to make heads possible. Under the flat prior, the MAP is always the MLE.
# 3. $a + b - 2 = 48$. With 50 real flips, the MAP is about halfway between the prior's peak and the MLE. It is their average, weighted by those two counts.
#
# </details>

# %%
exercises.new_advert

# %%
exercises.new_advert.check(...)

# %%
exercises.talk_the_coin_down

# %%
exercises.talk_the_coin_down.check(...)

# %%
exercises.counts_with_a_prior


# %%
def rate_estimate(x, a, b):
    return ...


exercises.counts_with_a_prior.check(rate_estimate)

# %% [markdown]
# ### MAP depends on the parametrisation
#
# A density is probability *per unit* of the parameter, so stretching the axis changes its heights. Describe the same coin by its log-odds, $\phi = \log(\theta/(1 - \theta))$. The density of $\phi$ is that of $\theta$ times $d\theta/d\phi = \theta(1 - \theta)$, and it peaks at a different coin.

# %%
coins = np.linspace(0, 1, 100_001)
per_theta = coins**4 * (1 - coins) ** 3  # the slide's flips under Beta(2, 2)
per_log_odds = per_theta * coins * (1 - coins)
print(f"Density of θ peaks at        θ = {coins[per_theta.argmax()]:.4f}")
print(f"Density of log-odds peaks at θ = {coins[per_log_odds.argmax()]:.4f}")

# %%
exercises.two_analysts

# %%
exercises.two_analysts.check(...)

# %% [markdown]
# ## Regularization is MAP
#
# Machine learning discourages extreme parameters with a penalty. What belief does that express?
#
# Choose a **penalty** $R(\theta)$ that is large for values you distrust, and a strength $\lambda \ge 0$. The **regularised** estimate is
#
# $$\hat\theta_{\text{reg}} = \arg\max_\theta \left[ \log L(\theta) - \lambda R(\theta) \right].$$
#
# Now take the prior $P(\theta) \propto \exp(-\lambda R(\theta))$. The logarithm is increasing, so it does not move a peak, and
#
# $$\hat\theta_{\text{MAP}} = \arg\max_\theta \left[ \log L(\theta) + \log P(\theta) \right] = \arg\max_\theta \left[ \log L(\theta) - \lambda R(\theta) \right] = \hat\theta_{\text{reg}}.$$
#
# A penalty is a negative log-prior. The two common ones are:
#
# | Penalty $R(\theta)$ | Prior, up to a constant | Which is |
# |---|---|---|
# | **L2**: $\theta^2$ | $\exp(-\lambda\theta^2)$ | Gaussian, with mean 0 and variance $1/(2\lambda)$ |
# | **L1**: $\lvert\theta\rvert$ | $\exp(-\lambda\lvert\theta\rvert)$ | Laplace, with mean 0 and scale $1/\lambda$ |
#
# Take one observation $y \sim N(\theta, 1)$, so that $\log L(\theta) = -(y - \theta)^2/2$ up to a constant, and the MLE is $y$. With L2, the slope $(y - \theta) - 2\lambda\theta$ is zero at $\hat\theta = y/(1 + 2\lambda)$.


# %%
def objective(log_likelihood, lam, penalty):
    return log_likelihood - lam * penalty


thetas = np.linspace(-4, 4, 801)
scores = objective(-((2 - thetas) ** 2) / 2, 0.5, thetas**2)
print(f"With y = 2 and λ = 0.5 the best θ is {thetas[scores.argmax()]:.2f}, which is 2/(1 + 1)")

# %% [markdown]
# The demo finds the peak twice: on the left from your `objective`, and in the middle from prior × likelihood.

# %%
predict(demos.penalty_is_prior)

# %%
explore(demos.penalty_is_prior, objective=objective)

# %% [markdown]
# **Try**
#
# 1. Drag λ from 0 to 4. What happens to the prior? Do the two peaks ever part, or reach 0?
# 2. Choose L1 and drag λ again. Where does the estimate reach 0? Repeat with y = 1.
# 3. Change `lam` to `2 * lam` in the body of `objective`, and run that cell and the demo again. Then put it back.
#
# <details><summary>What happens, and why</summary>
#
# 1. The prior narrows from flat to a spike, and the two peaks move as one. They never reach 0: the slope of $\theta^2$ vanishes there, so the data can always pull the estimate a little way out.
# 2. At λ = y. For $\theta > 0$ the slope is $(y - \theta) - \lambda$, which is zero at $y - \lambda$. Once $\lambda \ge y$ it is negative for all such $\theta$, and the peak is the corner at 0. This rule, "move towards 0 by λ and stop there", is **soft-thresholding**.
# 3. The peaks part. Your penalty now belongs to a narrower prior than the one in the middle.
#
# </details>
#
# > **Two λs.** This $\lambda$ is weighed against a log-likelihood. In [notebook 5](05_regression.ipynb), ridge and lasso weigh theirs against the residual sum of squares, RSS. With noise variance $\sigma^2$, $\log L = -\text{RSS}/(2\sigma^2)$ plus a constant, so the $\lambda$ here is the ridge or lasso $\lambda$ divided by $2\sigma^2$.

# %%
exercises.strength_of_a_belief

# %%
exercises.strength_of_a_belief.check(...)

# %%
exercises.many_noisy_readings


# %%
def level_estimate(y, sigma, lam):
    return ...


exercises.many_noisy_readings.check(level_estimate)

# %% [markdown]
# ## Method of Moments
#
# Can you estimate a parameter without maximising anything?
#
# The **moments** of $X$ are $E[X], E[X^2], \dots$, and they depend on the parameters. By the law of large numbers, the average of $x_i^j$ over a sample comes close to $E[X^j]$. The **method of moments** sets them equal, with as many equations as there are parameters, and solves:
#
# $$E[X^j] = \frac{1}{n} \sum_{i=1}^n x_i^j, \qquad j = 1, 2, \dots$$
#
# - **Bernoulli.** $E[X] = \theta$, so $\hat\theta$ is the sample mean, $\bar x = k/n$.
# - **Gaussian.** $E[X] = \mu$ and $E[X^2] = \mu^2 + \sigma^2$, so $\hat\mu = \bar x$ and $\hat\sigma^2 = \frac{1}{n}\sum_i x_i^2 - \bar x^2$. This is the sample's variance $v$, dividing by $n$.
#
# Both are the MLE again. Here are two families where the methods differ.
#
# - **Uniform(0, θ).** $E[X] = \theta/2$, so $\hat\theta = 2\bar x$. The likelihood is $\theta^{-n}$ as long as $\theta$ covers the data, so the MLE is the largest observation.
# - **Gamma**, a model for waiting times, with density proportional to $x^{\alpha - 1} e^{-x/s}$ for $x > 0$. Its *shape* $\alpha$ and *scale* $s$ give mean $\alpha s$ and variance $\alpha s^2$. The MLE has no closed form, but dividing one moment by the other gives
#
# $$\hat s = \frac{v}{\bar x}, \qquad \hat\alpha = \frac{\bar x^2}{v}.$$


# %%
def gamma_from_moments(mean, variance):
    return np.array([mean**2 / variance, variance / mean])


waits = np.array([1, 2, 3, 6])  # mean 3, variance 3.5
print("Moments: shape {:.3f}, scale {:.3f}".format(*gamma_from_moments(waits.mean(), waits.var())))
print("MLE:     shape {:.3f}, scale {:.3f}".format(*stats.gamma_mle(waits)))

# %% [markdown]
# Which is better? The demo fits one sample both ways, and beside it plots the two estimates for many samples. Where they agree, a point lies on the diagonal. The caption gives each method's typical miss over 1000 samples, its root mean squared error (RMSE).

# %%
predict(demos.method_of_moments)

# %%
explore(demos.method_of_moments, gamma_from_moments=gamma_from_moments)

# %% [markdown]
# **Try**
#
# 1. Drag n up to 200. Do both methods close in on the truth? Which has the smaller RMSE?
# 2. Choose the Gaussian, then the Bernoulli. What becomes of the cloud?
# 3. Press *Uniform, n = 10*. What does the moments fit say about the observations marked with a cross? Now raise n.
#
# <details><summary>What happens, and why</summary>
#
# 1. Both do, but the MLE stays ahead. The Gamma likelihood uses the averages of $x$ and $\log x$. Moments use $x^2$ in place of $\log x$, and a few large values sway it.
# 2. It collapses on to the diagonal. These likelihoods depend on the data only through the very averages that we matched.
# 3. That they are impossible: they lie beyond $2\bar x$. Nothing makes a moments estimate respect the data's range. As n grows the cloud becomes a thin upright streak, since the MLE's error falls like $1/n$, and that of $2\bar x$ only like $1/\sqrt{n}$.
#
# </details>

# %%
exercises.symmetric_errors

# %%
exercises.symmetric_errors.check(...)

# %%
exercises.prior_from_past_rates


# %%
def fit_beta(x):
    return ...


exercises.prior_from_past_rates.check(fit_beta)

# %% [markdown]
# ## Recap
#
# - The MAP estimate is the peak of likelihood × prior. A Beta prior adds imaginary flips, which real ones eventually swamp.
# - The posterior's mode is not its mean, and it depends on the parametrisation.
# - The penalty $\lambda R(\theta)$ is the prior $\exp(-\lambda R(\theta))$. L2 is Gaussian and shrinks; L1 is Laplace and can reach zero.
# - Matching moments is quick, and sometimes gives the MLE. Otherwise it is usually noisier, and can contradict the data.
#
# **In a graphical models course**, imaginary counts keep a Bayesian network's probability tables free of zeros, and an L1 penalty removes edges from a graph. Moments return too: a Markov random field's MLE is the model whose expected features match their averages in the data.
#
# Next: [5. Regression](05_regression.ipynb)
