"""4 Card!, by Nicholas Walter and Ross Accarrino: score rounds, play games and count the odds.

It needs no Jupyter.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
