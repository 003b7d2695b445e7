"""The lesson's deals, moves and words."""

from __future__ import annotations

from typing import NamedTuple

from durak.bots.levels import DEFAULT_BOT
from durak.engine import AnyMove, Deal, Game, Move, Rules, parse_cards
from durak.player.series import Series
from durak.records.record import Record
from durak.text import later
from durak.text.names import PLAYER_NAME


class Step(NamedTuple):
    """Text alone is read. A move alone plays itself. Both together ask the player for the move."""

    text: str = ""
    move: AnyMove | None = None


class Chapter(NamedTuple):
    start: Game
    names: tuple[str, ...]
    steps: tuple[Step, ...]

    def series(self) -> Series:
        return Series.from_record(Record.from_game(self.start, self.names), 0, [DEFAULT_BOT])


def _deal(rules: Rules, hands: list[str], talon: str) -> Game:
    cards, dealt = parse_cards(talon), tuple(map(parse_cards, hands))
    return Game.from_start(Deal(rules, rules.players - 1, True, dealt, cards, cards[-1]))


def _ask(move: str, text: str) -> Step:
    return Step(text, Move.parse(move))


def _play(*moves: str) -> list[Step]:
    return [Step(move=Move.parse(move)) for move in moves]


_ONE_ON_ONE = (
    Step(
        later(
            "Durak means fool. Get rid of your cards, below: the last player left holding any "
            "is the fool. Anton plays against you."
        )
    ),
    Step(
        later(
            "On the left is the talon, which refills the hands. The card under it is a heart, "
            "so hearts are trumps: they beat every other suit."
        )
    ),
    _ask(
        "attack 7C",
        later(
            "You hold the lowest trump, so you attack first. Six is low and ace is high. "
            "Lead a low card, 7♣: click it, or press Enter."
        ),
    ),
    *_play("cover 7C 9C"),
    _ask(
        "attack 9D",
        later(
            "Anton covered with a higher card of the same suit. Now you may throw in any rank "
            "that lies on the table. Throw in 9♦."
        ),
    ),
    *_play("cover 9D QD", "pass"),
    Step(
        later(
            "You had nothing more to add. Anton covered every card, so they all left the game, "
            "and he attacks next. You both drew back up to six."
        )
    ),
    *_play("attack 8S"),
    _ask("cover 8S JS", later("Now you defend. Cover 8♠ with a higher spade: J♠.")),
    *_play("attack 8D"),
    _ask(
        "cover 8D 6H",
        later(
            "Anton threw in another eight, and you have no higher diamond. Any trump beats a "
            "plain card, even a six. Cover with 6♥."
        ),
    ),
    *_play("pass"),
    _ask(
        "attack 7D",
        later("You covered everything, so you attack. Keep trumps and aces, and lead 7♦."),
    ),
    *_play("cover 7D KD"),
    _ask(
        "pass",
        later(
            "You could throw in K♥, but a high trump is far too good to give away. End the bout: "
            "click Done, or press p."
        ),
    ),
    *_play("attack AC"),
    _ask(
        "take",
        later(
            "Only your king of trumps beats A♣. You may always take instead: you pick up the "
            "table and miss your attack. Click Take, or press t."
        ),
    ),
    *_play("pass"),
    Step(
        later(
            "The ace is yours, and Anton attacks again. One attack and its defence make a "
            "bout. Next, watch one at a full table."
        )
    ),
)

_FULL_TABLE = (
    Step(
        later(
            "Five play here, and anyone may throw in. Usually only the defender's neighbours "
            "may. Play goes clockwise, so you attack Nikolai."
        )
    ),
    _ask("attack 6S", later("Hearts are trumps again. Lead your lowest card, 6♠.")),
    *_play("cover 6S 7S"),
    _ask(
        "pass",
        later(
            "Sixes and sevens may be thrown in. Your only one is 7♥, a trump, so keep it back. "
            "Pass, and watch the others."
        ),
    ),
    *_play("attack 6D", "attack 6C 7C", "attack 7D"),
    Step(
        later(
            "Three players threw in. A bout holds six attack cards at most, and never more than "
            "the defender had in hand."
        )
    ),
    *_play("cover 6D 10D", "cover 7D 8H"),
    Step(
        later(
            "Nikolai has covered three cards, one with his only trump. He has nothing left that "
            "beats the clubs."
        )
    ),
    *_play("take", "pass", "pass", "pass", "pass"),
    Step(
        later(
            "So he took everything, his own covers too, and now holds 11 cards. He misses his "
            "attack, and Artem leads."
        )
    ),
)

_THE_ENDING = (
    Step(
        later(
            "Now the end of a game. The talon is empty, so nobody draws. Whoever runs out of "
            "cards is out and safe, and the last one left is the fool."
        )
    ),
    *_play("attack 9D"),
    _ask("cover 9D QD", later("If you take now, your hand only grows. Cover 9♦ with Q♦.")),
    *_play("pass"),
    _ask(
        "attack 6C 6S",
        later(
            "Cards of one rank can go together. Space, or the dot under a card, marks it. Your "
            "sixes are marked: click Lead, or press Enter."
        ),
    ),
    *_play("take"),
    Step(
        later(
            "You are out, and Anton is the fool! Sixes left on the fool are called epaulettes, "
            "and are the finest way to win. The fool deals the next game."
        )
    ),
    Step(
        later(
            "You are ready. Enter always does what the prompt says, u takes a move back, h asks "
            "the coach and ? opens the rules. Try a first game, against a beginner."
        )
    ),
)

CHAPTERS = (
    Chapter(
        _deal(
            Rules(2),
            ["6H 7C 9D JS KH AS", "8D 8S 9C QD KD AC"],
            "7D 10C 10S QS JC KS 9S QC 6C 6D 6S 7H 7S 8C 8H 9H 10D JD JH QH KC AD AH 10H",
        ),
        (PLAYER_NAME, "Anton"),
        _ONE_ON_ONE,
    ),
    Chapter(
        _deal(
            Rules(5, anyone_may_throw_in=True),
            [
                "6S 7H 9C JD QC AD",
                "7S 8H 9S 10D JS KS",
                "6D 9D JC QS KH AC",
                "6C 7C 9H QD KC AS",
                "7D 10H JH QH KD AH",
            ],
            "8C 8D 8S 10C 10S 6H",
        ),
        ("Anton", "Nikolai", "Artem", "Sergei", "Leonid"),
        _FULL_TABLE,
    ),
    Chapter(
        Game.from_position(Rules(2), ["6C 6S QD", "9D 10D AD"], leader=1, trumps="H"),
        (PLAYER_NAME, "Anton"),
        _THE_ENDING,
    ),
)
