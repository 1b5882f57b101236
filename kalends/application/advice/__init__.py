"""Advice: rules over the jobs' definitions and their latest runs. It only reads."""

from kalends.application.advice.adviser import advise

__all__ = ["advise"]
