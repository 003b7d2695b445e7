import pytest
from textual import events

from durak import Record, Rules, Suit
from durak.engine import write_cards
from durak.play.analysis.draft import Draft, Heap
from durak.play.analysis.editor import Editor, Switch
from durak.play.commands import Refused
from durak.records.codes import read_code, write_code
from durak.tui.analysis.editor_screen import EditorScreen
from tests.helpers import ending, play
from tests.tui.scenes import WITH_UNKNOWN_CARDS
from tests.tui.screen import in_event_loop, opening, running

ENDING = ending("7C 10S AH", "8C JS 6D")


@pytest.mark.parametrize("keys", ["7c10sah 8cjs6d", "7n1gnx 8ndg6б", "7♣,1♠,a♥ 8♣j♠6♦"])
def test_cards_are_typed_in_either_language(keys):
    editor = Editor(Draft(Rules()))
    for hand in keys.split():
        for key in hand:
            editor.do_type(key)
        editor.row = editor.next_to_fill
    assert (editor.row, editor.next_to_fill) == (Heap.TALON, Switch.TRUMPS)
    editor.row = editor.next_to_fill
    editor.do_type("h")
    assert (editor.next_to_fill, editor.draft.record().game()) == (None, ENDING)


def test_a_latin_t_is_refused():
    with pytest.raises(Refused, match="1 for a ten"):
        Editor(Draft(Rules())).do_type("t")


def test_a_card_typed_on_a_row_that_holds_none_is_refused():
    editor = Editor(Draft(Rules()))
    editor.row = Switch.TRUMPS
    with pytest.raises(Refused, match="Choose a row"):
        editor.do_type("7")


@in_event_loop
async def test_the_board_calls_every_seat_by_its_whole_name():
    game = play(ending("6C 9S", "7C 8D", "6D", "10S"), "attack 6C", "cover 6C 7C")
    record = Record.from_game(game, ["You", "", "", ""])
    async with running(opening(EditorScreen, record, 1), (160, 45)) as player:
        assert "Player B to move" in player.text and "C Player C" in player.text
        assert "Player A" in player.lines[player.find("▏6♣")[1] - 1]
        await player.press("enter", "end", "g")
        assert "Player A leads 6♣. Player B covers" in player.prose and "You" not in player.text


def test_arrows_pass_over_a_table_that_the_rules_forbid():
    editor = Editor(Draft(Rules(4, teams=True)))
    editor.row = Switch.PLAYERS
    editor.do_change(1)
    assert editor.draft.rules.players == 6


@in_event_loop
async def test_a_position_is_clicked_together_analysed_and_played_on():
    async with running(opening(EditorScreen)) as player:
        for place in ("7♣", "10♠", "A♥", "Go on", "8♣", "J♠", "6♦", "hearts"):
            await player.click(place)
        await player.press("z", "z")
        await player.click("Analyse")
        assert "With best play" in player.text
        await player.press("7", "enter")
        assert "Player B to move" in player.text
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
    async with running(opening(EditorScreen)) as player:
        await player.press("o", "enter")
        assert "no finished game" in player.text
        await player.send(events.Paste(str(path)))
        await player.press("enter")
        assert player.series.game == ENDING


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("9 h", "Enter covers 7♣ with 9♥."),
        ("j c", "Enter covers 7♣ with J♣."),
        ("1 0 c", "Enter covers 7♣ with 10♣."),
        ("l т", "Enter covers 7♣ with Q♣."),
        ("a d", "A♦ does not beat 7♣"),
        ("k s", "K♠ does not beat 7♣"),
        ("k c", "K♣ is not in that hand."),
        ("9 enter", "Now its suit"),
        ("", "Enter takes 1 card."),
    ],
)
@in_event_loop
async def test_an_unknown_card_is_typed_as_in_setting_up(keys, said):
    async with running(opening(EditorScreen, WITH_UNKNOWN_CARDS)) as player:
        await player.press(*keys.split())
        assert (said in player.text, player.moves) == (True, ["attack 7C"])


@pytest.mark.parametrize("by_mouse", [False, True])
@in_event_loop
async def test_after_a_draw_the_known_cards_stay_and_the_board_asks_what_came(by_mouse):
    async with running(opening(EditorScreen, WITH_UNKNOWN_CARDS)) as player:
        await player.press("t")
        hand = "\n".join(player.lines[17:])
        assert all(card in hand for card in ("9♠", "10♦", "K♣", "6♥", "A♥", "1?"))
        assert "What did you draw?" in player.text and "Enter leads 9♠." in player.text
        if by_mouse:
            y = next(y for y, line in enumerate(player.lines) if "♦  6  7" in line)
            await player.click((player.lines[y].rindex("Q"), y))
        else:
            await player.press("q", "d")
        assert write_cards(player.series.view.hand) == "6H 9S 10D QD KC AH"
        assert "What did you draw?" not in player.text


@in_event_loop
async def test_a_button_goes_round_the_lines_that_were_tried():
    async with running(opening(EditorScreen, Record.from_game(ENDING))) as player:
        await player.press("7", "enter", "u", "a", "enter", "u")
        assert "Enter leads A♥." in player.text
        await player.click("v 2 lines")
        assert "Enter leads 7♣." in player.text


@in_event_loop
async def test_the_grid_of_unknown_cards_leaves_room_for_the_prompt_at_a_narrow_round_table():
    draft = Draft(Rules(3, deck=52))
    draft.chosen_trumps = Suit.HEARTS
    for seat in draft.seats:
        draft.add(seat, None)
    async with running(opening(EditorScreen, draft.record()), (128, 34)) as player:
        await player.press("7", "c")
        assert "Enter leads 7♣." in player.text
