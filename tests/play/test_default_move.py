import pytest
from hypothesis import given

from durak import Cover, Rank, Take
from durak.play.move_picker import default_move
from durak.search.heuristics import cheapest_first, full_defence, keeps_full_defence
from tests.helpers import any_games, dealt, ending, play

FIVE_HANDS = ["6C AH 8C 9C 10C JC", "AC", "", "", ""]


@given(any_games)
def test_it_is_legal_and_careful(states):
    for game in states[:-1:3]:
        view = game.view(game.to_move)
        move = default_move(view)
        assert view.objection(move) is None
        if not view.table:
            assert list(move.played) == cheapest_first(view.hand, view.trumps)[:1]
        elif view.seat != view.defender:
            dear = [c for c in move.played if c.suit == view.trumps or c.rank == Rank.ACE]
            goes_out = not view.talon_size and move.played == view.hand
            assert not dear or goes_out or view.talon_size + sum(view.hand_sizes) <= 12
        elif full_defence(view, view.hand, view.open_cards) is None:
            free = [m for m in view.legal_moves[:-1] if not isinstance(m, Cover)]
            free = [m for m in free if all(card.suit != view.trumps for card in m.played)]
            assert move in (free or [Take()])
        else:
            covers = [m for m in view.legal_moves if isinstance(m, Cover)]
            sound = [cover.card for cover in covers if keeps_full_defence(view, cover)]
            assert keeps_full_defence(view, move)
            assert move.card == cheapest_first(sound, view.trumps)[0]


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        (dealt(*FIVE_HANDS, "KS", trump="KS"), "attack 6C, cover 6C AC", "pass"),
        (dealt(*FIVE_HANDS, "KH", trump="KH"), "attack 6C, cover 6C AC", "pass"),
        (dealt("6C 6D", "7C 8C 9C 10C JC QC"), "attack 6C 6D", "take"),
        (dealt("6C 6D 6S 6H", ""), "attack 6C, take", "attack 6D 6S"),
        (dealt("6C 6D 6S", "7C"), "attack 6C, cover 6C 7C", "attack 6D"),
        (ending("6C 6H 9S", "7C 8D"), "attack 6C, cover 6C 7C", "attack 6H"),
        (ending("6C 6H 9S", "7C 8D"), "attack 6C, take", "pass"),
        (ending("6C 6H", "7C 8D"), "attack 6C, take", "attack 6H"),
        (ending("6C 9C 9D", "6D 7S", transfer=True), "attack 6C", "transfer 6D"),
        (ending("6C 9C 9D", "6D 7C", transfer=True), "attack 6C", "cover 6C 7C"),
    ],
    ids=[
        "keeps a plain ace with no talon",
        "keeps the ace of trumps with no talon",
        "starts no hopeless defence",
        "gives every plain card to one who takes",
        "throws a card at a time otherwise",
        "throws a trump near the end",
        "but not as a gift",
        "unless it goes out",
        "transfers rather than take",
        "but covers if it can",
    ],
)
def test_what_enter_offers(game, moves, expected):
    game = play(game, *moves.split(", "))
    assert str(default_move(game.view(game.to_move))) == expected
