"""The rules of one table, in a few sentences for each part of the game."""

from collections.abc import Iterator

from durak.engine import Rules
from durak.text import tr


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """Each part's name, and its rules."""
    parts = {
        tr("The aim"): _aim(rules),
        tr("Trumps"): _trumps(rules),
        tr("Leading"): _leading(rules),
        tr("Defending"): _defending(rules),
        tr("Throwing in"): _throwing_in(rules),
        tr("After a bout"): _after_a_bout(),
        tr("The end"): _end(rules),
        tr("Epaulettes"): _epaulettes(),
    }
    return [(name, " ".join(sentences)) for name, sentences in parts.items()]


def _aim(rules: Rules) -> Iterator[str]:
    if rules.teams:
        yield tr("Get rid of your cards. Every other seat is your partner.")
        yield tr("The first team to be out wins, and the other team are the fools.")
    else:
        yield tr("Get rid of your cards. The last player left holding any is the fool.")


def _trumps(rules: Rules) -> Iterator[str]:
    yield tr(
        "The card under the talon sets trumps. A card covers a lower card of its own suit, "
        "and a trump covers any other suit."
    )
    if rules.spades_by_spades:
        yield tr("But only a higher spade covers a spade.")


def _leading(rules: Rules) -> Iterator[str]:
    if rules.teams:
        yield tr("The leader plays one or more cards of one rank at the next opponent.")
    else:
        yield tr("The leader plays one or more cards of one rank at the next player.")
    if rules.lead_at_fool:
        yield tr(
            "In the first game the lowest trump leads; later the fool deals and defends first."
        )
    else:
        yield tr(
            "In the first game the lowest trump leads; later the fool deals and the next seat "
            "leads."
        )


def _defending(rules: Rules) -> Iterator[str]:
    yield tr("Cover every attack card, in any order, or take the whole table.")
    if not rules.transfer:
        return
    yield tr(
        "Before covering, you may add cards of the led rank to hand the attack on, if the next "
        "defender holds enough cards."
    )
    if rules.transfer_by_showing:
        yield tr("Showing the trump of that rank does it too, once a bout.")
    if not rules.transfer_in_first_bout:
        yield tr("The first bout cannot be handed on.")


def _throwing_in(rules: Rules) -> Iterator[str]:
    if rules.teams:
        yield tr("When all is covered, the defender's opponents may add any rank on the table.")
    elif rules.anyone_may_throw_in:
        yield tr("When all is covered, anyone but the defender may add any rank on the table.")
    else:
        yield tr("When all is covered, the defender's neighbours may add any rank on the table.")
    if rules.throw_in_after_take:
        yield tr("They may do so after a take too.")
    else:
        yield tr("A take ends the bout at once.")
    if rules.limit_by_hand:
        yield tr(
            "A bout may have as many attack cards as the defender held, at most six in one move."
        )
    else:
        yield tr("A bout has at most six attack cards, and no more than the defender held.")
    if rules.five_before_discard:
        yield tr("Until one has been beaten, it has at most five.")


def _after_a_bout() -> Iterator[str]:
    yield tr(
        "If the defence held, the cards are discarded and the defender leads. One who takes "
        "misses that turn. All draw up to six, the leader first and the defender last."
    )


def _end(rules: Rules) -> Iterator[str]:
    yield tr("Once the talon is empty, a player with no cards is out.")
    if rules.draws:
        yield tr("If the last players run out together, the game is drawn.")
    else:
        yield tr("If the last players run out together, whoever played the last card loses.")
    yield tr("After 50 bouts in a row with nothing discarded or drawn, it is a draw.")


def _epaulettes() -> Iterator[str]:
    yield tr(
        "Sixes, or the deck's lowest cards, that the fool takes uncovered in the last bout. "
        "Up to two count. They are an extra shame, and change nothing else."
    )
