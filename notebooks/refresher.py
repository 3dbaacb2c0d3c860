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
# # Refresher
#
# The facts from calculus, linear algebra and NumPy that the lessons use, each with a reason or a small example. There is no statistics here. Look up what you need, and go back.
#
# | Calculus | Linear algebra and code |
# |---|---|
# | [Sums and products](#Sums-and-products) | [Vectors](#Vectors) |
# | [Exponentials and logarithms](#Exponentials-and-logarithms) | [Matrices](#Matrices) |
# | [Derivatives](#Derivatives) | [Eigenvalues](#Eigenvalues) |
# | [Integrals](#Integrals) | [Matrix gradients](#Matrix-gradients) |
# | [Taylor expansion](#Taylor-expansion) | [NumPy](#NumPy) |
# | [Gradients and Hessians](#Gradients-and-Hessians) | |
#
# Run the cell below first. After it, the sections can be run in any order. <!-- notebook only -->

# %%
import math

import numpy as np
from scipy.integrate import quad

# %% [markdown]
# ## Sums and products
#
# $\sum_{i=1}^n x_i$ means $x_1 + \dots + x_n$, and $\prod_{i=1}^n x_i$ means $x_1 \times \dots \times x_n$. When the range is clear we write only $\sum_i$. The average of the $x_i$ is written $\bar x = \frac{1}{n} \sum_i x_i$.
#
# A sum can be regrouped, and a factor that does not depend on $i$ comes out of it. A constant is counted once for each term:
#
# $$\sum_i (a x_i + b y_i + c) = a \sum_i x_i + b \sum_i y_i + nc.$$
#
# For example, the distances from the average cancel: $\sum_i (x_i - \bar x) = n\bar x - n\bar x = 0$.
#
# In a product, a constant factor appears $n$ times, and powers of one number add their exponents:
#
# $$\prod_i c x_i = c^n \prod_i x_i, \qquad \prod_i a^{x_i} = a^{\sum_i x_i}.$$

# %% [markdown]
# A double sum adds up a table, by rows or by columns, so its order does not matter: $\sum_i \sum_j a_{ij} = \sum_j \sum_i a_{ij}$. Multiplying out two brackets pairs every term of one with every term of the other:
#
# $$\left(\sum_i x_i\right) \left(\sum_j y_j\right) = \sum_i \sum_j x_i y_j.$$
#
# So the square of a sum of $n$ terms has $n$ squares and $n(n - 1)$ cross terms. For $n = 2$ it is $x_1^2 + x_2^2 + x_1 x_2 + x_2 x_1$.
#
# *The geometric series.* Let $S = 1 + r + \dots + r^{n-1}$. In $S - rS$ everything cancels but $1 - r^n$, so $S = (1 - r^n)/(1 - r)$ for $r \ne 1$. If $\lvert r \rvert < 1$ then $r^n$ fades to 0, and the endless sum is $1/(1 - r)$.

# %% [markdown]
# *Counting.* There are $n! = n \times (n - 1) \times \dots \times 1$ ways to put $n$ things in order: $n$ choices for the first, $n - 1$ for the second, and so on. This is "$n$ factorial", and $0! = 1$.
#
# To choose $k$ of the $n$, put them all in order and take the first $k$. Shuffling the $k$ that you took, or the $n - k$ that you left, gives the same choice. So the number of choices, "$n$ choose $k$", is
#
# $$\binom{n}{k} = \frac{n!}{k! \, (n - k)!}.$$
#
# From A, B, C and D there are $24/(2 \times 2) = 6$<!--=pairs--> pairs: AB, AC, AD, BC, BD and CD.

# %%
print("1 + 1/2 + 1/4 + ... =", round(sum(0.5**k for k in range(50)), 6))
print("4! =", math.factorial(4), "and 4 choose 2 =", math.comb(4, 2))

