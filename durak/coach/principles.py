"""The game's strategy as named principles, which hints, reviews, Progress and Help cite."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from durak.engine import Card, Game, Move, Rules, parse_cards
from durak.text import later, tr

if TYPE_CHECKING:
    from durak.coach.contrast import Claim, Contrast


class Setup(NamedTuple):
    """A position in card notation. Hearts are trumps, and seat 0 leads."""

    hands: str
    """By seat, with a slash between two."""
    talon: int = 0
    """Its size. The cards that are left over after filling it have been discarded."""
    moves: str = ""
    """Those made so far, with commas between them."""
    known: str = ""
    trump_card: str = "9H"
    teams: bool = False

    def game(self) -> Game:
        hands, trump_card = self.hands.split("/"), Card.parse(self.trump_card)
        rules, used = Rules(len(hands), teams=self.teams), parse_cards(" ".join(hands))
        rest = [card for card in rules.cards if card not in (*used, trump_card)]
        talon = [*Random(0).sample(rest, self.talon - 1), trump_card] if self.talon else []
        game = Game.from_position(rules, hands, leader=0, talon=talon, trumps="H", known=self.known)
        for move in filter(None, self.moves.split(",")):
            game = game.play(Move.parse(move))
        return game


@dataclass(frozen=True)
class Principle:
    name: str
    """It is stored in reports and printed in JSON, so it never changes."""
    title: str = field(repr=False)
    paragraph: str = field(repr=False)
    """Like the title, it is marked for `tr`. Its first sentence must be able to stand alone."""
    setup: Setup = field(repr=False)

    @property
    def advice(self) -> str:
        """The paragraph's first sentence, translated."""
        return tr(self.paragraph).partition(". ")[0] + "."

    def example(self) -> Game:
        """A game in which the player to move has a choice that the principle decides."""
        return self.setup.game()

    def claims(self, pair: Contrast) -> Iterator[Claim]:
        """What the principle has to say for the better of two plans."""
        from durak.coach.reasons import CLAIMS  # slow to import, and Help needs none of it

        return CLAIMS[self.name](pair)


