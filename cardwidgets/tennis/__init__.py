"""Catgirl Tennis: compare shots, check rallies, play games and run bots. It needs no Jupyter."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
