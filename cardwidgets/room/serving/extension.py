"""The Jupyter Server extension. Until a room is opened, it loads nothing of the games."""

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import Application

from cardwidgets.room.serving.desk_socket import DeskSocket
from cardwidgets.room.serving.doors import RoomSettings
from cardwidgets.room.serving.learner_handlers import learner_routes
from cardwidgets.room.serving.school import School


def _load_jupyter_server_extension(server: ServerApp) -> None:
    web: Application = server.web_app
    base = url_path_join(web.settings["base_url"], "cardwidgets")
    school = School(RoomSettings(parent=server), f"{base}/room", web.settings)
    school.own_routes = learner_routes("", school, is_jupyters=False)
    desk = (f"{base}/desk", DeskSocket, {"school": school})
    web.add_handlers(".*$", [desk, *learner_routes(f"{base}/room", school, is_jupyters=True)])
