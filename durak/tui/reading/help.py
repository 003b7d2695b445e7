"""Long text, as paragraphs: the help, and the log of a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import Played, View
from durak.text import later, tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.story import story
from durak.tui.keys import BOARD_COMMANDS, TABLE_COMMANDS
from durak.tui.navigation import Topic

BULLET = "•"


class Paragraph(NamedTuple):
    text: str = ""
    term: str = ""
    """Set in the margin, like a key beside what it does."""
    is_heading: bool = False


def heading(text: str) -> list[Paragraph]:
    return [Paragraph(), Paragraph(text, is_heading=True)]


_RULES = (
    (
        later("The aim"),
        later("Get rid of your cards. The last player left holding any is the fool."),
    ),
    (
        later("Trumps"),
        later(
            "The card under the talon sets trumps. A card covers a lower card of its own suit, "
            "and a trump covers any other suit."
        ),
    ),
    (
        later("Leading"),
        later(
            "The leader plays one or more cards of one rank at the next player. In the first "
            "game the lowest trump leads; later the fool deals and the next seat leads."
        ),
    ),
    (later("Defending"), later("Cover every attack card, in any order, or take the whole table.")),
    (
        later("Throwing in"),
        later(
            "When all is covered or taken, the defender's neighbours may add cards of any rank "
            "on the table: six in all at most, and no more than the defender held."
        ),
    ),
    (
        later("After a bout"),
        later(
            "If the defence held, the cards are discarded and the defender leads. One who takes "
            "misses that turn. All draw up to six, the leader first and the defender last."
        ),
    ),
    (
        later("The end"),
        later(
            "Once the talon is empty, a player with no cards is out. If the last players run out "
            "together, or 50 bouts pass with nothing discarded or drawn, the game is drawn."
        ),
    ),
    (
        later("Epaulettes"),
        later(
            "Sixes, or the deck's lowest cards, that the fool takes uncovered in the last bout. "
            "Up to two count. They are an extra shame, and change nothing else."
        ),
    ),
)
_PROGRESS = (
    (
        later("Accuracy"),
        later(
            "From 0 to 100: how near your choices came to the coach's. It measures decisions, "
            "not luck. One game's figure is noisy, so go by the mean of ten."
        ),
    ),
    (
        later("Rating"),
        later(
            "It comes from rated games, and is on the same scale as the levels. R on the first "
            "screen starts one. To give one up, open the menu."
        ),
    ),
    (
        later("Progress"),
        later("P on the first screen or in History shows both, and your costliest mistakes."),
    ),
)
_MOUSE = (
    later(
        "Click a card to play it. If it could do two things, click it again or click its target."
    ),
    later("To mark several cards, right-click them or click the dots below them."),
    later("Every button and every word at the foot of the screen can be clicked."),
)
_BOARD = (
    later(
        "Set up a position, or paste a share code anywhere in the game. You move for every seat, "
        "and see each move's chance from what the mover could know."
    ),
    later(
        "In setting up, type a card's rank and suit, as in 7c, or click it. ? adds an unknown "
        "card, Backspace erases one, and Delete clears the row."
    ),
)


def _topics() -> dict[Topic, list[Paragraph]]:
    board = [
        *heading(tr("Analysis board")),
        *(Paragraph(tr(text), BULLET) for text in _BOARD),
        *(Paragraph(tr(command.explanation), tr(command.shown)) for command in BOARD_COMMANDS),
    ]
    progress = [
        *heading(tr("Progress")),
        *(Paragraph(tr(text), tr(term)) for term, text in _PROGRESS),
    ]
    puzzles = [
        *heading(tr("Puzzles")),
        Paragraph(
            tr(
                "Find the only move that wins, and play on to the end. A wrong move or a hint "
                "fails the puzzle and lowers your puzzle rating. After a wrong move, Enter shows "
                "why it is wrong, and u lets you try again."
            )
        ),
    ]
    return {Topic.BOARD: board, Topic.PROGRESS: progress, Topic.PUZZLES: puzzles}


def help_page(first: Topic | None = None) -> list[Paragraph]:
    topics = _topics()
    return [
        *(topics.pop(first) if first else ()),
        *heading(tr("How to play")),
        *(Paragraph(tr(text), tr(term)) for term, text in _RULES),
        *heading(tr("Keys")),
        *(Paragraph(tr(command.explanation), tr(command.shown)) for command in TABLE_COMMANDS),
        *heading(tr("Mouse")),
        *(Paragraph(tr(text), BULLET) for text in _MOUSE),
        *heading(tr("House rules")),
        *(Paragraph(f"{tr(rule.title)}. {tr(rule.explanation)}", BULLET) for rule in HOUSE_RULES),
        *(paragraph for topic in topics.values() for paragraph in topic),
        *heading(tr("The coach")),
        Paragraph(
            tr(
                "The coach and the bots see only what a player in that seat could know. A chance "
                "is that of not being the fool if everyone plays on strongly, whoever they are: "
                "an even game of two reads 50%, and one of four 75%. A draw counts half."
            )
        ),
    ]


def game_log(view: View, names: Sequence[str]) -> list[Paragraph]:
    paragraphs, bouts, in_bout = [Paragraph()], 0, False
    for event, line in story(view, names):
        if isinstance(event, Played) and not in_bout:
            bouts += 1
            paragraphs += heading(tr("Bout {number}", number=bouts))
        in_bout = isinstance(event, Played)
        paragraphs.append(Paragraph(line))
    return paragraphs
