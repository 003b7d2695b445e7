"""What a reason says: against counts made by hand, and against what the engine then allows."""

from random import Random

import pytest

from durak import Attack, Cover, Game, Move, Pass, Played, Record, Rules, Take, create_bot
from durak.coach.advice import advise
from durak.coach.reasons.contrast import Contrast
from durak.coach.reasons.explain import claims, contrast, reason_from
from durak.search import forecast
from durak.search.deadline import never
from durak.search.encoding import decode
from durak.search.forecast import Continuation, Footing
from durak.search.heuristics import sensible_moves
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from durak.text import set_language
from tests.helpers import ending, exact_score, play
from tools.sample_games import random_rules

pytestmark = pytest.mark.skipif(not COMPILED, reason="too many lines for the plain kernel")


def position(yours, veras, known, leader):
    """Hearts are trumps. Every card that is not named here is unseen."""
    facts = {"talon": "KS KD KC 9H", "known": known, "discarded": ""}
    return Game.from_position(Rules(), [yours, veras], leader=leader, **facts)


LEADING = position("6C 6D 7S QC 8H AH", "7C 9C 8D 10S 6H JS", "9C", leader=0)
THROWING = play(LEADING, "attack 6C", "cover 6C 7C")
ATTACKED = position("7C 8C 10C 10D JC 7H", "6C 6S 8D 10S JD 6H", "8D 10S JD", leader=1)
DEFENDING = play(ATTACKED, "attack 6C")
ATTACKED_TWICE = play(ATTACKED, "attack 6C 6S")


def after(move, *futures):
    """Your move and ten ways in which it may go on: each a count, the bout's rest, and more facts.

    Those that are left over have nothing more to tell.
    """
    lines, first = [], Played(0, Move.parse(move))
    for times, rest, *more in (*futures, (10 - sum(future[0] for future in futures), "")):
        bout = [Played(int(step[0]), Move.parse(step[2:])) for step in rest.split(", ") if step]
        line = Continuation((first, *bout), False, False, False, None)
        lines += [line._replace(**dict(*more))] * times
    return first.move, lines


def ends_with(cards=6, trumps=1, leads=False):
    return {"ending": Footing(cards, trumps, leads)}


