"""What tells one attempt from every other. frontend/quiz/attempt.ts makes the same in a browser."""

import re
from random import SystemRandom

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted

# With no digit and no vowel, a spreadsheet can find no number, date or word in it.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_IDENTITY = re.compile(rf"[{_LETTERS}]{{4}}(-[{_LETTERS}]{{4}}){{3}}")


def new_identity() -> str:
    """As in `kqzm-xbtw-rnpd-hgsc`. It owes nothing to any seed."""
    return "-".join("".join(SystemRandom().choices(_LETTERS, k=4)) for _ in range(4))


def check_identity(name: str, identity: object) -> str:
    """An attempt's identity, or none."""
    if not isinstance(identity, str) or (identity and not _IDENTITY.fullmatch(identity)):
        raise CardError(f"{name} has been changed or cut short: it reads {quoted(identity)}.")
    return identity
