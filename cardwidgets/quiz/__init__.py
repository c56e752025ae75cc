"""Quizzes on both games: write or generate questions, mark answers and merge a class's results.

It needs no Jupyter. `cardwidgets.Quiz` is the widget.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