TAKES_NEXT = {"takes_next": True}
EXAMPLES = {
    "forces a take": (
        LEADING,
        after("attack 7S", (7, "1 take")),
        after("attack 6C", (2, "1 take")),
        "Vera then takes 7 times in 10; if you lead 6♣, 2 times in 10",
    ),
    "unbeatable": (
        LEADING,
        after("attack AH", (10, "1 take")),
        after("attack 6C"),
        "Vera cannot beat A♥, but if you lead 6♣, takes hardly ever",
    ),
    "draws a trump": (
        LEADING,
        after("attack 6D", (6, "1 cover 6D 6H"), (3, "1 cover 6D 6H, 0 attack 6C, 1 take")),
        after("attack 7S", (1, "1 cover 7S 6H"), (9, "1 cover 7S 10S")),
        "it costs Vera a trump 6 times in 10; if you lead 7♠, 1 time in 10",
    ),
    "all at once": (
        LEADING,
        after("attack 6C"),
        after("attack 6C 6D"),
        "if you lead 6♣ 6♦, Vera sees it all before answering; 6♦ can wait",
    ),
    "sheds": (
        LEADING,
        after("attack 6C", (7, "1 cover 6C 7C, 0 attack 6D 7S")),
        after("attack QC", (1, "1 cover QC 6H, 0 attack 6D")),
        "you shed 2.4 cards in this bout on average; if you lead Q♣, only 1.1",
    ),
    "stuck": (
        THROWING,
        after("attack 6D 7S"),
        after("attack 7S"),
        "if you throw in 7♠, you keep 6♦ when you could draw afresh from the talon",
    ),
    "gift": (
        LEADING,
        after("attack 6C", (9, "1 take")),
        after("attack QC", (6, "1 take")),
        "if you lead Q♣, Vera takes 6 times in 10, and has Q♣ to use against you",
    ),
    "known cover": (
        LEADING,
        after("attack 7S"),
        after("attack 6C", (8, "1 cover 6C 9C")),
        "if you lead 6♣, Vera can beat it with the 9♣ that you know of",
    ),
    "goes out": (
        LEADING,
        after("attack 6C", (4, "", {"is_out": True})),
        after("attack 7S"),
        "you go out in this bout 4 times in 10; if you lead 7♠, hardly ever",
    ),
    "trump card": (
        LEADING,
        after("attack 6C", (10, "", {"draws_trump_card": True})),
        after("attack 7S", (3, "", {"draws_trump_card": True})),
        "you draw the 9♥ from under the talon almost always; if you lead 7♠, 3 times in 10",
    ),
    "trump missed": (
        LEADING,
        after("attack 6C", (2, "", TAKES_NEXT)),
        after("attack 8H", (5, "", TAKES_NEXT)),
        "if you lead 8♥, you are a trump short, and take the next attack 5 times in 10; "
        "this way, 2 times in 10",
    ),
    "spends a trump": (
        LEADING,
        after("attack 6C"),
        after("attack 8H"),
        "if you lead 8♥, that is one trump fewer for the ending, which trumps decide",
    ),
    "last trump": (
        DEFENDING,
        after("cover 6C 7C"),
        after("cover 6C 7H"),
        "if you cover 6♣ with 7♥, your last trump goes, and with it your answer to any suit",
    ),
    "costs a trump": (
        DEFENDING,
        after("cover 6C 7C", (1, "1 attack 6S, 0 cover 6S 7H")),
        after("cover 6C JC", (6, "1 attack JD, 0 cover JD 7H"), (2, "0 cover 6S 7H, 0 take")),
        "if you cover 6♣ with J♣, this bout costs you a trump 6 times in 10; "
        "this way, 1 time in 10",
    ),
    "next defence": (
        LEADING,
        after("attack 6C", (3, "", TAKES_NEXT)),
        after("attack QC", (7, "", TAKES_NEXT)),
        "if you lead Q♣, you take the next attack 7 times in 10; with Q♣ kept, 3 times in 10",
    ),
    "weaker card": (  # the clubs still out below the queen are 7, 8, 9, 10 and J
        LEADING,
        after("attack 6C"),
        after("attack QC"),
        "if you lead Q♣, you keep 6♣, which beats 0 of the cards still out; Q♣ beats 5",
    ),
    "gives up": (  # 27 plain cards less the five in sight, and the seven of trumps
        play(LEADING, "attack 6C", "cover 6C 6H", "attack 6D", "cover 6D 8D"),
        after("pass"),
        after("attack 8H"),
        "if you throw in 8♥, you give up 8♥, which beats 23 of the cards still out",
    ),
    "splits a set": (
        DEFENDING,
        after("cover 6C JC"),
        after("cover 6C 10C"),
        "if you cover 6♣ with 10♣, you split 10♣ 10♦, which can be led together",
    ),
    "leads the ending": (
        LEADING,
        after("attack 6C", (6, "", ends_with(leads=True)), (4, "", ends_with())),
        after("attack 7S", (1, "", ends_with(leads=True)), (4, "", ends_with())),
        "the first lead with no talon is yours 6 times in 10; if you lead 7♠, 2 times in 10",
    ),
    "trumps in the ending": (
        LEADING,
        after("attack 6C", (5, "", ends_with(trumps=3)), (5, "", ends_with(trumps=2))),
        after("attack 7S", (10, "", ends_with(trumps=1))),
        "if you lead 7♠, you average 1.0 trumps when the talon runs out; this way, 2.5",
    ),
    "cards in the ending": (
        LEADING,
        after("attack 6C", (10, "", ends_with(cards=5))),
        after("attack 7S", (8, "", ends_with(cards=6)), (2, "", ends_with(cards=9))),
        "if you lead 7♠, you average 6.6 cards when the talon runs out; this way, 5.0",
    ),
    "hopeless": (
        ATTACKED_TWICE,
        after("cover 6S 7H"),
        after("cover 6C 7H"),
        "if you cover 6♣ with 7♥, you cannot beat the rest, and take that card back too",
    ),
    "known throw": (
        DEFENDING,
        after("cover 6C 7C"),
        after("cover 6C 8C", (9, "1 attack 8D")),
        "if you cover 6♣ with 8♣, Vera can get rid of the 8♦ that you know of",
    ),
    "known throw, trump": (
        DEFENDING,
        after("cover 6C 7C"),
        after("cover 6C JC", (9, "1 attack JD")),
        "if you cover 6♣ with J♣, Vera can throw in the J♦ that you know of, "
        "and only a trump would beat it",
    ),
    "known throw, take": (
        play(ATTACKED_TWICE, "cover 6S 7H"),
        after("cover 6C 7C"),
        after("cover 6C 10C", (9, "1 attack 10S")),
        "if you cover 6♣ with 10♣, Vera can throw in the 10♠ that you know of, "
        "and you would have to take",
    ),
    "old rank": (
        play(ATTACKED_TWICE, "cover 6S 7H"),
        after("cover 6C 7C", (5, "1 attack 7D")),
        after("cover 6C 8C", (4, "1 attack 8S"), (3, "1 attack 6H")),
        "if you cover 6♣ with 8♣, that rank is thrown in 4 times in 10; 7♣ adds no new rank",
    ),
    "likely throw": (
        DEFENDING,
        after("cover 6C 8C", (2, "1 attack 8S")),
        after("cover 6C 7C", (6, "1 attack 7S"), (3, "1 attack 6S")),
        "if you cover 6♣ with 7♣, that rank is thrown in 6 times in 10; on 8♣, 2 times in 10",
    ),
    "defence fails": (
        DEFENDING,
        after("cover 6C 8C", (1, "1 attack 6H, 0 take")),
        after("cover 6C 7C", (4, "1 attack 7S, 0 take")),
        "if you cover 6♣ with 7♣, you end up taking 4 times in 10; this way, 1 time in 10",
    ),
    "futile defence": (
        DEFENDING,
        after("take", (10, "1 attack 6S")),
        after("cover 6C 7C", (6, "1 attack 6S 7S 7D, 0 take")),
        "if you cover 6♣ with 7♣, you still end up taking 6 times in 10, and about 5 cards, not 2",
    ),
    "gains trumps": (
        play(ATTACKED, "attack 6H"),
        after("take"),
        after("cover 6H 7H"),
        "a take brings you 6♥, which would be discarded if you beat the attack off",
    ),
    "gains a set": (
        play(ATTACKED, "attack 10S"),
        after("take"),
        after("cover 10S 7H"),
        "a take gives you 10♣ 10♦ 10♠ to lead together later",
    ),
    "needless take": (
        DEFENDING,
        after("cover 6C 7C", (2, "1 attack 7S, 0 take")),
        after("take"),
        "if you take, you lose your turn to lead; this way you take 2 times in 10",
    ),
}


