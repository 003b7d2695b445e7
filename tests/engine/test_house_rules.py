"""Hearts are trumps and seat 0 leads unless a test says otherwise."""

from dataclasses import fields
from random import Random

import pytest

from durak import Card, Drew, Game, Reason, Result, Rules, Suit, WentOut
from durak.engine import Memory
from durak.engine.result import next_dealer
from durak.text.house_rules import HOUSE_RULES, rule_tags
from tests.helpers import Unshuffled, dealt, ending, hand, legal, long_bout, play, refusal

AT_ONCE = {"transfer": True, "transfer_in_first_bout": True}


def test_the_table_of_descriptions_has_every_rule():
    assert {"players", *(rule.name for rule in HOUSE_RULES)} == {f.name for f in fields(Rules)}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"players": 5, "teams": True}, "four or six"),
        ({"players": 2, "teams": True}, "four or six"),
        ({"players": 5, "deck": 24}, "at most four"),
        ({"deck": 32}, "24, 36 or 52"),
        ({"transfer": 1}, "true or false"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**rules)


def test_anyone_may_throw_in():
    assert dealt("", "", "", "", "", anyone_may_throw_in=True).view(0).throwers == (0, 2, 3, 4)


def test_deal_in_twos():
    game = Game.deal(Rules(2, deal_in_twos=True), Unshuffled(0), dealer=1)
    assert hand(game, 0) == "6C 6D 7C 7D 8C 8D"


def test_no_throw_in_after_a_take():
    game = play(dealt("6C 6D", "", throw_in_after_take=False), "attack 6C", "take")
    assert game.bout.number == 2


def test_five_before_discard_lasts_through_takes_until_a_bout_is_beaten():
    game = dealt("6C 6D", "7C", five_before_discard=True)
    taken = play(game, "attack 6D", "take", "pass")
    beaten = play(taken, "attack 6C", "cover 6C 7C", "pass")
    assert [position.bout.limit for position in (game, taken, beaten)] == [5, 5, 6]


def test_lead_at_fool_changes_only_later_games():
    assert dealt("6H", "", "", "", dealer=2, lead_at_fool=True).to_move == 1
    assert dealt("6H", "", "", "", dealer=2, lead_at_fool=True, first_game=True).to_move == 0


@pytest.mark.parametrize(
    ("deck", "lowest", "talon"), [(24, "9C", 0), (36, "6C", 12), (52, "2C", 28)]
)
def test_decks(deck, lowest, talon):
    game = Game.deal(Rules(4, deck=deck), Random(0))
    assert (str(min(sum(game.hands, game.talon))), len(game.talon)) == (lowest, talon)


def test_a_transfer_needs_its_rule_and_waits_for_the_second_bout():
    def refused(**rules):
        return refusal(play(dealt("6C", "6D", **rules), "attack 6C"), "transfer 6D")

    assert refused() is refused(transfer_in_first_bout=True) is Reason.TRANSFER_IS_OFF
    assert refused(transfer=True) is Reason.TRANSFER_IN_FIRST_BOUT
    assert refused(**AT_ONCE) is None


def test_a_transfer_is_of_the_led_rank_and_before_any_cover():
    game = play(dealt("6C 6S", "6D 6H 7C", **AT_ONCE), "attack 6C 6S")
    assert {"transfer 6D", "transfer 6H", "transfer 6D 6H", "cover 6C 6H"} <= set(legal(game))
    assert refusal(game, "transfer 7C") is Reason.TRANSFER_OF_OTHER_RANK
    assert refusal(play(game, "cover 6C 7C"), "transfer 6D") is Reason.TRANSFER_AFTER_COVER


def test_the_next_player_must_hold_enough_for_the_whole_table():
    game = play(ending("6C 9S", "6D 6S 9D", "AD AC", transfer=True), "attack 6C")
    assert refusal(game, "transfer 6D 6S") is Reason.TRANSFER_TO_SHORT_HAND
    assert play(game, "transfer 6D").view(2).limit == 2


