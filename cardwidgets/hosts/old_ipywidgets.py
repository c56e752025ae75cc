"""ipywidgets 7, which Colab has, shows a widget by a method that leaves out its still picture."""

from typing import Any

from IPython.display import publish_display_data


def show_whole_bundle(widget_class: Any) -> None:
    """Have that method show all that `_repr_mimebundle_` gives."""

    def display(widget: Any) -> None:
        publish_display_data(*widget._repr_mimebundle_())  # type: ignore[no-untyped-call]

    if hasattr(widget_class, "_ipython_display_"):
        widget_class._ipython_display_ = display