# %% [markdown]
# ## Exponentials and logarithms
#
# $\exp(x)$ is another way to write $e^x$, where $e \approx 2.718$.<!--=e--> It is always positive, and $e^0 = 1$. The logarithm undoes it: $\log(e^x) = x$, and $e^{\log a} = a$ for $a > 0$. Our $\log$ is always this natural logarithm, as `np.log` is.
#
# Multiplying powers adds their exponents, so the logarithm turns products into sums:
#
# | Exponential | Logarithm, for $a, b > 0$ |
# |---|---|
# | $e^x e^y = e^{x + y}$ | $\log(ab) = \log a + \log b$ |
# | $e^x / e^y = e^{x - y}$ | $\log(a/b) = \log a - \log b$ |
# | $(e^x)^k = e^{kx}$ | $\log(a^k) = k \log a$ |
# | $e^0 = 1$ | $\log 1 = 0$ |
#
# To get the right column from the left, put $a = e^x$ and $b = e^y$, and take logarithms. There is no such rule for $\log(a + b)$.

# %% [markdown]
# Both functions are increasing: a larger input gives a larger output. So a positive function $f$ and its logarithm are highest at the same place. That place is written $\arg\max_x f(x)$, while $\max_x f(x)$ is the height there. For $f(x) = 5 - (x - 2)^2$ the max is 5, and the arg max is 2. Adding a constant to $f$, or multiplying it by a positive one, does not move the arg max either. We write $f \propto g$, "$f$ is proportional to $g$", when $f$ is a constant times $g$.
#
# The logarithm is negative between 0 and 1, and falls to $-\infty$ at 0. It keeps tiny products within a computer's reach:

# %%
halves = np.full(2000, 0.5)
print("The product of 2000 halves rounds to", np.prod(halves))
print(f"Its logarithm, as a sum, is {np.log(halves).sum():.1f}")


# %% [markdown]
# ## Derivatives
#
# The derivative $f'(x)$, also written $df/dx$, is the slope of $f$ at $x$. It is what $(f(x + h) - f(x))/h$ approaches as the step $h$ shrinks. For $x^2$ that ratio is $(2xh + h^2)/h = 2x + h$, so the derivative is $2x$.
#
# | $f(x)$ | $f'(x)$ | Note |
# |---|---|---|
# | a constant | $0$ | |
# | $x^k$ | $k x^{k-1}$ | any $k$: $1/x$ gives $-1/x^2$, and $\sqrt{x}$ gives $1/(2\sqrt{x})$ |
# | $e^x$ | $e^x$ | this is what singles out $e$ |
# | $\log x$ | $1/x$ | for $x > 0$ |
# | $\lvert x \rvert$ | $1$ for $x > 0$, and $-1$ for $x < 0$ | there is none at the kink, $x = 0$ |
# | $\sigma(x) = \frac{1}{1 + e^{-x}}$ | $\sigma(x)(1 - \sigma(x))$ | the sigmoid, by the chain rule below |
# | $\tanh x = \frac{e^x - e^{-x}}{e^x + e^{-x}}$ | $1 - \tanh^2 x$ | by the quotient rule below |

# %% [markdown]
# Four rules build the rest. Here $a$ and $b$ are constants.
#
# | Rule | Function | Derivative | Example |
# |---|---|---|---|
# | sum | $af + bg$ | $af' + bg'$ | $3x^2 + x$ gives $6x + 1$ |
# | product | $fg$ | $f'g + fg'$ | $x e^x$ gives $e^x + x e^x$ |
# | quotient | $f/g$ | $(f'g - fg')/g^2$ | $x/(1 + x)$ gives $1/(1 + x)^2$ |
# | chain | $f(g(x))$ | $f'(g(x)) \, g'(x)$ | $\log(1 - x)$ gives $-1/(1 - x)$ |
#
# The chain rule says that rates multiply. If $g$ moves 3 times as fast as $x$, and $f$ moves twice as fast as $g$, then $f$ moves 6 times as fast as $x$. Its usual slip is to forget the inner derivative, such as the $-1$ in the example.
#
# You can check any derivative by taking a small step to each side.


# %%
def slope(f, x, h=1e-6):
    return (f(x + h) - f(x - h)) / (2 * h)


