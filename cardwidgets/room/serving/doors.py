"""Where learners reach a room, on each kind of host."""

import ipaddress
import os
import socket
from typing import Any

import traitlets
from tornado import httpserver, netutil, web
from traitlets.config import Configurable

from cardwidgets.core.errors import CardError
from cardwidgets.hosts.hubs import is_binder, is_hub
from cardwidgets.room import limits

_HANDS = "Meanwhile, press Teach and Present, and type in each show of hands."
_HUB_IS_SHUT = (
    "On this JupyterHub, a room needs its administrator's setting "
    f"c.RoomSettings.on_hub = True. {_HANDS}"
)
_NO_NETWORK = (
    "This computer has no address on a private network, so no room can open. Join the school's "
    f"Wi-Fi or a hotspot, and try again. {_HANDS}"
)
_NOTHING_KEPT = "The server stores none of it."
NOBODY_CAME = (
    "Check that their devices are on the same Wi-Fi as this computer, and that its firewall lets "
    "Python take connections. Many school networks keep devices apart: then use a hotspot, or "
    "launch the lesson on Binder."
)


class RoomSettings(Configurable):
    """Set these in Jupyter's configuration, or on its command line."""

    on_hub = traitlets.Bool(
        False, help="Let a JupyterHub's users open rooms, which need no sign-in."
    ).tag(config=True)
    address = traitlets.Unicode(
        help="The private address at which a room listens, if not this computer's usual one."
    ).tag(config=True)


class Door:
    """The address of a room, up to its code.

    Attributes:
        is_jupyters: Whether it is a route of the Jupyter server, and not a listener of its own.
        where: A sentence on where names go.
    """

    def __init__(self, settings: RoomSettings, route: str, own_routes: list[Any]) -> None:
        self.is_jupyters, self.address = is_binder() or is_hub(), route
        self._server: httpserver.HTTPServer | None = None
        if is_binder():
            through = os.environ.get("BINDER_LAUNCH_HOST", "").split("//")[-1].strip("/")
            self.where = f"Names and answers go through {through or 'Binder'}. {_NOTHING_KEPT}"
        elif is_hub():
            if not settings.on_hub:
                raise CardError(_HUB_IS_SHUT)
            self.where = f"Names and answers go through your JupyterHub. {_NOTHING_KEPT}"
        else:
            self.address = self._listen(private_address(settings.address), own_routes)
            self.where = f"Names and answers go only over the local network. {_NOTHING_KEPT}"

    def _listen(self, address: str, routes: list[Any]) -> str:
        try:
            sockets = netutil.bind_sockets(0, address, socket.AF_INET)
        except OSError as error:
            raise CardError(f"A room cannot listen at {address}: {error.strerror}.") from None
        self._server = httpserver.HTTPServer(
            web.Application(routes, log_function=lambda _handler: None),
            max_body_size=limits.MESSAGE_BYTES,
            idle_connection_timeout=limits.STRANGER_SECONDS,
            body_timeout=limits.STRANGER_SECONDS,
        )
        self._server.add_sockets(sockets)
        return f"http://{address}:{sockets[0].getsockname()[1]}"

    def shut(self) -> None:
        """Stop listening."""
        if self._server:
            self._server.stop()


def private_address(chosen: str) -> str:
    """Never a public address, and never every address."""
    try:
        address = ipaddress.IPv4Address(chosen or _usual_address())
    except OSError:
        raise CardError(_NO_NETWORK) from None
    except ValueError:
        raise CardError(f'RoomSettings.address is "{chosen}", not one like 192.168.1.5.') from None
    is_reachable = bool(chosen) or not (address.is_loopback or address.is_link_local)
    if not address.is_private or address.is_unspecified or not is_reachable:
        raise CardError(_NO_NETWORK)
    return str(address)


def _usual_address() -> str:
    """The one that the system would send from. Connecting a datagram socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # An address that is reserved for examples.
        return str(probe.getsockname()[0])
