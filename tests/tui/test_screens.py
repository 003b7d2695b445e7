"""The set-up screen, the menus, history, the review and the lesson."""

import json
import re
from dataclasses import replace

import pytest
from textual import events

from durak import Card, Record, Rules
from durak.play.modes.lesson import CHAPTERS
from durak.player.series import Series
from durak.storage import settings_file
from durak.storage.settings import load_settings
from durak.text import tr
from durak.text.house_rules import GROUPS, HOUSE_RULES
from durak.text.words import card_name, pass_word
from durak.tui.app import Notice
from durak.tui.history import HistoryScreen
from durak.tui.menus.menu import LABEL_WIDTH, VALUE_WIDTH, MenuScreen
from durak.tui.menus.settings import SettingsScreen
from durak.tui.progress import ProgressScreen
from durak.tui.review.screen import ReviewScreen
from tests.helpers import dealt, play
from tests.storage.games import store_all
from tests.tui.screen import in_event_loop, opening, running
from tools.sample_games import finished_series

BLUNDER = play(dealt("AH 6C 6D 9S 10C JD", "", trump="7H"), "attack AH", "take")


def saved_settings():
    return load_settings(settings_file())[0]


@in_event_loop
async def test_enter_starts_a_game_with_the_set_up_which_is_remembered():
    async with running() as player:
        await player.press(*["down", "right"] * 3, "enter")
        series = player.series
    rules = Rules(3, anyone_may_throw_in=True)
    assert (series.game.rules, series.opponents) == (rules, ("counter", "counter"))
    assert (saved_settings().rules, saved_settings().bots) == (rules, ("counter",))


@in_event_loop
async def test_the_mouse_alone_sets_up_teams_and_a_level_for_each_seat():
    async with running() as player:
        for words in (
            "Players",
            "Players",
            "Rules…",
            "Teams",
            "Back",
            "Each opponent",
            "(partner)",
            "Back",
            "Play  ",
        ):
            await player.click(words)
        series = player.series
        assert (series.game.rules, series.bots[2]) == (Rules(4, teams=True), "counter")
        assert "partner" in player.text


@in_event_loop
async def test_a_mix_that_cannot_be_played_cannot_be_chosen():
    async with running(rules=Rules(5)) as player:
        for words in ("Rules…", "Teams"):
            await player.click(words)
        assert "Teams need four or six players, not 5." in player.text
        await player.click("Cards in the deck", button=3)
        assert player.app.sitting.settings.rules == Rules(5, deck=52)


@in_event_loop
async def test_an_unfinished_game_is_offered_and_survives_a_new_one():
    async with running() as player:
        await player.press("enter", "enter", "enter")
        first = player.series
    async with running() as player:
        assert "▶ Resume the game" in player.text
        await player.press("enter")
        assert player.series == first
        await player.press("escape", "down", "enter", "3")
        for words in ("New game", "menu", "History", "Unfinished games", "2 players"):
            await player.click(words)
        assert player.series == first


@in_event_loop
async def test_the_tally_outlives_quitting_at_the_result():
    async with running() as player:
        while "Next game" not in player.text:
            await player.press("enter")
        tally = player.series.tally
    async with running() as player:
        await player.click("More…")
        await player.click("Back to the last table")
        await player.press("enter")
        assert (player.series.number, player.series.earlier_fools) == (
            2,
            tally,
        )
        assert len(player.saved(finished=True)) == 1


@in_event_loop
async def test_settings_change_at_once_and_are_kept():
    async with running(opening(SettingsScreen)) as player:
        await player.press("enter", *"Asyat", "backspace", "enter", "down", "left", "down", "right")
        assert "Настройки" in player.text
    assert (saved_settings().name, saved_settings().language, saved_settings().theme) == (
        "Asya",
        "ru",
        "light",
    )


@in_event_loop
async def test_the_name_field_has_a_caret_and_can_be_left_without_a_change():
    async with running(opening(SettingsScreen)) as player:
        await player.press("enter", *"sa", "left", "y", "home", "A", "end", *"[b")
        assert re.search(r"▶ Name +Asya\[b", player.text)
        await player.press("down")
        assert "Asya[b" in player.text
        await player.press("enter", "я", "escape")
        assert "Asya[b " in player.text and "Settings" in player.text
    assert saved_settings().name == "Asya[b"


@in_event_loop
async def test_a_menu_answers_to_the_usual_keys_the_wheel_and_its_arrows():
    async with running() as player:
        steps = [("end", "More"), ("shift+tab", "Progress"), ("home", "Play "), ("tab", "Players")]
        for key, row in steps:
            await player.press(key)
            assert f"▶ {row}" in player.text
        await player.send(player.mouse(events.MouseScrollDown, "Progress"))
        assert "▶ Anyone" in player.text
        await player.click("‹      Normal")
        assert player.app.sitting.settings.bots == ("greedy",)