PRINCIPLES = (
    Principle(
        "low-cards",
        later("Spend low cards first"),
        later(
            "When a low card will do, play it and keep the high one. A low card beats almost "
            "nothing, so it only gets harder to be rid of. Every high card that you keep is one "
            "more attack that you can beat off without a trump."
        ),
        Setup("6C QD KS AC QH 8H / 7D 8S 9C JD 10S 7H", talon=20),
    ),
    Principle(
        "pairs",
        later("Play in pairs"),
        later(
            "Collect cards of one rank, and lead them together. A pair sheds two cards in one "
            "turn, and the defender must find an answer to both. So do not split a pair when a "
            "lone card will do."
        ),
        Setup("8C 8D 7S 10C QD KH / 7D 9S JC JD AS 8H", talon=12),
    ),
    Principle(
        "keep-guards",
        later("Keep a defence"),
        later(
            "Keep the cards that you will need to beat off the next attack. A high card in each "
            "suit saves you a trump or a take. Do not throw one in just because it matches, least "
            "of all to a player who is taking and will get to use it."
        ),
        Setup("AC AS 9D 10C QC QD / 6C 7D 8D 10S JS 6D", talon=12, moves="attack AC, take"),
    ),
    Principle(
        "throw-in",
        later("Throw in what you can spare"),
        later(
            "Throw in every plain card that you can spare. It leaves your hand without costing a "
            "turn, the defender has one more card to beat or to take, and while the talon lasts "
            "you draw a new one, which may be a trump."
        ),
        Setup("6C 7D JS QC KD QH / 7C 8D 9S 10S JD 8H", talon=20, moves="attack 6C, cover 6C 7C"),
    ),
    Principle(
        "weak-spot",
        later("Attack the weak spot"),
        later(
            "Attack with what the defender will find hard to beat. Remember the cards that they "
            "took, and the high cards that have gone. A card that draws a trump weakens them for "
            "the ending, and one that makes them take costs them their lead."
        ),
        Setup("7C 8S 8H KC AD QH / 8C 9C 9D 10D JC 7H", talon=6, known="8C 9C 9D 10D JC 7H"),
    ),
    Principle(
        "no-new-rank",
        later("Add no new rank"),
        later(
            "Cover with a rank that is on the table already, or with cards of one rank. Only ranks "
            "on the table can be thrown in, so each new one invites more cards. It is often worth "
            "a higher card to add none."
        ),
        Setup(
            "6C 6D 7S 8S QS QD / JC JD 10D 9S AS 7H",
            talon=20,
            moves="attack 6C, cover 6C JC, attack 6D",
        ),
    ),
    Principle(
        "scarce-ranks",
        later("Cover with scarce ranks"),
        later(
            "Cover with a rank that the attackers are unlikely to hold. The safest is one whose "
            "other cards are discarded or in your own hand. The worst is one that you saw an "
            "attacker pick up."
        ),
        Setup(
            "8C 9D 9S 7S 8H JS / 9C 10C KD 7C QH 6D",
            talon=16,
            moves="attack 8C",
            known="9D 9S",
            trump_card="7H",
        ),
    ),
    Principle(
        "take-early",
        later("Take early or not at all"),
        later(
            "If the defence is going to fail, take at once. Every cover shows a new rank and "
            "brings more cards, and in the end you pick up all of them. Before the first cover, "
            "ask what can still be thrown in."
        ),
        Setup("7C 7D QD QS 8S 8H / QC 6C 6D 9S KS JS", talon=16, moves="attack 7C 7D"),
    ),
    Principle(
        "keep-the-lead",
        later("Fight for the lead"),
        later(
            "Do not take what you can beat off or pass on at a fair price. A take fills your hand "
            "and costs you your turn to lead, which is your chance to shed low cards. That is "
            "often worth a small trump, above all when the talon is short."
        ),
        Setup("8C 7D 9S JS QD 7H / 10C 6D KS 7S KD AS", talon=12, moves="attack 8C"),
    ),
    Principle(
        "save-trumps",
        later("Save your trumps"),
        later(
            "Spend plain cards before trumps, and low trumps before high ones. Once the talon is "
            "gone nobody draws another, and whoever has the last trumps can beat anything and lead "
            "what cannot be beaten. Count them as they go."
        ),
        Setup("9C 7D 8S JS 10D 7H / KC QH 6D 7S 10S JD", talon=20, moves="attack 9C"),
    ),
    Principle(
        "last-draw",
        later("Count the last draw"),
        later(
            "When the talon is short, count who will draw the trump at its bottom. The leader "
            "draws first and the defender last, each up to six cards. One card more or fewer in "
            "this bout can make that trump yours."
        ),
        Setup("7C 7D 6S QC KD 8H / 8D 9S JC JD AS 10H", talon=2, trump_card="AH"),
    ),
    Principle(
        "plan-the-ending",
        later("Play the ending out"),
        later(
            "With the talon gone, work out the other hand and plan to your last card. What is not "
            "yours and not discarded is theirs. Count their trumps, lead what they cannot beat "
            "while it keeps you the lead, and leave for last a card that you can be rid of."
        ),
        Setup("7C AS / 8C 9D"),
    ),
    Principle(
        "not-last",
        later("Get out, and don't be last"),
        later(
            "Once the talon is gone, shed all that you can and get out. At a full table you need "
            "only be out before one other player. So load whoever holds the most cards, and do not "
            "help a short hand to go out."
        ),
        Setup(
            "7C 7D 9S / 8C 8D 6S 6D 10S JD QS KS / JS QD AH",
            moves="attack 7C, take",
        ),
    ),
    Principle(
        "next-attacker",
        later("Mind who attacks next"),
        later(
            "Look at who leads next before you end an attack. A defender who beats it off leads at "
            "the next player, and one who takes is skipped. If that next player is you or your "
            "partner, either make the defender take or keep enough to defend with. If you sit one "
            "further on, it is a take that brings the attack to you."
        ),
        Setup(
            "6C 7S 8S 9S JS QH / 10C 7D 8D 9C JC QC / 10S 7C KS KC AD KH",
            talon=10,
            moves="attack 6C, cover 6C 10C, pass",
            known="7D 8D 9C JC",
        ),
    ),
    Principle(
        "partners-ranks",
        later("Lead your partner's ranks"),
        later(
            "In teams, lead a rank that your partner is known to hold. They can then throw in, so "
            "one lead sheds cards from both hands, and the defender has more to beat. Remember "
            "what your partner picks up."
        ),
        Setup(
            "7C 8D QS KC AD QH / 6D 9S 10C JD KS 7H / 8C 8S 10D JS AC KH / 6S 9C 9D JC QD 8H",
            talon=8,
            known="8C 8S",
            teams=True,
        ),
    ),
)
