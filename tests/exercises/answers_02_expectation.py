from fractions import Fraction
from itertools import product

import numpy as np
from scipy.stats import norm, rv_discrete


def table_covariance(x, y, joint):
    across, up = np.meshgrid(x, y, indexing="ij")
    return np.cov(across.ravel(), up.ravel(), aweights=joint.ravel(), ddof=0)[0, 1]


def ill_given_negative(prior, sensitivity, specificity):
    odds = prior / (1 - prior) * (1 - sensitivity) / specificity
    return odds / (1 + odds)


ANSWERS = {
    "spam_and_links": Fraction(18, 18 + 30),
    "judging_a_table": "d",
    "raffle_ticket": np.var([0] * 7 + [5] * 2 + [20]),
    "lopsidedness": lambda values, pmf: rv_discrete(values=(values, pmf)).stats(moments="s"),
    "changing_thermometers": norm(1.8 * 20 + 32, 1.8 * 5).var(),
    "lift_stops": round(np.mean([len(set(floors)) for floors in product(range(8), repeat=6)]), 2),
    "cycling_time": "a",
    "widening_jensens_gap": (0.7, 4),
    "weighted_difference": np.array([3, -1]) @ [[4, 2], [2, 9]] @ [3, -1],
    "covariance_from_a_table": table_covariance,
    "dose_and_recovery": "b",
    "fraud_alert": "16/65",
    "negative_result": ill_given_negative,
    "design_a_screening_test": [0.9, 0.999],
}
