"""A `choice` block: a teacher's own question, its answers, and the replies to them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardwidgets.core.errors import NotationError
from cardwidgets.core.text import INVISIBLE, check_caption, same_name, without_bullet
from cardwidgets.core.words import quoted
from cardwidgets.walkthrough.lines import Fenced, Line
from cardwidgets.walkthrough.model import Block, Example, captioned
from cardwidgets.walkthrough.slips import Slips
from cardwidgets.walkthrough.ticks import ANSWER, KEY, MARKED_RIGHT, OPTION

MOST_ANSWERS = 9  # Each has a number key.
_NEXT_ANSWER = re.compile(r"(?<=[\w?!♣♦♥♠])\s+(?=[-*•] \[[ xX]\] \S)")
# "#1" is a number, and "C#" a word.
_HASH = re.compile(r"(?:^|\s)#(?![0-9])|(?<=\w\w)#(?= [A-Z])")
# Between single spaces it can stand for "number": "the # of faces", "the higher # wins".
_BEFORE_NUMBER = re.compile(
    r"(?:\b(?:the|its|their|your|same|which|what|total)|\b\w+ an?"
    r"|\b(?:high|low|bigg|small|larg)(?:er|est))$",
    re.IGNORECASE,
)
_VERDICT = re.compile(
    r"(?:(?P<yes>yes|yep|yeah|right|correct|exactly|true|good|great|well done|good job|spot on"
    r"|that(?:['’]s| is) (?:right|it|correct))|no|nope|wrong|incorrect|false|not quite|sorry)"
    r"(?:[.!]+(?:\s+|$)|$)",
    re.IGNORECASE,
)
_EXCLAIMS = re.compile(r"[^\s!]+(?: [^\s!]+)?!+(?:\s+|$)")  # A verdict, in any language.


@dataclass(frozen=True)
class Answer:
    """One answer to a teacher's own question. Choosing it is told any `verdict`, and `reply`."""

    text: str
    right: bool
    reply: str
    line: int = field(compare=False)
    verdict: str = ""


@dataclass(frozen=True)
class Choice(Block):
    """A `choice` block."""

    question: str
    answers: tuple[Answer, ...]

    examples = (
        Example(
            "Your own question",
            "Think",
            (
                "Why keep a face card?",
                "- [x] It returns a face cheaply",
                "- [ ] It scores more points  # Every round is worth one point.",
            ),
        ),
    )

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> "Choice":
        return _read(block, slips)

    def told(self) -> Iterator[str]:
        yield self.question
        for answer in self.answers:
            reply = f"{answer.verdict} {answer.reply}".strip()
            yield captioned(f"[{'x' if answer.right else ' '}] {answer.text}", reply)


BLOCK = Choice


def _read(block: Fenced, slips: Slips) -> Choice:
    known = len(slips)
    asking: list[Line] = []
    answers: list[Answer] = []
    ticks: list[str] = []
    for line in _parted(_with_boxes(block.lines)):
        with slips.at(line.number):
            if match := ANSWER.fullmatch(line.whole):
                ticks.append(match["tick"] or match["box"] or "")
                answers.append(_answer(match["words"], bool(ticks[-1]), line.number))
            elif answers:
                answers[-1] = _with_reply(answers[-1], line)
            elif line.whole.endswith("?"):
                asking.append(line._replace(whole=without_bullet(line.whole)))
            elif re.match(r"[-*+•·–—]\s|\[", line.whole):
                raise NotationError('Start an answer with "- [ ]", or a right one with "- [x]".')
            else:
                asking.append(line)
    question = _question(asking, slips)
    if len(slips) == known:
        if not question:
            raise NotationError("Write the question first, above its answers.")
        if not 2 <= len(answers) <= MOST_ANSWERS:
            raise NotationError(f'A question takes 2 to {MOST_ANSWERS} answers, as in "- [ ] No".')
        if not any(answer.right for answer in answers):
            raise NotationError('Mark a right answer with an x, as in "- [x] Yes".')
    settled = _agreeing(_crossed_out(answers, ticks, slips), slips)
    return Choice(block.line, question, tuple(_with_verdict(each, slips) for each in settled))


def _with_boxes(lines: Sequence[Line]) -> Iterator[Line]:
    """A worksheet's `B) Ana`, with a tick after it or `Answer: B` below, as `- [x] Ana`."""
    if any(ANSWER.fullmatch(line.whole) for line in lines):
        yield from lines
        return
    typed = {key[1].strip("*.() ").casefold() for line in lines if (key := KEY.match(line.whole))}
    keys, named = typed | {key[0] for key in typed if OPTION.match(key)}, 0
    for line in lines:
        if (option := OPTION.match(line.whole)) and not line.whole.endswith("?"):
            words, ticks = MARKED_RIGHT.subn("", option[2])
            is_named = bool(keys & {(option[1] or "").casefold(), words.casefold()})
            named += is_named
            yield line._replace(whole=f"[{'x' if ticks or is_named else ' '}] {words}")
        elif not KEY.match(line.whole):
            yield line
    if named > len(typed):
        raise NotationError(
            '"Answer:" fits one answer\'s letter and another\'s words. Use "- [x]".'
        )


