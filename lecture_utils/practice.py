"""Revision: a diagnostic, drills, spaced review, a mock quiz, and reports on progress."""

from .drills import problem
from .drills.cards import diagnostic, drill, review_today
from .drills.class_report import class_report
from .drills.progress_report import progress
from .drills.quiz import mock_quiz
from .drills.reading_list import to_reread

__all__ = [
    "class_report",
    "diagnostic",
    "drill",
    "mock_quiz",
    "problem",
    "progress",
    "review_today",
    "to_reread",
]
