"""What is said at the end of a game, besides who the fool is."""

from collections.abc import Sequence

from durak.engine import Memory, View
from durak.text import tr
from durak.text.words import card_names


def tally_line(view: View, tally: Sequence[int], names: Sequence[str]) -> str:
    """The player's losses, and those of whoever else has most. Nothing until somebody has lost."""
    seat = view.seat
    if not any(tally):
        return ""
    if view.rules.teams:
        return tr("games lost: us {ours}, them {theirs}", ours=tally[seat], theirs=tally[seat - 1])
    worst = max((other for other in range(len(names)) if other != seat), key=tally.__getitem__)
    shown = [seat, worst] if tally[worst] or len(names) == 2 else [seat]
    return tr("games lost: {tally}", tally=", ".join(f"{names[s]} {tally[s]}" for s in shown))


def match_verdict(view: View, tally: Sequence[int], names: Sequence[str], outcome: str) -> str:
    """The end of a match, for a player whose outcome is "won", "lost" or "placed"."""
    if view.rules.teams:
        has_won = outcome == "won"
        return tr("Your team wins the match!") if has_won else tr("Your team loses the match.")
    if outcome == "placed":
        return tr("{name} loses the match.", name=names[tally.index(max(tally))])
    return tr("You win the match!") if outcome == "won" else tr("You lose the match.")


def standings(view: View, tally: Sequence[int], names: Sequence[str]) -> str:
    """How often each player, or each team, has been the fool, the least often first."""
    if view.rules.teams:
        return tally_line(view, tally, names)
    seats = sorted(range(len(tally)), key=tally.__getitem__)
    return tr("games lost: {tally}", tally=", ".join(f"{names[s]} {tally[s]}" for s in seats))


def how_it_ended(view: View, names: Sequence[str]) -> str:
    """The epaulettes, or else what the fool was left with. Nothing, if there is nothing to add."""
    fools = view.result.fools if view.result else ()
    if view.epaulettes:
        return _epaulettes(view, names)
    if fools and not any(view.hand_sizes):
        return tr("No draws: the last card played loses")
    if len(fools) != 1:
        return ""
    memory, (fool,) = Memory.of(view), fools
    left = card_names(sorted(memory.held[fool])) + " ?" * memory.unseen_in_hand[fool]
    return tr("Left holding {cards}", cards=left.strip())


def _epaulettes(view: View, names: Sequence[str]) -> str:
    cards = card_names(each.card for each in view.epaulettes)
    givers = list(dict.fromkeys(each.giver for each in view.epaulettes))
    others = [names[seat] for seat in givers if seat != view.seat]
    if not others:
        return tr("Epaulettes from you: {cards}", cards=cards)
    if view.seat in givers:
        return tr("Epaulettes from you and {name}: {cards}", name=others[0], cards=cards)
    if len(others) == 1:
        return tr("Epaulettes from {name}: {cards}", name=others[0], cards=cards)
    return tr("Epaulettes from {one} and {two}: {cards}", one=others[0], two=others[1], cards=cards)
