"""The table, by keys and by mouse."""

import re
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import given
from textual import events

from durak import Cover, Pass, Record, Rules, Take, Transfer
from durak.play.chatter import Remark
from durak.play.move_picker import MovePicker, default_move
from durak.player.series import Series
from durak.text import tr
from durak.text.calls import part_of
from durak.text.house_rules import HOUSE_RULES, rule_tags
from durak.text.words import card_name, pass_word
from durak.tui.table.playback import BEAT_SECONDS, animation_steps
from tests.helpers import case, dealt, ending, faulty, games, hoarding, play
from tests.tui.screen import (
    at,
    in_event_loop,
    running,
)
from tools import ROOT
from tools.sample_games import finished_series, random_rules

DEFENDING = play(dealt("10C", "8C JC 6H 7D 7S 8S"), "attack 10C")
MAY_TRANSFER = play(
    dealt("6C", "6H 6D 9C", transfer=True, transfer_in_first_bout=True), "attack 6C"
)


@given(games)
def test_enter_starts_on_the_default_move(states):
    for game in states[:-1:3]:
        view = game.view(game.to_move)
        assert MovePicker(view).move == default_move(view)


@in_event_loop
async def test_cards_that_enter_offers_together_give_way_to_the_players_own_choice():
    async with running(play(dealt("6C 6D 6S", ""), "attack 6C", "take")) as player:
        assert "Enter throws in 6♦ 6♠." in player.text
        await player.press("6")
        assert "Enter throws in 6♠." in player.text


@given(games)
def test_beats_show_the_finished_bout_and_end_on_the_true_view(states):
    for before, after in pairwise(game.view(0) for game in states):
        shown = list(animation_steps(before, after))
        assert shown[-1].after == after
        if not after.table:
            assert shown[0].ends_bout
            assert shown[0].after.bout.cards == after.history[len(before.history) + 1].cards


@pytest.mark.parametrize("seed", range(4))
@in_event_loop
async def test_enter_alone_plays_game_after_game_and_the_fool_deals(seed):
    rules = random_rules(Random(seed))
    async with running(Series.begin(rules, ["tactician"], seed=seed)) as player:
        while "Next game" not in player.text:
            assert player.screen.playback.view.legal_moves != (Pass(),)
            await player.press("enter")
        first = player.series
        assert "next." in player.text
        await player.press("enter")
        second = player.series
        assert "game 2" in player.text
        assert (second.game.start.dealer, second.earlier_fools) == (
            first.game.next_dealer,
            first.tally,
        )
        assert not second.game.start.first_game


@pytest.mark.parametrize(
    ("size", "rules"), [((80, 24), Rules(2, transfer=True)), ((140, 45), Rules(4))]
)
@in_event_loop
async def test_the_mouse_alone_can_make_any_move_of_a_whole_game(size, rules):
    rng = Random(1)
    async with running(Series.begin(rules, ["greedy"], seed=5), size) as player:
        while (view := player.screen.playback.view).result is None:
            move = rng.choice(view.legal_moves[:-1] or view.legal_moves)
            several = len(move.played) > 1 or isinstance(move, Transfer)
            for card in move.played:
                await player.click(card_name(card), button=3 if several else 1)
            if player.screen.playback.view == view and isinstance(move, Cover):
                line = next(
                    y for y, text in enumerate(player.lines) if card_name(move.target) in text
                )
                await player.click((player.lines[line].index(card_name(move.target)), line))
            elif player.screen.playback.view == view:
                await player.click(
                    {Take: "t Take", Pass: f"p {pass_word(view)}", Transfer: "x Transfer"}.get(
                        type(move), "enter "
                    )
                )
            assert player.screen.playback.view.history[len(view.history)].move == move
        await player.click("Next game")
        assert "game 2" in player.text


@in_event_loop
async def test_a_card_that_cannot_be_played_says_why():
    async with running(DEFENDING) as player:
        assert "You defend. Enter covers 10♣ with J♣." in player.text
        await player.press("8", "enter")
        assert "8♣ does not beat 10♣: it is lower." in player.text
        await player.press("7", "enter")
        assert "7♦ does not beat 10♣: wrong suit, and not a trump." in player.text
        await player.press("p")
        assert "The defender must cover or take." in player.text
        await player.press("x")
        assert "does not play with transfers" in player.text
    async with running(play(dealt("6C 6D 9S", "7C"), "attack 6C", "cover 6C 7C")) as player:
        await player.press("9")
        assert "No nine on the table." in player.text


