"""A second copy of the still picture, for a notebook that nbconvert runs to make a web page.

nbconvert keeps a widget's view and drops the picture beside it, and the view needs scripts from
a CDN. So this copy is an output of its own. It shows only on such a page, until the view is drawn.
"""

from IPython.display import publish_display_data

from cardwidgets.hosts.cells import running_request
from cardwidgets.pictures.markup import Html, joined, tag

_OUTPUT = ":is(.jp-OutputArea-child,.output_area)"
_VIEW_IS_AWAITED = ':has(+* script[type*="widget-view"]):not(:has(+* .cardwidgets))'
_WHEN_TO_SHOW = Html(
    f"{_OUTPUT}{_VIEW_IS_AWAITED} .cardwidgets-spare{{display:block!important}}"
    f"{_OUTPUT}:has(.cardwidgets-spare):not({_VIEW_IS_AWAITED}){{display:none!important}}"
)


def publish_spare_picture(picture: Html) -> None:
    """Call this just before the widget is shown."""
    # nbconvert tells the kernel that nobody is there to type. A notebook's page never does.
    if running_request().get("content", {}).get("allow_stdin") is False:
        # An untrusted notebook drops the styles, and keeps this hidden.
        spare = tag("div", picture, class_="cardwidgets-spare", style="display:none")
        html = joined([tag("style", _WHEN_TO_SHOW), spare])
        publish_display_data({"text/html": str(html)})  # type: ignore[no-untyped-call]
