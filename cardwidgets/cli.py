"""The `cardwidgets` command. Each subcommand imports only what it needs."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import cardwidgets as cw
from cardwidgets.core.storage import refuse_replacing, write_file

if TYPE_CHECKING:
    from cardwidgets.publish.materials import Opened

Arguments = argparse.Namespace
Commands: TypeAlias = "argparse._SubParsersAction[_Parser]"
_MATERIALS = "a walkthrough, a record, a typed rally or a quiz's questions"
_PLAIN_SIGNS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s", "–": "-", "…": "..."}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise cw.CardError(f'{message}. See "{self.prog} --help".')


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. A refusal is one line on standard error and a non-zero exit."""
    _allow_any_console()
    parser = _parser()
    try:
        words = list(sys.argv[1:] if argv is None else argv)
        words, rest = _split_lab_words(words) if words[:1] == ["lab"] else (words, [])
        arguments = parser.parse_args(words, Arguments(rest=rest))
        arguments.run(arguments)
    except cw.CardError as error:
        print("cardwidgets:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="cardwidgets", description="Learn Catgirl Tennis and 4 Card!")
    parser.add_argument("--version", action="version", version=f"cardwidgets {cw.__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    option = _command(commands, _lab)
    option("folder", nargs="?", default="cardwidgets-lessons", type=Path, help="where to work")

    option = _command(commands, _compare)
    option("first", help='a shot, such as "K 6"')
    option("second")
    option("--rules", default="", help='house rules, such as "number=highest,allow_match=false"')

    _command(commands, _show)("file", help=_MATERIALS, type=Path)

    option = _command(commands, _export)
    option("file", help=_MATERIALS, type=Path)
    option("-o", "--output", metavar="PAGE", required=True, type=Path)

    option = _command(commands, _link)
    option("file", help=_MATERIALS, type=Path)
    option("--site", metavar="URL", required=True, help="the address of a cardwidgets site")
    option("--qr", metavar="PICTURE", type=Path, help="also write the QR code, as a PNG")

    printables = commands.add_parser("print", help="Write a page to print on A4 or Letter.")
    _add_printables(printables.add_subparsers(metavar="WHAT", required=True))

    option = _command(commands, _site)
    option("folder", type=Path)
    added = "notebooks, walkthroughs, quizzes or records of your own to publish too"
    option("--add", metavar="FILE", nargs="+", action="extend", default=[], help=added)

    option = _command(commands, _binder_link)
    option("url", help="the repository's address")
    option("--ref", help="a branch, tag or commit")
    option("--lesson", help="a lesson, such as 01, or any notebook's path in the repository")
    return parser


def _add_printables(commands: Commands) -> None:
    options = {
        run: _command(commands, run)
        for run in (_tennis_rules, _fourcard_rules, _deck, _worksheet, _answer_key, _puzzles)
    }
    for option in options.values():
        option("-o", "--output", metavar="PAGE", required=True, type=Path)
    for run in (_tennis_rules, _fourcard_rules, _puzzles):
        options[run]("--rules", default="", help="house rules, as name=value,name=value")
    for run in (_fourcard_rules, _deck):
        options[run]("--deck", default="", help='"shapes=star moon,copies=3", or a list of cards')
    options[_deck]("--backs", action="store_true", help="add backs, to print on both sides")
    for run in (_worksheet, _answer_key):
        options[run]("file", help="the questions")
    option = options[_puzzles]
    option("file", nargs="?", type=Path, help="a walkthrough, to print its own puzzles")
    option("--count", type=int, help="how many, if not 6")
    option("--shots", type=int, help="1, 2 or 3, if not some of each")
    option("--seed", help="a number or text, to get the same sheet again")


def _command(commands: Commands, run: Callable[[Arguments], None]) -> Callable[..., object]:
    """Add the command that `run` is named for, and give the way to add its options."""
    name = run.__name__.strip("_").replace("_", "-")
    added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    added.set_defaults(run=run)
    return added.add_argument


def _split_lab_words(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's, so that the 8888 of `--port 8888` is not taken for the folder."""
    if find_spec("jupyterlab") is None:
        raise cw.CardError('JupyterLab is not installed. Run "pip install jupyterlab" first.')
    flags = import_module("jupyterlab.labapp").LabApp.flags  # These take no value.
    ours, theirs, needs_value = list[str](), list[str](), False
    for word in words:
        is_option = word.startswith("-") and word not in ("-h", "--help")
        (theirs if is_option or needs_value else ours).append(word)
        needs_value = is_option and "=" not in word and word.lstrip("-") not in flags
    return ours, theirs


def _lab(arguments: Arguments) -> None:
    """Copy the lessons to a folder and open JupyterLab there. Other options go to JupyterLab."""
    from cardwidgets.publish.lessons import LAB_SETTINGS, copy_lessons, lesson_paths

    folder = arguments.folder.expanduser().resolve()
    for edited in copy_lessons(folder):
        print(f"Kept your own {edited.name}. Delete it to get the original back.")
    print(f"The lessons are in {folder}", flush=True)
    # One document on show, in a workspace that holds none of the user's other tabs.
    options = [f"--LabApp.default_url=/doc/workspaces/cardwidgets/tree/{lesson_paths()[0].name}"]
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(LAB_SETTINGS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in arguments.rest:
        options.append("--allow-root")  # A container has no other user.
    os.chdir(folder)
    start = import_module("jupyterlab.labapp").main
    start(argv=[*options, f"--ServerApp.root_dir={folder}", *arguments.rest])


def _compare(arguments: Arguments) -> None:
    """Say which of two Catgirl Tennis shots wins, and why."""
    from cardwidgets.tennis.rules.shots import not_in_one_deck
    from cardwidgets.tennis.text.records import parse_house_rules

    verdict = cw.tennis.compare(
        arguments.first, arguments.second, parse_house_rules(arguments.rules)
    )
    print(verdict.explanation)
    print(f"{verdict.source.capitalize()}: {verdict.rule}. {verdict.other_reading}".rstrip())
    if remark := not_in_one_deck(verdict.first, verdict.second):
        print(remark)


def _show(arguments: Arguments) -> None:
    """Check a walkthrough, a saved game, a rally or a quiz, and print it in full."""
    material = _material(arguments.file)
    if material.slips:
        raise cw.CardError(str(material.slips[0]))
    print(material.transcript)


def _export(arguments: Arguments) -> None:
    """Write a walkthrough, a saved game, a rally or a quiz as one page that works offline."""
    refuse_replacing(arguments.file, arguments.output)
    material = _material(arguments.file)
    print(f"Wrote {material.export(arguments.output)}")
    _name_slips(arguments.file, material)


def _material(file: Path) -> "Opened":
    from cardwidgets.publish.materials import read_material

    return read_material(file)


def _name_slips(file: Path, material: "Opened") -> None:
    """Nobody opens the editor here, so say what it would mark."""
    for slip in material.slips:
        print(f"{file.name}: {slip}", file=sys.stderr)


def _link(arguments: Arguments) -> None:
    """Print a link that holds a walkthrough, a saved game, a rally or a quiz."""
    from cardwidgets.core.links import check_site
    from cardwidgets.scenes.shared.links import qr_code, refused_at_school

    site, material = check_site(arguments.site), _material(arguments.file)
    address = f"{site}#{material.fragment}"
    if arguments.qr:
        refuse_replacing(arguments.file, arguments.qr)
    print(address, flush=True)
    _name_slips(arguments.file, material)
    if refused := refused_at_school(address):
        print(refused, 'There, attach the page that "cardwidgets export" makes.', file=sys.stderr)
    picture, note = qr_code(address)
    if arguments.qr:
        if not picture:
            raise cw.CardError(note)
        print(f"Wrote {write_file(arguments.qr, picture)}", file=sys.stderr)
    if note and (arguments.qr or not picture):
        print(note, file=sys.stderr)


def _tennis_rules(arguments: Arguments) -> None:
    """The rules of Catgirl Tennis, on one page."""
    from cardwidgets.tennis.text.records import parse_house_rules

    _write(cw.publish.rules_card(parse_house_rules(arguments.rules)), arguments)


def _fourcard_rules(arguments: Arguments) -> None:
    """The rules of 4 Card!, on one page."""
    from cardwidgets.fourcard.text.records import parse_deck, parse_house_rules

    rules = parse_house_rules(arguments.rules, parse_deck(arguments.deck))
    _write(cw.publish.rules_card(rules), arguments)


def _deck(arguments: Arguments) -> None:
    """A 4 Card! deck to cut out."""
    from cardwidgets.fourcard.text.records import parse_deck

    _write(cw.publish.cut_out_deck(parse_deck(arguments.deck), backs=arguments.backs), arguments)


def _worksheet(arguments: Arguments) -> None:
    """A quiz on paper."""
    _write(cw.publish.worksheet(_questions(arguments)), arguments)


def _answer_key(arguments: Arguments) -> None:
    """The answers to a worksheet."""
    _write(cw.publish.answer_key(_questions(arguments)), arguments)


def _puzzles(arguments: Arguments) -> None:
    """Catgirl Tennis puzzles, with their answers on a page of their own."""
    from cardwidgets.publish.materials import Opened
    from cardwidgets.publish.puzzle_sheets import sheet_for
    from cardwidgets.tennis.text.records import parse_house_rules
    from cardwidgets.walkthrough.reading import read_walkthrough

    asked = {name: getattr(arguments, name) for name in ("count", "shots", "seed")}
    given = {name: value for name, value in asked.items() if value is not None}
    if arguments.file is None:
        rules = parse_house_rules(arguments.rules)
        _write(cw.publish.puzzle_sheet(**given, rules=rules), arguments)
        return
    if given or arguments.rules:
        raise cw.CardError("A walkthrough names its own puzzles. Give it no option but -o.")
    refuse_replacing(arguments.file, arguments.output)
    walkthrough = read_walkthrough(arguments.file)
    _name_slips(arguments.file, Opened(walkthrough.source, walkthrough))
    _write(sheet_for(walkthrough), arguments)


def _questions(arguments: Arguments) -> "cw.quiz.QuestionSet":
    refuse_replacing(arguments.file, arguments.output)
    return cw.quiz.load(arguments.file)


def _write(page: "cw.publish.Printable", arguments: Arguments) -> None:
    print(f"Wrote {page.save(arguments.output)}")


def _site(arguments: Arguments) -> None:
    """Build a static site that runs every lesson in the browser."""
    from cardwidgets.publish.site import build_site

    folder = build_site(arguments.folder, arguments.add, on_read=_name_slips)
    print(f"The site is in {folder}")


def _binder_link(arguments: Arguments) -> None:
    """Print the Binder link and badge for a repository."""
    from cardwidgets.publish.binder import binder_link

    link = binder_link(arguments.url, ref=arguments.ref, lesson=arguments.lesson)
    print(link.url, link.badge, sep="\n")


def _allow_any_console() -> None:
    """A Windows pipe has no suits, so there they come out as letters."""

    def plainly(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("cardwidgets", plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII only means that no locale is set, and would lose a teacher's accents.
            stream.reconfigure(
                encoding={"ascii": "utf-8"}.get(stream.encoding), errors="cardwidgets"
            )