print(f"log(1 − x) at x = 3/4: {slope(lambda x: np.log(1 - x), 3 / 4):.4f}")
print(f"−1/(1 − x) at x = 3/4: {-1 / (1 - 3 / 4):.4f}")

# %% [markdown]
# *Finding a maximum.* Where the slope is not zero, a small step one way goes higher. So a maximum can only be where $f'(x) = 0$, at a kink, or at an end of the allowed range. The same goes for a minimum.
#
# The second derivative $f''$, the slope of the slope, tells them apart. If $f'(x) = 0$ and $f''(x) < 0$, the slope is passing from positive to negative, so $x$ is a peak. If $f''(x) > 0$ it is a trough. If $f''$ is negative *everywhere*, the slope can cross zero only once, and that peak is the highest point of all.
#
# For example, $f(x) = \log x - x$ has $f'(x) = 1/x - 1$, which is zero at $x = 1$. And $f''(x) = -1/x^2$ is always negative, so that is the maximum.

# %% [markdown]
# ## Integrals
#
# $\int_a^b f(x) \, dx$ is the area under $f$ from $a$ to $b$. Cut the range into strips of width $dx$, and add up height times width. Being a sum, it splits over terms, and constant factors come out of it.
#
# Moving the right end by $dx$ adds a strip of area $f(b) \, dx$, so the area's derivative is $f$ itself. To integrate, then, find a function $F$ with $F' = f$, and subtract its values at the ends:
#
# $$\int_a^b f(x) \, dx = \Big[F(x)\Big]_a^b = F(b) - F(a).$$
#
# | $f(x)$ | $F(x)$ | Example |
# |---|---|---|
# | $x^k$, for $k \ne -1$ | $x^{k+1}/(k + 1)$ | $\int_0^2 x^3 \, dx = 16/4 = 4$<!--=area_of_cube--> |
# | $1/x$ | $\log x$ | $\int_1^e dx/x = 1$ |
# | $e^{-cx}$ | $-e^{-cx}/c$ | $\int_0^\infty e^{-cx} \, dx = 1/c$, for $c > 0$ |
#
# An end at $\infty$ means the limit as that end grows. The area may be finite, as in $\int_1^\infty x^{-2} \, dx = [-1/x]_1^\infty = 1$,<!--=area_of_tail--> or infinite, as for $1/x$, because $\log x$ grows without bound.

# %% [markdown]
# **Substitution** is the chain rule backwards. If $u = g(x)$, a strip of width $dx$ becomes one of width $du = g'(x) \, dx$, and the ends move with it:
#
# $$\int_a^b f(g(x)) \, g'(x) \, dx = \int_{g(a)}^{g(b)} f(u) \, du.$$
#
# With $u = x^2/2$ we have $du = x \, dx$, so $\int_0^\infty x e^{-x^2/2} \, dx = \int_0^\infty e^{-u} \, du = 1$.<!--=area_by_substitution-->
#
# **Integration by parts** is the product rule backwards. Integrate $(fg)' = f'g + fg'$, and rearrange:
#
# $$\int_a^b f g' \, dx = \Big[fg\Big]_a^b - \int_a^b f' g \, dx.$$
#
# With $f = x^k$ and $g = -e^{-x}$, for $k > 0$, the bracket is zero at both 0 and $\infty$, because the exponential fades faster than any power grows. So $\int_0^\infty x^k e^{-x} \, dx = k \int_0^\infty x^{k-1} e^{-x} \, dx$. For a whole number $k$, repeating this gives $k!$. The **gamma function** is the same integral for any $a > 0$: $\Gamma(a) = \int_0^\infty x^{a-1} e^{-x} \, dx$. So $\Gamma(a + 1) = a \, \Gamma(a)$, and $\Gamma(k + 1) = k!$.

