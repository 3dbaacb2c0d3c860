"""A number that is worked out from a real data set."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from ...authoring import Mistake, Number
from ...kit.marking.exercise import Exercise


class FromData(Number):
    """`answer` and `mistakes` are functions, called when first needed.

    Loading a data set imports scikit-learn, which would slow the first cell of every notebook.
    """

    def __init__(
        self, *, answer: Callable[[], Any], mistakes: Callable[[], Sequence[Mistake]], **rest: Any
    ) -> None:
        self.names = rest.pop("names", ())
        Exercise.__init__(self, **rest)
        self._answer, self._mistakes = answer, mistakes

    @cached_property
    def answer(self) -> Any:
        return self._answer()

    @cached_property
    def mistakes(self) -> Sequence[Mistake]:  # type: ignore[override]
        return self._mistakes()