def test_a_transfer_can_be_transferred_and_changes_the_throwers():
    game = play(
        dealt("6C", "6D", "6S", "", "", **AT_ONCE), "attack 6C", "transfer 6D", "transfer 6S"
    )
    view = game.view(3)
    assert (game.to_move, view.leader, view.throwers, len(view.open_cards)) == (3, 2, (2, 4), 3)


def test_after_a_transfer_the_opener_draws_first_and_the_final_defender_last():
    game = dealt("6C", "6D", "7C 7D", "", **AT_ONCE)
    game = play(game, "attack 6C", "transfer 6D", "cover 6C 7C", "cover 6D 7D", "pass", "pass")
    assert game.history[-3:] == (Drew(0, 1), Drew(1, 1), Drew(2, 2))


def test_in_teams_an_attack_or_a_transfer_goes_past_a_partner():
    assert ending("6C", "", "7C", "8C", teams=True).view(0).defender == 3
    game = ending("6C 9C 9D", "6D 9S", "", "8C 8D", teams=True, transfer=True)
    assert play(game, "attack 6C", "transfer 6D").to_move == 0


@pytest.mark.parametrize("anyone", [False, True])
def test_in_teams_all_opponents_throw_in_and_no_partner(anyone):
    game = ending("6C", "7C", "8C", "9C", "10C", "JC", teams=True, anyone_may_throw_in=anyone)
    assert game.view(0).throwers == (0, 2, 4)


def test_in_teams_a_partner_leads_for_a_defender_who_is_out():
    game = ending("6C 9S", "7C", "8D", "9D", teams=True)
    assert play(game, "attack 6C", "cover 6C 7C").to_move == 3


def test_in_teams_the_next_opponent_leads_after_a_take():
    game = ending("6C 9S", "7D", "", "9D", teams=True)
    assert play(game, "attack 6C", "take").to_move == 0


def test_the_whole_losing_team_are_fools_and_both_running_out_is_a_draw():
    assert play(ending("6C", "7D", "", "", teams=True), "attack 6C", "take").result.fools == (1, 3)
    assert (
        play(ending("6C", "7C", "", "", teams=True), "attack 6C", "cover 6C 7C").result.fools == ()
    )


def test_the_first_loser_after_the_last_dealer_deals():
    assert [next_dealer(Result((1, 3), ()), dealer) for dealer in range(4)] == [1, 3, 3, 1]


SHOWING = {"transfer": True, "transfer_by_showing": True}


def test_a_shown_trump_stays_in_the_hand_where_everyone_remembers_it():
    game = play(ending("7S 8D 9D", "7H 9C JC", "10S", **SHOWING), "attack 7S", "show 7H")
    view = game.view(0)
    assert (view.leader, view.defender, view.limit, hand(game, 1)) == (1, 2, 1, "7H 9C JC")
    assert Card.parse("7H") in Memory.of(view).held[1]


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        ({"transfer": True}, "attack 7S, show 7H", Reason.SHOWING_IS_OFF),
        ({"transfer_by_showing": True}, "attack 7S, show 7H", Reason.TRANSFER_IS_OFF),
        (SHOWING, "attack 7S, show 7D", Reason.SHOWN_CARD_IS_NO_TRUMP),
        (SHOWING, "attack 7S, show 9H", Reason.TRANSFER_OF_OTHER_RANK),
        (SHOWING, "attack 8D, show 8H", Reason.NOT_IN_HAND),
        (SHOWING, "attack 7C 7S, show 7H", Reason.TRANSFER_TO_SHORT_HAND),
        (SHOWING, "attack 7C 7S, cover 7C 9H, show 7H", Reason.TRANSFER_AFTER_COVER),
    ],
)
def test_when_a_trump_may_not_be_shown(rules, moves, reason):
    *before, last = moves.split(", ")
    assert refusal(play(ending("7C 7S 8D", "7D 7H 9H", **rules), *before), last) is reason