# %% [markdown]
# *Symmetry.* If $f(-x) = -f(x)$, the areas on the two sides of 0 cancel, provided that each is finite. So $\int_{-\infty}^\infty x e^{-x^2/2} \, dx = 0$.
#
# *The bell curve's area* is $\int_{-\infty}^\infty e^{-x^2/2} \, dx = \sqrt{2\pi}$. No elementary $F$ exists, but there is a trick. The square of this area is the volume under $e^{-x^2/2} e^{-y^2/2} = e^{-r^2/2}$, where $r$ is the distance from the origin. Cut the plane into rings, each of area $2\pi r \, dr$. The volume is $2\pi \int_0^\infty r e^{-r^2/2} \, dr$, which is $2\pi$ by the substitution above.
#
# SciPy's `quad` finds an area numerically. It returns the area, and a bound on its error.

# %%
bell_area, _ = quad(lambda x: np.exp(-(x**2) / 2), -np.inf, np.inf)
gamma_of_five, _ = quad(lambda x: x**4 * np.exp(-x), 0, np.inf)
print(f"The bell's area is {bell_area:.4f}, and √(2π) is {np.sqrt(2 * np.pi):.4f}")
print(f"Γ(5) is {gamma_of_five:.4f}, and 4! is {math.factorial(4)}")

# %% [markdown]
# ## Taylor expansion
#
# Close up, a smooth curve looks like its tangent line. A parabola does better. For a small step $d$ from $x$,
#
# $$f(x + d) \approx f(x) + f'(x) \, d + \tfrac{1}{2} f''(x) \, d^2.$$
#
# The right side is the one parabola in $d$ that has the same height, slope and second derivative as $f$ at $d = 0$. (The half cancels the 2 that comes from differentiating $d^2$ twice.) Its error shrinks like $d^3$, and that of the tangent line alone like $d^2$. At a peak or trough $f'(x) = 0$, so the second derivative alone gives the shape.
#
# Two cases come up often:
#
# $$e^d \approx 1 + d + \frac{d^2}{2}, \qquad \log(1 + d) \approx d - \frac{d^2}{2}.$$
#
# Matching every derivative of the exponential gives its exact series, $e^d = \sum_{k=0}^\infty d^k/k!$. And for large $n$, $n \log(1 + a/n) \approx a$, so $(1 + a/n)^n$ approaches $e^a$.

# %%
for step in (0.1, 0.01):
    line, parabola = 1 + step, 1 + step + step**2 / 2
    print(f"d = {step}: the line misses exp(d) by {np.exp(step) - line:.1e}", end=", ")
    print(f"the parabola by {np.exp(step) - parabola:.1e}")

# %% [markdown]
# ## Gradients and Hessians
#
# A function of several inputs has a slope along each. The **partial derivative** $\partial f / \partial x_j$ is the ordinary derivative with respect to $x_j$, with the other inputs held constant. The **gradient** $\nabla f$ is the [vector](#Vectors) of them all. For example,
#
# $$f(x_1, x_2) = x_1^2 + x_1 x_2 + 2x_2^2, \qquad \nabla f = \begin{pmatrix} 2x_1 + x_2 \\ x_1 + 4x_2 \end{pmatrix}.$$
#
# A small step $d$ moves input $j$ by $d_j$, and the effects add up:
#
# $$f(x + d) \approx f(x) + \sum_j \frac{\partial f}{\partial x_j} d_j = f(x) + \nabla f(x)^\top d.$$
#
# Among steps of one length, that dot product is largest when $d$ points along the gradient. So the gradient points most steeply uphill. It is perpendicular to the *contours*, the curves along which $f$ does not change. At a smooth maximum or minimum, away from any boundary, it is zero.
#
# If every input depends on one variable $t$, divide the same equation by the step in $t$. This gives the chain rule for several inputs: $df/dt = \sum_j (\partial f / \partial x_j)(dx_j / dt)$.

