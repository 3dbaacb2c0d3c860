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
# # The lecture in two hours
#
# This is the whole lecture, in its order, for someone who once knew statistics. Each topic has its formula, the trap that people fall into, a picture and a quick check. Answer each check before you open a hint: the last section turns your misses into a reading list. Allow about 120 minutes.
#
# To move the pictures and answer the checks, press **Make live**, at the foot of the window. <!-- notebook only -->

# %%
from lecture_utils import demos, exercises, explore, practice

# %% [markdown]
# ## Probability Basics
#
# ### Probability Basics: Definitions
#
# A random variable $X$ is a number that depends on chance. If it is discrete, its probability mass function (PMF) gives $p(x) = P(X = x)$, and these add up to 1. If it is continuous, its probability density function (PDF) $f$ gives probabilities as areas, and the whole area is 1:
#
# $$P(a \le X \le b) = \int_a^b f(x)\,dx.$$
#
# **The trap:** reading a density as a probability. It is probability *per unit of* $x$, so it can exceed 1, and any single point has probability 0.
#
# **Try:** the density in the second panel reaches a height of about 4.<!--=peak_density--> In the first panel the same variable is rounded, which makes it discrete. Drag both arrowheads to 0: the sum keeps one value's probability, while the area vanishes.

# %%
explore(demos.pmf_pdf, sigma=0.1)

# %%
exercises.review_density

# %% [markdown]
# ### Key Distributions
#
# A Bernoulli variable is a coin flip: 1 with probability $\theta$, and otherwise 0. Its PMF is $p(x; \theta) = \theta^x (1-\theta)^{1-x}$, where the semicolon sets off the parameter. Its mean is $\theta$ and its variance is $\theta(1-\theta)$.
#
# The Gaussian, or normal, $N(\mu, \sigma^2)$ has mean $\mu$, standard deviation $\sigma$ and density
#
# $$f(x; \mu, \sigma^2) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right).$$
#
# Standardising gives $Z = (X-\mu)/\sigma$, which is the standard normal $N(0, 1)$.
#
# **The trap:** the second number in $N(\mu, \sigma^2)$ is the variance, but NumPy and SciPy ask for $\sigma$.
#
# **Try:** lower σ to 1, and then raise it to 2. The bell doubles in width as the variance goes from 1 to 4, and 68%<!--=within_one_sigma--> always lies within one σ of the mean.

# %%
explore(demos.gaussian)

# %%
exercises.review_gaussian

# %% [markdown]
# ### Central Limit Theorem
#
# Average $n$ independent draws from a population with mean $\mu$ and variance $0 < \sigma^2 < \infty$. The average $\bar X_n$ has mean $\mu$ and standard deviation $\sigma/\sqrt n$. As $n$ grows, whatever the population's shape,
#
# $$\frac{\bar X_n - \mu}{\sigma/\sqrt n} \to N(0, 1) \quad \text{in distribution.}$$
#
# **The trap:** thinking that a large sample makes the *data* normal. Only the average becomes normal, and slowly if the population is very lopsided. The Cauchy distribution, a bell with very heavy tails, has no mean or variance, and its averages never settle.
#
# **Try:** drag the diamond to the right. The raw means close in on μ, and the standardised ones form a bell, while the population stays lopsided.

# %%
explore(demos.clt)

# %%
exercises.review_clt

