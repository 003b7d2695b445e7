import pytest

from durak.coach.advice import advise
from durak.coach.principles import PRINCIPLES
from durak.search.kernel import COMPILED
from durak.text import LANGUAGES, set_language

each_principle = pytest.mark.parametrize("principle", PRINCIPLES, ids=lambda each: each.name)


@pytest.mark.skipif(not COMPILED, reason="the plain kernel is too rough to tell")
@each_principle
def test_the_hint_in_a_principles_example_cites_it(principle):
    game = principle.example()
    assert advise(game.view(game.to_move)).principle() is principle


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_advice_for_progress_is_a_short_whole_sentence(language):
    set_language(language)
    assert [each.name for each in PRINCIPLES if not 30 < len(each.advice) <= 78] == []
