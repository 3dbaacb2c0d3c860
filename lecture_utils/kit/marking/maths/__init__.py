"""Read mathematics as it is typed on paper, in Python or in LaTeX. Nothing typed is executed."""

from .expression import Expression, Values
from .reader import read, read_list, read_number
from .unreadable import Unreadable, as_code
from .vocabulary import Symbol

__all__ = [
    "Expression",
    "Symbol",
    "Unreadable",
    "Values",
    "as_code",
    "read",
    "read_list",
    "read_number",
]
