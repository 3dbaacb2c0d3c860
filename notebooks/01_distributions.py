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
# # 1. Distributions
#
# **Why does the same bell curve turn up in measurement errors, opinion polls and exam marks?**
#
# By the end you will be able to read a probability off a mass function or a density, work with the Bernoulli and Gaussian distributions, and say when an average can be treated as normal and when it cannot.

# %%
import numpy as np

from lecture_utils import demos, exercises, explore, predict

# %% [markdown]
# ## Probability Basics: Definitions
#
# What is the probability that a bus is *exactly* three minutes late?
#
# A **random variable** $X$ is a number whose value depends on chance; we write $x$ for a value that it might take. A **discrete** variable has a list of possible values. Its **probability mass function** (PMF) gives each one's probability, $p(x) = P(X = x)$, and an interval's probability is a sum:
#
# $$P(a \le X \le b) = \sum_{a \le x \le b} p(x).$$


# %%
def mass_between(a, b, values, pmf):
    return pmf[(a <= values) & (values <= b)].sum()


faces, fair_die = np.arange(1, 7), np.full(6, 1 / 6)
print(f"A die shows 2, 3 or 4 with probability {mass_between(2, 4, faces, fair_die):.3f}")

# %% [markdown]
# A **continuous** variable can take any value in a range. It has a **probability density function** (PDF) $f$, and an interval's probability is an area:
#
# $$P(a \le X \le b) = \int_a^b f(x) \, dx.$$
#
# Neither $p$ nor $f$ is ever negative, and the total sum or area is 1. The demo shows one measurement error both ways: rounded to tenths, and exact. Its spread is set by the standard deviation $\sigma$.

# %%
predict(demos.pmf_pdf)

# %%
explore(demos.pmf_pdf)

# %% [markdown]
# **Try**
#
# 1. Drag *b* slowly to the right. Which probability moves in jumps?
# 2. Press *A single point*, then *Between the values*.
# 3. Press *Reset* and lower σ. Can a height on the left pass 1? On the right?
#
# <details><summary>What happens, and why</summary>
#
# 1. The sum jumps each time the interval takes in another value. The area grows smoothly.
# 2. A single point can hold mass, but it has no area: the bus is exactly three minutes late with probability 0. Between the values it is the other way round, with area but no mass.
# 3. Heights on the left are probabilities, so they stay below 1. The density is above the grey line at 1 from the start, and rises as it narrows, because its area must stay 1.
#
# </details>

# %%
exercises.reading_a_density

# %%
exercises.reading_a_density.check(...)

# %%
exercises.triangular_area

# %%
exercises.triangular_area.check(...)

# %% [markdown]
# ## Key Distributions
#
# ### Bernoulli
#
# How many flips does it take to learn a coin's bias?
#
# A **Bernoulli** variable is 1 (heads) with probability $\theta$, and otherwise 0 (tails). One formula covers both cases, because each exponent switches its factor on or off:
#
# $$p(x) = \theta^x (1 - \theta)^{1 - x}, \qquad x = 0, 1.$$


# %%
def bernoulli_pmf(x, theta):
    return theta**x * (1 - theta) ** (1 - x)


print(f"With θ = 0.3: p(1) = {bernoulli_pmf(1, 0.3)}, p(0) = {bernoulli_pmf(0, 0.3)}")

# %% [markdown]
# The demo draws the PMF with the function above. Edit the function, run it and the demo's cell again, and the picture follows.

# %%
predict(demos.bernoulli)

# %%
explore(demos.bernoulli, pmf=bernoulli_pmf)

# %% [markdown]
# **Try**
#
# 1. Press *Ten flips*, then *New sample* a few times. Do the same with n = 1000.
# 2. Move θ from 0 to 1. Where is the shaded funnel widest?
# 3. Press *Rare heads*. What would you conclude from these 20 flips alone?
#
# <details><summary>What happens, and why</summary>
#
# 1. After ten flips the share of heads jumps from sample to sample; after 1000 it hardly moves. This is the law of large numbers. A hundred times as many flips make the typical gap only ten times smaller.
# 2. At θ = 0.5, where a flip is least predictable. At 0 and 1 nothing is random, and the funnel closes.
# 3. There are no heads, so you might conclude that heads is impossible. [Notebook 4](04_priors_and_moments.ipynb) repairs this with a prior.
#
# </details>

# %%
exercises.first_head


# %%
def first_head_pmf(x, theta):
    return ...


exercises.first_head.check(first_head_pmf)

# %% [markdown]
# ### Gaussian
#
# Is a value 3 above the mean unusual? That depends on the spread.
#
# The **Gaussian** distribution $N(\mu, \sigma^2)$ has mean $\mu$, standard deviation $\sigma$ and density
#
# $$f(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$
#
# We write $X \sim N(\mu, \sigma^2)$ for "$X$ has this distribution". The second argument is the **variance** $\sigma^2$, while NumPy and SciPy take $\sigma$.
#
# > **Against the slides.** As transcribed, the exponent has no minus sign. It needs one: without it the curve grows on both sides and its area is infinite.