# %% [markdown]
# ### Joint, Marginal, and Conditional Probabilities
#
# For events, $A \cap B$ is "both", $A \cup B$ is "at least one", and $\neg A$ or $A^c$ is "not $A$". So $P(\neg A) = 1 - P(A)$, and $P(A \cup B) = P(A) + P(B) - P(A \cap B)$, which counts the overlap once.
#
# The *joint* probability $P(A \cap B)$ is also written $P(A, B)$. If $A$ and $B$ are variables, summing it over every value of $B$ gives the *marginal*, and dividing by a marginal gives the *conditional*:
#
# $$P(A) = \sum_B P(A, B), \qquad P(A \mid B) = \frac{P(A, B)}{P(B)}.$$
#
# $A$ and $B$ are *independent* if $P(A, B) = P(A)\,P(B)$.
#
# **The trap:** swapping $P(A \mid B)$ and $P(B \mid A)$. They divide the same cell by different totals.
#
# **Try:** lower P(rain) to 0.1.<!--=given--> P(bus | rain) stays at 0.6, but P(rain | bus) falls to 0.25.<!--=rare_rain-->

# %%
explore(demos.joint_table)

# %%
exercises.review_union

# %% [markdown]
# ### Expectation and Variance
#
# The expectation, or mean, weights each value by its probability: $E[X] = \sum_x x\,p(x)$, or $\int x f(x)\,dx$ for a density. The variance is the mean squared distance from it, and the standard deviation is the variance's square root:
#
# $$\mathrm{Var}(X) = E\big[(X - E[X])^2\big] = E[X^2] - E[X]^2.$$
#
# **The trap:** ignoring a value because it is rare. Distances are squared, so a rare, distant value can supply most of the variance.
#
# **Try:** the value 8 has probability 0.05, yet it supplies 52%<!--=rare_and_far--> of the variance. Drag it left to 4, and watch its block in the second panel collapse.

# %%
explore(demos.expectation, value=8, probability=0.05, pivot=2.3)

# %%
exercises.review_variance

# %% [markdown]
# ### Linearity of Expectation
#
# For constants $a$ and $b$, and however $X_1$ and $X_2$ depend on each other,
#
# $$E[aX + b] = a\,E[X] + b, \qquad E[X_1 + X_2] = E[X_1] + E[X_2].$$
#
# **The trap:** treating variances in the same way. Constants come out squared, $\mathrm{Var}(aX + b) = a^2\,\mathrm{Var}(X)$, and a sum gains a term:
#
# $$\mathrm{Var}(X_1 + X_2) = \mathrm{Var}(X_1) + \mathrm{Var}(X_2) + 2\,\mathrm{Cov}(X_1, X_2).$$
#
# The covariance, Cov, measures how the two move together, and is 0 if they are independent.
#
# **Try:** drag the dependence between two dice from −1 to 1. Their total's mean stays at 7, while its variance runs from 0 to twice the dashed line.

# %%
explore(demos.linearity)

# %%
exercises.review_sum

# %% [markdown]
# ### Expectation of Functions; Variance of Functions
#
# To average a function $g$ of $X$, apply $g$ to each value and keep the same weights:
#
# $$E[g(X)] = \sum_x g(x)\,p(x), \qquad \mathrm{Var}(g(X)) = E[g(X)^2] - E[g(X)]^2.$$
#
# For a density, integrate. If $X$ is uniform on $(0, 1)$, then $E[X^2] = \int_0^1 x^2\,dx = 1/3$.<!--=mean_square-->
#
# **The trap:** moving $g$ outside, as $g(E[X])$. Here that gives $1/4$.<!--=squared_mean--> If $g$ bends upwards, then $E[g(X)] \ge g(E[X])$, which is Jensen's inequality.
#
# **Try:** lower the power k. The levels of $E[g(X)]$ and $g(E[X])$ meet at k = 1, where $g$ is straight, and then change places.

# %%
explore(demos.function_of_x)

# %%
exercises.review_function

# %% [markdown]
# ### Covariance and Correlation
#
# Covariance is positive when two variables tend to lie on the same side of their means. The correlation $\rho$ divides out their standard deviations, so it has no units:
#
# $$\mathrm{Cov}(X, Y) = E\big[(X - E[X])(Y - E[Y])\big], \qquad \rho = \frac{\mathrm{Cov}(X, Y)}{\sigma_X \sigma_Y}.$$
#
# So $\mathrm{Cov}(X, X) = \mathrm{Var}(X)$. Always $-1 \le \rho \le 1$, and the ends mean an exact straight line.
#
# **The trap:** taking $\rho = 0$ for independence. Independence implies $\rho = 0$, but not the reverse: $\rho$ sees only a straight-line trend.
#
# **Try:** drag the slice along this parabola. The correlation is 0, and yet $x$ tells you $y$ exactly.

