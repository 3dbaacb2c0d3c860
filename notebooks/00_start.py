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
# # Statistics Review
#
# A graduate lecture on probability, estimation, regression and optimization, as pictures that you can move. Choose **Run ▸ Run All Cells**, then drag *n* down to 1 and back: averages of lopsided draws turn into a bell.

# %%
from lecture_utils import demos, explore

explore(demos.clt)

# %% [markdown]
# That is the central limit theorem, and [notebook 1](01_distributions.ipynb#Central-Limit-Theorem) explains each panel.
#
# ## The notebooks
#
# You need calculus, linear algebra and a little NumPy. Read in order, or let the [diagnostic](08_practice.ipynb#Diagnostic) tell you where to start. Sections carry the titles of the lecture's slides.
#
# | Notebook | The question it answers |
# |:--|:--|
# | [1. Distributions](01_distributions.ipynb) | Why is the bell curve everywhere? |
# | [2. Expectation](02_expectation.ipynb) | How do you summarise random variables, and update on evidence? |
# | [3. Likelihood](03_likelihood.ipynb) | Which parameter explains the data best, and when does that go wrong? |
# | [4. Priors and moments](04_priors_and_moments.ipynb) | What if the data are few? |
# | [5. Regression](05_regression.ipynb) | How do you fit a line, and why shrink it? |
# | [6. Interactions](06_interactions.ipynb) | What if effects don't simply add up? |
# | [7. Optimization](07_optimization.ipynb) | When does walking downhill find the best fit? |
# | [8. Practice](08_practice.ipynb) | What do you still need to revise? |
# | [Your data](your_data.ipynb) | What do these methods say about your own file? |
# | [In class](in_class.ipynb) | The lecture, one screen a stop, to project or follow along. |
#
# ## How to use them
#
# - **Run All** when you open a notebook. Until then its pictures are stills.
# - **Predict** before you look. A wrong guess is the quickest way to find what you misunderstand.
# - **Move things.** Drag a slider, or Tab to it and use the arrow keys. The round buttons are telling cases; *Share* saves the picture, or gives the line of code for your settings.
# - **Edit the formulas.** Most pictures are drawn by the short function above them. For the library's own versions, run `from lecture_utils import show_source, stats`, then, say, `show_source(stats.ols)`.
# - **Do the exercises.** Replace `...` in `.check(...)` with your answer. `.hint()` gives one hint at a time, and `.solution()` works it through.
#
# ## Notation
#
# | Symbol | Meaning |
# |:--|:--|
# | $X$, $x$ | a random variable, and a value that it takes |
# | $p(x)$, $f(x)$ | a probability mass function, and a density |
# | $P(A, B)$, $P(A \mid B)$ | the probability of $A$ and $B$, and of $A$ given $B$ |
# | $E[X]$, $\mathrm{Var}(X)$, $\mathrm{Cov}(X, Y)$, $\rho$ | expectation, variance, covariance, correlation |
# | $N(\mu, \sigma^2)$ | the Gaussian with mean $\mu$ and **variance** $\sigma^2$ |
# | $n$, $\bar X_n$ | the number of observations, and their average |
# | $\theta$, $\hat\theta$ | a parameter, and an estimate of it |
# | $L(\theta)$, $\ell(\theta)$ | the likelihood, and its natural logarithm |
# | $X$, $y$, $\beta$ | in regression: the matrix of predictors, the responses, the coefficients |
# | $\hat y$, $e$, RSS | fitted values, residuals $y - \hat y$, and their sum of squares |
# | $\lVert\beta\rVert$, $\lVert\beta\rVert_1$ | Euclidean length, and the sum of absolute values |
# | $\lambda$ | the strength of a penalty; in notebook 7, a position along a chord |
# | $\nabla f$ | the gradient of $f$ |
#
# In the pictures, grey is data, dashed black is the truth, blue is an estimate, dotted green is a prior, purple is a posterior, and whatever you steer is orange-red, marked with a diamond.
#
# ## When sliders stop responding
#
# | You see | Do this |
# |:--|:--|
# | "This is a still" | **Run ▸ Run All Cells.** |
# | "The kernel is not answering" | The Python process behind the page has stopped; Binder stops it after ten idle minutes. Choose **Kernel ▸ Restart Kernel and Run All Cells**. What you typed is kept. |
# | `NameError` | An earlier cell has not been run. Run All. |
# | A faded picture with a message | A formula that you edited has failed at these settings. Move back, or mend it and run its cell and the demo's again. |
# | "Server Connection Error" | Start `stats-review` again. On Binder, download your notebook, then open the launch link again. |
#
# To get a clean copy of a notebook, rename yours and start `stats-review` again.
#
# ---
#
# This is an independent companion to Lecture 2, "Statistics Review", of Ben Lengerich's [Probabilistic Graphical Models & Probabilistic AI](https://lengerichlab.github.io/pgm-spring-2025) (University of Wisconsin–Madison, 2025). It follows the lecture's order and notation; the words, and any errors, are ours.
