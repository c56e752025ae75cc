"""The link and the badge that open a repository's lessons on mybinder.org."""

import os
import re
from typing import NamedTuple
from urllib.parse import quote

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted, suggestion
from cardwidgets.publish.lessons import lesson_paths
from cardwidgets.publish.repositories import Repository, parse_repository

_BINDER = "https://mybinder.org"
# Git has no `main/x` beside `main`, so whatever follows one of these is a path.
_WHOLE_REF = re.compile(r"main|master|HEAD|[0-9a-f]{40}")
# What `git check-ref-format --branch` refuses.
_NO_REF = re.compile(r"[ ~^:?*[\\]|\.\.|@\{|(^|/)([./]|$)|\.lock(/|$)|^-|\.$")


class BinderLink(NamedTuple):
    """Where a class clicks."""

    url: str

    @property
    def badge(self) -> str:
        """The link as a Markdown badge, for a README."""
        return f"[![Launch Binder]({_BINDER}/badge_logo.svg)]({self.url})"


def binder_link(
    url: str, ref: str | None = None, lesson: str | int | os.PathLike[str] | None = None
) -> BinderLink:
    """The link that opens a notebook of the repository at `url`. Nothing is looked up online.

    Args:
        url: A public git repository, as copied from the address bar or the "clone" box.
        ref: A branch, tag or commit. By default the one in `url`, or else the default branch.
        lesson: A lesson's file name or number, or any notebook's path in the repository. By
            default the one in `url`, or else the first lesson.
    """
    repository = parse_repository(url)
    ref = None if ref is None else _check_ref(ref)
    shows_notebook = lesson is None and repository.place.endswith(".ipynb")
    if ref is None or shows_notebook:
        found, path = _ref_and_path(repository.place, ref)
        ref, lesson = ref or _check_ref(found), f"./{path}" if shows_notebook else lesson
    path = _check_lesson(lesson)
    # "doc" is JupyterLab with one document on show, and no list of files. Binder unquotes it once.
    opened = quote(quote(f"doc/tree/{path}"), safe="")
    link = f"{_BINDER}/v2/{_name_on_binder(repository)}/{quote(ref, safe='')}?urlpath={opened}"
    return BinderLink(link)


def _name_on_binder(repository: Repository) -> str:
    if repository.host == "github.com":
        return f"gh/{quote(repository.name)}"
    if repository.host == "gitlab.com":
        return f"gl/{quote(repository.name, safe='')}"
    return f"git/{quote(repository.clone, safe='')}"


def _ref_and_path(place: str, given: str | None) -> tuple[str, str]:
    """The page's ref and its path. A branch's name may hold slashes, as a path does."""
    if given and place.startswith(f"{given}/"):
        return given, place.removeprefix(f"{given}/")
    first, _, path = place.partition("/")
    longest = place.rpartition("/")[0] if place.endswith(".ipynb") else place
    if first == longest or _WHOLE_REF.fullmatch(first):
        return first or "HEAD", path
    options = "--ref and --lesson" if given else "--ref"
    raise CardError(
        f"The branch may be {quoted(longest)}, or {quoted(first)} with a folder after it. "
        f"Say which with {options}."
    )


def _check_ref(ref: object) -> str:
    if not (isinstance(ref, str) and ref.isprintable()) or _NO_REF.search(ref):
        raise CardError(f"{quoted(ref)} cannot be the name of a branch, a tag or a commit.")
    return ref


def _check_lesson(lesson: object) -> str:
    """The notebook's path in the repository."""
    names = [path.stem for path in lesson_paths()]
    typed = names[0] if lesson is None else str(lesson).strip().replace("\\", "/")
    short = typed.removeprefix("notebooks/").removesuffix(".ipynb")
    for name in names:
        if short in (name, name[3:]) or (short and short.zfill(2) == name[:2]):
            return f"notebooks/{name}.ipynb"
    if not typed.endswith(".ipynb"):
        hint = suggestion(short, names) or f" The lessons are {', '.join(names)}."
        own = "For a notebook of your own, give its path, with .ipynb."
        raise CardError(f"There is no lesson {quoted(lesson)}.{hint} {own}")
    parts = [part for part in typed.split("/") if part not in ("", ".")]
    if re.match(r"/|~/|\w+:/", typed) or ".." in parts or not typed.isprintable():
        raise CardError(
            f"{quoted(lesson)} is not a path from the top of the repository, "
            'such as "year7/odds.ipynb".'
        )
    if not typed.startswith("./") and (hint := suggestion(short, names, closeness=0.9)):
        raise CardError(
            f"There is no lesson {quoted(typed)}.{hint} For a notebook of your own with that name, "
            'put "./" before it.'
        )
    return "/".join(parts)
