"""Tables and puzzles as people name them, in English or Russian: `new 4 hard transfer`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeVar

from durak.bots.levels import BUILT_IN, LEVELS, level_title
from durak.engine import TABLE_SIZES, Rules, excerpt
from durak.lines.typed_moves import words_of
from durak.play.commands import Refused
from durak.play.practice import Exercise
from durak.play.puzzle_themes import THEMES
from durak.player.series import LONGEST_MATCH
from durak.storage.settings import Settings
from durak.text import in_every_language, later, tr
from durak.text.characters import characters
from durak.text.rule_sets import RULE_SETS, RuleSet

T = TypeVar("T")
Phrase = tuple[str, ...]

_MATCH, _ANYONE, _NEIGHBOURS = later("match"), later("anyone"), later("neighbours")
_FAILED, _BLUNDERS = later("failed"), later("blunders")


class NamedTable(NamedTuple):
    """The table that the words after `new` or `rated` ask for."""

    rules: Rules
    bots: tuple[str, ...]
    has_level: bool
    """The words named the opponents."""
    is_match: bool
    limit: int | None
    """The number in `match to 5`, if one is given."""


class _Bot(NamedTuple):
    name: str


def _spellings(text: str, meaning: T) -> dict[Phrase, T]:
    """The text's words in each language, all mapped to `meaning`."""
    return {tuple(words_of(each)): meaning for each in in_every_language(text)}


def _table_words() -> dict[Phrase, int | str | RuleSet | _Bot]:
    known: dict[Phrase, int | str | RuleSet | _Bot] = {(str(size),): size for size in TABLE_SIZES}
    for each in characters().values():
        known |= _spellings(each.name, _Bot(each.name)) | _spellings(each.ru, _Bot(each.name))
    for name, bot in BUILT_IN.items():
        known |= {(name,): _Bot(name)} | _spellings(bot.title, _Bot(name))
    for rule_set in RULE_SETS:
        known |= _spellings(rule_set.title, rule_set)
    for word in (_MATCH, _ANYONE, _NEIGHBOURS):
        known |= _spellings(word, word)
    return known


def _meanings(words: Sequence[str], known: Mapping[Phrase, T]) -> Iterator[T]:
    """What each phrase in the words means, in order. Raises `Refused` at one that is unknown."""
    while words:
        phrases = (tuple(words[:length]) for length in range(len(words), 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in known), None)
        if phrase is None:
            raise Refused(
                tr(
                    "{word} names no table. Say 2 to 6; {levels}; {sets}; anyone or neighbours, "
                    "for who throws in; match, or match to 5.",
                    word=excerpt(words[0]),
                    levels=", ".join(level_title(level).lower() for level in LEVELS),
                    sets=", ".join(tr(each.title).lower() for each in RULE_SETS),
                )
            )
        yield known[phrase]
        words = words[len(phrase) :]


def table_named(words: Sequence[str], settings: Settings) -> NamedTable:
    """The table of the settings, with what the words change. Raises `Refused` or a `Problem`."""
    limit = None
    for at, (word, number) in enumerate(pairwise(words)):
        if word in ("to", "до") and number.isdecimal():
            limit, words = int(number), [*words[:at], *words[at + 2 :]]
            break
    if limit is not None and not 1 <= limit <= LONGEST_MATCH:
        raise Refused(tr("A match is played to a number from 1 to {most}.", most=LONGEST_MATCH))
    said = list(_meanings(words, _table_words()))
    bots = tuple(each.name for each in said if isinstance(each, _Bot))
    sizes = {each for each in said if isinstance(each, int)}
    if len(bots) > 1:
        sizes.add(len(bots) + 1)
    if len(sizes) > 1:
        raise Refused(tr("Name one number of players, and one opponent or one for each seat."))
    rules = settings.rules
    if sets := [each for each in said if isinstance(each, RuleSet)]:
        switches = {name: value for each in sets for name, value in each.switches.items()}
        rules = sets[0]._replace(switches=switches).applied_to(rules)
    for players in sizes:
        keeps_teams = bool(sets) or players in (4, 6)  # teams that were just asked for must fit
        rules = replace(rules, teams=rules.teams and keeps_teams).changed("players", players)
    if _ANYONE in said or _NEIGHBOURS in said:
        rules = rules.changed("anyone_may_throw_in", _ANYONE in said)
    return NamedTable(
        rules, bots or settings.bots, bool(bots), _MATCH in said or bool(limit), limit
    )


def exercise_named(words: Sequence[str]) -> tuple[Exercise, str]:
    """The exercise and the theme, if any, that follow `puzzle`. Raises `Refused`."""
    known: dict[Phrase, tuple[Exercise, str]] = {(): (Exercise.PUZZLE, "")}
    known |= _spellings(_FAILED, (Exercise.RETRY, ""))
    known |= _spellings(_BLUNDERS, (Exercise.BLUNDER, ""))
    for name, theme in THEMES.items():
        known |= _spellings(name, (Exercise.PUZZLE, name))
        known |= _spellings(theme.title, (Exercise.PUZZLE, name))
    without_hyphens = {tuple(w for w in phrase if w != "-"): each for phrase, each in known.items()}
    if found := without_hyphens.get(tuple(word for word in words if word != "-")):
        return found
    titles = [*(tr(theme.title).lower() for theme in THEMES.values()), tr(_FAILED), tr(_BLUNDERS)]
    raise Refused(tr("The themes are: {themes}.", themes="; ".join(titles)))