def said(game, better, worse):
    pair = Contrast(game.view(0), better[0], worse[0], better[1], worse[1], ["You", "Vera"])
    return {claim.kind: claim.text for claim in claims(pair)}


@pytest.mark.parametrize("kind", EXAMPLES)
def test_a_claim_says_what_was_counted(kind):
    game, better, worse, text = EXAMPLES[kind]
    assert said(game, better, worse)[kind] == text


def test_nothing_is_counted_in_favour_of_a_move_that_fares_the_same():
    futures = (3, "1 take", TAKES_NEXT), (4, "1 cover 6D 6H", ends_with(leads=True))
    assert said(LEADING, after("attack 6D", *futures), after("attack 6C", *futures)) == {}


def test_a_cover_is_not_blamed_for_a_card_that_could_come_anyway():
    game = play(position("7C 8C 10C 10D JC 7H", "6C 6S 8D 10S JD 6H", "6S", 1), "attack 6C")
    worse = after("cover 6C 7C", (10, "1 attack 6S"))
    assert not any("know of" in text for text in said(game, after("cover 6C 8C"), worse).values())


def next_turn_of(game, seat):
    """Every way to get to that thrower's turn, by covers and passes."""
    if not game.bout.table:
        return []
    if game.to_move == seat:
        return [game]
    moves = [Pass()] if game.bout.waiting else covers(game)
    return [found for move in moves for found in next_turn_of(game.play(move), seat)]


def covers(game):
    return [move for move in game.legal_moves() if isinstance(move, Cover)]


def can_hold(game):
    return any(len(game.bout.open_cards) == 1 or can_hold(game.play(m)) for m in covers(game))


def as_defender(game):
    """The defender's turn, as if the throwers added nothing more."""
    return game._replace(bout=game.bout._replace(waiting=()))


def is_borne_out(game, pair, claim):
    """What the engine says of a claim about the real cards. None for any other claim."""
    if claim.kind == "hopeless":
        return not can_hold(game.play(pair.worse))
    if claim.kind in ("unbeatable", "known cover"):
        move = pair.better if claim.kind == "unbeatable" else pair.worse
        possible = covers(as_defender(game.play(move)))
        if claim.kind == "unbeatable":
            return claim.cards[0] not in [cover.target for cover in possible]
        return Cover(*reversed(claim.cards)) in possible
    if not claim.kind.startswith("known throw"):
        return None
    (card,) = claim.cards
    thrower = next(seat for seat, cards in enumerate(game.hands) if card in cards)
    turns = next_turn_of(game.play(pair.worse), thrower)
    thrown = [as_defender(turn.play(Attack([card]))) for turn in turns]
    suits = {cover.card.suit for each in thrown for cover in covers(each)}
    if claim.kind.endswith("take"):
        return not suits
    return suits == {game.trump_card.suit} if claim.kind.endswith("trump") else bool(suits)


