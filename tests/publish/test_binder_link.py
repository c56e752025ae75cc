import subprocess
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

import cardwidgets as cw
from cardwidgets.cli import main
from cardwidgets.publish.binder import binder_link
from tests.browser.needs import need

FIRST = "?urlpath=doc%2Ftree%2Fnotebooks%2F00-start-here.ipynb"
SECOND = "?urlpath=doc%2Ftree%2Fnotebooks%2F01-which-shot-wins.ipynb"


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("https://github.com/ana/cards", "gh/ana/cards/HEAD"),
        (" https://www.GitHub.com/Ana/Cards.git/\n", "gh/Ana/Cards/HEAD"),
        ("github.com/ana/cards?tab=readme-ov-file#top", "gh/ana/cards/HEAD"),
        ("git@github.com:ana/cards.git", "gh/ana/cards/HEAD"),
        ("git+https://ana:secret@github.com/ana/cards.git", "gh/ana/cards/HEAD"),
        ("https://github.com/ana/cards/tree/main", "gh/ana/cards/main"),
        ("https://github.com/ana/cards/tree/docs", "gh/ana/cards/docs"),
        ("https://github.com/ana/cards/tree/fix%234", "gh/ana/cards/fix%234"),
        ("https://github.com/ana/cards/blob/main/README.md", "gh/ana/cards/main"),
        ("https://gitlab.com/school/maths/cards", "gl/school%2Fmaths%2Fcards/HEAD"),
        ("git@gitlab.com:school/cards.git", "gl/school%2Fcards/HEAD"),
        ("https://gitlab.com/a/b/c/-/tree/dev?ref_type=heads", "gl/a%2Fb%2Fc/dev"),
        ("https://gitlab.com/a/tree/b/-/tree/dev", "gl/a%2Ftree%2Fb/dev"),
        ("https://git.example/a/b.git", "git/https%3A%2F%2Fgit.example%2Fa%2Fb.git/HEAD"),
        ("git@gitlab.com:7b/cards.git", "gl/7b%2Fcards/HEAD"),
        ("https://secret@github.com/a/b.git", "gh/a/b/HEAD"),
        ("ssh://git@git.example:22/b.git", "git/https%3A%2F%2Fgit.example%2Fb.git/HEAD"),
        ("me:secret@git.example:81/a/b", "git/https%3A%2F%2Fgit.example%3A81%2Fa%2Fb/HEAD"),
        ("git@git.example:b.git", "git/https%3A%2F%2Fgit.example%2Fb.git/HEAD"),
        ("https://git.example/a/b/-/tree/dev", "git/https%3A%2F%2Fgit.example%2Fa%2Fb/dev"),
        ("https://github.com.example/a/b", "git/https%3A%2F%2Fgithub.com.example%2Fa%2Fb/HEAD"),
    ],
)
def test_addresses_as_people_paste_them(pasted, expected):
    assert binder_link(pasted).url == f"https://mybinder.org/v2/{expected}{FIRST}"


@pytest.mark.parametrize(
    "lesson",
    [1, "1", "01", "which-shot-wins", "01-which-shot-wins", "notebooks/01-which-shot-wins.ipynb"],
)
def test_options_choose_the_ref_and_the_lesson(lesson):
    link = binder_link("https://github.com/ana/cards/tree/old", ref="v(2)", lesson=lesson)
    assert link.url == f"https://mybinder.org/v2/gh/ana/cards/v%282%29{SECOND}"


def opened(link):
    """The repository, ref and file, unquoted as Binder and then Jupyter would."""
    address = urlsplit(link.url)
    *repository, ref = map(unquote, address.path.split("/")[3:])
    path = unquote(urlsplit(parse_qs(address.query)["urlpath"][0]).path)
    return "/".join(repository).removeprefix("https://"), ref, path.removeprefix("doc/tree/")


HASH = "0a1b2c3d4e" * 4


@pytest.mark.parametrize(
    ("pasted", "repository", "ref"),
    [
        ("bitbucket.org/o/r/src/main/", "bitbucket.org/o/r", "main"),
        ("codeberg.org/o/r/src/branch/dev", "codeberg.org/o/r", "dev"),
        ("codeberg.org/o/r/src/tag/v1", "codeberg.org/o/r", "v1"),
        ("git.school.edu/git/o/r/src/branch/dev", "git.school.edu/git/o/r", "dev"),
        ("git.school.edu/maths/year7/src.git", "git.school.edu/maths/year7/src.git", "HEAD"),
        ("gitlab.com/a/b/src/c", "a/b/src/c", "HEAD"),
        ("github.com/o/r/tree/main/docs", "o/r", "main"),
        (f"github.com/o/r/tree/{HASH}/mine", "o/r", HASH),
    ],
)
def test_each_hosts_pages(pasted, repository, ref):
    link = binder_link(pasted)
    assert opened(link) == (repository, ref, "notebooks/00-start-here.ipynb")