# %%
explore(demos.uncorrelated)

# %%
exercises.review_correlation

# %% [markdown]
# ### Bayes' Rule
#
# Write the joint probability both ways, $P(A \mid B)\,P(B) = P(B \mid A)\,P(A)$, and divide:
#
# $$P(A \mid B) = \frac{P(B \mid A)\,P(A)}{P(B \mid A)\,P(A) + P(B \mid \neg A)\,P(\neg A)}.$$
#
# The denominator is $P(B)$, summed over the two ways in which $B$ can happen. The rule turns the *prior* $P(A)$ into the *posterior* $P(A \mid B)$.
#
# **The trap:** forgetting the prior. The test below catches 90% of the ill and clears 91%<!--=accuracy--> of the healthy. But only 1 person in 100 is ill, so just 9%<!--=ill_if_positive--> of those who test positive are ill.
#
# **Try:** drag the prevalence, which is the prior, up to 0.2.<!--=given--> The same result now means a 71%<!--=at_a_clinic--> chance of illness.

# %%
explore(demos.bayes_test)

# %%
exercises.review_bayes

# %% [markdown]
# ### Conditional independence
#
# The slides leave this out, but graphical models are built on it. $A$ and $B$ are independent *given* $C$ if, for every value of $C$,
#
# $$P(A, B \mid C) = P(A \mid C)\,P(B \mid C).$$
#
# Two effects of a common cause, $A \leftarrow C \rightarrow B$, are dependent until you know the cause. So are the ends of a chain, $A \rightarrow C \rightarrow B$, until you know its middle.
#
# **The trap:** thinking that conditioning can only remove dependence. Two independent causes of a common effect, $A \rightarrow C \leftarrow B$, can *become* dependent once you know that the effect happened. In the last panel an alarm has rung. With no earthquake it must be a burglary, but an earthquake *explains it away*.
#
# **Try:** switch the graph to *common cause*. The verdicts for "C unknown" and "Given C = 1" change places.

# %%
explore(demos.conditional_independence, graph="common effect", p=0.1)

# %%
exercises.review_independence

# %% [markdown]
# ## Estimation Methods
#
# ### Introduction to Estimation
#
# An estimator $\hat\theta$ is a rule that turns a sample into a guess at a parameter $\theta$. Another sample would give another guess, so $\hat\theta$ is random. Its *bias* is $E[\hat\theta] - \theta$, and its mean squared error is
#
# $$\mathrm{MSE} = E\big[(\hat\theta - \theta)^2\big] = \text{bias}^2 + \mathrm{Var}(\hat\theta).$$
#
# An *interval* estimate gives a range. A 95%<!--=given--> confidence interval comes from a rule that catches $\theta$ in that share of all samples.
#
# **The trap:** taking unbiased to mean best. To estimate a variance from a sample with mean $\bar x$, divide $\sum_i (x_i - \bar x)^2$ by $n - 1$ and there is no bias, but a slightly larger divisor has a lower MSE.
#
# **Try:** drag the diamond to the lowest MSE. For Gaussian data it is at $n + 1$.

# %%
explore(demos.sampling_distribution, c=-1)

# %%
exercises.review_mse