@in_event_loop
async def test_space_marks_several_cards_of_a_rank_and_q_is_the_queen():
    async with running(dealt("QC QD 10S 6C 7C 8C", "")) as player:
        await player.press("q", "space", "1", "space")
        assert "A lead is of one rank." in player.text
        await player.press("q", "q", "space")
        assert "Enter leads Q♣ Q♦." in player.text
        await player.press("enter")
        assert str(player.series.record.moves[0].move) == "attack QC QD"


@in_event_loop
async def test_the_aim_leaves_a_full_defence_and_tab_changes_it():
    async with running(play(dealt("6C 6D", "6H 7C 7S 8S 9S 10S"), "attack 6C 6D")) as player:
        await player.press("6")
        assert "Enter covers 6♦ with 6♥." in player.text
        await player.press("tab")
        assert "Enter covers 6♣ with 6♥." in player.text


@pytest.mark.parametrize(("key", "move"), [("enter", "cover 6C 6H"), ("x", "transfer 6H")])
@in_event_loop
async def test_the_player_chooses_between_a_cover_and_a_transfer(key, move):
    async with running(MAY_TRANSFER) as player:
        await player.click("6♥")
        assert player.series.game == MAY_TRANSFER
        await player.press(key)
        assert str(player.series.record.moves[1].move) == move


@pytest.mark.parametrize("key", ["t", "T", "shift+t", "е", "Е"])
@in_event_loop
async def test_letter_keys_work_with_caps_lock_and_in_the_russian_layout(key):
    async with running(DEFENDING) as player:
        await player.press(key)
        assert player.series.record.moves[1].move == Take()


@in_event_loop
async def test_a_forced_take_is_asked_for():
    async with running(play(dealt("AC", "6D 7D 8D 9D 10D JD"), "attack AC")) as player:
        assert "You cannot beat A♣. Enter takes 1 card." in player.text


@in_event_loop
async def test_a_key_during_the_bots_moves_skips_the_wait_and_plays_nothing(monkeypatch):
    monkeypatch.setattr("durak.tui.table.playback.BEAT_SECONDS", {"slow": 3600})
    async with running(dealt("6C 6D 7D", "7C"), speed="slow") as player:
        await player.press("enter", wait=False)
        late = events.Key("enter", None)
        await player.press("enter")
        player.app.post_message(late)
        await player.settle()
        assert [str(m.move) for m in player.series.record.moves] == [
            "attack 6C",
            "cover 6C 7C",
        ]


@in_event_loop
async def test_a_player_who_is_out_may_skip_to_the_result(monkeypatch):
    monkeypatch.setattr("durak.tui.table.playback.BEAT_SECONDS", {"slow": 3600})
    monkeypatch.setattr("durak.tui.table.playback.CEREMONY_BEATS", 0)
    game = play(ending("6C", "7C 8D 9D", "10S JS"), "attack 6C", "cover 6C 7C", "pass")
    async with running(
        replace(at(game), seat=0, bots=("", "greedy", "greedy")), speed="slow", wait=False
    ) as player:
        assert "You are out. Enter skips to the result." in player.text
        await player.press("enter")
        assert "is the fool!" in player.text


@pytest.mark.parametrize("bot", ["Raises", "Cheats", "Exits", "Absent", "Spells", "Cancels"])
@in_event_loop
async def test_a_built_in_takes_over_from_a_faulty_plug_in(bot):
    async with running(at(dealt("6C", ""), [faulty(bot)])) as player:
        await player.press("enter")
        assert f"faulty.py:{bot}" in player.prose.replace(" ", "")
        assert "tactician takes over" in player.prose
        assert player.series.bots == ("", "tactician")


@in_event_loop
async def test_a_hint_selects_the_move_gives_a_reason_and_marks_the_game():
    async with running(dealt("6H 7H 8H 9H 10H 6C", "")) as player:
        await player.press("1", "h")
        headline = player.screen.state.decision.hint.headline
        assert headline.startswith("Lead 6♣: ") and headline in player.prose
        assert "%" in player.text
        assert "Enter leads 6♣." in player.text
        assert player.saved()[0].hinted


