"""The commands of every screen but the table, whose own are in play/commands.py."""

from durak.engine import TABLE_SIZES
from durak.play import commands
from durak.play.commands import BACK, HELP, RANK_KEYS, SUIT_KEYS, Command, Topic
from durak.records.record import MAX_MOVES
from durak.text import later

UNLISTED_HELP = HELP.labelled("")

# Menus and lists

POINT = Command("point", "down up", "", later("choose"), "↑↓", (1, -1))
TAB = Command("point", "tab shift+tab", values=(1, -1))
CHANGE = Command("change", "right left", "", later("change"), "←→", (1, -1))
SELECT = Command("select", "enter", "", later("select"))
PRESS = Command("press", "space")

RATED = Command("rated", "r", later("Play the next game for a rating."))
MATCH = Command("match", "m", later("Play a match: until someone has been the fool three times."))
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
        MATCH,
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
)
DELETE = Command(
    "delete", "delete backspace", later("Delete an unfinished game."), later("delete"), "del"
)
HISTORY_TOPIC = Topic(later("History"), commands=(OTHER_LIST, commands.SAME_DEAL, DELETE, PROGRESS))

OTHER_KIND = Command(
    "other_kind",
    "right left tab shift+tab",
    later("See another kind of game."),
    later("other kind"),
    "←→",
    (1, -1, 1, -1),
)
STATISTICS = Command(
    "statistics", "s", later("See your results by level and by table."), later("results")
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
    commands=(OTHER_KIND, STATISTICS),
)

# Stepping through a game

STEP = Command(
    "step", "right left space", later("Go forward or back a move."), later("step"), "←→", (1, -1, 1)
)
TO_AN_END = Command(
    "step",
    "home end",
    later("Go to the start or to the end."),
    shown="home end",
    values=(-MAX_MOVES, MAX_MOVES),
)
NEXT_MISTAKE = Command(
    "next_mistake",
    "down up",
    later("Go to the next mistake or fine move. ↑ goes to the one before."),
    later("mistake"),
    "↓",
    (1, -1),
)
TRY_IT = Command(
    "try_it",
    "enter w",
    later("Try it: point at any move to see its grade, and play on from it."),
    later("try it"),
)
SHOW_BETTER = commands.SHOW_ME._replace(
    explanation=later("Show me: see the better move played out, as far as its point."),
    label=later("show me"),
)
MORE = Command("more", "tab", later("List the rest of what the review can do."), later("more"))
MOVE_LIST = Command("move_list", "l", later("List the moves, bout by bout, and go to one."))
SUMMARY = Command("summary", "s", later("Read the summary and the mistakes."))
HANDS = Command("hands", "a", later("Show all hands, if the game is over."))
REVIEW_TOPIC = Topic(
    later("Review"),
    commands=(
        STEP,
        TO_AN_END,
        NEXT_MISTAKE,
        TRY_IT,
        SHOW_BETTER,
        commands.LEARN.labelled(later("learn")),
        MORE,
        MOVE_LIST,
        SUMMARY,
        commands.MEMORY.labelled(""),
        HANDS,
        commands.SHARE,
        BACK,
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
