"""The text mode has a word for whatever the screen can do.

The test of each screen's snapshot holds its commands to `has_word`.
"""

import pytest

from durak import Rules
from durak.lines.dialogue import WORDS
from durak.lines.menu import MenuDialogue
from durak.lines.review import ReviewDialogue
from durak.lines.table import TableDialogue
from durak.play.modes.lesson import Lesson
from durak.play.modes.match import MatchGame
from durak.play.modes.rated import RatedGame
from tests.helpers import ending, play
from tests.lines.talk import answers, talk
from tests.storage.games import stored

SHORT = ending("7C 9S KC", "8C 10D QS")
DIALOGUES = {
    "TableScreen": TableDialogue,
    "ReviewScreen": ReviewDialogue,
    "TryScreen": ReviewDialogue,
    "ShowScreen": ReviewDialogue,
    "MoveListScreen": ReviewDialogue,
}
"""What stands for each screen. For any other it is the menu."""
WORD_FOR = {
    **dict.fromkeys(["take", "pass", "transfer", "show", "rank", "try_it"], "move"),
    **dict.fromkeys(["deal", "players", "match", "menu"], "new"),
    "pass_all": "skip",
    "take_back": "undo",
    "why_not": "why",
    "show_me": "line",
    "same_deal": "again",
    "key_moment": "moment",
    "next_level": "harder",
    "replace_bot": "replace",
    "ask_for_help": "hint",
    "point_again": "repeat",
    "step": "next",
    "next_mistake": "enter",
    "move_list": "log",
    "other_kind": "progress",
}
"""For the commands whose word is not their own name."""
POINTING = {
    "choose", "suit", "mark", "aim", "point", "change", "press", "select", "page_up", "page_down",
    "more",
}  # fmt: skip
"""These move a cursor or open a menu. By ear, the thing itself is named."""
LEFT_OUT = {
    "EditorScreen": "the analysis board is for the eye",
    "BoardScreen": "the analysis board is for the eye",
    "OpenRecordScreen": "it belongs to the analysis board",
    "HistoryScreen": "`durak history` prints the games, and resume and review take the latest",
    ("ProgressScreen", "statistics"): "`durak history` prints them",
    ("ReviewScreen", "hands"): "it is a picture, and memory tells what could be known",
}


def has_word(screen, command):
    if screen in LEFT_OUT or (screen, command) in LEFT_OUT or command in POINTING:
        return True
    if command == "back" and screen not in DIALOGUES:
        return True  # what a word says needs no closing
    word = WORD_FOR.get(command, command)
    can_be_typed = word in (*WORDS, "move", "enter")
    return can_be_typed and hasattr(DIALOGUES.get(screen, MenuDialogue), f"do_{word}")


@pytest.mark.parametrize("mode", [Lesson, MatchGame, RatedGame])
def test_every_command_of_a_mode_has_a_word(mode):
    assert [each.name for each in mode.commands if not has_word("TableScreen", each.name)] == []


@pytest.mark.parametrize("dialogue", [MenuDialogue, TableDialogue, ReviewDialogue])
def test_whatever_a_dialogue_can_do_has_a_word(dialogue):
    names = {name.removeprefix("do_") for name in dir(dialogue) if name.startswith("do_")}
    assert names - {*WORDS, "move", "enter"} == set()


def test_a_command_with_no_word_is_noticed():
    assert not has_word("TableScreen", "juggle") and not has_word("ReviewScreen", "pass_all")


def test_repeat_says_again_what_the_last_move_brought():
    moved, _, repeated, again = answers(talk(SHORT, "7c", "hand", "repeat", "повтор"))
    assert moved == repeated == again and "covers" in moved[0]


def test_last_says_the_last_bout_that_has_ended():
    game = play(SHORT, "attack 7C", "cover 7C 8C", "pass", "attack QS")
    (told, _), (in_russian, _) = answers(talk(game, "last", "кон"))
    assert told == in_russian and told.startswith("You lead seven of clubs.")
    assert told.endswith("beats off the attack.")


@pytest.mark.parametrize(
    ("line", "rules", "opponents", "is_match"),
    [
        ("new 4 hard transfer", Rules(4, transfer=True), ("counter",) * 3, False),
        ("NEW match no mercy", Rules(limit_by_hand=True, draws=False), ("tactician",), True),
        ("new teams easy", Rules(4, teams=True), ("greedy",) * 3, False),
        ("new 5 anyone novice", Rules(5, anyone_may_throw_in=True), ("novice",) * 4, False),
        ("new Vera Anton", Rules(3), ("counter", "tactician"), False),
        ("новая 3 эксперт переводной матч", Rules(3, transfer=True), ("expert",) * 2, True),
    ],
)
def test_new_deals_at_the_table_that_is_named(line, rules, opponents, is_match):
    talk("--seed 1", line)
    (series,) = stored()
    assert (series.game.rules, series.opponents, bool(series.match)) == (rules, opponents, is_match)


@pytest.mark.parametrize(
    "line",
    [
        "new 7",
        "new 3 4",
        "new 3 teams",
        "new hrad",
        "puzzle nope",
        "rated match",
        "last 2",
        "new match to 0",
    ],
)
def test_a_word_that_is_not_understood_gets_one_line_and_changes_nothing(line, home):
    ((_, question),) = answers(talk(SHORT, line))
    assert "Enter leads" in question and [series.game for series in stored()] == [SHORT]
    assert not (home / "settings.toml").exists()


@pytest.mark.parametrize("theme", ["teams", "two against two", "двое на двое"])
def test_a_puzzle_is_set_by_its_theme_and_an_empty_line_plays_nothing(theme):
    asked, empty = answers(talk("", f"puzzle {theme}", ""))
    assert "your partner" in " ".join(asked) and empty == ["Choose a move first.", asked[-1]]


def test_that_no_failed_puzzle_is_left_is_said_before_the_new_one():
    ((notice, title, *_),) = answers(talk("", "puzzle failed"))
    assert notice.startswith("No failed puzzle is left.") and title.startswith("Puzzle ")


def test_progress_says_the_ratings():
    *_, (rating, _) = answers(talk("", "rated 3 easy", "resign", "resign", "progress"))
    assert rating.startswith("Full table. Rating ") and "1 rated game" in rating


def test_no_word_calls_two_commands():
    words = " ".join(WORDS.values()).split()
    assert len(words) == len(set(words))


@pytest.mark.parametrize(
    ("line", "players", "limit"), [("new 3 match to 5", 3, 5), ("new match 4", 4, 3)]
)
def test_a_matchs_length_follows_the_word_to(line, players, limit):
    talk("--seed 1", line)
    (series,) = stored()
    assert (series.game.rules.players, series.match.limit) == (players, limit)