# %% [markdown]
# ### Maximum Likelihood Estimation (MLE)
#
# The *likelihood* is the probability, or density, of the data that you saw, as a function of $\theta$. For independent draws it is a product, so its logarithm is a sum, with the same peak:
#
# $$L(\theta) = \prod_i p(x_i; \theta), \qquad \ell(\theta) = \sum_i \log p(x_i; \theta).$$
#
# The MLE is the place of that peak, $\hat\theta = \arg\max_\theta \ell(\theta)$. For $k$ heads in $n$ flips, $\ell = k \log\theta + (n-k)\log(1-\theta)$. Setting its slope $k/\theta - (n-k)/(1-\theta)$ to zero gives $\hat\theta = k/n$.
#
# **The trap:** reading $L(\theta)$ as the probability of $\theta$. It is the probability of the *data*, and its area over $\theta$ need not be 1.
#
# **Try:** for the flips 1, 0, 1, 1, 0, drag θ until the tangent is level. Both curves peak at 0.6.<!--=coin_mle-->

# %%
explore(demos.bernoulli_likelihood)

# %%
exercises.review_likelihood

# %% [markdown]
# ### The MLE of other families
#
# The recipe is always the same: take logs, add, differentiate, and solve. Terms without the parameter are dropped.
#
# - *Poisson*, for counts: $p(x; \lambda) = \lambda^x e^{-\lambda}/x!$. Then $\ell = n\bar x \log\lambda - n\lambda$, whose slope $n\bar x/\lambda - n$ is zero at $\hat\lambda = \bar x$.
# - *Exponential*, for waiting times: $f(x; \lambda) = \lambda e^{-\lambda x}$. Then $\ell = n\log\lambda - n\bar x\lambda$, whose slope $n/\lambda - n\bar x$ is zero at $\hat\lambda = 1/\bar x$.
#
# A Gaussian has two parameters:
#
# $$\ell = -n\log\sigma - \frac{1}{2\sigma^2}\sum_i (x_i-\mu)^2.$$
#
# Its slopes, $\sum_i (x_i-\mu)/\sigma^2$ in $\mu$ and $-n/\sigma + \sum_i (x_i-\mu)^2/\sigma^3$ in $\sigma$, are both zero at
#
# $$\hat\mu = \bar x, \qquad \hat\sigma^2 = \frac1n \sum_i (x_i - \bar x)^2.$$
#
# **The trap:** expecting an MLE to be unbiased. This one divides by $n$, not $n - 1$, so on average it is too small.
#
# **Try:** the middle panel is a map of $\ell$. Drag its diamond to the peak, and watch your bell settle on the data. The peak is near the true values, but not on them.

# %%
explore(demos.likelihood_surface)

# %%
exercises.review_gaussian_mle

# %% [markdown]
# ### Fitting a table by counting
#
# The course uses this next, though the slides do not. A *categorical* variable takes value $j$ with probability $\theta_j$. If that value was seen $n_j$ times in $n$, then $\ell = \sum_j n_j \log\theta_j$. Among probabilities that add up to 1, the best are the shares $\hat\theta_j = n_j/n$.
#
# A conditional probability table holds one categorical distribution for each value of the condition, so fit each from its own cases:
#
# $$\hat P(B = b \mid A = a) = \frac{\text{count}(A = a, B = b)}{\text{count}(A = a)}.$$
#
# **The trap:** dividing by all $n$ cases, which estimates the joint probability.
#
# **Try:** read the table as shares of the days that you counted, and move P(rain). The rainy row grows and shrinks, but once rescaled it stays the same.

# %%
explore(demos.joint_table, given="rain")

# %%
exercises.review_counting

# %% [markdown]
# ### MLE (caveats)
#
# **The trap:** saying "the" MLE, and trusting it. Three things can go wrong.
#
# - *It may not exist.* Logistic regression models a label as $P(Y = 1) = \sigma(\beta x)$, where $\sigma(z) = 1/(1 + e^{-z})$ is the *sigmoid*, not a standard deviation. If $x = 0$ separates the labels, a steeper curve always fits better.
# - *It may not be unique.* For the centre of a Cauchy distribution, two distant observations give two equal peaks.
# - *It may be inadmissible*: another estimator is never worse and sometimes better. For three or more Gaussian means, James and Stein's shrunken estimates have a lower total MSE.
#
# **Try:** drag β to the right. The curve becomes a step, and $\ell$ climbs towards 0 without ever arriving.

