"""docs/rules.md, rule by rule. Hearts are trumps and seat 0 leads unless a test says otherwise."""

from collections import Counter
from random import Random

import pytest

from durak import Card, Drew, Game, GotTrumpCard, IllegalMove, Reason, Result, Rules
from durak import ShowedLowestTrump as Showed
from durak.engine import write_cards
from tests.helpers import Unshuffled, dealt, ending, hand, legal, play, refusal


def test_the_deck_is_six_to_ace_and_everyone_gets_six():
    game = Game.deal(Rules(4), Random(1))
    assert [len(cards) for cards in game.hands] == [6] * 4
    ranks = Counter(str(card.rank) for cards in (*game.hands, game.talon) for card in cards)
    assert ranks == dict.fromkeys(["6", "7", "8", "9", "10", "J", "Q", "K", "A"], 4)


@pytest.mark.parametrize("players", [1, 7, "2", 2.0, True])
def test_two_to_six_play(players):
    with pytest.raises(ValueError, match="from 2 to 6"):
        Rules(players)


def test_the_first_dealer_is_chosen_by_lot():
    dealers = Counter(Game.deal(Rules(3), Random(seed)).start.dealer for seed in range(300))
    assert all(70 < dealers[seat] < 130 for seat in range(3))


def test_cards_go_round_one_at_a_time_from_the_dealers_left():
    game = Game.deal(Rules(3), Unshuffled(0), dealer=1)
    assert hand(game, 2) == "6C 6S 7H 8D 9C 9S"
    assert hand(game, 1) == "6H 7D 8C 8S 9H 10D"


def test_the_trump_card_is_drawn_at_random_and_lies_last():
    games = [Game.deal(Rules(5), Unshuffled(seed)) for seed in range(60)]
    assert all(game.talon[-1] == game.trump_card for game in games)
    assert len({game.trump_card for game in games}) == 6


def test_with_six_players_the_dealers_last_card_sets_trumps():
    game = Game.deal(Rules(6), Unshuffled(0), dealer=2)
    assert (game.talon, str(game.trump_card)) == ((), "AS")
    assert game.trump_card in game.hands[2]
    assert GotTrumpCard(2, game.trump_card) in game.view(0).history


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert Game.deal(Rules(), Random(5)) == Game.deal(Rules(), Random(5))
    assert Game.deal(Rules()) != Game.deal(Rules())


def test_the_lowest_trump_is_shown_and_leads_a_first_game():
    game = dealt("8H", "6C", "7H", first_game=True)
    assert game.to_move == 2
    assert game.view(0).history == (Showed(2, Card.parse("7H")),)


def test_with_no_trump_dealt_the_seat_after_the_dealer_leads():
    game = dealt("6C 7C 8C 9C 10C JC", "6D 7D 8D 9D 10D JD", first_game=True, dealer=0)
    assert (game.to_move, game.history) == (1, (Showed(1, None),))


def test_in_a_later_game_the_seat_after_the_dealer_leads():
    game = dealt("6H", "", "", dealer=1)
    assert (game.to_move, game.history) == (2, ())


def test_a_higher_card_of_the_suit_or_any_trump_covers():
    game = play(dealt("9C", "8C 10C AS 6H 7D 6D"), "attack 9C")
    assert legal(game) == ["cover 9C 6H", "cover 9C 10C", "take"]
    assert refusal(game, "cover 9C 8C") is Reason.DOES_NOT_BEAT


def test_only_a_higher_trump_covers_a_trump():
    game = play(dealt("9H", "8H 10H AS AC AD 6D"), "attack 9H")
    assert legal(game) == ["cover 9H 10H", "take"]


def test_a_lead_is_one_or_more_cards_of_one_rank():
    game = ending("6C 6D 7C", "8C 8D 8S")
    assert legal(game) == ["attack 6C", "attack 6D", "attack 6C 6D", "attack 7C"]
    assert refusal(game, "attack 6C 7C") is Reason.MIXED_RANKS
    assert refusal(game, "attack 8C") is Reason.NOT_IN_HAND
    assert refusal(game, "pass") is Reason.MUST_LEAD


