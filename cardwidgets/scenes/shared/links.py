"""A link to share, with its QR code."""

from base64 import b64encode
from collections.abc import Callable
from io import BytesIO
from typing import TypedDict

from cardwidgets.core.links import check_site

_FINE_VERSION = 25  # From here on a code is 117 squares wide, or more.
_LONGEST_AT_SCHOOL = 2_024  # Google Classroom's limit.


class LinkScene(TypedDict):
    """`qr` is a picture's `data:` address. It is empty if the link is too long for one.

    `page` works offline, and is offered in place of a link that some would refuse.
    """

    address: str
    qr: str
    note: str
    page: str


def link_scene(site: object, fragment: str, page: Callable[[], str]) -> LinkScene:
    """The link to `fragment` on a site."""
    address = f"{check_site(site)}#{fragment}"
    qr, note = qr_picture(address)
    if not (refused := refused_at_school(address)):
        return {"address": address, "qr": qr, "note": note, "page": ""}
    note = f"{refused} There, attach the page instead. {note}"
    return {"address": address, "qr": qr, "note": note.strip(), "page": page()}


def refused_at_school(address: str) -> str:
    """What to say of a link that is too long to post. Mostly nothing."""
    if len(address) <= _LONGEST_AT_SCHOOL:
        return ""
    return (
        f"This link has {len(address):,} characters, and school platforms such as Google "
        f"Classroom refuse more than {_LONGEST_AT_SCHOOL:,}."
    )


def qr_picture(address: str) -> tuple[str, str]:
    """`qr_code`, as a `data:` address."""
    picture, note = qr_code(address)
    return f"data:image/png;base64,{b64encode(picture).decode()}" if picture else "", note


def qr_code(address: str) -> tuple[bytes, str]:
    """A link's QR code as a PNG, which is empty if the link is too long, and any warning."""
    import segno  # Most lessons make no link.

    head, dot, packed = address.rpartition(".")
    try:
        # Given apart, the packed text gets the code's compact mode for capitals and digits.
        code = segno.make_qr([head + dot, packed], error="L")  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return b"", "This link is too long for a QR code. Send the link itself, or share less."
    picture = BytesIO()
    code.save(picture, kind="png", scale=8)
    fine = "The QR code is very fine, so phones may have to come close."
    return picture.getvalue(), fine if int(code.version) >= _FINE_VERSION else ""
