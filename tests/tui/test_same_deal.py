"""Playing a deal again, and Master's plays of it."""

from dataclasses import replace

import pytest
from textual.events import Paste

from durak import Record
from durak.background import never
from durak.cli import main
from durak.play.same_deal import MastersPlays
from durak.records.codes import write_code
from durak.tui.history import HistoryScreen
from durak.tui.menus.at_the_table import SameDealScreen
from tests.helpers import ending
from tests.lines.talk import answers, talk
from tests.storage.games import store_all, stored
from tests.tui.scenes import LOST_SERIES
from tests.tui.screen import FIRST_SCREEN, at, in_event_loop, opening, running
from tools.sample_games import finished_series

START = ending("QD KH AH", "8H")
RATED = replace(LOST_SERIES, rated=True, replayed=False, hinted=True)


@pytest.mark.parametrize("way", ["result", "history", "code"])
@in_event_loop
async def test_a_lost_game_shows_what_master_does_and_is_played_again_unrated(way):
    store_all(RATED)
    start = {"result": RATED, "history": opening(HistoryScreen), "code": FIRST_SCREEN}[way]
    async with running(start) as player:
        if way == "code":
            await player.send(Paste(write_code(RATED.record)))
        await player.click("y ")
        assert "Master escapes with these cards 10 times in 10." in player.text
        await player.click("Play it from the start")
        series = player.series
        assert (series.game, series.replayed, series.rated, series.hinted) == (
            START,
            True,
            False,
            False,
        )
        await player.press("k", "enter", "a", "enter", "enter")
        assert "First attempt: the fool. This time: first out." in player.text
        assert "Master escapes with these cards 10 times in 10." in player.text


@in_event_loop
async def test_nothing_is_said_of_a_game_that_is_not_over():
    async with running(START) as player:
        await player.press("y")
        assert "Enter leads" in player.text
    async with running(opening(SameDealScreen, at(START))) as player:
        assert "Master" not in player.text


def test_master_is_the_fool_with_hopeless_cards_and_the_plays_can_be_stopped():
    hopeless = at(ending("6C 7D 8S", "AH"), ["greedy"])
    assert MastersPlays().with_one_more(hopeless, never) == MastersPlays(1, 0)
    assert MastersPlays(3, 2).with_one_more(hopeless, lambda: True) == MastersPlays(3, 2)


@pytest.mark.parametrize(
    ("escapes", "said"), [(0, "0 times"), (1, "1 time "), (21, "7 times"), (29, "9 times")]
)
def test_the_figure_is_certain_only_if_every_play_agreed(escapes, said):
    assert said in MastersPlays(30, escapes).verdict()


def test_the_flag_leaves_the_records_moves_out(capsys):
    game = finished_series(2, 3).game
    talk(f"--from {write_code(Record.from_game(game))} --start --seat {game.history[0].seat}")
    (series,) = stored()
    assert (series.game.start, series.record.moves, series.replayed) == (game.start, (), True)
    with pytest.raises(SystemExit, match="2"):
        main(["--start"])
    assert "--start goes with --from" in capsys.readouterr().err


def test_the_text_mode_has_both():
    *_, figure, replay = answers(talk(START, "qd", "master", "again"))
    assert "10 times in 10" in figure[1] and replay[-1].endswith("Enter leads queen of diamonds.")
