"""The lecture's mathematics, as functions on arrays."""

from .additive import *  # noqa: F403
from .distributions import bernoulli_pmf, distance_to_normal, gaussian_pdf, standardize_mean  # noqa: F401
from .estimators import *  # noqa: F403
from .glm import *  # noqa: F403
from .likelihood import *  # noqa: F403
from .linear import *  # noqa: F403
from .optimization import *  # noqa: F403
from .penalized import *  # noqa: F403
from .priors import *  # noqa: F403
from .probability import *  # noqa: F403
