"""Whole games as transcripts. Retake the stored ones with: pytest -k snapshot --retake"""

import re
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from durak import Record
from durak.lines.dialogue import HELP, WORDS
from durak.records.codes import write_code
from durak.storage import settings_file
from durak.text import set_language, tr
from tests.helpers import ending, faulty, play
from tests.lines.talk import answers, enter_until, talk
from tests.storage.games import stored
from tests.tui.screen import in_event_loop, running
from tools.sample_games import random_rules

TRANSCRIPTS = {
    "two.en": "--players 2 --bots greedy --seed 4",
    "four.ru": "--players 4 --anyone-may-throw-in --bots greedy --seed 3 --lang ru",
}
SHORT = ending("7C 9S KC", "8C 10D QS")
ONLY_THE_KING_WINS = ending("QD KH AH", "8H")


def check_against_stored(transcript, name, request):
    path, text = Path(__file__).with_name(f"{name}.txt"), "\n".join(transcript) + "\n"
    if request.config.getoption("retake"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_snapshot_of_a_game(name, request):
    end = "next game" if name.endswith("en") else "следующая партия"
    check_against_stored(talk(TRANSCRIPTS[name], *enter_until(end)), name, request)


@pytest.mark.parametrize(
    ("language", "word", "end"), [("en", "lesson", "game 1"), ("ru", "урок", "партия 1")]
)
def test_snapshot_of_the_lesson(language, word, end, request):
    transcript = talk(f"--lang {language} --seed 2", word, *enter_until(end))
    check_against_stored(transcript, f"lesson.{language}", request)


@pytest.mark.parametrize("seed", range(6))
def test_empty_lines_play_any_table_to_the_next_deal_in_short_turns(seed):
    rules = random_rules(Random(seed))
    flags = [
        f"--deck {value}"
        if name == "deck"
        else f"--{'' if value else 'no-'}{name.replace('_', '-')}"
        for name, value in rules.changes().items()
    ]
    line = f"--players {rules.players} {' '.join(flags)} --seed {seed}"
    turns = answers(talk(line, *enter_until("game 2", 2000)))
    assert [series.game.rules for series in stored(finished=True)] == [rules]
    assert fmean(len(turn) <= 3 for turn in turns[:-2]) > 0.8


@pytest.mark.parametrize(
    "junk",
    [
        "xyzzy",
        "7",
        "?",
        "...",
        "6d",
        "cover",
        "hand 7c",
        "1",
        "\x1b[A",
        "\0",
        "7c" * 10**5,
        "é" * 99,
    ],
    ids=lambda junk: ascii(junk[:9]),
)
def test_bad_input_plays_nothing_and_gets_one_line_and_the_question(junk):
    transcript = talk(SHORT, junk)
    ((why, question),) = answers(transcript)
    assert (question, len(why) < 120) == (transcript[-4], True)
    assert stored()[0].game == SHORT


def test_questions_are_answered_and_play_nothing():
    game = play(ending("7C 7D 9S", "8C 10D QS 6H"), "attack 7C 7D", "cover 7C 8C")
    told = answers(talk(game, "hand", "СТОЛ", "seats", "talon", "memory", "moves", "log"))
    assert [turn[0] for turn in told[:6]] == [
        "You hold diamonds: ten; spades: queen; hearts, trumps: six.",
        "Open: seven of diamonds. Covered: seven of clubs by eight of clubs. Room for 2 more.",
        "Nikolai, 1 card, leads.",
        "Trumps are hearts. The talon is empty.",
        "Nikolai holds spades: nine.",
        "Cover seven of diamonds with six of hearts; "
        "cover seven of diamonds with ten of diamonds; take.",
    ]
    assert "You cover seven of clubs with eight of clubs." in " ".join(told[6])
    assert stored()[0].game == game


def test_an_ambiguous_line_is_asked_about_and_a_number_settles_it():
    game = play(ending("7C 7S 6D", "8C 9H 7H KS", transfer=True), "attack 7C")
    asked, _, played, stale = answers(talk(game, "7h", "two", "2", "2"))
    assert "You may transfer." in asked[-1] and "needs its suit" in stale[0]
    assert asked[0].endswith("with seven of hearts; 2, transfer with seven of hearts.")
    assert played[0].startswith("You transfer with seven of hearts.")


def test_a_hint_is_what_enter_then_plays_and_undo_takes_it_back():
    hint, why, line, played, undone = answers(
        talk(ONLY_THE_KING_WINS, "hint", "why qd", "line", "", "undo")
    )
    assert hint[-1].endswith("Enter leads king of hearts.") and why[0].startswith("Blunder")
    assert line[0].startswith("You lead king of hearts.") and "takes" in played[0]
    assert undone[0] == "Taken back. The table is empty."
    (series,) = stored()
    assert (series.game, series.hinted, series.took_back) == (ONLY_THE_KING_WINS, True, True)


def test_the_tutor_stops_a_bad_move_once(home):
    home.mkdir()
    settings_file().write_text("tutor = true")
    stopped, played = answers(talk(ONLY_THE_KING_WINS, "qd", ""))
    assert stopped[0].startswith("Tutor:") and "anyway" in stopped[-1]
    assert "covers queen of diamonds" in " ".join(played)


@in_event_loop
async def test_a_game_begun_in_one_mode_goes_on_in_the_other():
    talk("--players 3 --seed 1", "", "")
    (begun,) = stored()
    async with running() as player:
        await player.press("enter")
        assert player.series.game == begun.game
        await player.press("enter")
        went_on = player.series.game
    resumed = talk("", "")
    assert "resumes" in resumed[1] and [series.game for series in stored()] == [went_on]


def test_a_rated_game_has_no_help_and_is_given_up_only_when_asked_twice():
    told = answers(talk("", "rated easy", "hint", "undo", "resign", "hand", "resign", "resign"))
    assert told[0][0] == "One against one, Rating 1000 ± 500. A win: +119. A loss: -119."
    assert "rated game 1" in told[0][2] and "Easy" in told[0][2]
    assert told[1][0] == told[2][0] == "A rated game has no hints or take-backs."
    assert "Type resign again" in told[5][0]
    assert [(series.rated, series.gave_up) for series in stored(finished=True)] == [(True, True)]


def test_rated_plays_the_table_of_the_flags_or_says_why_not():
    assert "cannot be rated: deck of 52" in answers(talk("--deck 52", "rated"))[0][0]
    assert answers(talk("--teams --bots novice", "rated"))[0][0].startswith("Teams, Rating 1000")
    assert [(each.rated, each.opponents) for each in stored()] == [(True, ("novice",) * 3)]


def test_a_rated_game_ends_with_the_rating():
    assert re.search(
        r"Rating \d+ ± \d+ \([+-]\d+\)", talk("", "rated", *enter_until("next game"))[-2]
    )


@pytest.mark.parametrize(("theme", "others"), [("", 1), ("--theme three", 2), ("--theme teams", 3)])
def test_puzzles_are_solved_by_following_the_hints(theme, others):
    transcript = talk(f"puzzle --seed 1 {theme}", "hint", *["hint", ""] * 8)
    start = transcript[: transcript.index("> hint")]
    assert any(line.startswith("Only one move") for line in start)
    assert " ".join(start).count(" holds ") == others
    assert "lowers your rating" in answers(transcript)[0][0]
    assert any(line.startswith("You got there in the end.") for line in transcript)


def test_a_review_goes_to_the_mistake_and_play_goes_on_from_there():
    code = write_code(Record.from_game(play(ONLY_THE_KING_WINS, "attack QD", "cover QD 8H")))
    shown, other, _ = answers(talk(f"review {code}", "", "kh", "play"))
    assert shown[0].startswith("Move 1. Blunder: lead queen of diamonds")
    assert "is best" in other[0] and stored()[0].game == ONLY_THE_KING_WINS


def test_a_review_leads_back_to_the_result():
    *_, back = answers(talk(ending("AH", "8C 9S"), "", "review", ""))
    assert back == ["Type review to go over it. Enter deals the next game."]


def test_a_plug_in_that_fails_or_hangs_gives_up_its_seat(monkeypatch):
    monkeypatch.setattr("durak.lines.table.SLOW_BOT_SECONDS", 0.3)
    start = f"--from {write_code(Record.from_game(SHORT))} --bots"
    assert "takes over the seat" in " ".join(talk(f"{start} {faulty('Raises')}", ""))
    slow, replaced = answers(talk(f"{start} {faulty('Sleeps')}", "", "replace"))
    assert "slow to answer" in slow[-1] and "takes over the seat" in " ".join(replaced)


def test_a_name_cannot_steer_the_terminal(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(Record.from_game(SHORT, ["You", "\x1b[2J\n\x9b♠"]).to_json())
    assert "?[2J??spades covers" in " ".join(talk(f"--from {path}", ""))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_help_names_the_words_that_work_at_the_table(language):
    set_language(language)
    said = set(
        " ".join(map(tr, HELP)).lower().translate(dict.fromkeys(map(ord, ",;.:"), " ")).split()
    )
    unsaid = {name for name, words in WORDS.items() if said.isdisjoint(words.split())}
    offered_where_they_work = {"replace", "next", "back", "play", "moment", "harder", "summary"}
    assert unsaid <= offered_where_they_work


def test_giving_up_is_answered_with_the_loss_and_the_new_rating():
    *_, (loss, _) = answers(talk("", "rated easy", "resign", "resign"))
    assert loss == "You gave this game up, and it counts as a loss. Rating 881 ± 410 (-119)."


def test_mistakes_are_found_again_by_ear_and_an_empty_line_plays_nothing():
    code = write_code(Record.from_game(play(ONLY_THE_KING_WINS, "attack QD", "cover QD 8H")))
    asked, empty, wrong, _, right, back = answers(
        talk(f"review {code}", "learn", "", "ah", "", "kh", "")
    )
    assert "Here you chose to lead queen of diamonds. Find a better move." in asked
    assert empty[0] == "Choose a move first." and "king" not in " ".join(wrong)
    assert "is best" in " ".join(right) and back == ["Enter goes on to move 1."]
