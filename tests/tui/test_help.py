"""Help, and the table of commands that feeds it."""

from dataclasses import replace

import pytest

from durak import Record, Rules
from durak.coach.principles import PRINCIPLES
from durak.play.commands import TRANSFER, USUAL_COMMANDS
from durak.play.practice import Exercise
from durak.text import tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.how_to_play import how_to_play
from durak.tui.analysis.editor_screen import EditorScreen
from durak.tui.commands import EDITOR_TOPIC
from durak.tui.help import help_page
from durak.tui.progress import ProgressScreen
from durak.tui.review.screen import ReviewScreen
from tests.helpers import ending
from tests.tui.screen import at, in_event_loop, opening, practising, running

SHORT = ending("AH", "8C 9S")


def test_the_tables_help_is_short_and_has_only_what_this_game_uses():
    def texts(rules):
        return " ".join(each.text for each in help_page(rules, None, USUAL_COMMANDS))

    page = help_page(Rules(), None, USUAL_COMMANDS)
    assert page[1].text == "Keys" and len(page) < 50
    assert "ransfer" not in texts(Rules()) and "House rules" not in texts(Rules())
    assert tr(TRANSFER.explanation) in texts(Rules(transfer=True))
    assert "Deal in twos: yes." in texts(Rules(deal_in_twos=True))


def test_another_screens_help_leaves_out_the_tables_keys():
    titles = [each.text for each in help_page(Rules(), EDITOR_TOPIC) if each.is_heading]
    assert titles == [EDITOR_TOPIC.title, "How to play"]


@pytest.mark.parametrize(
    ("start", "heading", "key"),
    [
        (opening(EditorScreen), "Setting up a position", "z Clear everything"),
        (opening(EditorScreen, Record.from_game(SHORT)), "Analysis board", "f Go forward"),
        (opening(ReviewScreen, at(SHORT)), "Review", "a Show all hands"),
        (practising(Exercise.DAILY), "Puzzles", "u lets you try again"),
        (opening(ProgressScreen), "Progress", "R on the first screen"),
    ],
)
@in_event_loop
async def test_help_begins_with_the_screen_that_it_was_opened_from(start, heading, key):
    async with running(start) as player:
        await player.press("f1")
        assert [line[:78].strip() for line in player.lines[:3]] == ["Help", "", heading]
        assert key in player.prose


@pytest.mark.parametrize("keys", ["f1", "escape f1", "escape end up enter"])
@in_event_loop
async def test_help_describes_the_game_being_played_and_not_the_next_table(keys):
    game = ending("6C", "7C", "8C", "9C", anyone_may_throw_in=True)
    async with running(game, (100, 70)) as player:
        await player.press(*keys.split())
        assert "anyone but the defender may add" in player.prose
        assert "neighbours may add" not in player.prose


def test_in_teams_only_opponents_throw_in():
    throwing_in = dict(how_to_play(Rules(4, teams=True, anyone_may_throw_in=True)))["Throwing in"]
    assert "the defender's opponents" in throwing_in


def test_every_rule_that_changes_the_play_changes_how_to_play():
    usual = Rules(4, transfer=True)
    unsaid = {
        rule.name
        for rule in HOUSE_RULES
        if rule.is_switch
        and how_to_play(usual) == how_to_play(usual.changed(rule.name, not rule.value(usual)))
    }
    assert unsaid == {"deal_in_twos", "redeal_five_of_a_suit"}  # these change only the deal


@pytest.mark.parametrize("rated", [False, True])
@in_event_loop
async def test_help_lists_only_the_keys_that_the_mode_has(rated):
    async with running(replace(at(SHORT), rated=rated), (100, 70)) as player:
        await player.press("f1")
        assert "Choose a card." in player.text
        assert ("Take back your last move" in player.text) != rated


@pytest.mark.parametrize("language", ["en", "ru"])
@in_event_loop
async def test_each_principle_is_a_key_away_from_help_and_whole_beside_its_example(language):
    async with running(SHORT, language=language) as player:
        await player.press("f1", "x")
        for principle in PRINCIPLES:
            assert (
                f"▶ {tr(principle.title)}" in player.text
                and tr(principle.paragraph) in player.prose
            )
            await player.press("down")
        await player.press("enter")
        assert player.series.game == PRINCIPLES[0].example()
        await player.press("escape", "escape", "escape")
        assert player.series.game == SHORT
