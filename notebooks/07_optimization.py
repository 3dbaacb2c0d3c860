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
# # 7. Optimization
#
# **You have walked downhill until the ground is level. Is this the lowest point there is?**
#
# Nearly every estimate so far was the minimum of a **loss**, such as a negative log-likelihood or a sum of squares. By the end you will be able to test a loss for convexity, say what each kind of convexity guarantees, choose a step size, and judge when the guarantees are worth giving up.

# %%
import numpy as np

from lecture_utils import demos, exercises, explore, predict

# %% [markdown]
# ## Convexity
#
# What makes a function bowl-shaped?
#
# Pick two inputs $x$ and $y$. As the weight $\lambda$ goes from 1 to 0, the point $\lambda x + (1 - \lambda) y$ slides from $x$ to $y$. (This $\lambda$ has nothing to do with penalties.) The **chord** is the straight line between the two points of the graph. A function $f$ is **convex** if no chord ever passes below its graph:
#
# $$f(\lambda x + (1 - \lambda) y) \le \lambda f(x) + (1 - \lambda) f(y) \qquad \text{for all } x, y \text{ and } 0 \le \lambda \le 1.$$
#
# It is **strictly convex** if this holds with $<$ whenever $x \ne y$ and $0 < \lambda < 1$.
#
# > **Against the slides.** As transcribed, strict convexity is asked of all $x$ and $y$. It needs $x \ne y$: otherwise both sides are $f(x)$, and no function would qualify.


# %%
def chord(fx, fy, lam):
    return lam * fx + (1 - lam) * fy


# f(x) = x², halfway between x = 1 and y = 3.
print(f"The chord is at {chord(1**2, 3**2, 0.5):g}, and the graph at {2**2}")

# %%
predict(demos.chord_test)

# %%
explore(demos.chord_test, chord=chord)

# %% [markdown]
# **Try**
#
# 1. Press *Long chord*. It clears the graph everywhere. Is the double well convex after all?
# 2. Hunt for a chord below x², x⁴ and eˣ. What does your search prove?
# 3. Choose |x|. Find a chord that lies above the graph, and one that lies on it.
#
# <details><summary>What happens, and why</summary>
#
# 1. No. The definition asks about every chord, and the opening one fails. One counterexample settles it.
# 2. You will find none, and that proves nothing: there are infinitely many chords. A proof needs algebra, as below. All three are in fact strictly convex.
# 3. With its ends on opposite sides of 0, the chord is above. With both on one side it lies on the graph, so $\lvert x \rvert$ is convex but not strictly convex.
#
# </details>

# %% [markdown]
# For $x^2$, expand and collect terms to cover every chord at once:
#
# $$\lambda x^2 + (1 - \lambda) y^2 - (\lambda x + (1 - \lambda) y)^2 = \lambda (1 - \lambda)(x - y)^2 \ge 0.$$
#
# There are two shortcuts. A twice differentiable function is convex exactly when its **curvature** $f''$ is nowhere negative; in several dimensions, when its matrix of second derivatives, the **Hessian**, has no negative eigenvalue. And a sum of convex functions is convex, as you can see by adding their inequalities. Least squares, ridge, the lasso and logistic regression all have convex losses.

# %%
exercises.unmask_the_mystery

# %%
exercises.unmask_the_mystery.check(...)

# %%
exercises.building_blocks

# %%
exercises.building_blocks.check(...)

# %% [markdown]
# ### Strong convexity
#
# How much curvature does a function have to spare?
#
# $f$ is **strongly convex** if, for some $\mu > 0$, it is still convex after you subtract a parabola:
#
# $$f(x) - \mu \lVert x \rVert^2 \text{ is convex.}$$
#
# The largest such $\mu$ is its **strong-convexity constant**. In one dimension the test is $f'' \ge 2\mu$ everywhere. Now write the chord inequality for $f - \mu \lVert x \rVert^2$, and use the identity above on the squares. It says that $f$ stays below even a chord that *sags*:
#
# $$f(\lambda x + (1 - \lambda) y) \le \lambda f(x) + (1 - \lambda) f(y) - \mu \lambda (1 - \lambda) \lVert x - y \rVert^2.$$
#
# The sag is positive between two different ends, so strongly convex implies strictly convex, which implies convex.
#
# > **A convention.** Most books subtract $\frac{\mu}{2} \lVert x \rVert^2$, so the lecture's $\mu$ is half the usual constant. For us $x^2$ has $\mu = 1$; for them it has 2.