# %% [markdown]
# The **Hessian**, written $H$ or $\nabla^2 f$, is the [matrix](#Matrices) of second derivatives. Row $j$ holds the partial derivatives of entry $j$ of the gradient. For the same $f$,
#
# $$H_{jk} = \frac{\partial^2 f}{\partial x_j \, \partial x_k}, \qquad H = \begin{pmatrix} 2 & 1 \\ 1 & 4 \end{pmatrix}.$$
#
# For a smooth function the order of the two derivatives does not matter, so $H$ is symmetric.
#
# Walk along a straight line, $g(t) = f(x + td)$. The chain rule gives $g'(t) = \sum_j d_j \, \partial f / \partial x_j$, and using it again gives $g''(t) = \sum_{j,k} d_j H_{jk} d_k = d^\top H d$. So $d^\top H d$ is the curvature in the direction $d$, and the Taylor expansion of $g$ from 0 to 1 reads
#
# $$f(x + d) \approx f(x) + \nabla f(x)^\top d + \tfrac{1}{2} d^\top H d.$$
#
# Where the gradient is zero, we have a minimum if $d^\top H d$ is positive in every direction, and a maximum if it is negative in every direction. If it takes both signs we have a *saddle*, like $x_1^2 - x_2^2$ at the origin. The [eigenvalues](#Eigenvalues) of $H$ say which.

# %% [markdown]
# ## Vectors
#
# A vector is a list of numbers, $u = (u_1, \dots, u_n)$. Picture it as a point, or as an arrow from the origin. In matrix formulas it stands as a column, and its *transpose* $u^\top$ is the same list as a row. Vectors are added, and multiplied by a number, entry by entry.
#
# The **dot product** multiplies matching entries and adds. A vector's length, or **norm**, comes from Pythagoras:
#
# $$u^\top v = \sum_i u_i v_i = v^\top u, \qquad \lVert u \rVert = \sqrt{u^\top u} = \sqrt{\sum_i u_i^2}.$$
#
# So $(3, 4)$ has length 5,<!--=length--> and its dot product with $(2, 1)$ is 10.<!--=dot_product--> A *unit* vector has length 1. The distance between two points is $\lVert u - v \rVert$. Another measure of size is $\lVert u \rVert_1 = \sum_i \lvert u_i \rvert$, which is 7 here. Beside it, the ordinary length is written $\lVert u \rVert_2$.

# %% [markdown]
# Dot products multiply out like ordinary brackets:
#
# $$\lVert u + v \rVert^2 = \lVert u \rVert^2 + 2u^\top v + \lVert v \rVert^2.$$
#
# Pythagoras' theorem holds just when the middle term vanishes. So two vectors are **perpendicular**, or *orthogonal*, when $u^\top v = 0$, as $(3, 4)$ and $(-4, 3)$ are.
#
# Which multiple $cv$ is nearest to $u$? The one that leaves $u - cv$ perpendicular to $v$, so $c = u^\top v / v^\top v$. This *projection* is a side of a right triangle with hypotenuse $u$, so it is no longer than $u$. Its length is $\lvert u^\top v \rvert / \lVert v \rVert$, which gives the **Cauchy–Schwarz inequality**:
#
# $$\lvert u^\top v \rvert \le \lVert u \rVert \, \lVert v \rVert,$$
#
# with equality only when the two lie along one line. In fact $u^\top v = \lVert u \rVert \, \lVert v \rVert \cos\theta$, where $\theta$ is the angle between them.

# %%
u, v = np.array([3, 4]), np.array([2, 1])
projection = (u @ v) / (v @ v) * v
print(f"u·v = {u @ v} and ‖u‖ = {np.linalg.norm(u):g}")
print(f"The projection is {projection}; the rest has dot product {(u - projection) @ v:g} with v")

# %% [markdown]
# ## Matrices
#
# An $n \times p$ matrix $A$ is a table with $n$ rows and $p$ columns. $A_{ij}$ is the entry in row $i$ and column $j$. It turns a vector of $p$ entries into one of $n$, with $(Av)_i = \sum_j A_{ij} v_j$. You can read that as the dot product of each row with $v$, or as a weighted sum of the columns:
#
# $$\begin{pmatrix} 2 & 1 \\ 4 & 3 \end{pmatrix} \begin{pmatrix} 5 \\ 1 \end{pmatrix} = 5 \begin{pmatrix} 2 \\ 4 \end{pmatrix} + 1 \begin{pmatrix} 1 \\ 3 \end{pmatrix} = \begin{pmatrix} 11 \\ 23 \end{pmatrix}.$$
#
# <!--=matrix_times_vector-->
#
# The product $AB$ applies $B$ and then $A$. Its entry $(i, k)$ is row $i$ of $A$ dotted with column $k$ of $B$, so the shapes must fit: $n \times p$ times $p \times m$ gives $n \times m$. Brackets can move, $(AB)C = A(BC)$, and multiply out, $A(B + C) = AB + AC$. But the order matters: $AB$ and $BA$ usually differ. A row times a column, $u^\top v$, is one number, while $uv^\top$ is the whole table of products $u_i v_j$.
#
# A *diagonal* matrix is zero except where $i = j$, and multiplies each entry of a vector by its own number. The **identity matrix** $I$ is diagonal with ones, so $Iv = v$.