@in_event_loop
async def test_selecting_text_copies_it():
    async with running() as player:
        await player.press("question_mark")
        x, y = player.find("Get rid")
        await player.send(player.mouse(events.MouseDown, (x, y)))
        for kind in (events.MouseMove, events.MouseUp):
            await player.send(player.mouse(kind, (x + 20, y)))
        assert player.app.clipboard.startswith("Get rid of your card")


@in_event_loop
async def test_flags_are_not_saved_with_a_change_and_edits_by_hand_are_kept():
    async with running(rules=Rules(transfer=True, deck=52)) as player:
        player.app.sitting.saver.flush().result()
        settings_file().write_text("[rules]\nlead_at_fool = true")
        await player.press("3")
    assert saved_settings().rules == Rules(3, lead_at_fool=True)


@in_event_loop
async def test_every_row_of_the_statistics_can_be_seen():
    bots = ["random", "greedy", "tactician", "counter", "master", "master:500", "a.py:A", "b.py:B"]
    store_all(*(replace(finished_series(), bots=("", bot)) for bot in reversed(bots)))
    async with running(opening(ProgressScreen)) as player:
        await player.press("s", "end")
        assert all(re.search(f"{bot} +1", player.text) for bot in ("b.py:B", "Master:500"))


@in_event_loop
async def test_the_lesson_offers_only_what_it_does():
    async with running() as player:
        await player.press("l", "m")
        assert not any(word in player.lines[-1] for word in ("memory", "hint", "undo"))
        await player.press("escape", "down")
        assert "▶ New table" in player.text and "is kept" not in player.text
    assert not saved_settings().show_memory


@in_event_loop
async def test_a_review_shows_no_stand_in_for_an_unknown_card():
    position = {"hands": ["7C ? ?", "8C 9D"], "trumps": "H", "leader": 0}
    text = json.dumps({"format": "durak/2", "rules": {"players": 2}, "position": position})
    record = Record.from_json(text)
    series = Series.from_record(record, 0, ["greedy"])
    async with running(opening(ReviewScreen, series, 0, None, record)) as player:
        shown = [str(card) for card in series.view.hand if card_name(card) in player.text]
        assert (shown, "2 unknown cards" in player.text) == (["7C"], True)


@in_event_loop
async def test_a_mistake_in_the_settings_is_shown_and_the_file_left_alone(home):
    home.mkdir()
    settings_file().write_text("theme = 3")
    async with running() as player:
        player.app.sitting.saver.flush().result()
        await player.settle()
        assert player.prose.count("theme must be one of") == 1
        await player.press("4", "enter")
        assert player.series.game.rules.players == 4
    assert settings_file().read_text() == "theme = 3"


@in_event_loop
async def test_history_pages_through_games_marks_them_and_deletes_only_when_asked_twice():
    async with running() as player:
        games = [replace(finished_series(players=3), hinted=True), *[finished_series()] * 24]
        for series in (*games, Series.begin(Rules(), ["greedy"])):
            player.app.sitting.saver.save(series)
        player.screen.go(HistoryScreen(player.app.sitting))
        await player.settle()
        assert "3 players" not in player.text
        await player.press(*["down"] * 25)
        assert re.search(r"▶ .* 3 players .* hints", player.text)
        await player.press("tab", "delete")
        assert player.saved()
        await player.press("delete")
        assert not player.saved()


@in_event_loop
async def test_a_review_marks_the_mistake_and_play_goes_on_from_it():
    series = Series.from_record(Record.from_game(BLUNDER), 0, ["greedy"])
    async with running(opening(ReviewScreen, series)) as player:
        await player.press("end", "a")
        assert "only once the game is over" in player.text
        await player.press("down")
        assert "× Blunder: lead A♥" in player.text and "Better: lead" in player.text
        await player.press("enter", "enter")
        assert (player.moves[0], player.series.replayed) == ("attack AH", True)


@in_event_loop
async def test_a_finished_game_is_reviewed_from_its_result_with_all_hands():
    series = finished_series(deck=24)
    async with running(series) as player:
        await player.press("v", "a")
        assert f"Review · accuracy {player.screen.review.accuracy:.0f}" in player.text
        shown = next(line for line in player.lines if line.startswith(" Nikolai")).split()
        assert all(str(card.rank) in shown for card in series.game.start.hands[1])
        await player.press("escape")
        assert "Next game" in player.text