def test_the_limit_is_the_defenders_hand_when_the_bout_began():
    game = ending("6C 6D 6S 7D", "7C 8D")
    assert refusal(game, "attack 6C 6D 6S") is Reason.OVER_THE_LIMIT
    game = play(game, "attack 6C", "cover 6C 7C")
    assert legal(game) == ["attack 6D", "attack 6S", "attack 7D", "pass"]


def test_the_limit_is_never_more_than_six():
    game = ending("6C 6D 6S 6H 7D 7S 7H", "7C 8C 8D 8S 8H 9C 9D 9S")
    game = play(game, "attack 6C", "cover 6C 7C")
    assert refusal(game, "attack 6D 6S 6H 7D 7S 7H") is Reason.OVER_THE_LIMIT
    assert play(game, "attack 6D 6S 6H 7D 7S").view(1).bout.room == 0


def test_open_cards_are_covered_one_a_move_in_any_order():
    game = play(ending("6C 6D 9S", "7C 7D 8C"), "attack 6C 6D")
    assert legal(game) == ["cover 6C 7C", "cover 6C 8C", "cover 6D 7D", "take"]
    game = play(game, "cover 6D 7D")
    assert game.to_move == 1
    assert refusal(game, "cover 6D 8C") is Reason.NOT_AN_OPEN_CARD
    assert refusal(game, "pass") is Reason.MUST_DEFEND


def test_a_take_after_covering_picks_up_the_covers_too():
    game = play(ending("6C 6D 9S", "7C 7D 8C"), "attack 6C 6D", "cover 6D 7D", "take", "pass")
    assert hand(game, 1) == "6C 6D 7C 7D 8C"


def test_only_the_defenders_neighbours_throw_in_the_leader_first():
    game = play(dealt("6C", "7C", "", "", ""), "attack 6C", "cover 6C 7C")
    assert [game.to_move, play(game, "pass").to_move] == [0, 2]
    assert play(game, "pass", "pass").bout.number == 2


def test_a_neighbour_who_is_out_gives_way_to_the_next():
    assert ending("6C", "7C", "", "8C", "9C").view(0).throwers == (0, 3)


def test_a_throw_in_matches_any_rank_on_the_table_and_may_mix_them():
    game = play(ending("6C 6D 7D 8D", "7C 9C 9D 9S"), "attack 6C", "cover 6C 7C")
    assert legal(game) == ["attack 6D", "attack 7D", "attack 6D 7D", "pass"]
    assert refusal(game, "attack 8D") is Reason.RANK_NOT_ON_TABLE
    assert refusal(game, "take") is Reason.NOT_THE_DEFENDER


def test_a_round_is_finished_before_the_defender_answers():
    game = play(dealt("6C 6D", "7C", ""), "attack 6C", "cover 6C 7C", "attack 6D")
    assert game.to_move == 2


def test_a_pass_holds_for_one_round_only():
    game = dealt("6C 8S", "7C 8D", "6D")
    game = play(game, "attack 6C", "cover 6C 7C", "pass", "attack 6D", "cover 6D 8D")
    assert "attack 8S" in legal(game)


def test_a_thrower_with_no_match_still_has_a_turn_and_one_with_no_cards_has_none():
    game = play(ending("6C", "7C 9S", "AD"), "attack 6C", "cover 6C 7C")
    assert (game.to_move, legal(game)) == (2, ["pass"])


def test_a_round_stops_at_the_limit():
    game = play(ending("6C 6D 9S", "7C 7D", "6S"), "attack 6C", "cover 6C 7C", "attack 6D")
    assert game.to_move == 1


def test_after_a_take_there_is_one_last_round_under_the_same_limit():
    game = play(ending("6C 6D 6S 9S", "7D 8D", "6H"), "attack 6C", "take")
    assert legal(game) == ["attack 6D", "attack 6S", "pass"]
    assert hand(play(game, "pass", "attack 6H"), 1) == "6C 6H 7D 8D"


def test_the_leader_draws_first_and_the_defender_last():
    game = dealt("6C", "7C 7D", "6D", top="8C 8D 9C 9D")
    game = play(
        game, "attack 6C", "cover 6C 7C", "pass", "attack 6D", "cover 6D 7D", "pass", "pass"
    )
    assert game.history[-3:] == (Drew(0, 1), Drew(2, 1), Drew(1, 2))
    assert [write_cards(cards[:2])[:2] for cards in game.hands] == ["8C", "9C", "8D"]