# %%
def sagging_chord(fx, fy, lam, mu, distance):
    return chord(fx, fy, lam) - mu * lam * (1 - lam) * distance**2


# x² again, halfway between 1 and 3, where the graph is at 4.
print(f"With μ = 1 the chord sags to {sagging_chord(1**2, 3**2, 0.5, 1, 3 - 1):g}")

# %% [markdown]
# The demo runs the three tests side by side. It opens with a $\mu$ that is too large.

# %%
predict(demos.strong_convexity)

# %%
explore(demos.strong_convexity, bound=sagging_chord)

# %% [markdown]
# **Try**
#
# 1. Lower μ until nothing fails. Which panel is first to look fine, and can you trust it?
# 2. Choose x⁴ and look for a μ above 0 that works.
# 3. Press *eˣ, μ = 0.1*. All three panels look fine. Why does the caption disagree?
#
# <details><summary>What happens, and why</summary>
#
# 1. The constant is 1, the lowest point of $f''/2$. The left panel looks fine sooner, but it tests only one chord. At μ = 1.3, move the ends to −0.3 and 0.3, and it fails again.
# 2. There is none, because $f'' = 12x^2$ is 0 at the origin. So $x^4$ is strictly convex but not strongly convex.
# 3. The curvature $e^x$ fades towards 0 on the left, so it drops below any $2\mu > 0$, in this case outside the picture. $e^x$ too is strictly but not strongly convex.
#
# </details>

# %%
exercises.curvature_to_spare

# %%
exercises.curvature_to_spare.check(...)

# %% [markdown]
# ## Convexity Aids Optimization
#
# How can the slope under your feet say anything about places far away?
#
# Rearrange the chord inequality, with a small weight $t$ on $y$:
#
# $$\frac{f(x + t(y - x)) - f(x)}{t} \le f(y) - f(x).$$
#
# If $f$ is differentiable, then as $t \to 0$ the left side becomes $\nabla f(x)^\top (y - x)$, where the **gradient** $\nabla f$ is the vector of partial derivatives. So a convex function lies above each of its tangents:
#
# $$f(y) \ge f(x) + \nabla f(x)^\top (y - x).$$
#
# Where the gradient is zero, this says $f(y) \ge f(x)$ for every $y$. Level ground is the bottom.
#
# | If $f$ is | then | because |
# |---|---|---|
# | convex | every local minimum is global | the chord to any lower point would lead downhill at once |
# | strictly convex | there is at most one minimum | halfway between two, $f$ would be lower still |
# | strongly convex | there is exactly one | $f$ also rises like a parabola in every direction, so it must have a bottom |
#
# **Gradient descent** looks for level ground by stepping against the gradient, with a **step size** $\eta$:
#
# $$x \leftarrow x - \eta \, \nabla f(x).$$


# %%
def step(x, gradient, step_size):
    return x - step_size * gradient


def descend(gradient_at, start, step_size, steps):
    path = [start]
    for _ in range(steps):
        path.append(step(path[-1], gradient_at(path[-1]), step_size))
    return path


print("On x², from 8 with η = 0.25:", descend(lambda x: 2 * x, 8.0, 0.25, 4))

# %% [markdown]
# The demo takes 40 steps on $f(x_1, x_2) = g(x_1) + \kappa x_2^2$. You choose the landscape $g$ along the valley, and the steepness $\kappa$ across it. The grey contours join points of equal height.

# %%
predict(demos.gradient_descent)

# %%
explore(demos.gradient_descent, step=step)

# %% [markdown]
# **Try**
#
# 1. Press *Round bowl* and find the η that reaches the minimum in one step. Then press *Narrow bowl* and look for an η that settles.
# 2. Press *Reset*, choose the flat valley and move the start. Then choose the endless slope, $g = e^{x_1}$.
# 3. Press *Two wells* and drag the start from 2 to −2. Watch the tangent, and where descent ends.
#
# <details><summary>What happens, and why</summary>
#
# 1. A step multiplies $x_1$ by $1 - 2\eta$ and $x_2$ by $1 - 2\kappa\eta$. In the round bowl, η = 0.5 makes both 0. In the narrow one, no η settles within 40 steps: $x_2$ shrinks only if $\eta < 1/\kappa$, and then $x_1$ crawls. The ratio of the largest curvature to the smallest, here κ, is the **condition number**, and the number of steps needed grows in proportion to it.
# 2. The valley is convex but not strictly: where you end depends on where you start, but the height is always 0. The slope is strictly convex but not strongly, and has no minimum, so descent never arrives.
# 3. From the right of the hump, descent settles in the higher well, a local minimum. The gradient is zero there too, so nothing warns you. For starts in the middle, the tangent cuts above the graph, which no convex function allows.
#
# </details>

