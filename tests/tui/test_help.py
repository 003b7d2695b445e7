from collections import Counter

import pytest

from durak import Record
from durak.play.exercise import Exercise, Kind
from durak.tui.navigation import Place, ToAnalysis, Topic
from durak.tui.reading.help import help_page
from tests.helpers import ending
from tests.tui.screen import in_event_loop, running


@pytest.mark.parametrize("topic", Topic)
def test_a_topic_moves_to_the_top_and_nothing_is_lost(topic):
    assert help_page(topic) != help_page()
    assert Counter(help_page(topic)) == Counter(help_page())


@pytest.mark.parametrize(
    ("screen", "heading"),
    [
        (ToAnalysis(), "Analysis board"),
        (ToAnalysis(Record.from_game(ending("AH", "8C 9S"))), "Analysis board"),
        (Exercise(Kind.DAILY), "Puzzles"),
        (Place.PROGRESS, "Progress"),
    ],
)
@in_event_loop
async def test_help_begins_with_the_screen_that_it_was_opened_from(screen, heading):
    async with running(lambda app: app.go(screen)) as player:
        await player.press("f1")
        assert [line.strip() for line in player.lines[:3]] == ["Help", "", heading]