# %%
explore(demos.mle_missing)

# %%
exercises.review_caveats

# %% [markdown]
# ### Maximum A Posteriori (MAP) Estimation
#
# Give $\theta$ a prior density $P(\theta)$. By Bayes' rule the posterior is proportional to likelihood times prior, and the MAP estimate is its peak:
#
# $$\hat\theta_{\text{MAP}} = \arg\max_\theta P(\text{data} \mid \theta)\,P(\theta).$$
#
# For a coin, the Beta$(a, b)$ prior is proportional to $\theta^{a-1}(1-\theta)^{b-1}$. Multiplying by $\theta^k(1-\theta)^{n-k}$ adds the exponents, so for $a, b \ge 1$ it acts as $a - 1$ extra heads and $b - 1$ extra tails:
#
# $$\hat\theta_{\text{MAP}} = \frac{k + a - 1}{n + a + b - 2}.$$
#
# **The trap:** confusing the posterior's peak with its mean, which here is $(k + a)/(n + a + b)$. The peak also depends on the parametrisation: the density of the *log-odds*, $\log(\theta/(1-\theta))$, peaks at another $\theta$.
#
# **Try:** drag the cross in the second panel towards 1000 flips. The data swamp the prior, and the MAP and the posterior mean both join the MLE.

# %%
explore(demos.map_estimate)

# %%
exercises.review_map

# %% [markdown]
# ### Regularization is MAP
#
# To regularize is to subtract a penalty $R(\theta)$, with strength $\lambda$:
#
# $$\hat\theta_{\text{reg}} = \arg\max_\theta \big[\log L(\theta) - \lambda R(\theta)\big].$$
#
# The MAP estimate maximises $\log L(\theta) + \log P(\theta)$. So the two agree when the prior is $P(\theta) \propto e^{-\lambda R(\theta)}$. The L2 penalty $\theta^2$ is a Gaussian prior, and the L1 penalty $\lvert\theta\rvert$ is a Laplace prior, which is proportional to $e^{-\lvert\theta\rvert/b}$ for a *scale* $b$, and has a sharp point at 0.
#
# **The trap:** getting the direction wrong. A *stronger* penalty is a *narrower* prior.
#
# **Try:** raise λ. The green prior narrows, and both peaks slide towards 0 together.

# %%
explore(demos.penalty_is_prior)

# %%
exercises.review_penalty

# %% [markdown]
# ### Method of Moments
#
# Write the model's moments $E[X], E[X^2], \dots$ in terms of its parameters, one for each unknown. Set them equal to the sample's, and solve:
#
# $$E[X^j] = \frac1n \sum_i x_i^j.$$
#
# For a Bernoulli this gives $\hat\theta = \bar x$, and for a Gaussian the sample's mean and variance. Both are also the MLE.
#
# **The trap:** expecting that always. For Uniform$(0, \theta)$ the mean is the midpoint $\theta/2$, so moments give $2\bar x$. The likelihood $\theta^{-n}$ peaks at the smallest possible $\theta$, so the MLE is the largest observation. In the picture two observations exceed $2\bar x$, so the uniform fitted by moments could not have produced them.
#
# **Try:** raise n. In the second panel the MLE tightens much faster than the estimate by moments.

# %%
explore(demos.method_of_moments)

# %%
exercises.review_moments