def test_nobody_with_six_or_more_draws():
    game = play(dealt("6C", ""), "attack 6C", "take", "pass")
    assert [len(cards) for cards in game.hands] == [6, 7]


def test_after_a_beaten_bout_the_defender_leads_or_if_out_the_next_player():
    moves = "attack 6C", "cover 6C 7C"
    assert play(ending("6C 9S", "7C 9D", "AD"), *moves, "pass", "pass").to_move == 1
    assert play(ending("6C 9S", "7C", "AD"), *moves).to_move == 2


def test_after_a_take_the_player_after_the_defender_leads():
    assert play(dealt("6C", "", ""), "attack 6C", "take", "pass", "pass").to_move == 2


def test_players_go_out_in_the_order_of_their_last_cards():
    game = ending("6C 8S", "7C 8D AS KS", "6D", "9C")
    game = play(game, "attack 6C", "cover 6C 7C", "pass", "attack 6D", "cover 6D 8D", "attack 8S")
    assert play(game, "cover 8S KS").progress.out == (2, 0)


def test_the_last_one_holding_cards_is_the_fool_and_deals_next():
    game = play(ending("6C", "7D"), "attack 6C", "take")
    assert (game.result, game.to_move, game.next_dealer) == (Result((1,), (0,)), None, 1)
    assert (legal(game), refusal(game, "pass")) == ([], Reason.GAME_OVER)


def test_a_bout_is_played_to_its_end_so_both_may_go_out_and_the_same_dealer_deals():
    game = play(ending("6C", "7C"), "attack 6C")
    assert game.result is None
    game = play(game, "cover 6C 7C")
    assert (game.result, game.next_dealer) == (Result((), (0, 1)), game.start.dealer)


def after_idle_bouts(count, *hands, **more):
    """Each leader plays a six, and each defender takes it. Seat 2 leads bouts 47 and 50."""
    game = Game.from_position(Rules(3, throw_in_after_take=False), hands, leader=0, **more)
    for _ in range(count):
        game = play(game, legal(game)[0], "take")
    return game


@pytest.mark.parametrize(("earlier", "result"), [(46, None), (49, Result((), (2,)))])
def test_the_fiftieth_idle_bout_draws_even_if_someone_goes_out_in_it(earlier, result):
    game = after_idle_bouts(earlier, "6C 9C 9D", "9S", "6D 6S", trumps="H")
    game = play(game, f"attack {hand(game, 2)}", "take")
    assert (game.hands[2], game.result) == ((), result)


def test_a_discard_starts_the_count_again():
    game = after_idle_bouts(49, "6C 9H 10H", "9S", "6D 10S", trumps="H")
    six = game.hands[2][0]
    game = play(game, f"attack {six}", f"cover {six} 9H", "pass", "pass")
    assert (game.result, game.progress.idle_bouts) == (None, 0)


def test_a_draw_starts_the_count_again():
    hands = "6C 9C 10C JC QC KC AC", "9D 10D JD QD KD AD", "6D 6S 9S 10S JS QS KS"
    game = after_idle_bouts(49, *hands, talon="AH")
    assert game.progress.idle_bouts == 49
    game = play(game, f"attack {game.hands[2][0]} {game.hands[2][1]}", "take")
    assert (game.talon, game.result, game.progress.idle_bouts) == ((), None, 0)


def test_a_view_out_of_turn_has_no_moves():
    game = dealt("6C", "")
    view = game.view(1)
    assert view.legal_moves == ()
    assert view.objection(game.legal_moves()[0]).reason is Reason.NOT_YOUR_TURN
    with pytest.raises(ValueError, match="no seat -1"):
        game.view(-1)


def test_playing_leaves_the_old_position_alone():
    game = dealt("6C", "")
    play(game, "attack 6C")
    with pytest.raises(IllegalMove):
        play(game, "take")
    with pytest.raises(TypeError):
        game.play("attack 6C")
    assert game == dealt("6C", "")