@pytest.mark.parametrize("how", ["u", "backspace", "г", "click"])
@in_event_loop
async def test_a_move_is_taken_back_by_key_or_click(how):
    async with running(ending("7C 9S KC", "8C 10D QS")) as player:
        before = player.text
        await player.press("enter")
        await (player.click("u undo") if how == "click" else player.press(how))
        assert player.text == before
        assert player.saved()[0].took_back
        await player.press("u")
        assert "There is no move to take back." in player.text


@pytest.mark.parametrize("bot", ["greedy", faulty("Sleeps")], ids=["moving cards", "thinking"])
@in_event_loop
async def test_a_take_back_works_while_others_move(monkeypatch, bot):
    async with running(at(ending("7C 9S KC", "8C 10D QS"), [bot])) as player:
        before = player.text
        if bot == "greedy":
            monkeypatch.setitem(BEAT_SECONDS, "instant", 3600)
        await player.press("enter", wait=False)
        await player.until(lambda: player.screen.playback.step or "You lead" in player.text)
        await player.press("u")
        assert (player.text, player.series.record.moves) == (before, ())


@in_event_loop
async def test_there_is_no_take_back_once_there_is_a_result_even_before_it_is_shown(monkeypatch):
    async with running(play(ending("7C", "8C 6S"), "attack 7C")) as player:
        monkeypatch.setitem(BEAT_SECONDS, "instant", 3600)
        await player.press("enter", "u", wait=False)
        assert player.series.game.result
        assert "fool!" not in player.text and "over" not in player.lines[0]


@in_event_loop
async def test_a_bot_that_hangs_is_named_and_can_be_replaced(monkeypatch):
    monkeypatch.setattr("durak.tui.table.playback.SLOW_BOT_SECONDS", 0)
    async with running(at(ending("7C 9S KC", "8C 10D QS"), [faulty("Sleeps")])) as player:
        await player.press("enter", wait=False)
        await player.until(lambda: "Anton (faulty.py:Sleeps) is slow to answer." in player.text)
        await player.click("Replace the bot")
        assert "tactician takes over" in player.prose
        assert "Anton covers 7♣" in player.text


@in_event_loop
async def test_the_memory_panel_shows_where_the_cards_are():
    async with running(case("five-players").game()) as player:
        await player.press("m")
        assert "6 7 8 9 10 J Q K A" in player.text
        assert all(entry in player.text for entry in ("A Artem", "T Anton", "N Nikolai"))
        assert "♦ N N ● ●  N ? ? ? ?" in player.text
        assert "♥ ○ T N ?  ? ? ? ● ?" in player.text


@in_event_loop
async def test_the_log_scrolls_back_to_the_deal():
    async with running(hoarding()) as player:
        await player.press("g")
        assert "lowest trump" not in player.text
        await player.press("home")
        assert "lowest trump" in player.text


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 35), (140, 45)])
@pytest.mark.parametrize("cards", [12, 19, 26, 35, 51])
@in_event_loop
async def test_no_card_of_a_large_hand_is_hidden(cards, size):
    game = hoarding(cards=cards)
    async with running(game, size) as player:
        below_buttons = "\n".join(player.lines[player.find("t Take")[1] + 1 :])
        assert [card for card in game.hands[0] if card_name(card) not in below_buttons] == []


@pytest.mark.parametrize("language", ["en", "ru"])
@in_event_loop
async def test_six_seats_six_pairs_and_every_rule_fit_the_smallest_screen(language):
    rules = {rule.name: not rule.value(Rules()) for rule in HOUSE_RULES if rule.is_switch}
    rules["deck"] = 52
    game = ending("10C 10D JS QH", "JC JD QC QD QS KH", "10S JH AC", "2C", "3C", "4C", **rules)
    game = play(game, "attack 10C 10D", "cover 10C JC", "cover 10D QD", "attack JS QH")
    game = play(game, "attack 10S JH")
    game = play(game, "cover JS QS", "cover QH KH")
    async with running(game, language=language, show_memory=True) as player:
        assert len(game.bout.table) == 6
        felt = "\n".join(player.lines[5:11])
        assert [card for card in game.bout.cards if card_name(card) not in felt] == []
        assert "…" not in player.text
        heading = " ".join(player.lines[:2])
        left_out = [tag for tag in rule_tags(game.rules) if tag not in heading]
        assert left_out == rule_tags(game.rules)[-len(left_out) :]
        assert heading.rstrip().endswith(f", +{len(left_out)}")
        assert player.text.count({"en": "partner", "ru": "партнёр"}[language]) == 2