# %% [markdown]
# ## Linear Regression
#
# ### Introduction to Linear Regression
#
# Stack $n$ responses in a vector $y$. Give each a row of inputs in the matrix $X$, whose first column is all ones, for the intercept. With coefficients $\beta$, noise $\varepsilon$, and $\sim$ for “is drawn from”, the model is
#
# $$y = X\beta + \varepsilon, \qquad \varepsilon_i \sim N(0, \sigma^2), \text{ independently.}$$
#
# So given its inputs, $y_i$ is Gaussian round entry $i$ of $X\beta$. An estimate $\hat\beta$ predicts $\hat y = X\hat\beta$. The *residuals* are $e_i = y_i - \hat y_i$, and their sum of squares is the RSS. The line with the least RSS is the MLE.
#
# **The trap:** thinking that $y$, or the inputs, must look Gaussian. Only the noise round the line is assumed to.
#
# **Try:** drag the diamond in the second panel to the blue dot. As the RSS falls, the log-likelihood rises.

# %%
explore(demos.fit_a_line, view="Gaussian noise")

# %%
exercises.review_regression

# %% [markdown]
# ### Linear Regression Evaluation Metrics
#
# The mean squared error and the mean absolute error average the residuals' sizes. $R^2$ compares the fit with always predicting the mean $\bar y$:
#
# $$\mathrm{MSE} = \frac1n \sum_i e_i^2, \qquad \mathrm{MAE} = \frac1n \sum_i \lvert e_i \rvert,$$
#
# $$R^2 = 1 - \frac{\sum_i e_i^2}{\sum_i (y_i - \bar y)^2}.$$
#
# **The trap:** taking $R^2$ for a square. It is the "share of variance explained" only for a least-squares fit with an intercept, on the *training data* that it was fitted to. Otherwise it can be negative, as it is for the MAE line here.
#
# **Try:** drag the outlier further down. The line of least MSE follows it, and the line of least MAE stays put.

# %%
explore(demos.metrics)

# %%
exercises.review_r_squared

# %% [markdown]
# ### Ordinary Least Squares (OLS)
#
# OLS minimises $\mathrm{RSS} = \lVert y - X\beta \rVert^2$, whose gradient in $\beta$ is $-2X^\top(y - X\beta)$. Setting that to zero gives $X^\top X\beta = X^\top y$, so
#
# $$\hat\beta_{\text{OLS}} = (X^\top X)^{-1} X^\top y.$$
#
# The inverse exists only if no column of $X$ is a combination of the others.
#
# **The trap:** taking residuals that are uncorrelated with the inputs as a sign of a good model. A zero gradient says $X^\top e = 0$, so OLS *always* leaves them perpendicular to every column: $\hat y$ is the projection of $y$ on the plane of all predictions $X\beta$.
#
# **Try:** the second panel draws the three responses as one point $y$ in space, above that plane. Set both of your coefficients to 1. Your point lands on $\hat y$, and the residual stands at 90 degrees to the plane.

# %%
explore(demos.ols_projection)

# %%
exercises.review_ols

# %% [markdown]
# ### The multivariate Gaussian
#
# This too is beyond the slides, and the course relies on it. A Gaussian vector has a mean vector $\mu$ and a covariance matrix with entries $\Sigma_{jk} = \mathrm{Cov}(X_j, X_k)$. Its density has ellipses for contours:
#
# $$f(x) \propto \exp\left(-\tfrac12 (x-\mu)^\top \Sigma^{-1} (x-\mu)\right).$$
#
# With two variables, the marginal of $X_2$ is $N(\mu_2, \Sigma_{22})$. Given $X_1 = x_1$ it is Gaussian again, with
#
# $$\text{mean } \mu_2 + \frac{\Sigma_{12}}{\Sigma_{11}}(x_1 - \mu_1), \qquad \text{variance } \Sigma_{22} - \frac{\Sigma_{12}^2}{\Sigma_{11}}.$$
#
# **The trap:** expecting a surprising $x_1$ to leave you less sure of $X_2$. The variance does not depend on $x_1$ at all.
#
# **Try:** drag the slice. The conditional slides along the regression line and keeps its width.

# %%
explore(demos.multivariate_gaussian)

