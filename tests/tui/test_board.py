import pytest
from textual import events

from durak import Record, Rules
from durak.play.analysis.draft import Draft, Heap
from durak.play.table import Refused
from durak.records.codes import read_code, write_code
from durak.tui.analysis.editor import Editor, Switch
from durak.tui.app import DurakApp
from tests.helpers import ending, play
from tests.tui.screen import in_event_loop, running

ENDING = ending("7C 10S AH", "8C JS 6D")


@pytest.mark.parametrize("keys", ["7c10sah 8cjs6d", "7n1gnx 8ndg6б", "7♣,1♠,a♥ 8♣j♠6♦"])
def test_cards_are_typed_in_either_language(keys):
    editor = Editor(Draft(Rules()))
    for hand in keys.split():
        for key in hand:
            editor.type(key)
        editor.row = editor.next_to_fill
    assert editor.row is Switch.TRUMPS
    editor.type("h")
    assert (editor.next_to_fill, editor.draft.record().game()) == (None, ENDING)


def test_a_latin_t_is_refused():
    with pytest.raises(Refused, match="1 for a ten"):
        Editor(Draft(Rules())).type("t")


def test_full_hands_lead_on_to_the_talon():
    editor = Editor(Draft(Rules()))
    for editor.row in (0, 1):
        editor.paste("? " * 6)
    assert editor.next_to_fill is Heap.TALON


def test_arrows_pass_over_a_table_that_the_rules_forbid():
    editor = Editor(Draft(Rules(4, teams=True)))
    editor.row = Switch.PLAYERS
    editor.change(1)
    assert editor.draft.rules.players == 6


@in_event_loop
async def test_a_position_is_clicked_together_analysed_and_played_on():
    async with running(DurakApp.open_analysis) as player:
        for place in ("7♣", "10♠", "A♥", "Go on", "8♣", "J♠", "6♦", "hearts"):
            await player.click(place)
        await player.press("z", "z")
        await player.click("Analyse")
        assert "With best play" in player.text
        await player.press("7", "enter")
        assert "you are Player B" in player.text
        await player.press("escape", "enter", "c")
        assert read_code(player.app.clipboard).game() == play(ENDING, "attack 7C")
        assert player.saved() == []
        await player.press("escape", "o")
        assert (player.series.seat, player.series.replayed) == (1, True)
        assert player.saved()[0].game == play(ENDING, "attack 7C")


@in_event_loop
async def test_a_pasted_code_opens_over_the_game():
    code = write_code(Record.from_game(play(ENDING, "attack 7C")))
    async with running(ending("6C 6S", "7D 7S")) as player:
        table = player.screen
        await player.send(events.Paste(code[:-1]))
        assert player.screen is table
        assert "damaged" in player.text
        for _ in range(2):
            await player.send(events.Paste(f"{code[:20]}\n{code[20:]}"))
        assert "Board 1/1" in player.screen.table.title
        await player.press("escape", "escape")
        assert player.screen is table


@in_event_loop
async def test_a_file_is_opened_by_name(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(Record.from_game(ENDING).to_json())
    async with running(DurakApp.open_analysis) as player:
        await player.press("o", "enter")
        assert "no finished game" in player.text
        await player.send(events.Paste(str(path)))
        await player.press("enter")
        assert player.series.game == ENDING
