"""Threefold, a card arcade. This package is internal: docs/interfaces.md lists what is stable."""

__version__ = "3.0.0"
