"""Help: this screen's keys, the rules of this game, and the principles."""

from __future__ import annotations

from collections.abc import Sequence

from durak.coach.principles import PRINCIPLES
from durak.engine import Rules
from durak.play.analysis.board import Board
from durak.play.commands import USUAL_COMMANDS, Command, Topic
from durak.play.modes.puzzle import PuzzleGame
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.how_to_play import how_to_play
from durak.tui import commands
from durak.tui.menus.menu import yes_or_no
from durak.tui.menus.more import PrinciplesScreen
from durak.tui.reader import BULLET, Paragraph, ReaderScreen, heading

_EXAMPLES = Command(
    "principles", "x", later("Play an example of each principle."), later("principles")
)
_MOUSE = Topic(
    later("Mouse"),
    (
        later(
            "Click a card to play it. If it could do two things, click it again or click its "
            "target."
        ),
        later(
            "To play several cards, right-click them or click the dots below them, then click one."
        ),
        later("Every button and every word at the foot of the screen can be clicked."),
    ),
)
_COACH = Topic(
    later("The coach"),
    (
        later(
            "The coach and the bots see only what a player in that seat could know. A chance "
            "is that of not being the fool if everyone plays on strongly, whoever they are: "
            "an even game of two reads 50%, and one of four 75%. A draw counts half."
        ),
    ),
)
LATER_TOPICS = (
    commands.SET_UP_TOPIC,
    commands.REVIEW_TOPIC,
    commands.EDITOR_TOPIC,
    Board.topic,
    commands.HISTORY_TOPIC,
    commands.PROGRESS_TOPIC,
    PuzzleGame.topic,
    _COACH,
)


class HelpScreen(ReaderScreen):
    def __init__(
        self,
        sitting: Sitting,
        rules: Rules,
        first: Topic | None,
        keys: Sequence[Command] = USUAL_COMMANDS,
    ) -> None:
        """`keys` are those of the table."""
        super().__init__(sitting, tr("Help"), help_page(rules, first, keys))

    @property
    def commands(self) -> Sequence[Command]:
        return *super().commands[:-1], _EXAMPLES, super().commands[-1]

    def do_principles(self) -> None:
        self.go(PrinciplesScreen(self.sitting))


def help_page(
    rules: Rules, first: Topic | None = None, keys: Sequence[Command] = USUAL_COMMANDS
) -> list[Paragraph]:
    page = _section(first) + heading(tr("How to play"))
    page += [Paragraph(text, term) for term, text in how_to_play(rules)]
    page += _section(Topic(later("Keys"), commands=tuple(keys)))
    page += _section(_MOUSE) + heading(tr("House rules"))
    for rule in HOUSE_RULES:
        value = rule.value(rules) if rule.applies(rules) else False
        setting = yes_or_no(value) if rule.is_switch else value
        page.append(Paragraph(f"{tr(rule.title)}: {setting}. {tr(rule.explanation)}", BULLET))
    page += heading(tr("Principles"))
    page += [Paragraph(f"{tr(each.title)}. {tr(each.paragraph)}", BULLET) for each in PRINCIPLES]
    page.append(Paragraph(tr(_EXAMPLES.explanation), _EXAMPLES.keys))
    return page + [line for topic in LATER_TOPICS if topic != first for line in _section(topic)]


def _section(topic: Topic | None) -> list[Paragraph]:
    if topic is None:
        return []
    texts = [Paragraph(tr(text), BULLET) for text in topic.paragraphs]
    keys = [Paragraph(tr(c.explanation), c.button().shown) for c in topic.commands if c.explanation]
    return heading(tr(topic.title)) + texts + keys