@in_event_loop
async def test_names_stay_text():
    names = ["a", "[red]x[/", "\x1b[31m", "漢字漢字漢字漢字漢字", "e\u0301♠"]
    async with running(at(case("five-players").game(), names=names)) as player:
        assert "[red]x[/" in player.text
        assert "\x1b" not in player.text
        strips = player.strips
        assert {sum(segment.cell_length for segment in strip) for strip in strips} == {80}


@in_event_loop
async def test_a_small_window_says_so_ignores_keys_and_carries_on_when_it_grows():
    async with running(DEFENDING, (60, 20)) as player:
        await player.press("enter")
        assert "too small: 60x20" in player.text
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert "Enter covers 10♣ with J♣." in player.text


@in_event_loop
async def test_a_hint_between_two_clicks_does_not_play_in_the_players_place():
    async with running(MAY_TRANSFER) as player:
        press = player.mouse(events.MouseDown, "6♥")
        await player.send(events.Key("h", "h"), press)
        await player.click("6♥")
        assert player.series.game == MAY_TRANSFER


@in_event_loop
async def test_resuming_the_game_on_the_table_from_history_does_not_double_it(monkeypatch):
    async with running(dealt("6C", "")) as player:
        monkeypatch.setitem(BEAT_SECONDS, "instant", 3600)
        await player.press("enter", "escape", wait=False)
        monkeypatch.setitem(BEAT_SECONDS, "instant", 0)
        for words in ("History", "Unfinished games"):
            await player.click(words, wait=False)
        await player.until(lambda: "2 players" in player.text)
        await player.click("2 players")
        assert len(player.moves) > 1
        assert len(player.saved()) == 1


@in_event_loop
async def test_a_losing_partner_who_went_out_keeps_their_place_in_the_result():
    ended = (finished_series(seed, 4, teams=True) for seed in range(50))
    series = next(s for s in ended if {*s.game.result.out} & {*s.game.result.fools})
    async with running(series) as player:
        assert all(place in player.text for place in ("1st", "2nd", "3rd"))
        assert "h hint" not in player.text


@in_event_loop
async def test_an_empty_hand_that_is_still_in_the_game_is_counted():
    async with running(play(ending("6C", "7C 8D"), "attack 6C")) as player:
        assert player.lines[player.find("leads  ")[1] - 1].split() == ["0"]


@pytest.mark.parametrize(("keys", "move"), [("space", "transfer 6H"), ("space 9", "cover 6C 9C")])
@in_event_loop
async def test_enter_transfers_marked_cards_until_the_cursor_leaves_their_rank(keys, move):
    async with running(MAY_TRANSFER) as player:
        await player.click("6♥")
        await player.press(*keys.split())
        assert ("Enter transfers with 6♥." in player.text) == move.startswith("transfer")
        await player.press("enter")
        assert str(player.series.record.moves[1].move) == move


@in_event_loop
async def test_the_memory_key_brings_back_the_panel_that_a_hint_hid():
    async with running(DEFENDING) as player:
        await player.press("m", "h")
        assert "unseen" not in player.text
        await player.press("m")
        assert "unseen" in player.text and "A Anton" in player.text


@in_event_loop
async def test_a_double_click_plays_one_card():
    game = Record.from_json((ROOT / "tests" / "faults" / "double-click.json").read_text()).game()
    async with running(game) as player:
        x, y = player.find("7♣")
        place = x + 4, y + 2  # 7♠ slides under it
        first, second = (player.mouse(events.MouseDown, place) for _ in range(2))
        await player.send(first)
        await player.send(second, at_once=True)
        assert [move for move in player.moves if move.startswith("attack")] == ["attack 7C"]
        await player.click(place)
        assert "attack 7S" in player.moves