# %%
exercises.review_conditioning

# %% [markdown]
# ### Regularization in Linear Regression (MAP)
#
# *Ridge* minimises $\mathrm{RSS} + \lambda \sum_j \beta_j^2$, and the *lasso* minimises $\mathrm{RSS} + \lambda \sum_j \lvert\beta_j\rvert$. They are the MAP estimates when each $\beta_j$ has the prior $N(0, \sigma^2/\lambda)$, or a Laplace prior of scale $2\sigma^2/\lambda$. The $\sigma^2$ appears because the RSS is $-2\sigma^2 \log L$, plus a constant. (Use this scale, and not the $\sigma/\lambda$ of the slides as transcribed.)
#
# Both accept some bias for less variance. Centre $y$ and standardise the columns first, and choose $\lambda$ by the error on held-out data.
#
# **The trap:** expecting ridge to remove inputs. The pull of $\beta_j^2$ fades near 0, so ridge only shrinks. The pull of $\lvert\beta_j\rvert$ never fades, so the lasso sets coefficients exactly to 0.
#
# **Try:** each curve is one input's coefficient, for predicting the progress of diabetes. Drag a diamond to the left, to raise λ. The lasso drops its inputs one by one.

# %%
explore(demos.regularization_paths, kept=0.5)

# %%
exercises.review_ridge

# %% [markdown]
# ### Extensions of Linear Regression
#
# "Linear" means linear in $\beta$, so three extensions come cheaply.
#
# - *Polynomial terms* $x^2, x^3, \dots$ are just more columns. They never raise the training error, so judge them on new data.
# - A *generalised linear model* takes a family for $Y$, and a link $g$ with $g(E[Y]) = X\beta$. A Bernoulli with the log-odds link is logistic regression; counts use a Poisson with the log link.
# - An *interaction* is a column of products: $E[Y] = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_1 x_2$.
#
# **The trap:** calling $\beta_1$ "the effect of $x_1$". Beside an interaction, this *main effect* is only the slope where $x_2 = 0$.
#
# **Try:** move the zero of x₂, by setting "measure x₂ from" to −2. The fitted lines stay put, but β₁ changes sign.

# %%
explore(demos.interaction)

# %%
exercises.review_interaction

# %% [markdown]
# ### A word of warning on interpreting interactions
#
# Let $Y = X_1 \text{ AND } X_2$, which is 1 only if two independent fair coins are both 1. How well can the additive model $b_0 + b_1 X_1 + b_2 X_2$ fit it?
#
# With independent inputs, each best slope is the average change in $Y$ when that input turns on. Turning on $X_1$ adds 0 or 1, depending on $X_2$, so $b_1 = b_2 = 1/2$. Residuals average 0, so the fit must also match the mean of $Y$, which is $1/4$. Then $b_0 + \frac12 b_1 + \frac12 b_2 = 1/4$, and $b_0 = -1/4$.<!--=and_intercept-->
#
# **The trap:** calling AND "pure interaction". Main effects alone reach $R^2 = 2/3$.<!--=and_r_squared--> How a function splits into main effects and interaction depends on the inputs' distribution.
#
# **Try:** lower p, the chance that an input is on. $Y$ is still AND, but the slopes and $R^2$ fall.

# %%
explore(demos.and_additive, fit="best")

# %%
exercises.review_additive

