"""Rules of thumb for the bots, the coach and the table: cheap cards, defences, sensible moves."""

from collections.abc import Container, Iterable

from durak.engine import AnyMove, Attack, Card, Cover, Pass, Played, Show, Suit, View

MOST_MOVES = 40
MOST_TO_SOLVE = 200
"""With more legal moves, which takes `limit_by_hand`, only the sensible ones are solved."""


def cost(card: Card, trumps: Suit) -> tuple[bool, Card]:
    """A key to sort cards by: plain cards before trumps, then by rank, then by suit."""
    return card.suit == trumps, card


def cheapest_first(cards: Iterable[Card], trumps: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: cost(card, trumps))


def full_defence(view: View, hand: Iterable[Card], attacks: Iterable[Card]) -> list[Cover] | None:
    """The cheapest covers for all the attacks, cheapest attack first; None if there are none."""
    spare = cheapest_first(hand, view.trumps)
    covers = []
    for target in reversed(cheapest_first(attacks, view.trumps)):
        card = next((card for card in spare if view.beats(card, target)), None)
        if card is None:
            return None
        spare.remove(card)
        covers.append(Cover(target, card))
    return covers[::-1]


def rest_of_defence(view: View, cover: Cover) -> list[Cover] | None:
    """The cheapest covers for the cards that this one leaves open; None if there are none."""
    hand = [card for card in view.hand if card != cover.card]
    return full_defence(view, hand, [card for card in view.open_cards if card != cover.target])


def keeps_full_defence(view: View, cover: Cover) -> bool:
    return rest_of_defence(view, cover) is not None


def has_begun_to_cover(view: View) -> bool:
    """Whether the defender has just covered a card, and has others left to cover."""
    last = view.history[-1] if view.history else None
    return isinstance(last, Played) and isinstance(last.move, Cover) and bool(view.open_cards)


def matching_cards(view: View) -> list[Card]:
    """The cards that could be thrown in, cheapest first."""
    ranks = view.bout.ranks
    return cheapest_first((card for card in view.hand if card.rank in ranks), view.trumps)


def trump_to_show(view: View) -> Show | None:
    """The defender's transfer by showing, if there is one."""
    if not view.rules.transfer_by_showing:
        return None
    show = Show(Card(view.table[0].attack.rank, view.trumps))
    return show if view.objection(show) is None else None


def surely_gets_out(view: View, move: AnyMove) -> bool:
    """Whether the move plays the side's last cards, and an opponent is sure to be the fool."""
    sizes = enumerate(view.hand_sizes)
    ours = sum(size for seat, size in sizes if view.rules.same_side(seat, view.seat))
    if view.talon_size or len(move.played) < ours:
        return False
    is_cover = isinstance(move, Cover)
    # If everyone runs out, the last card is a cover. Without draws, that defender is the fool.
    if view.taken or not (view.rules.draws or is_cover):
        return True
    most_pairs = view.limit
    if view.rules.transfer and not is_cover:
        most_pairs = view.rules.limit(max(view.hand_sizes), anything_discarded=True)
    return sum(view.hand_sizes) + len(view.bout.cards) > 2 * most_pairs


def sensible_moves(view: View) -> list[AnyMove]:
    """The legal moves that a search needs to try, cheap ones first.

    The order of covering changes nothing, and a defence that cannot be finished only shows
    the throwers more ranks. A huge choice of throw-ins is cut to single cards and cheap runs.
    """
    matching = matching_cards(view) if view.table and view.seat != view.defender else []
    if 2 ** len(matching) > MOST_MOVES:
        most = min(len(matching), view.bout.most_at_once)
        runs = [matching[:size] for size in range(2, most + 1)]
        return [*(Attack([card]) for card in matching), *map(Attack, runs), Pass()]
    moves = list(view.legal_moves)
    if view.seat == view.defender:
        target = cheapest_first(view.open_cards, view.trumps)[-1]
        moves = [
            move
            for move in moves
            if not isinstance(move, Cover)
            or (move.target == target and keeps_full_defence(view, move))
        ]
    return sorted(
        moves, key=lambda m: (not m.played, [cost(card, view.trumps) for card in m.played])
    )


def other_throw_ins(view: View, known: Container[AnyMove]) -> list[AnyMove]:
    """The legal attacks that are not among `known`, for a proof that must try every move."""
    if view.seat == view.defender or view.has_more_moves_than(MOST_TO_SOLVE):
        return []
    return [move for move in view.legal_moves if move not in known]


def cards_in_play(view: View) -> int:
    """The cards in the hands, in the talon and on the table."""
    return sum(view.hand_sizes) + view.talon_size + len(view.bout.cards)


def is_early(view: View) -> bool:
    """Whether less than a third of the deck has left the game.

    An empty talon says little, as six players have none from the deal.
    """
    return 3 * cards_in_play(view) > 2 * view.rules.deck