@in_event_loop
async def test_a_double_click_in_a_menu_does_not_reach_the_next_screen():
    async with running() as player:
        place = player.find("Rules…")
        second = [player.mouse(kind, place) for kind in (events.MouseDown, events.MouseUp)]
        await player.click(place)
        before = player.text
        await player.send(*second, at_once=True)
        assert "House rules" in before and player.text == before


@pytest.mark.parametrize("key", ["left_shift", "shift+right_control", "caps_lock", "num_lock"])
@in_event_loop
async def test_a_modifier_alone_is_no_key(monkeypatch, key):
    async with running(ending("7C 9S KC", "8C 10D QS")) as player:
        monkeypatch.setitem(BEAT_SECONDS, "instant", 3600)
        await player.press("enter", key, wait=False)
        assert not player.screen.pace.hurried.is_set()


@pytest.mark.parametrize("remarks", [True, False])
@in_event_loop
async def test_epaulettes_get_a_moment_and_a_remark_that_can_be_switched_off(remarks):
    async with running(ending("6C 6S", "7D 9D"), remarks=remarks) as player:
        await player.press("space", "right", "space", "enter")
        assert "Epaulettes from you: 6♣ 6♠" in player.text
        assert ('Anton: "' in player.text) == remarks


@in_event_loop
async def test_players_who_draw_share_a_place():
    async with running(ending("6C", "7C", "")) as player:
        await player.press("enter")
        assert (player.text.count("  draw  "), player.text.count("1st")) == (2, 1)


@in_event_loop
async def test_the_attacker_who_ends_a_bout_says_done_at_their_seat(monkeypatch):
    async with running(play(ending("6C 9S", "7C 8D"), "attack 6C")) as player:
        monkeypatch.setitem(BEAT_SECONDS, "instant", 0.001)
        monkeypatch.setattr("durak.tui.table.playback.FINISHED_BOUT_BEATS", 1e9)
        await player.press("enter", wait=False)
        await player.until(lambda: "Beaten." in player.text)
        assert player.lines[player.find("Anton · Easy")[1] + 2].strip() == '"Done"'


MAY_SHOW = play(ending("7S 8D", "7H 9C JC", transfer=True, transfer_by_showing=True), "attack 7S")


@pytest.mark.parametrize("how", ["s", "h enter", "click"])
@in_event_loop
async def test_a_trump_is_shown_by_key_hint_or_button(how):
    async with running(MAY_SHOW) as player:
        await (player.click("s Show 7♥") if how == "click" else player.press(*how.split()))
        assert player.moves[1] == "show 7H"
        assert "You transfer by showing 7♥." in player.text or player.series.game.result


@in_event_loop
async def test_an_outage_shows_in_the_heading_until_it_ends(monkeypatch):
    monkeypatch.setattr("durak.storage.saver.RETRY_SECONDS", 0.01)
    async with running(ending("7C 9S KC", "8C 10D QS")) as player:
        with monkeypatch.context() as broken:
            broken.setattr("durak.storage.games.GameStore.save", lambda store, game: 1 / 0)
            await player.press("enter")
            await player.until(lambda: "not being saved" in player.text)
            assert "not saved yet" in player.screen.query_one("Easel").canvas.strip(0).text
        await player.until(lambda: "works again" in player.text)
        assert "not being saved" not in player.text
        await player.click("works again")
        assert "Durak" in player.lines[0] and "not saved" not in player.text


@pytest.mark.parametrize(("anyone", "seats"), [(False, 1), (True, 0)])
@in_event_loop
async def test_a_seat_says_that_it_may_throw_in_only_if_not_all_may(anyone, seats):
    hands = "6C 9S", "7C 8D JS", "6D", "10S"
    async with running(play(ending(*hands, anyone_may_throw_in=anyone), "attack 6C")) as player:
        assert player.text.count("may throw in") == seats


def test_a_seat_with_no_cards_is_not_said_to_throw_in():
    game = play(ending("6C 9S", "7C 8D JS", "6D", "10S"), "attack 6C", "cover 6C 7C", "pass")
    assert part_of(game.view(1), 2) == "may throw in"
    assert part_of(play(game, "attack 6D").view(1), 2) == ""