# %%
exercises.what_convexity_promises

# %%
exercises.what_convexity_promises.check(...)

# %%
exercises.speed_limit

# %%
exercises.speed_limit.check(...)

# %%
exercises.descending_a_ridge


# %%
def next_beta(beta, X, y, lam, step_size):
    return ...


exercises.descending_a_ridge.check(next_beta)

# %% [markdown]
# ### Newton's method
#
# Could the function choose its own step size?
#
# Near $x$, a step $d$ gives about $f(x) + f'(x) d + \frac{1}{2} f''(x) d^2$. If $f''(x) > 0$, this parabola is lowest at $d = -f'(x)/f''(x)$. **Newton's method** jumps there, and repeats. In several dimensions, with Hessian $H$,
#
# $$x \leftarrow x - H^{-1} \nabla f(x).$$


# %%
def newton_step(x, gradient, hessian):
    return x - np.linalg.solve(hessian, gradient)


# The narrow bowl x₁² + 20x₂², from the demo's start.
corner, bowl_hessian = np.array([2, 1.5]), np.diag([2, 40])
print("After one step:", newton_step(corner, bowl_hessian @ corner, bowl_hessian))

# %% [markdown]
# A quadratic takes one step, however narrow its bowl. Other losses take several, as the GLMs of [notebook 6](06_interactions.ipynb) did, and from far away a step may overshoot and need shortening. The price is a linear system to solve at every step.

# %%
exercises.one_newton_step

# %%
exercises.one_newton_step.check(...)

# %% [markdown]
# ## Convexity is Overrated
#
# Is the exact answer to a convenient problem better than a rough answer to the right one?
#
# The lecture ends with Yann LeCun's argument, from 2007, that a suitable model matters more than a convex loss. Here are two cases.
#
# ### A loss that can give up on a point
#
# A linear classifier gives a point $x$ the score $w^\top x + b$, and predicts its sign. With a label $y$ of $+1$ or $-1$, the **margin** $z = y(w^\top x + b)$ is positive when the prediction is right. The **support vector machine** (SVM) minimises $\frac{1}{2} \lVert w \rVert^2$ plus the total **hinge loss**, which is convex. The **ramp loss** stops at a cap $c$:
#
# $$\text{hinge}(z) = \max(0, 1 - z), \qquad \text{ramp}(z) = \min(c, \text{hinge}(z)).$$
#
# A convex loss that has begun to rise can never level off, so one badly wrong label can cost any amount. Capping the cost means giving up convexity.
#
# > **Against the slides.** As transcribed, the paper behind this is "trading convexity for efficiency". Its title is *Trading Convexity for Scalability* (Collobert, Sinz, Weston and Bottou, ICML 2006).


# %%
def ramp_loss(margin, cap):
    return np.minimum(cap, np.maximum(0, 1 - margin))


# With the cap at 2, test the chord from z = −3 to z = 1 at its midpoint.
ramp_chord = chord(ramp_loss(-3, 2), ramp_loss(1, 2), 0.5)
print(f"The chord is at {ramp_chord:g}, below the graph at {ramp_loss(-1, 2):g}")

# %% [markdown]
# The demo gives some of 100 training points the wrong label, and fits both losses, with $c = 2$. For the ramp it drops the points whose loss is capped, refits the SVM, and repeats until nothing changes. That finds a local minimum, so it keeps the better of two starts. The **test error** is the chance of misclassifying a new, correctly labelled point.

# %%
predict(demos.nonconvex_loss)

# %%
explore(demos.nonconvex_loss, ramp_loss=ramp_loss)