@pytest.mark.parametrize(
    ("page", "options", "ref", "path"),
    [
        ("", {"lesson": "year 7/50% #1?.ipynb"}, "HEAD", "year 7/50% #1?.ipynb"),
        ("", {"lesson": ".\\year7\\été.ipynb"}, "HEAD", "year7/été.ipynb"),
        ("", {"lesson": Path("notebooks/mine.ipynb")}, "HEAD", "notebooks/mine.ipynb"),
        ("", {"lesson": "mine.ipynb"}, "HEAD", "mine.ipynb"),
        ("", {"lesson": "./00-start-here.ipynb"}, "HEAD", "00-start-here.ipynb"),
        ("/blob/main/year%207/odds.ipynb", {}, "main", "year 7/odds.ipynb"),
        ("/blob/dev/1.ipynb", {}, "dev", "1.ipynb"),
        ("/blob/main/a/b.ipynb", {"ref": "v1"}, "v1", "a/b.ipynb"),
        ("/blob/dev/a/b.ipynb", {"ref": "dev"}, "dev", "a/b.ipynb"),
        ("/blob/dev/a/b.ipynb", {"ref": "dev/a"}, "dev/a", "b.ipynb"),
        (
            "/tree/release/docs",
            {"ref": "release/docs", "lesson": "a.ipynb"},
            "release/docs",
            "a.ipynb",
        ),
    ],
)
def test_any_notebook_in_the_repository(page, options, ref, path):
    link = binder_link(f"github.com/o/r{page}", **options)
    assert opened(link) == ("o/r", ref, path)


@pytest.mark.parametrize(
    ("words", "readings"),
    [
        (["github.com/o/r/tree/year/7"], 'may be "year/7", or "year" with a folder'),
        (["github.com/o/r/tree/new/notebooks"], 'may be "new/notebooks", or "new" with'),
        (["github.com/o/r", "--lesson", "03-for-card.ipynb"], 'Did you mean "03-four-card"'),
    ],
)
def test_the_command_gives_both_readings_and_no_link(words, readings, capsys):
    assert main(["binder-link", *words]) == 1
    printed = capsys.readouterr()
    assert readings in printed.err
    assert printed.out == ""


def test_the_refs_refused_are_those_that_git_refuses():
    need("git")
    signs = [*" ~^:?*[]\\./@{-_#+é\x7f", "..", "//", "/.", "@{", ".lock", ".lock/"]
    for ref in {form.format(sign) for sign in signs for form in ("{}a", "a{}b", "a{}")}:
        git = subprocess.run(["git", "check-ref-format", f"refs/heads/{ref}"], check=False)
        if git.returncode or ref.startswith("-"):
            with pytest.raises(cw.CardError, match="cannot be the name of a branch"):
                binder_link("github.com/o/r", ref=ref)
        else:
            assert opened(binder_link("github.com/o/r", ref=ref))[1] == ref


def test_a_lessons_own_page_opens_that_lesson():
    link = binder_link("https://github.com/a/b/blob/main/notebooks/01-which-shot-wins.ipynb")
    assert link.url == f"https://mybinder.org/v2/gh/a/b/main{SECOND}"


def test_the_command_prints_the_link_and_the_badge(capsys):
    assert main(["binder-link", "git@github.com:a/b.git", "--ref", "dev", "--lesson", "1"]) == 0
    link = f"https://mybinder.org/v2/gh/a/b/dev{SECOND}"
    badge = f"[![Launch Binder](https://mybinder.org/badge_logo.svg)]({link})"
    assert capsys.readouterr().out == f"{link}\n{badge}\n"


@pytest.mark.parametrize(
    "url",
    [
        *("", None, "ana/cards", "../cards", "/home/ana/cards", "C:\\cards", "file:///cards"),
        *("ftp://a.example/b", "https://a.example:x/b", "https://[a/b", "https://a.example/b c"),
        "https://ana:secret@nowhere/b",
    ],
)
def test_what_is_no_address_is_refused(url):
    with pytest.raises(cw.CardError, match="not a public git repository") as refusal:
        binder_link(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    "page",
    [
        *("github.com/o/r/issues/4", "github.com/o/r/releases/tag/v1", "gitlab.com/a/b/-/tags/v1"),
        *(
            "github.com/o/r/pull/4/tree/main",
            "bitbucket.org/o/r/branch/dev",
            "a.github.io/cards",
        ),
        *("git.school.edu/a/b/src/main", "git.school.edu/maths/year7/cards"),
        *("git.sr.ht/~o/r/tree/main/item/docs", "mybinder.org/v2/gh/a/b/HEAD"),
        *("raw.githubusercontent.com/o/r/dev/README.md", "gitlab.com/school"),
    ],
)
def test_any_other_page_is_not_guessed_at(page):
    with pytest.raises(cw.CardError, match='"clone" box'):
        binder_link(page)


@pytest.mark.parametrize(
    ("url", "options", "cause"),
    [
        ("https://github.com/ana", {}, '"github.com/ana" names no repository'),
        ("https://git.example/", {}, "names no repository"),
        ("bitbucket.org/ana", {}, "names no repository"),
        ("github.com/a/b/tree/release/docs", {}, 'may be "release/docs", or "release" with a'),
        ("codeberg.org/a/b/src/branch/release/docs", {}, "Say which with --ref"),
        ("github.com/a/b/blob/dev/mine/a.ipynb", {}, 'may be "dev/mine", or "dev" with a'),
        ("github.com/a/b/blob/dev/mine/a.ipynb", {"ref": "v1"}, "--ref and --lesson"),
        ("github.com/a/b", {"lesson": "year7/odds"}, "give its path, with .ipynb"),
        *(
            ("github.com/a/b", {"lesson": f"{folder}/a.ipynb"}, "from the top of the repository")
            for folder in ("/home/ana", "C:\\Users", "~", "..", "https://github.com/a/b")
        ),
        ("github.com/a/b", {"ref": "my branch"}, "cannot be the name of a branch"),
        ("github.com/a/b", {"ref": ""}, "cannot be the name of a branch"),
        ("github.com/a/b", {"lesson": "01-wich-shot-wins"}, 'Did you mean "01-which-shot-wins"'),
        ("github.com/a/b", {"lesson": 77}, "The lessons are 00-start-here, "),
    ],
)
def test_a_refusal_names_its_cause(url, options, cause):
    with pytest.raises(cw.CardError, match=cause):
        binder_link(url, **options)
