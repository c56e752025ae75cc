"""Who shares a browser's storage: all users of one JupyterHub, and on Binder all repositories."""

import hashlib
import os


def is_binder() -> bool:
    """Whether this Python was launched by a BinderHub."""
    return any(os.environ.get(name) for name in ("BINDER_LAUNCH_HOST", "BINDER_SERVICE_HOST"))


def user_key() -> str:
    """It stands for a hub's user, without naming them. Binder makes one up at each launch."""
    user = "" if is_binder() else os.environ.get("JUPYTERHUB_USER", "")
    return user and hashlib.sha256(user.encode(errors="replace")).hexdigest()[:16]


def is_hub() -> bool:
    """Whether this Python was launched by any JupyterHub."""
    return any(os.environ.get(name) for name in ("JUPYTERHUB_SERVICE_PREFIX", "JUPYTERHUB_USER"))