# %% [markdown]
# The **transpose** $A^\top$ swaps rows and columns. It reverses a product:
#
# $$(AB)^\top = B^\top A^\top,$$
#
# because entry $(k, i)$ of each side is row $i$ of $A$ dotted with column $k$ of $B$. A matrix is **symmetric** if $A^\top = A$. For any $X$, the matrix $X^\top X$ is symmetric, since its entry $(j, k)$ is the dot product of columns $j$ and $k$.
#
# The **inverse** of a square matrix undoes it: $A^{-1} A = A A^{-1} = I$. So the solution of $Av = b$ is $v = A^{-1} b$. To undo two steps, undo the last one first: $(AB)^{-1} = B^{-1} A^{-1}$. Transposing $AA^{-1} = I$ shows that $(A^{-1})^\top = (A^\top)^{-1}$, so a symmetric matrix has a symmetric inverse.
#
# For a 2 × 2 matrix, multiply out to check that
#
# $$\begin{pmatrix} a & b \\ c & d \end{pmatrix} \begin{pmatrix} d & -b \\ -c & a \end{pmatrix} = (ad - bc) \, I, \qquad \text{so} \qquad \begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = \frac{1}{ad - bc} \begin{pmatrix} d & -b \\ -c & a \end{pmatrix}.$$

# %% [markdown]
# The number $ad - bc$ is the **determinant**, $\det A$. Apart from its sign, it is the factor by which $A$ multiplies areas, or volumes in more dimensions. A diagonal matrix with entries 2 and 3 turns a unit square into a rectangle of area 6. Two steps multiply their factors, so $\det(AB) = \det A \, \det B$. Transposing only swaps $b$ and $c$, and in any dimension $\det A^\top = \det A$.
#
# A matrix with determinant 0 squashes space flat, which cannot be undone. It is called *singular*, and has no inverse. Equally, it sends some vector $v \ne 0$ to zero. Since $Av$ is a weighted sum of the columns, some column is then a combination of the others. With columns $(1, 2)$ and $(3, 6)$, the determinant is $6 - 6 = 0$, and $v = (3, -1)$ goes to zero.
#
# Columns are *linearly independent* if none is a combination of the others. The **rank** of a matrix is the largest number of independent columns that it has, which is never more than its number of rows.

# %%
A = np.array([[2, 1], [4, 3]])
print(f"The determinant is {np.linalg.det(A):.1f}, and the inverse is")
print(np.linalg.inv(A).round(3))
print("The solution of Av = (11, 23) is", np.linalg.solve(A, [11, 23]).round(3))

# %% [markdown]
# ## Eigenvalues
#
# A square matrix turns most vectors. A vector $v \ne 0$ that it only stretches is an **eigenvector**, and the factor $\lambda$ is its **eigenvalue**: $Av = \lambda v$. For example,
#
# $$\begin{pmatrix} 2 & 1 \\ 1 & 2 \end{pmatrix} \begin{pmatrix} 1 \\ 1 \end{pmatrix} = 3 \begin{pmatrix} 1 \\ 1 \end{pmatrix}, \qquad \begin{pmatrix} 2 & 1 \\ 1 & 2 \end{pmatrix} \begin{pmatrix} 1 \\ -1 \end{pmatrix} = 1 \begin{pmatrix} 1 \\ -1 \end{pmatrix}.$$
#
# To find them, note that $A - \lambda I$ sends $v$ to zero, so its determinant is 0. Here that says $(2 - \lambda)^2 - 1 = 0$, so $\lambda$ is 3 or 1.<!--=eigenvalues--> The eigenvalues of a diagonal matrix are its diagonal entries.
#
# Adding $cI$ to a matrix adds $c$ to every eigenvalue, since $(A + cI)v = (\lambda + c)v$. The inverse has eigenvalues $1/\lambda$, so it exists only if none is zero.

