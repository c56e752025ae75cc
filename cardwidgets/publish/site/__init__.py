"""A static site: a front page, and JupyterLite with every lesson. It asks no other host."""

from cardwidgets.publish.site.building import build_site

__all__ = ["build_site"]