# %% [markdown]
# **Try**
#
# 1. Press *Clean labels*, then add wrong labels one at a time, up to 16. Which boundary gives way first?
# 2. Press *At random*, then *Next to the boundary*. Does the ramp help?
# 3. Press *Reset*, then *New sample* several times. Does the ramp always win?
#
# <details><summary>What happens, and why</summary>
#
# 1. The hinge's. Every wrong label pulls on it, and it swings towards the corner. The ramp pays the cap and ignores them, until there are so many that it tilts too.
# 2. No. Random wrong labels pull in all directions and mostly cancel, so the hinge copes. Those next to the boundary move both fits alike, because they never look wrong enough to be capped.
# 3. Usually, but not always. A large enough cluster of wrong labels passes for real structure, and a local minimum comes with no guarantee.
#
# </details>

# %%
exercises.four_scored_emails

# %%
exercises.four_scored_emails.check(...)

# %% [markdown]
# ### Shallow against deep
#
# Put four clusters at $(\pm 1, \pm 1)$, and give label 1 to those whose coordinates differ in sign. This is XOR. Logistic regression has a convex loss, but its boundary is a straight line, and no line separates these labels.
#
# A **neural network** first makes its own features, the *hidden units* $h_j = \tanh(w_j^\top x + b_j)$, and then runs logistic regression on those. Its log-odds are $\sum_j v_j h_j + v_0$. Two units are enough for XOR, one for each edge of a diagonal stripe:


# %%
def log_odds(X, W, b, v, v0):
    return np.tanh(X @ W + b) @ v + v0


corners, xor = np.array([[-1, -1], [1, 1], [-1, 1], [1, -1]]), np.array([0, 0, 1, 1])
W, b, v = np.array([[3, -3], [-3, 3]]), np.array([-3, -3]), np.array([4, 4])
print("Log-odds at the four corners:", log_odds(corners, W, b, v, 4).round(1))

# %% [markdown]
# Its loss cannot be convex. Swap the two units and you have different weights that make the same predictions. Halfway between the two settings the units are identical, and the stripe is gone:


# %%
def network_loss(W):
    z = log_odds(corners, W, b, v, 4)
    return np.mean(np.log(1 + np.exp(z)) - xor * z)  # the mean negative log-likelihood


swapped = W[:, ::-1]
print(f"Loss at the two ends: {network_loss(W):.3f} and {network_loss(swapped):.3f}")
print(f"Loss halfway:         {network_loss((W + swapped) / 2):.3f}, far above the chord")

# %% [markdown]
# The demo trains such a network from 20 random starts, by gradient descent with momentum (each step keeps part of the one before) and a slight L2 penalty. A start *solves* the problem if it ends with a test error below 0.1.

# %%
predict(demos.shallow_vs_deep)

# %%
explore(demos.shallow_vs_deep)

# %% [markdown]
# **Try**
#
# 1. Press *Restart* several times. Does the network always end in the same place? Does it ever end worse than logistic regression?
# 2. Set the hidden units to 1, 3 and 8, and watch the grey curves.
# 3. Press *AND labels*. What does the network gain now?
#
# <details><summary>What happens, and why</summary>
#
# 1. Most starts get stuck with about one cluster wrong, and even the opening network is not the lowest of the twenty. Yet every one beats logistic regression, whose global minimum does about as well as a coin flip.
# 2. One unit draws one line, so no start can succeed. With three nearly all do, and with eight all of them. Extra units make the search easier as well as the model richer.
# 3. Very little. A line already separates these labels, and the convex fit needs no restarts and no tuning. Give up convexity when the model needs it.
#
# </details>

# %%
exercises.two_runs_disagree

# %%
exercises.two_runs_disagree.check(...)

# %% [markdown]
# ## Recap
#
# - A convex function lies below its chords and above its tangents. One bad chord disproves convexity; good ones prove nothing.
# - Convex: every local minimum is global. Strictly convex: there is at most one. Strongly convex: there is exactly one.
# - The steepest direction limits gradient descent's step size, and the flattest then sets its pace. Newton's method corrects for both.
# - Convexity helps you to find a model's best fit. It does not make the model any good.
#
# **In a graphical models course**, the negative log-likelihood of a fully observed log-linear model is convex. Hidden variables break that, for the same reason as hidden units: you can swap their labels. So EM and variational inference find local optima, and you restart them.
#
# Next: [8. Practice](08_practice.ipynb)