def test_what_is_claimed_of_the_real_cards_is_borne_out_under_any_rules(monkeypatch):
    monkeypatch.setattr(forecast, "DEALS", 4)
    monkeypatch.setattr(forecast, "WARM_UP_SWAPS", 0)
    rng, bot, met = Random(0), create_bot("greedy"), set()
    for _ in range(16):
        game = Game.deal(random_rules(rng), rng)
        while game.to_move is not None:
            view = game.view(game.to_move)
            if len(sensible_moves(view)) > 1:
                pair = contrast(view, *rng.sample(view.legal_moves, 2), (), never)
                for claim in claims(pair):
                    verdict = is_borne_out(game, pair, claim)
                    assert verdict is not False, (claim, Record.from_game(game).to_json())
                    assert claim.kind in EXAMPLES
                    met |= {claim.kind} if verdict else set()
            game = game.play(bot.choose(view))
    assert len(met) == 6


def test_where_nothing_is_hidden_a_continuation_is_what_the_engine_makes_of_it(monkeypatch):
    monkeypatch.setattr(forecast, "DEALS", 1)
    rng, takes = Random(0), set()
    for _ in range(12):
        cards = rng.sample(Rules().cards, 13)
        game = Game.from_position(Rules(), [cards[:6], cards[6:12]], leader=0, talon=cards[12:])
        move = game.legal_moves()[0]
        ((line,),) = forecast.forecast(Search(game.view(0), 0), [move])
        end = game
        for each in line.bout:
            assert (each.seat, end.bout.number) == (end.to_move, game.bout.number)
            end = end.play(each.move)
        assert line.bout[0].move == move and not end.bout.table
        assert line.draws_trump_card == (game.trump_card in end.hands[0])
        trumps = sum(card.suit == game.trump_card.suit for card in end.hands[0])
        assert line.ending == (len(end.hands[0]), trumps, end.to_move == 0)
        assert line.is_out == (not end.hands[0])
        assert line.takes_next == takes_the_next_attack(end)
        takes.add(line.takes_next)
    assert takes == {False, True}


def takes_the_next_attack(game):
    """Whether seat 0 does, with the actor in both seats."""
    attacked_in = None
    while game.to_move is not None and attacked_in in (None, game.bout.number):
        search = Search(game.view(game.to_move), 0)
        is_covering = isinstance(getattr(game.history[-1], "move", None), Cover)
        choose = (
            search.actor.choose_cover
            if is_covering and game.bout.open_cards
            else search.actor.choose
        )
        move = decode(choose(search.position))
        if game.bout.roles.defender == 0:
            attacked_in = game.bout.number
            if move == Take():
                return True
        game = game.play(move)
    return False


def feeding_a_nine():
    hands = ["8C 9D 7S 8S JS QS", "9C 10C 6C 7C 7D 8D"]
    facts = {"talon": "KS KD KC QC QD JD JC AH", "known": "9D", "discarded": ""}
    game = Game.from_position(Rules(), hands, leader=0, **facts)
    return play(game, "attack 8C"), Move.parse("cover 8C 10C"), Move.parse("cover 8C 9C")


def test_a_reason_names_the_card_that_is_known_to_be_waiting():
    game, *moves = feeding_a_nine()
    fed_nine = contrast(game.view(1), *moves, ["Vera", "You"], never)
    assert reason_from(fed_nine) == (
        "if you cover 8♣ with 9♣, Vera can throw in the 9♦ that you know of, "
        "and you would have to take"
    )
    set_language("ru")
    assert reason_from(fed_nine) == (
        "если побить восьмёрку ♣ девяткой ♣, Vera может подкинуть девятку ♦, и вам придётся брать"
    )


def test_a_solved_ending_is_explained_by_its_refutation():
    game = ending("7C AS", "8C 9D")
    advice = advise(game.view(0), names=["You", "Vera"])
    assert exact_score(play(game, "attack 7C"), 0) == 0
    assert advice.headline() == (
        "Lead A♠: if you lead 7♣, Vera beats it with 8♣, and best play leaves you holding A♠."
    )