def _parted(lines: Iterable[Line]) -> Iterator[Line]:
    """An editor that wraps text may have run several answers together."""
    for line in lines:
        whole = line.whole[1:].lstrip() if INVISIBLE.match(line.whole) else line.whole
        if not (whole.startswith("#") and ANSWER.fullmatch(whole.lstrip("# "))):  # Left out.
            yield from (line._replace(whole=part) for part in _NEXT_ANSWER.split(whole))


def _split(text: str) -> tuple[str, str]:
    """What comes before the `#` that starts a reply, and what follows it."""
    for mark in _HASH.finditer(text):
        before, after = text[: mark.start()], text[mark.end() :]
        is_word = re.match(r" (?:of\b)|[?.,]|$", after) or (
            _BEFORE_NUMBER.search(before[-40:]) and re.match(" [a-z]", after)
        )
        if not is_word or (before.endswith(" ") and before.strip()):
            return before.replace("\\#", "#"), after
    return text.replace("\\#", "#"), ""


def _question(lines: Sequence[Line], slips: Slips) -> str:
    words: list[str] = []
    for line in lines:
        is_alone = len(lines) == 1 or line.whole[1:2].isdigit()
        text, note = _split(line.whole.lstrip("# ") if is_alone else line.whole)
        if line.whole[:1] == "#" and line.whole[1:2].isdigit():
            text = f"#{text}"
        if note:
            slips.mark(
                line.number,
                'Learners are not shown what follows this "#". To show it, write "\\#". '
                'For a note to yourself, write "<!-- note -->".',
            )
        words += text.split()
    return check_caption(" ".join(words))


def _answer(words: str, right: bool, line: int) -> Answer:
    text, reply = map(check_caption, _split(words))
    if not text:
        raise NotationError("This answer has no words.")
    return Answer(text, right, reply, line)


def _with_reply(answer: Answer, line: Line) -> Answer:
    """A reply may start on the line below its answer, and run on over more."""
    starts = line.whole.startswith("#")
    if not starts and not (answer.reply and line.indent and line.whole[0].isalnum()):
        raise NotationError(
            'Start an answer with "- [ ]", or a right one with "- [x]". Start a reply with "#".'
        )
    more = line.whole if line.whole[1:2].isdigit() else line.whole.removeprefix("#")
    return replace(answer, reply=check_caption(f"{answer.reply} {more.strip()}"))


def _crossed_out(answers: list[Answer], ticks: list[str], slips: Slips) -> list[Answer]:
    """Beside a tick, an x may mean "wrong". It does if no box is left empty."""
    crosses = [tick.lower() in ("x", "×", "☒") for tick in ticks[: len(answers)]]
    if len(slips) or not any(crosses) or sum(crosses) == sum(map(bool, ticks)):
        return answers
    if all(ticks):
        return [replace(a, right=not cross) for a, cross in zip(answers, crosses, strict=True)]
    cause = 'Beside a tick, an x could mean right or wrong. Write "[x]" or "[ ]" for every answer.'
    slips.mark(answers[crosses.index(True)].line, cause)
    return answers


def _agreeing(answers: list[Answer], slips: Slips) -> list[Answer]:
    """A learner cannot tell equal answers apart, so if one is right they all are."""
    alike: dict[str, list[Answer]] = {}
    for answer in answers:
        same = alike.setdefault(same_name(answer.text).casefold(), [])
        if same:
            slips.mark(answer.line, f"Line {same[0].line} has this answer already.")
        same.append(answer)
    right = {id(each) for same in alike.values() if any(a.right for a in same) for each in same}
    return [replace(answer, right=id(answer) in right) for answer in answers]


def _with_verdict(answer: Answer, slips: Slips) -> Answer:
    """A reply that opens with "Yes!" or "No." has its own verdict, which must fit the mark."""
    known = _VERDICT.match(answer.reply)
    said = known or (answer.right and _EXCLAIMS.match(answer.reply))
    if not said:
        return answer
    verdict, rest = said[0].strip(), answer.reply[said.end() :]
    if known and bool(known["yes"]) != answer.right:
        slips.mark(
            answer.line,
            f"This answer is marked {'right' if answer.right else 'wrong'}, but its reply says "
            f"{quoted(verdict)}. Change the box, or take that out.",
        )
        verdict = ""
    return replace(answer, reply=rest, verdict=verdict)