# %% [markdown]
# A *symmetric* $p \times p$ matrix always has $p$ perpendicular unit eigenvectors $v_1, \dots, v_p$, with real eigenvalues. This is the *spectral theorem* of linear algebra, which we take as given. Use them as axes, and write any vector as $d = \sum_j c_j v_j$. Then $Ad = \sum_j \lambda_j c_j v_j$. In the dot product of the two, perpendicular pairs give 0, which leaves
#
# $$d^\top A d = \sum_j \lambda_j c_j^2.$$
#
# So the eigenvalues settle the sign of $d^\top A d$:
#
# | Eigenvalues | $d^\top A d$, for $d \ne 0$ | $A$ is called | Shape of $d^\top A d$ |
# |---|---|---|---|
# | all positive | always positive | **positive definite** | a bowl |
# | none negative | never negative | **positive semidefinite** | a bowl, or a trough with a level floor |
# | both signs | both signs | indefinite | a saddle |
#
# A bowl's contours are ellipses whose axes lie along the eigenvectors. It is steepest along the one with the largest eigenvalue, and flattest along the one with the smallest, where the ellipses are longest.
#
# $X^\top X$ is always positive semidefinite, because $d^\top X^\top X d = \lVert Xd \rVert^2 \ge 0$.

# %%
print("Eigenvalues:", np.linalg.eigvalsh([[2, 1], [1, 2]]).round(3))  # for symmetric matrices


# %% [markdown]
# ## Matrix gradients
#
# These rules give a whole [gradient](#Gradients-and-Hessians) at once. The variable is the vector $\beta$, and everything else is fixed. Each looks like its one-variable cousin.
#
# | Function | Gradient | Hessian | With one variable |
# |---|---|---|---|
# | $a^\top \beta$, or $\beta^\top a$ | $a$ | $0$ | $(a\beta)' = a$ |
# | $\beta^\top A \beta$, for symmetric $A$ | $2A\beta$ | $2A$ | $(a\beta^2)' = 2a\beta$ |
# | $\lVert \beta \rVert^2$ | $2\beta$ | $2I$ | $(\beta^2)' = 2\beta$ |
# | $\lVert y - X\beta \rVert^2$ | $-2X^\top (y - X\beta)$ | $2X^\top X$ | $((y - x\beta)^2)' = -2x(y - x\beta)$ |
#
# *The first row.* In $a^\top \beta = \sum_j a_j \beta_j$, only one term holds $\beta_j$, and its derivative is $a_j$.
#
# *The second.* Take a step $d$, and multiply out. By symmetry, the two cross terms are equal:
#
# $$(\beta + d)^\top A (\beta + d) = \beta^\top A \beta + (2A\beta)^\top d + \tfrac{1}{2} d^\top (2A) d.$$
#
# Compare this with the Taylor expansion, $f + \nabla f^\top d + \frac{1}{2} d^\top H d$, and read off the gradient and the Hessian. The third row is the case $A = I$.
#
# *The fourth.* Multiply out to get $y^\top y - 2\beta^\top X^\top y + \beta^\top X^\top X \beta$. Use the first row with $a = X^\top y$, and the second with $A = X^\top X$.

