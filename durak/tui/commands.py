"""The commands of every screen but the table, whose own are in play/commands.py."""

from __future__ import annotations

from durak.engine import TABLE_SIZES
from durak.play.commands import (
    BEST_PLAY,
    HELP,
    RANK_KEYS,
    SAME_DEAL,
    SHARE,
    SUIT_KEYS,
    WHY_NOT,
    Command,
    Topic,
)
from durak.records.record import MAX_MOVES
from durak.text import later

BACK = Command("back", "escape", later("Go back."), later("back"), "esc")
CLOSE = BACK.labelled(later("close"))
UNLISTED_HELP = HELP.labelled("")

# Menus and lists

POINT = Command("point", "down up", "", later("choose"), "↑↓", (1, -1))
TAB = Command("point", "tab shift+tab", values=(1, -1))
CHANGE = Command("change", "right left", "", later("change"), "←→", (1, -1))
SELECT = Command("select", "enter", "", later("select"))
PRESS = Command("press", "space")

RATED = Command("rated", "r", later("Play the next game for a rating."))
PROGRESS = Command("progress", "p", later("See your progress."))
LESSON = Command("lesson", "l", later("Take the five-minute lesson."))
SET_UP_TOPIC = Topic(
    later("The first screen"),
    commands=(
        Command("deal", "n", later("Deal a new game.")),
        Command(
            "players",
            " ".join(map(str, TABLE_SIZES)),
            later("Set the number of players."),
            shown="2-6",
            values=TABLE_SIZES,
        ),
        RATED,
        PROGRESS,
        LESSON,
    ),
)

OTHER_LIST = Command(
    "other_list",
    "tab shift+tab right left",
    later("Go between finished and unfinished games."),
    later("other list"),
    values=(1, -1, 0, 0),
)
DELETE = Command(
    "delete", "delete backspace", later("Delete an unfinished game."), later("delete"), "del"
)
HISTORY_TOPIC = Topic(later("History"), commands=(OTHER_LIST, SAME_DEAL, DELETE, PROGRESS))

OTHER_KIND = Command(
    "other_kind",
    "right left tab shift+tab",
    later("See your rating for another kind of game."),
    later("other rating"),
    "←→",
    (1, -1, 1, -1),
)
PROGRESS_TOPIC = Topic(
    later("Progress"),
    (
        later(
            "Accuracy, from 0 to 100, is how near your choices came to the coach's. It measures "
            "decisions, not luck. One game's figure is noisy, so go by the mean of ten."
        ),
        later(
            "One against one, transfer, the full table and teams each have a rating, on the same "
            "scale as the levels. R on the first screen makes the next game rated. To give one "
            "up, open the menu."
        ),
        later("P on the first screen or in History shows both, and your costliest mistakes."),
    ),
    commands=(OTHER_KIND,),
)

# Stepping through a game

STEP_BACK = Command("step", "left", later("Go back a move."), later("back"), "←", (-1,))
STEP_ON = Command("step", "right space", later("Go forward a move."), later("next"), "→", (1, 1))
TO_AN_END = Command(
    "step",
    "home end",
    later("Go to the start or to the end."),
    shown="home end",
    values=(-MAX_MOVES, MAX_MOVES),
)
NEXT_MARK = Command(
    "next_mark",
    "down tab up shift+tab",
    later("Go to the next marked move. ↑ goes to the one before."),
    later("mark"),
    "↓",
    (1, 1, -1, -1),
)
MOVE_LIST = Command("move_list", "l", later("List the moves with their marks, and go to one."))
SECOND_TRY = Command("second_try", "r", later("Try again from this move. Nothing is saved."))
BETTER_LINE = BEST_PLAY._replace(
    explanation=later("See the better move played out, or best play in a solved ending.")
)
REVIEW_TOPIC = Topic(
    later("Review"),
    commands=(
        STEP_BACK,
        STEP_ON,
        TO_AN_END,
        NEXT_MARK,
        MOVE_LIST,
        WHY_NOT,
        BETTER_LINE,
        SECOND_TRY,
        Command("hands", "a", later("Show all hands, if the game is over."), later("hands")),
        Command("play_on", "p", later("Play on from this move."), later("play on")),
        Command("summary", "s", later("Read the summary and the mistakes."), later("summary")),
        Command("board", "b", later("Open this move on the analysis board."), later("board")),
        SHARE.labelled(later("code")),
        CLOSE,
    ),
)

# Setting up a position

UNKNOWN = Command("type", "question_mark", later("Add an unknown card."), "", "?", ("?",))
ERASE = Command("erase", "backspace", later("Erase the last card."), shown="bksp")
OPEN = Command("open", "o", later("Open a share code, a record's file or your last game."))
_TYPED = (*RANK_KEYS, *SUIT_KEYS, "t")
EDITOR_TOPIC = Topic(
    later("Setting up a position"),
    commands=(
        Command(
            "type",
            " ".join(_TYPED),
            later("Add a card: type its rank and suit, or click it."),
            shown="7c",
            values=_TYPED,
        ),
        UNKNOWN,
        Command(
            "step",
            "down tab up shift+tab",
            later("Go to another row."),
            later("row"),
            "↑↓",
            (1, 1, -1, -1),
        ),
        CHANGE._replace(explanation=later("Change a choice, or remove or add an unknown card.")),
        ERASE,
        Command("clear_row", "delete", later("Clear the row."), shown="del"),
        Command(
            "start_afresh", "z", later("Clear everything, or bring it back."), later("clear all")
        ),
        OPEN,
        HELP._replace(keys="f1", shown=""),
        BACK,
    ),
)