# %% [markdown]
# ## Optimization
#
# ### Convexity
#
# A function is *convex* if no chord, the straight line between two points of its graph, dips below the graph. That is, for all $x$, $y$ and $0 \le \lambda \le 1$,
#
# $$f(\lambda x + (1-\lambda) y) \le \lambda f(x) + (1-\lambda) f(y).$$
#
# It is *strictly* convex if the inequality is strict whenever $x \ne y$ and $0 < \lambda < 1$. It is *strongly* convex if $f(x) - \mu\lVert x \rVert^2$ is still convex for some $\mu > 0$. For a smooth function of one variable, convex means $f'' \ge 0$, $f'' > 0$ ensures strictly convex, and strongly convex means $f'' \ge 2\mu$. (Most books subtract $\frac\mu2 \lVert x \rVert^2$, and get $f'' \ge \mu$.)
#
# **The trap:** taking strict for strong. $x^4$ is strictly convex, but its curvature $12x^2$ vanishes at 0.
#
# **Try:** lower μ. In the second panel, the hump in $x^4 - \mu x^2$ shrinks, but survives until μ is 0. The first panel shows the same test with a chord that sags by an amount proportional to μ.

# %%
explore(demos.strong_convexity, function="x⁴", mu=1)

# %%
exercises.review_convexity

# %% [markdown]
# ### Convexity Aids Optimization
#
# A differentiable convex function lies above each of its tangents:
#
# $$f(y) \ge f(x) + \nabla f(x)^\top (y - x).$$
#
# So wherever the gradient $\nabla f$ is zero, no point is lower: every local minimum is global. A strictly convex function has at most one minimum, and a strongly convex one has exactly one. *Gradient descent* looks for it by repeating $x \leftarrow x - \eta \nabla f(x)$, with a step size $\eta$.
#
# **The trap:** thinking that convexity makes descent converge. Too long a step overshoots the minimum by more each time. On $cx^2$ each step multiplies $x$ by $1 - 2c\eta$, which must lie between −1 and 1, so the most curved direction sets the limit.
#
# **Try:** on this bowl, $x_1^2 + 5x_2^2$, raise η past 0.2.<!--=step_limit--> The zigzag stops shrinking and flies apart.

# %%
explore(demos.gradient_descent)

# %%
exercises.review_descent

# %% [markdown]
# ### Convexity is Overrated
#
# The title is Yann LeCun's point, from 2007: a suitable model matters more than a convex *loss*, the error that fitting minimises. A *neural network* feeds functions of the input, called *hidden units*, into a logistic regression. Its loss has many local minima, but it can draw boundaries that no linear model can.
#
# **The trap:** taking a global minimum for a good model. Convexity promises the best fit *within* the model, and nothing more. On these four clusters, logistic regression's global minimum does no better than a coin.
#
# **Try:** press *Restart* a few times. From many random starts the network gets stuck, but from some it separates all four clusters.

# %%
explore(demos.shallow_vs_deep)

# %%
exercises.review_overrated

# %% [markdown]
# ### Backpropagation
#
# The course trains such networks by gradient descent, and finds the gradient by the chain rule, from the loss backwards. Take weights $w$ and $v$, one hidden unit $h = \sigma(wx)$, and an output $p = \sigma(z)$ with $z = vh$. For a label $y$ of 0 or 1, the *log-loss* is the Bernoulli's negative log-likelihood:
#
# $$J = -y \log p - (1-y)\log(1-p).$$
#
# Its slope is $\partial J/\partial p = (p - y)/(p(1-p))$. The sigmoid's is $\sigma' = \sigma(1 - \sigma)$, so $\partial p/\partial z = p(1-p)$. Multiplying along the chain,
#
# $$\frac{\partial J}{\partial z} = p - y, \qquad \frac{\partial J}{\partial v} = (p - y)\,h.$$
#
# **The trap:** keeping a factor $p(1-p)$. It cancels at the output, but a hidden sigmoid's own slope does not.
#
# **Try:** press ▶ beside the training steps. The loss falls as such gradients train a network with two hidden units.

# %%
explore(demos.shallow_vs_deep, step=1)

# %%
exercises.review_backpropagation

# %% [markdown]
# ## Your reading list

# %%
practice.to_reread()

# %% [markdown]
# The [formula sheet](formulas.ipynb) has all of this on two pages. [Practice](08_practice.ipynb) has drills with fresh numbers, and a mock quiz.
