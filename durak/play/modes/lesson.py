"""The lesson: the moves follow a script, and nothing is saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from durak.background import Expired
from durak.bots.levels import DEFAULT_BOT, LEVELS
from durak.engine import AnyMove, Deal, Game, Move, Rules, parse_cards
from durak.play.commands import ALWAYS, HAND, HINT, Command, menu_button
from durak.play.mode import Caption, Mode, Turn
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.opponents import Reply
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.record import Record
from durak.text import later, tr
from durak.text.names import PLAYER_NAME
from durak.text.words import move_name

BEATS_A_MOVE = 2.5
"""A learner needs longer than a player to follow the others."""


class Lesson(Mode):
    """The mode that plays through `CHAPTERS`, and allows only the moves of their script."""

    commands = (*HAND, Command("point_again", HINT.keys), *ALWAYS)
    keeps_score = False
    ends_with_tutor_offer = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, CHAPTERS[0].series())
        self._chapter = 0
        self._pages_read = 0

    def _steps_so_far(self, series: Series) -> tuple[Step, ...]:
        """The steps that are done, and then the one that is due."""
        return CHAPTERS[self._chapter].steps[: self._pages_read + len(series.record.moves) + 1]

    def title(self, series: Series) -> str:
        return tr(
            "Lesson · part {number} of {total}", number=self._chapter + 1, total=len(CHAPTERS)
        )

    def turn(self, series: Series) -> Turn:
        step = self._steps_so_far(series)[-1]
        if step.move is None:
            return Turn.READING
        return Turn.PLAYER if step.text else Turn.AUTOMATIC

    def caption(self, series: Series) -> Caption | None:
        """The script's latest text. It stays up while the moves that it announced are played."""
        steps = self._steps_so_far(series)
        latest = next(step for step in reversed(steps) if step.text)
        if latest.move and latest is not steps[-1]:
            return Caption("")
        caption = Caption(tr(latest.text), latest.move, tip=tr(latest.tip))
        if latest is CHAPTERS[-1].steps[-1]:
            return caption._replace(
                enter_label=tr("Play a first game"), other_buttons=(menu_button(),)
            )
        return caption

    def objection(self, series: Series, move: AnyMove) -> str:
        wanted = self._steps_so_far(series)[-1].move
        if wanted is None or move == wanted:
            return ""
        name = move_name(wanted, series.view)
        return tr("That is allowed, but for the lesson: {move}.", move=name)

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        move = self._steps_so_far(series)[-1].move
        assert move is not None
        return lambda expired: Reply(move, beats=BEATS_A_MOVE)

    def do_point_again(self, series: Series) -> Series:
        """Begin the turn anew, which puts the cursor back on the lesson's move."""
        return series

    def go_on(self, series: Series) -> Series | None:
        if len(self._steps_so_far(series)) < len(CHAPTERS[self._chapter].steps):
            self._pages_read += 1
            return series
        if self._chapter + 1 == len(CHAPTERS):
            return None
        self._chapter, self._pages_read = self._chapter + 1, 0
        return CHAPTERS[self._chapter].series()

    def next_mode(self, expired: Expired) -> Mode:
        sitting = self.sitting
        return OrdinaryGame(sitting, sitting.new_table(Rules(), LEVELS[:1], sitting.seed))


# The script


class Step(NamedTuple):
    """A step of the script: a text to read, a move that plays itself, or both to ask for a move."""

    text: str = ""
    move: AnyMove | None = None
    tip: str = ""


class Chapter(NamedTuple):
    """One part of the lesson: a position, its players and its script."""

    start: Game
    names: tuple[str, ...]
    steps: tuple[Step, ...]

    def series(self) -> Series:
        return Series.from_record(Record.from_game(self.start, self.names), 0, [DEFAULT_BOT])


def _deal(rules: Rules, hands: list[str], talon: str) -> Game:
    cards, dealt = parse_cards(talon), tuple(map(parse_cards, hands))
    return Game.from_start(Deal(rules, rules.players - 1, True, dealt, cards, cards[-1]))


def _ask(move: str, text: str, tip: str = "") -> Step:
    return Step(text, Move.parse(move), tip)


def _play(*moves: str) -> list[Step]:
    return [Step(move=Move.parse(move)) for move in moves]


_ONE_ON_ONE = (
    Step(
        later(
            "Durak means fool. Get rid of your cards: the last player left holding any is the "
            "fool. Anton plays against you."
        )
    ),
    Step(
        later(
            "The talon refills the hands. The card under it is a heart, so hearts are trumps: "
            "they beat every other suit."
        )
    ),
    _ask(
        "attack 7C",
        later(
            "You hold the lowest trump, so you attack first. Six is low and ace is high. Lead a "
            "low card, 7♣."
        ),
        later("Click it, or press Enter."),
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
            "You could throw in K♥, but a high trump is far too good to give away. End the bout."
        ),
        later("Click Done, or press p."),
    ),
    *_play("attack AC"),
    _ask(
        "take",
        later(
            "Only your king of trumps beats A♣. You may always take instead: you pick up the "
            "table and miss your attack."
        ),
        later("Click Take, or press t."),
    ),
    *_play("pass"),
    Step(
        later(
            "The ace is yours, and Anton attacks again. One attack and its defence make a bout. "
            "Next, watch one at a full table."
        )
    ),
)

_FULL_TABLE = (
    Step(
        later(
            "Five play here, and anyone may throw in. Usually only the defender's neighbours may. "
            "Play goes clockwise, so you attack Nikolai."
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
        later("Cards of one rank can go together. Lead both sixes."),
        later("Space, or the dot under a card, marks it. They are marked: press Enter."),
    ),
    *_play("take"),
    Step(
        later(
            "You are out, and Anton is the fool! Sixes left on the fool are called epaulettes, "
            "and are the finest way to win. The fool deals the next game."
        )
    ),
    Step(
        later("You are ready for a first game, against a beginner."),
        tip=later(
            "Enter always does what the prompt says, u takes a move back, h asks the coach and ? "
            "opens the rules."
        ),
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
