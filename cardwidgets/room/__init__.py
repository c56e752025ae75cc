"""A class's room. It lives in the Jupyter server, so that it outlasts any kernel."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "cardwidgets.room.serving.extension"}]
