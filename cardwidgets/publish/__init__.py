"""Printables for A4 and Letter: rules cards, a deck to cut out, worksheets and puzzles."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
