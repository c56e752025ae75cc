"""Questions from a seed. The same seed gives the whole class the same quiz."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import islice

from cardwidgets.core import seeds
from cardwidgets.core.checks import one_of, true_or_false, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted, suggestion
from cardwidgets.quiz.questions.kinds.find_fault import FindFault
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.lines import question
from cardwidgets.quiz.questions.misconceptions import beliefs_for
from cardwidgets.quiz.questions.question import Kind, Question
from cardwidgets.quiz.questions.random_lines import SHOT_RULES, Difficulty, RandomLines
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet
from cardwidgets.quiz.questions.topics import FOUR_CARD, RULES, TENNIS

_GAMES = {"tennis": TENNIS, "fourcard": FOUR_CARD}
_LINES = {
    Kind.WINS: RandomLines.which_wins,
    Kind.RETURN: RandomLines.find_return,
    Kind.FAULT: RandomLines.find_fault,
    Kind.NEXT: RandomLines.what_next,
    Kind.SCORE: RandomLines.score_round,
}
# Of the eight rules that a hand can test, a match is always a return. This evens that out.
_SHARE_OF_YES = {Kind.RETURN: 3 / 7}
_MOST_TRIES = 2_000
_MOST_REPEATS, _THOROUGH_REPEATS = 5, 400
_PICKY_TRIES = 60


def kinds_for(rule: str) -> tuple[Kind, ...]:
    """The kinds of question that can test a rule."""
    if rule in SHOT_RULES:
        # Where a hand wins by one of these, a smaller part of it is usually a return already.
        by_hand = rule not in ("face-with-number", "ace-with-numbers", "count-before-ace")
        return (Kind.WINS, Kind.FAULT, Kind.RETURN) if by_hand else (Kind.WINS, Kind.FAULT)
    if rule in ("same-shape", "follow-up", "wild", "tie", "same-number"):
        return (Kind.SCORE, Kind.NEXT)
    return (Kind.SCORE,) if rule in ("wild-last", "match-on-the-way") else (Kind.NEXT,)


def generate(
    count: int = 10,
    *,
    seed: seeds.Seed | None = None,
    rule: str | Iterable[str] | None = None,
    difficulty: str = "medium",
    kind: str | Iterable[str] | None = None,
    game: str | None = None,
    rulings: bool = False,
    title: str = "",
) -> QuestionSet:
    """A set of questions, spread evenly over the rules and the kinds that are asked for.

    Args:
        count: How many questions, up to 200. No rule comes twice until each has come once, and
            no question comes twice at all: `rule="coin"` has only one to give.
        seed: A number or text. The same seed and arguments give the same quiz everywhere.
        rule: One name from `quiz.RULES`, or a list of them. By default, every printed rule.
        difficulty: `"easy"` has few cards, `"medium"` more, and `"hard"` has long rallies, larger
            hands and shots that habit gets wrong.
        kind: `"wins"`, `"return"`, `"fault"`, `"next"` or `"score"`, or a list of them.
        game: `"tennis"` or `"fourcard"`. By default, both.
        rulings: Whether to ask about our rulings too. Naming one in `rule` also asks for it.
        title: What the quiz is called.
    """
    count = whole_number("count", count, 1, MOST_QUESTIONS)
    level, seed = one_of("difficulty", difficulty, Difficulty), seeds.check_seed(seed)
    pairs = _pairs(rule, kind, game, rulings=true_or_false("rulings", rulings))
    pairs = seeds.shuffled(pairs, seeds.generator(seed, "quiz"))
    used: Counter[str] = Counter()
    spent: set[tuple[str, Kind]] = set()
    empty: set[tuple[str, Kind]] = set()
    made: list[Question] = []
    while len(made) < count:
        fresh = [pair for pair in pairs if pair not in spent]
        pair = min(fresh or pairs, key=lambda pair: (used[pair[0]], used[pair[1]]))
        new = question_on(*pair, level, seeds.derived_seed(seed, len(made)), avoid=made)
        if new in made and fresh:
            spent.add(pair)  # Some rules, such as the coin, have only the one question.
            continue
        if new in made:  # Five repeats in a row may only have been bad luck.
            for other in sorted(set(pairs) - empty, key=lambda p: (used[p[0]], used[p[1]], p)):
                found = question_on(*other, level, f"{seed} {len(made)}", made, thorough=True)
                if found not in made:
                    pair, new = other, found
                    break
                empty.add(other)
            else:
                break
        made.append(new)
        used.update(pair)
    return QuestionSet(made, title, seed)


def question_on(
    rule: str,
    kind: Kind,
    difficulty: Difficulty,
    seed: seeds.Seed,
    avoid: Collection[Question],
    *,
    thorough: bool = False,
) -> Question:
    """A question on one rule, other than those to `avoid` if there is another."""
    ask = cache(question)  # Where there are few, the same lines keep coming up.
    repeats, repeated = 0, None
    for tries, line in enumerate(islice(lines_on(rule, kind, difficulty, seed), _MOST_TRIES)):
        made = ask(line)
        rulings = (made.mark(answer).ruling for answer in made.answers())
        if made.rule != rule or (RULES[rule].is_printed and any(rulings)):
            continue
        if tries < _PICKY_TRIES and not _suits(made, difficulty):
            continue
        repeats, repeated = repeats + 1, made
        if made not in avoid or repeats == (_THOROUGH_REPEATS if thorough else _MOST_REPEATS):
            return made
    if repeated:
        return repeated
    raise AssertionError(f"No {kind} question on {rule} came up.")


def lines_on(rule: str, kind: Kind, difficulty: Difficulty, seed: seeds.Seed) -> Iterator[str]:
    """Endless lines that might test a rule."""
    random = seeds.generator(seed, rule, kind)
    says_yes = seeds.generator(seed, rule, "yes").random() < _SHARE_OF_YES.get(kind, 0.5)
    while True:
        yield _LINES[kind](RandomLines(random, difficulty, says_yes=says_yes), rule)


def _suits(made: Question, difficulty: Difficulty) -> bool:
    """In a hard pair, habits from other games favour the loser."""
    if difficulty is not Difficulty.HARD or not isinstance(made, WhichWins | FindFault):
        return True
    verdict = made.solution.verdict
    assert verdict is not None
    first, second = verdict.first, verdict.second
    return bool(beliefs_for(first, second) if verdict.is_return else beliefs_for(second, first))


def _pairs(rule: object, kind: object, game: object, *, rulings: bool) -> list[tuple[str, Kind]]:
    """Each rule that is asked for, with each kind of question that is asked for and tests it."""
    kinds = list(Kind) if kind is None else [one_of("kind", k, Kind) for k in _some("kind", kind)]
    games = [name for name in _GAMES.values() if game in (None, name)]
    games = games or [_GAMES[one_of("game", game, _GAMES)]]
    names = [name for name, topic in RULES.items() if topic.is_printed or rulings]
    if rule is not None:
        asked = [_check_rule(name) for name in _some("rule", rule)]
        names = [name for name in RULES if name in asked]
    pairs = [(n, k) for n in names if RULES[n].game in games for k in kinds_for(n) if k in kinds]
    for name in names if rule is not None else ():
        if name not in dict(pairs):
            raise CardError(f"No question of that kind and game tests the rule {quoted(name)}.")
    if not pairs:
        raise CardError("That game has no questions of that kind.")
    return pairs


def _some(name: str, given: object) -> list[object]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [given]
    if items := list(islice(given, MOST_QUESTIONS)):
        return items
    raise CardError(f"{name} cannot be an empty list. Leave it out to get them all.")


def _check_rule(name: object) -> str:
    if isinstance(name, str) and name in RULES:
        return str(name)
    hint = suggestion(name, RULES) if isinstance(name, str) else ""
    raise CardError(f"There is no rule {quoted(name)}.{hint or ' quiz.RULES lists them.'}")
