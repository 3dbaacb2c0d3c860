"""Revision: a diagnostic, drills with fresh numbers, and the student's progress."""

from .drills import problem
from .drills.cards import diagnostic, drill
from .drills.progress_report import progress

__all__ = ["diagnostic", "drill", "problem", "progress"]