@in_event_loop
async def test_a_remark_gives_way_to_later_moves():
    game = play(ending("6C 7D 9S KS", "7C 8D 10S AS"), "attack 6C")
    async with running(game) as player:
        shown = player.screen.playback
        shown.remark = Remark(0, "Well now", len(shown.view.history))
        await player.press("right")
        assert player.find("Well now")[1] == player.find("Anton leads 6♣.")[1] + 1
        await player.click("t Take")
        assert "Well now" not in player.text
        shown.remark = Remark(0, "Well now", len(shown.view.history) - 1)
        await player.press("right")
        assert player.find("Well now")[1] == player.find("Anton leads")[1] - 1


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(80, 24), (128, 30)])
@in_event_loop
async def test_every_choice_that_a_hint_shows_is_whole(language, size, monkeypatch):
    monkeypatch.setattr("durak.coach.advice.Advice.headline", lambda *_: "reason " * 14)
    game = play(
        ending("10C 10D 10S JD JS JH 6H", "JC QD QS KC KD KS AC"), "attack 10C", "cover 10C JC"
    )
    async with running(game, size, language=language) as player:
        await player.press("h")
        hint = player.screen.state.decision.hint
        if size[0] == 80:
            assert any(
                ranking + " " + tr("You may throw in.") in player.prose for ranking in hint.rankings
            )
        else:
            panel = " ".join(" ".join(line[90:-2] for line in player.lines[20:]).split())
            assert "…" not in panel and hint.options[0][1] in panel


@in_event_loop
async def test_without_draws_the_result_says_why_an_empty_hand_is_the_fool():
    async with running(ending("6C", "7C", draws=False)) as player:
        await player.press("enter")
        assert "Anton is the fool!" in player.text and "the last card played loses" in player.text


@in_event_loop
async def test_a_click_on_one_card_of_a_marked_pair_plays_the_pair():
    async with running(ending("7C 7D KS", "8C 8D 9S")) as player:
        for card, button in (("▏7♣", 3), ("▏7♦", 3), ("▏7♣", 1)):
            await player.click(card, button)
        assert player.moves[0] == "attack 7C 7D"


THROWING_ON = play(
    ending("6C 6H 7H KS", "7C 8D 9D AS", "6D 8S 10S", anyone_may_throw_in=True),
    "attack 6C",
    "cover 6C 7C",
)


@in_event_loop
async def test_one_key_passes_for_the_rest_of_the_bout_and_no_longer():
    async with running(THROWING_ON) as player:
        await player.click("z Pass all")
        first_bout = player.moves[: player.moves.index("attack 8S") + 3]
        assert first_bout.count("pass") >= 2 and "attack 6D" in first_bout
        assert player.series.view.bout.number > THROWING_ON.bout.number
        while len(player.moves) > 2:
            await player.press("u")
        assert (player.series.game, "You may throw in." in player.text) == (THROWING_ON, True)


@in_event_loop
async def test_each_card_shows_who_threw_it_unless_the_name_would_touch_a_seat():
    async with running(play(THROWING_ON, "pass", "attack 6D"), (80, 27)) as player:
        assert player.lines[6].split() == ["Anton", "Nikolai"]
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert not re.search("Anton|Nikolai", "".join(player.lines[5:12]))


@in_event_loop
async def test_a_level_is_said_once_unless_the_levels_differ():
    async with running(at(THROWING_ON, ["counter"])) as player:
        assert player.text.count("Hard") == 1
    async with running(at(THROWING_ON, ["counter", "greedy"])) as player:
        assert ("Hard" in player.lines[2], "Easy" in player.lines[2]) == (True, True)


@pytest.mark.parametrize("teams", [False, True])
@in_event_loop
async def test_more_cards_never_look_like_fewer(teams):
    cards = iter(map(str, Rules(deck=52).cards))
    hands = [" ".join(islice(cards, size)) for size in (2, 6, 10, 5, 12, 9)]
    async with running(at(ending(*hands, deck=52, teams=teams), ["greedy", "novice"])) as player:
        fans = sorted(
            (int(n), len(backs)) for backs, n in re.findall(r"(▊+) +(\d+)", player.lines[3])
        )
        assert len(fans) == 5 and all(a <= b for (_, a), (_, b) in pairwise(fans))


@in_event_loop
async def test_the_log_leaves_passes_out():
    async with running(play(THROWING_ON, "pass", "attack 6D")) as player:
        await player.press("g")
        assert "throws in 6♦" in player.text and "pass" not in player.text