# %%
def gaussian_pdf(x, mu, sigma):
    return np.exp(-((x - mu) ** 2) / (2 * sigma**2)) / (sigma * np.sqrt(2 * np.pi))


grid = np.linspace(-10, 10, 2001)
print(f"Height of N(0, 1) at 0: {gaussian_pdf(0, 0, 1):.4f}, which is 1/√(2π)")
print(f"Area under it: {np.trapezoid(gaussian_pdf(grid, 0, 1), grid):.4f}")

# %% [markdown]
# To **standardise** $X$ is to count its distance from the mean in standard deviations: $Z = (X - \mu)/\sigma$. Then $Z \sim N(0, 1)$, the **standard normal**.

# %%
predict(demos.gaussian)

# %%
explore(demos.gaussian, pdf=gaussian_pdf)

# %% [markdown]
# **Try**
#
# 1. Move μ, then σ. What happens to the right panel, and to the shaded probability?
# 2. Find the smallest k that shades at least 95%.
# 3. Delete the minus sign from `gaussian_pdf` and run that cell and the demo again. Then put it back.
#
# <details><summary>What happens, and why</summary>
#
# 1. Nothing. μ shifts the curve and σ trades height for width, and standardising undoes both. So one table of the standard normal serves every Gaussian.
# 2. On this slider, k = 2. The exact value, 1.96, returns in confidence intervals.
# 3. The bell turns into a valley whose walls leave the axes, and the demo tells you so.
#
# </details>

# %%
exercises.gaussian_tail

# %%
exercises.gaussian_tail.check(...)

# %% [markdown]
# ## Central Limit Theorem
#
# A coin flip looks nothing like a bell. What does the *average* of many flips look like?
#
# Let $X_1, \dots, X_n$ be independent draws from one distribution, the *source*, with mean $\mu$ and variance $0 < \sigma^2 < \infty$. Their average $\bar X_n$ is itself random. It has mean $\mu$ and standard deviation $\sigma/\sqrt{n}$, so it narrows as $n$ grows. Standardise it to keep it in view. The **central limit theorem** (CLT) says that, whatever the source's shape,
#
# $$Z = \frac{\bar X_n - \mu}{\sigma/\sqrt{n}} \; \to \; N(0, 1) \quad \text{in distribution, as } n \to \infty.$$
#
# This is why the Gaussian is called *normal*: it is what sums of many small independent effects look like.


# %%
def standardize_mean(mean, mu, sigma, n):
    return (mean - mu) / (sigma / np.sqrt(n))


# A fair coin has μ = 0.5 and σ = 0.5.
print(f"60 heads in 100 flips: Z = {standardize_mean(0.6, 0.5, 0.5, 100):.1f}")

# %% [markdown]
# The demo takes thousands of such averages, and compares them with $N(0, 1)$ in three ways:
#
# - The **histogram** should fill the dashed bell.
# - The **Q–Q plot** pairs their quantiles (the values with 1%, 2%, … of the averages below them) with the normal's. A match lies on the dashed line.
# - The **distance to normal** is the largest error that you could make by reading $P(Z \le z)$ from the normal curve. It is computed from the source, so it has no simulation noise.

# %%
predict(demos.clt, "Rare coin, n = 30")

# %%
predict(demos.clt, "Cauchy, n = 1000")

# %%
explore(demos.clt, standardize_mean=standardize_mean)

# %% [markdown]
# **Try**
#
# 1. Press *One draw*, then drag n up. Which is last to look normal, the middle or the tails?
# 2. Set n = 5 and compare the uniform source with the lognormal. Then compare the two coins at n = 30.
# 3. Choose the Cauchy source and drag n from end to end.
#
# <details><summary>What happens, and why</summary>
#
# 1. The tails. The histogram soon looks like a bell, while the ends of the Q–Q plot still bend above the line. The CLT is least reliable for rare events.
# 2. The symmetric uniform is already very close, and the skewed lognormal is far off. The rare coin is about three times as far as the fair one. No single n is "large enough": skew and lumpiness set the pace.
# 3. The histogram flickers but never narrows. The Cauchy has no μ or σ to standardise with, so the demo shows the raw mean, and the mean of any number of draws is distributed exactly like one draw. The theorem does need a finite variance.
#
# </details>

# %%
exercises.what_the_clt_says

# %%
exercises.what_the_clt_says.check(...)

# %%
exercises.bus_waits

# %%
exercises.bus_waits.check(...)

# %%
exercises.rare_coin_catches_up

# %%
exercises.rare_coin_catches_up.check(...)

# %% [markdown]
# ## Recap
#
# - Probabilities are sums of a PMF, or areas under a PDF. A density can exceed 1.
# - A Bernoulli has one parameter, $\theta$. A Gaussian has two, and standardising removes both.
# - With a finite variance, an average is close to $N(\mu, \sigma^2/n)$ for large $n$. How large depends on the source.
#
# **In a graphical models course**, each node of a graph carries a distribution, most often a Bernoulli or a Gaussian. When exact inference is too costly you average samples instead, and $\sigma/\sqrt{n}$ tells you how many you need.
#
# Next: [2. Expectation](02_expectation.ipynb)