@pytest.mark.parametrize("language", ["en", "ru"])
@in_event_loop
async def test_the_lesson_is_offered_once_and_can_be_followed_to_its_end(language):
    async with running(language=language) as player:
        offer = tr("New to durak? Press L for a five-minute lesson.")
        assert offer in player.text
        await player.press("l", "enter", "enter", "a", "enter")
        assert (
            tr(
                "That is allowed, but for the lesson: {move}.",
                move=tr("lead {cards}", cards=card_name(Card.parse("7C"))),
            )
            in player.text
        )
        read = 2
        while step := lesson_step(player):
            assert step.text in player.prose
            assert not player.saved()
            read += 1
            if step.move is None or len(step.move.played) > 1:
                await player.press("enter")
            elif step.move.played:
                await player.click(card_name(step.move.played[0]))
            else:
                await player.press(str(step.move)[0])
        assert read == sum(bool(step.text) for chapter in CHAPTERS for step in chapter.steps)
        await player.press("enter", "escape", "down", "enter")
        assert not player.app.sitting.settings.tutor
        assert offer not in player.text and tr("New game") in player.text


def lesson_step(player):
    return player.screen.table.caption if hasattr(player.screen, "table") else None


@in_event_loop
async def test_the_mouse_alone_goes_through_the_lesson_and_into_a_game_with_a_beginner():
    async with running() as player:
        await player.click("New to durak?")
        while step := lesson_step(player):
            buttons = {"take": "t Take", "attack 6C 6S": "enter Lead"}
            if step.move is None:
                await player.click(step.enter_label or "Go on")
            elif str(step.move) == "pass":
                await player.click(f"p {pass_word(player.series.view)}")
            else:
                await player.click(buttons.get(str(step.move)) or card_name(step.move.played[0]))
        await player.click("Play with the tutor")
        assert player.app.sitting.settings.tutor
        assert (player.series.bots, player.series.game.rules) == (("", "novice"), Rules())


@pytest.mark.parametrize("language", ["en", "ru"])
@in_event_loop
async def test_every_menu_fits_and_is_plain_in_ascii(language):
    async def look():
        assert re.fullmatch("[ -~\nА-яёЁ]*", player.text)
        for row in player.screen.rows() if isinstance(player.screen, MenuScreen) else ():
            assert re.fullmatch(r".{0,78}(\n.{0,78})?", row.note)  # the note has two rows
            assert len(row.value) <= VALUE_WIDTH
            assert len(row.label) <= LABEL_WIDTH - 1

    async with running(language=language, ascii=True, rules=Rules(6, teams=True)) as player:
        player.app.sitting.saver.save(finished_series())
        for words in ("Each opponent…", "Rules…", "Puzzles", "More…"):
            await player.click(tr(words).strip("…"))
            await look()
            await player.press("escape")
        for place in (HistoryScreen, SettingsScreen, ProgressScreen):
            player.screen.go(place(player.app.sitting))
            await player.settle()
            await look()
            await player.press("escape")
        await player.press("question_mark")
        await look()
        await player.press("escape", "n")
        for key in ("m", "h", "g", "escape", "escape", "escape"):
            await player.press(key)
            await look()


@in_event_loop
async def test_word_that_arrives_as_the_app_closes_is_dropped():
    async with running() as player:
        app, last_screen = player.app, player.app.screen
    app.on_debriefed()
    app.on_notice(Notice("Saved."))
    last_screen.go(SettingsScreen(last_screen.sitting))
    assert not app.screen_stack


@in_event_loop
async def test_the_named_sets_are_stepped_through_and_the_players_own_mix_is_not_lost():
    own = Rules(3, anyone_may_throw_in=True, deck=52, lead_at_fool=True)
    async with running(rules=own) as player:
        seen = {}
        await player.click("2 changed")
        for title in ("Classic", "Transfer", "Teams", "No mercy", "Spades", "2 changed"):
            assert re.search(f"Rules… +‹ +{title} +›", player.text)
            seen[title] = player.app.sitting.settings.rules
            await player.press("right")
        assert seen["Classic"] == Rules(3, anyone_may_throw_in=True)
        assert seen["Teams"] == Rules(4, anyone_may_throw_in=True, teams=True)
        assert seen["Spades"] == Rules(3, anyone_may_throw_in=True, spades_by_spades=True)
        assert seen["2 changed"] == own


@pytest.mark.parametrize("language", ["en", "ru"])
@in_event_loop
async def test_every_house_rule_is_in_sight_under_its_group_and_can_be_switched(language):
    async with running(language=language, rules=Rules(4)) as player:
        await player.click(tr("Rules…"))
        assert all(tr(group) in player.text for group in GROUPS)
        await player.click(tr(GROUPS[0]))
        rows = [rule.name for rule in HOUSE_RULES if rule.has_row and not rule.prominent]
        for _ in rows:
            await player.press("right", "down")
        assert f"▶ {tr('Back')}" in player.text
        await player.press("escape", "n")
        changed = player.series.game.rules.changes()
        assert set(changed) == set(rows)
    assert saved_settings().rules == Rules(4, **changed)