def test_a_trump_may_be_shown_again_in_a_later_bout():
    game = ending("7C 7S 8S 9D 10D", "7H 9C JC", **SHOWING)
    game = play(game, "attack 7S", "show 7H", "cover 7S 8S", "pass", "attack 7C")
    assert "show 7H" in legal(game)


def test_five_of_a_suit_are_dealt_again_by_the_same_dealer_and_no_other_deal_changes():
    def has_five(game):
        return any(sum(c.suit == s for c in cards) >= 5 for cards in game.hands for s in Suit)

    redealt = 0
    for seed in range(400):
        usual = Game.deal(Rules(4), Random(seed))
        game = Game.deal(Rules(4, redeal_five_of_a_suit=True), Random(seed))
        assert (has_five(game), game.start.dealer) == (False, usual.start.dealer)
        assert (game.hands == usual.hands) is not has_five(usual)
        redealt += has_five(usual)
    assert redealt > 3


def test_in_teams_no_tag_says_that_anyone_throws_in():
    assert rule_tags(Rules(4, anyone_may_throw_in=True)) == ["anyone throws in"]
    assert rule_tags(Rules(4, anyone_may_throw_in=True, teams=True)) == [
        "opponents throw in",
        "teams",
    ]


def test_the_limit_by_hand_passes_six_but_not_the_first_five():
    assert [Rules(limit_by_hand=True).limit(cards, False) for cards in (3, 9)] == [3, 9]
    both = Rules(limit_by_hand=True, five_before_discard=True)
    assert [both.limit(9, anything_discarded) for anything_discarded in (False, True)] == [5, 9]


def test_a_transfer_sets_the_limit_by_the_new_defenders_hand():
    game = ending("6C 9S", "6D 9D", "7C 7D 7S 8C 8D 8S 9C 10C", transfer=True, limit_by_hand=True)
    assert play(game, "attack 6C", "transfer 6D").bout.limit == 8


def test_one_move_plays_at_most_six_cards_whatever_the_limit():
    game = long_bout(2)
    assert game.bout.room > 7
    assert refusal(game, "attack 2D 2H 2S 3H 3S 4C 4H") is Reason.TOO_MANY_AT_ONCE
    assert max(len(move.played) for move in game.legal_moves()) == 6


@pytest.mark.parametrize("trumps", "CDHS")
def test_only_a_higher_spade_covers_a_spade(trumps):
    rules, queen = Rules(spades_by_spades=True), Card.parse("QS")
    found = [card for card in rules.cards if rules.beats(card, queen, Suit.parse(trumps))]
    assert " ".join(map(str, found)) == "KS AS"


def test_spades_by_spades_changes_nothing_when_they_are_trumps():
    rules = Rules(spades_by_spades=True)
    pairs = [(card, other) for card in rules.cards for other in rules.cards]
    assert all(rules.beats(a, b, Suit.SPADES) == a.beats(b, Suit.SPADES) for a, b in pairs)


def test_a_trump_on_a_spade_is_refused_for_its_own_reason():
    game = play(ending("7S 8C", "AH 9D 6S", spades_by_spades=True), "attack 7S")
    assert refusal(game, "cover 7S AH") is Reason.SPADES_BY_SPADES
    assert refusal(game, "cover 7S 9D") is refusal(game, "cover 7S 6S") is Reason.DOES_NOT_BEAT


def test_without_draws_the_last_to_play_loses_for_the_team_and_never_goes_out():
    game = ending("7C", "9C", "", "", teams=True, draws=False)
    end = play(game, "attack 7C", "cover 7C 9C")
    assert end.result == Result(fools=(1, 3), out=(2, 3, 0))
    assert [event for event in end.history if isinstance(event, WentOut)] == [WentOut(0)]
    assert (end.next_dealer, end.epaulettes) == (1, 0)


def test_without_draws_fifty_idle_bouts_are_still_a_draw():
    game = dealt("", "", "", draws=False)
    while game.result is None:
        game = game.play(game.legal_moves()[-1 if game.bout.table else 0])
    assert game.result.fools == ()