# %% [markdown]
# More generally, let $f(\beta) = \sum_i g_i(\eta_i)$, where $\eta = X\beta$ and each $g_i$ is a function of one number. Since $\partial \eta_i / \partial \beta_j = X_{ij}$, the chain rule gives $\partial f / \partial \beta_j = \sum_i X_{ij} \, g_i'$. Using it again gives $H_{jk} = \sum_i X_{ij} \, g_i'' \, X_{ik}$. With the $g_i'$ in a vector $g'$, and the $g_i''$ in a diagonal matrix $D$,
#
# $$\nabla f = X^\top g', \qquad H = X^\top D X.$$
#
# A gradient has as many entries as $\beta$, so checking shapes catches most misplaced transposes. A small step along each axis catches the rest.


# %%
def numerical_gradient(f, beta, h=1e-6):
    steps = h * np.eye(len(beta))  # each row is a step along one axis
    return np.array([(f(beta + d) - f(beta - d)) / (2 * h) for d in steps])


X, y, beta = np.array([[1, 2], [3, 1], [0, 1]]), np.array([1, 0, 2]), np.array([1, -1])
print("By the rule:", -2 * X.T @ (y - X @ beta))
print("By steps:   ", numerical_gradient(lambda b: np.sum((y - X @ b) ** 2), beta).round(3))

# %% [markdown]
# ## NumPy
#
# Arithmetic on an array works entry by entry, with no loop. `**` is a power, `*` multiplies matching entries, and `@` is the dot or matrix product.

# %%
values = np.array([1, 2, 6])
print(values**2, values * values, values @ values)
print(values.sum(), values.mean(), values.cumsum())  # cumsum gives the running totals
print(values.max(), values.argmax())  # the largest value, and its position, counting from 0

# %% [markdown]
# `np.arange(n)` counts from 0 to $n - 1$, and `np.linspace(a, b, n)` gives $n$ evenly spaced points that include both ends.
#
# A comparison gives an array of `True` and `False`, called a *mask*. These count as 1 and 0, so a mask's mean is the share that are true. Used as an index, it picks out entries. Combine masks with `&` (and), `|` (or) and `~` (not), with brackets round each comparison.

# %%
digits = np.arange(10)
middling = (digits >= 3) & (digits < 7)
print(middling.mean(), digits[middling], digits[~middling])
print(digits[:3], digits[-1], digits % 3)  # the first three, the last, and remainders

# %% [markdown]
# A table is indexed `[row, column]`, and `:` means all of them. `axis` names the index that a sum removes, so `axis=0` adds down the rows, and leaves a total for each column. `axis=-1` is the last index.

# %%
table = np.array([[1, 2, 3], [4, 5, 6]])
print(table.shape, table.T.shape)  # .T is the transpose
print(table[0], table[:, 1])  # the first row, and the second column
print(table.sum(axis=0), table.sum(axis=1))

# %% [markdown]
# When shapes differ, NumPy lines them up from the right, and repeats any axis that is missing or has length 1. This is *broadcasting*. Indexing with `None` adds such an axis, and `keepdims=True` keeps one that a sum or mean would remove.

# %%
grid = np.array([1, 2])[:, None] * np.array([10, 20, 30])  # a column times a row
print(grid)
print(grid - grid.mean(axis=1, keepdims=True))  # each row less its own mean

# %% [markdown]
# The demos call your formulas on whole arrays. Python's own `if`, `max` and `math.log` handle one number at a time, so use `np.where`, `np.maximum` and `np.log` in their place.

# %%
signed = np.array([-2, 0, 3])
print(np.where(signed > 0, 1, -1), np.maximum(signed, 0))

# %% [markdown]
# Random numbers come from a generator. The same *seed* gives the same numbers, so a simulation can be repeated. `size` is the shape of the result.

# %%
rng = np.random.default_rng(seed=0)
print(rng.integers(1, 7, size=5))  # five rolls of a die: the upper end is left out
print(rng.random(size=(2, 3)).round(2))  # evenly spread between 0 and 1

# %% [markdown]
# A float keeps about 16 digits, so two routes to the same number may differ in the last one. Compare them with `np.isclose`, not `==`. In code, `1e-6` means $10^{-6}$.

# %%
print(0.1 + 0.2 == 0.3, np.isclose(0.1 + 0.2, 0.3))

# %% [markdown]
# Back to the [start](00_start.ipynb), or to [1. Distributions](01_distributions.ipynb).
