"""A run of games at one table: who sits where, who deals, and the tally."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import cycle, islice
from random import Random, SystemRandom
from typing import NamedTuple

from durak.bots.levels import character_of, level_of
from durak.engine import AnyMove, Game, Problem, Rules, View
from durak.records.record import Record
from durak.text import tr
from durak.text.characters import Character, cast, characters
from durak.text.names import PLAYER_NAME, Name, shown_names

USUAL_MATCH, LONGEST_MATCH = 3, 99


class Kind(StrEnum):
    """The kinds of game that each have a rating. The values are stored."""

    ONE_AGAINST_ONE = "one against one"
    TRANSFER = "transfer"
    FULL_TABLE = "full table"
    TEAMS = "teams"

    @classmethod
    def of(cls, rules: Rules) -> Kind:
        if rules.players > 2:
            return cls.TEAMS if rules.teams else cls.FULL_TABLE
        return cls.TRANSFER if rules.transfer else cls.ONE_AGAINST_ONE

    @property
    def label(self) -> str:
        return {
            Kind.ONE_AGAINST_ONE: tr("One against one"),
            Kind.TRANSFER: tr("Transfer"),
            Kind.FULL_TABLE: tr("Full table"),
            Kind.TEAMS: tr("Teams"),
        }[self]


class Match(NamedTuple):
    """Games that go on until someone has been the fool `limit` times."""

    limit: int
    id: int
    """Random, and the same in each of its games."""
    had_help: bool = False
    """An earlier game of it had a hint or a take-back."""

    @classmethod
    def new(cls, limit: int) -> Match:
        return cls(limit, SystemRandom().getrandbits(63))


class Guest(NamedTuple):
    """The bot and the character in one of the other seats."""

    bot: str
    character: Character | None
    """None for a plug-in, which sits under its own name."""
    is_named: bool
    """The player asked for this character, who was not drawn."""

    @property
    def name(self) -> str:
        return self.character.name if self.character else self.bot.rpartition(":")[2]

    @property
    def person(self) -> Character | None:
        """The character, if the bot is of their own level, so that their style applies."""
        return self.character if self.character and self.character.level == self.bot else None


def seating(bots: Sequence[str], seats: int, cast_seed: int | None = None) -> list[Guest]:
    """The guests in so many seats. `bots` fill them in order, and repeat.

    A character who is named sits once, and any further seat of theirs goes to another of their
    level. The others are drawn by `cast_seed`, or with none are the first of their levels.
    """
    wanted: list[str] = []
    for bot in islice(cycle(bots), seats):
        character = character_of(bot)
        if character is None:
            wanted.append(bot)
        else:
            wanted.append(character.level if character.name in wanted else character.name)
    drawn = cast(wanted, None if cast_seed is None else Random(cast_seed))
    return [
        Guest(level_of(bot) or bot, character, bot in characters())
        for bot, character in zip(wanted, drawn, strict=True)
    ]


@dataclass(frozen=True)
class Series:
    """The current game at a table, with who sits where, the tally so far and any help had."""

    game: Game
    seat: int
    """Where the person sits."""
    names: tuple[str, ...]
    bots: tuple[str, ...]
    """The bot in each seat. A character's is their level, and the person's entry is empty."""
    earlier_fools: tuple[int, ...]
    """How often each seat was the fool before this game."""
    number: int = 1
    seed: int | None = None
    hinted: bool = False
    """The person asked for a hint in this game."""
    replayed: bool = False
    """This game was taken up from a record or a review."""
    took_back: bool = False
    joined_at: int = 0
    """How many moves had been made when the person sat down. No take-back goes behind that."""
    rated: bool = False
    gave_up: bool = False
    """The person gave this rated game up. It is lost, though its moves reach no result."""
    match: Match | None = None

    @classmethod
    def begin(
        cls,
        rules: Rules,
        bots: Sequence[str],
        own_name: str = "",
        seed: int | None = None,
        cast_seed: int | None = None,
    ) -> Series:
        """A first deal, with the person in seat 0. The arguments are those of `from_record`."""
        game = Game.deal(rules, None if seed is None else Random(seed))
        series = cls.from_record(Record.from_game(game), 0, bots, own_name, seed, cast_seed)
        return replace(series, replayed=False)

    @classmethod
    def from_record(
        cls,
        record: Record,
        seat: int,
        bots: Sequence[str],
        own_name: str = "",
        seed: int | None = None,
        cast_seed: int | None = None,
    ) -> Series:
        """Play on from the end of a record. `bots` fill the other seats as `seating` has it."""
        game = record.game(Random(seed))
        players = game.rules.players
        if not 0 <= seat < players:
            raise Problem(
                "there is no seat {seat}: seats run from 0 to {last}", seat=seat, last=players - 1
            )
        guests: list[Guest | None] = [*seating(bots, players - 1, cast_seed)]
        guests.insert(seat, None)
        seated = tuple(guest.bot if guest else "" for guest in guests)
        names = tuple(guest.name if guest else own_name or PLAYER_NAME for guest in guests)
        if record.names:  # a character who was asked for by name still takes their seat
            names = tuple(
                drawn if guest and guest.is_named else written
                for guest, drawn, written in zip(guests, names, record.names, strict=True)
            )
        if PLAYER_NAME in names and names[seat] != PLAYER_NAME:  # "You" has changed seats
            names = tuple(names[seat] if name == PLAYER_NAME else name for name in names)
            names = (*names[:seat], own_name or PLAYER_NAME, *names[seat + 1 :])
        return cls(game, seat, names, seated, (0,) * players, seed=seed).played_on_from(game)

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def kind(self) -> Kind:
        return Kind.of(self.game.rules)

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.game.result is not None

    @property
    def record(self) -> Record:
        return Record.from_game(self.game, self.names)

    @property
    def names_in_review(self) -> list[Name]:
        """The names to show when the game is studied, where the person is always "You"."""
        return shown_names(self.named(PLAYER_NAME).names)

    @property
    def opponents(self) -> tuple[str, ...]:
        """The bots in order of seat, partners included."""
        return tuple(bot for bot in self.bots if bot)

    @property
    def tally(self) -> tuple[int, ...]:
        """How often each seat has been the fool, this game included."""
        fools = self.game.result.fools if self.game.result else ()
        return tuple(count + (seat in fools) for seat, count in enumerate(self.earlier_fools))

    @property
    def match_outcome(self) -> str | None:
        """How the match ended, if this game ended one: "won", "lost" or "placed".

        Whoever reaches the limit has lost. The person has won if nobody was the fool less often,
        and is "placed" if they neither won nor lost.
        """
        tally = self.tally
        if self.match is None or max(tally) < self.match.limit:
            return None
        if tally[self.seat] >= self.match.limit:
            return "lost"
        return "won" if tally[self.seat] == min(tally) else "placed"

    @property
    def can_go_on(self) -> bool:
        """Whether this game, or the match that it is part of, is unfinished."""
        return not self.is_over or bool(self.match and not self.match_outcome)

    @property
    def match_had_help(self) -> bool:
        return self.hinted or self.took_back or bool(self.match and self.match.had_help)

    def play(self, move: AnyMove) -> Series:
        return replace(self, game=self.game.play(move))

    def played_on_from(self, game: Game) -> Series:
        """The same table, with the person taking up `game` where it stands."""
        moves = len(Record.from_game(game).moves)
        unmarked = replace(self, hinted=False, took_back=False, rated=False, gave_up=False)
        return replace(unmarked, game=game, replayed=True, joined_at=moves, match=None)

    def given_up(self) -> Series:
        return replace(self, gave_up=True)

    def named(self, own_name: str) -> Series:
        """The same series with the person under this name, if one is given."""
        names = list(self.names)
        names[self.seat] = own_name or names[self.seat]
        return replace(self, names=tuple(names))

    def next_game(self) -> Series:
        number = self.number + 1
        rng = None if self.seed is None else Random(f"{self.seed}/{number}")
        game = Game.deal(self.game.rules, rng, dealer=self.game.next_dealer, first_game=False)
        match = self.match and self.match._replace(had_help=self.match_had_help)
        return Series(
            game, self.seat, self.names, self.bots, self.tally, number, self.seed, match=match
        )

    def character_at(self, seat: int) -> Character | None:
        """The character who plays in a seat, and whose style its bot has."""
        character = characters().get(self.names[seat])
        return character if character and character.level == self.bots[seat] else None

    def bot_seed(self, seat: int) -> int | None:
        return None if self.seed is None else (self.seed * 1000 + self.number) * 10 + seat
