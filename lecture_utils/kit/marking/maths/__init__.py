"""Read mathematics as it is typed on paper, in Python, R or LaTeX. Nothing typed is executed.

All that was typed is understood, or the answer is queried: no part is dropped or guessed at.
"""

from .expression import Expression, Values
from .quantities import Asked, Given, Precision, read_list, read_number
from .reader import read, rebracketed
from .unreadable import Unreadable, as_code
from .vocabulary import Symbol

__all__ = [
    "Asked",
    "Expression",
    "Given",
    "Precision",
    "Symbol",
    "Unreadable",
    "Values",
    "as_code",
    "read",
    "read_list",
    "read_number",
    "rebracketed",
]
