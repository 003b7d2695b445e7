"""The table in windows of every size."""

import re
from functools import cache
from itertools import combinations, product
from operator import le

import pytest
from textual import events
from textual.geometry import Region, Size

from durak import Card, Rank, Record
from durak.text.words import card_name
from durak.tui.table.layout import TRUMP_STICKS_OUT, layout_for
from tests.helpers import case, dealt, ending, play
from tests.tui.crowded_felt import crowded_felt
from tests.tui.screen import in_event_loop, running

FIVE_PLAYERS = case("five-players").game()


@pytest.mark.parametrize("with_panels", [False, True])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_no_part_overlaps_another_or_leaves_the_window(players, with_panels):
    for width in (*range(80, 250, 3), 128, 144, 160, 176, 194, 228, 250):
        for height in range(24, 71):
            layout = layout_for(Size(width, height), players, with_panels, tight=height % 2 == 0)
            buttons = Region(0, layout.talk.bottom, layout.width, 1)
            parts = [*layout.seats, layout.felt, layout.talk, buttons, layout.hand]
            parts += layout.panels or ()
            cards = [slot.attack.union(slot.cover) for slot in layout.slots(6)]
            cards += [layout.talon.grow((0, TRUMP_STICKS_OUT, 0, 0)), layout.discard]
            for inside, regions in ((Region(0, 1, width, height - 2), parts), (layout.felt, cards)):
                assert all(map(inside.contains_region, regions)), (width, height)
                assert not any(a.overlaps(b) for a, b in combinations(regions, 2)), (width, height)


@pytest.mark.parametrize("with_panels", [False, True])
def test_a_larger_window_is_never_plainer(with_panels):
    @cache
    def richness(width, height):
        layout = layout_for(Size(width, height), 6, with_panels)
        is_round = len({seat.y for seat in layout.seats}) > 1
        return layout.card.height, is_round, layout.panels is not None, layout.has_room_for_throwers

    assert richness(120, 35)[1]
    for width, height in product(range(80, 230), range(24, 62)):
        for larger in (richness(width + 1, height), richness(width, height + 1)):
            assert all(map(le, richness(width, height), larger)), (width, height)


@in_event_loop
async def test_the_log_has_the_room_of_the_memory_and_the_coach_until_they_are_needed():
    def frames(player):
        return re.findall(r"╭─ \w (\w+)", player.text), player.find("╯")[1]

    async with running(ending("QD KH AH", "8H"), (160, 45)) as player:
        assert frames(player) == (["memory", "log"], 43)
        await player.press("m")
        assert frames(player) == (["log"], 43) and player.find("g log ─")[1] == 1
        await player.press("h")
        assert frames(player) == (["log", "coach"], 43)


@in_event_loop
async def test_a_large_window_has_panels_and_only_the_coachs_marks_the_game():
    async with running(FIVE_PLAYERS, (200, 55)) as player:
        assert "Nikolai covers 6♠ with 7♠." in player.text and "unseen" in player.text
        assert "%" not in player.text and not player.series.hinted
        await player.press("m", "h")
        assert "unseen" not in player.text and player.series.hinted
        assert player.find("%")[0] > player.find("h coach")[0]


@in_event_loop
async def test_resizing_loses_neither_a_card_nor_the_marks_nor_the_hint():
    game = dealt("QC QD 10S 6C 7C 8C", "")
    async with running(game) as player:
        await player.press("h", "q", "space", "q", "space")
        before = player.text
        for size in ((250, 70), (128, 30), (40, 10), (160, 45), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.settle()
            if size[0] >= 80:
                assert "Enter leads Q♣ Q♦." in player.text and "%" in player.text
                assert all(card_name(card) in player.text for card in game.hands[0])
        assert player.text == before


@in_event_loop
async def test_at_80_by_24_the_memory_leaves_the_felt_whole_and_a_raised_card_the_buttons():
    async with running(play(dealt("10C", "8C JC"), "attack 10C"), show_memory=True) as player:
        assert player.lines[player.find("10 J Q K A")[1] - 1].strip() == "▀" * 78
        assert set(player.lines[player.find("enter Cover")[1] + 1]) == {" ", "▄"}


@pytest.mark.parametrize("place", ["9♠", "enter Lead", "m memory"])
@in_event_loop
async def test_what_is_under_the_mouse_lights_up(place):
    async with running(ending("7C 9S KC", "8C 10D QS")) as player:
        y = player.find(place)[1]
        before = player.strips[y]
        await player.send(player.mouse(events.MouseMove, place, button=0))
        assert (player.strips[y].text, player.strips[y] != before) == (before.text, True)
        await player.send(player.mouse(events.MouseMove, (0, 1), button=0))
        assert player.strips[y] == before


@pytest.mark.parametrize("keys", ["", "escape", "question_mark"])
@in_event_loop
async def test_the_terminals_theme_keeps_its_background(keys):
    async with running(FIVE_PLAYERS, theme="terminal") as player:
        await player.press(*keys.split())
        corners = [next(iter(player.strips[y])).style.bgcolor for y in (0, 13, 23)]
        assert all(colour.is_default for colour in corners)


@in_event_loop
async def test_in_the_smallest_panel_a_long_reason_leaves_room_for_the_chances(monkeypatch):
    monkeypatch.setattr("durak.coach.advice.COMPILED", False)  # which adds a warning
    monkeypatch.setattr("durak.coach.advice.Advice.headline", lambda *_: "reason " * 24 + "ends")
    async with running(ending("QD KH AH", "8H"), (128, 30)) as player:
        await player.press("h")
        assert player.find("ends")[1] < player.find("wins")[1] < player.find("loses")[1]


@pytest.mark.parametrize("size", [(80, 24), (88, 29), (120, 34), (140, 45), (160, 46), (200, 60)])
def test_the_pairs_of_the_longest_bout_lie_apart_on_the_felt(size):
    layout = layout_for(Size(*size), 2)
    for pairs in range(1, 52 // 2 + 1):
        slots = layout.slots(pairs)
        places = [slot.attack.union(slot.cover) for slot in slots]
        assert len(places) >= pairs and all(map(layout.bout.contains_region, places))
        assert not any(a.overlaps(b) for a, b in combinations(places, 2))
        assert all(slot.attack.y < slot.cover.y and slot.cover.width >= 4 for slot in slots)


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("pairs", [7, 12, 14, 24])
@in_event_loop
async def test_a_long_bout_hides_no_card_and_can_be_played_with_the_mouse(pairs, ascii):
    game = crowded_felt(pairs)
    (target,) = game.bout.open_cards

    def name(card):
        return str(card) if ascii else card_name(card)

    async with running(game, ascii=ascii) as player:
        felt = "\n".join(player.lines[5:12])
        assert [card for card in game.bout.cards if name(card) not in felt] == []
        assert f"{pairs} of at most {game.bout.limit}" in felt
        await player.click(name(Card(Rank(target.rank + 1), target.suit)))
        assert len(player.series.record.moves) > len(Record.from_game(game).moves)
