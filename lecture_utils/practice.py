"""Revision: a diagnostic, drills with fresh numbers, and the student's progress."""

from .drills import problem
from .progress_report import progress
from .view.practice_view import diagnostic, drill

__all__ = ["diagnostic", "drill", "problem", "progress"]
