"""Train a pair of networks from nothing: python -m tools.training duel|multiplayer

A run saves itself under build/training, and carries on from there if it is started again. At its
end it writes the pair into durak/search/fitted. The seeds are fixed, but the last digits of the
arithmetic depend on the processor.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from durak import Rules
from durak.search.fitted.networks import FOLDER, Networks, write_networks
from durak.search.kernel import Actor, Critic, Lessons, Notebook, Pack, Position
from tools import ROOT
from tools.training.learner import State, coarse, fresh_state, learn, rounded

ROUNDS = {"duel": 3_000, "multiplayer": 1_500}
NUMBERS_A_ROUND = 6_000_000
"""A round of self-play ends when the actor's lessons are this long: about 1,000 duels."""
GAMES_A_TABLE = 8
HIGHEST_RATE, LOWEST_RATE = 2e-3, 2e-5
HOTTEST, COLDEST = 0.015, 0.004
ROUNDS_A_SAVE = 50


def some_rules(kind: str, rng: Random) -> Rules:
    """The usual rules most of the time, and each house rule now and then."""
    players = 2 if kind == "duel" else rng.choice([3, 3, 3, 4, 4, 4, 4, 5, 6, 6])
    deck = rng.choice([36] * 24 + [24 if players <= 4 else 36, 52])
    rules = Rules(
        players,
        deck=deck,
        teams=players in (4, 6) and rng.random() < 0.4,
        anyone_may_throw_in=players > 3 and rng.random() < 0.2,
        throw_in_after_take=rng.random() > 0.03,
        five_before_discard=rng.random() < 0.03,
    )
    if rng.random() < 0.18:
        return replace(rules, transfer=True, transfer_by_showing=rng.random() < 0.2)
    return rules


def table_for(rules: Rules, rng: Random) -> Position:
    cards = list(range(52 - rules.deck, 52))
    rng.shuffle(cards)
    return Position(Pack(rules, cards, cards[-1], rng.getrandbits(64)), 1)


class Run:
    def __init__(self, kind: str, rounds: int, saved: Path) -> None:
        self.kind, self.rounds, self._saved = kind, rounds, saved
        self.done = 0
        rng = np.random.default_rng(0)
        self._actor: State = fresh_state(rng)
        self._critic: State = fresh_state(rng)
        if saved.exists():
            with np.load(saved) as file:
                self._actor[:], self._critic[:] = file["actor"], file["critic"]
                self.done = int(file["done"])
        self._memories = [bytearray(8 * NUMBERS_A_ROUND) for _ in range(2)]

    @property
    def networks(self) -> Networks:
        return Networks(rounded(self._actor), rounded(self._critic))

    def play_and_learn(self) -> str:
        left = 1 - self.done / self.rounds
        temperature = COLDEST + left * (HOTTEST - COLDEST)
        rate = (LOWEST_RATE + left * (HIGHEST_RATE - LOWEST_RATE)) * min((self.done + 1) / 10, 1)
        actors, critics = map(Notebook, self._memories)
        actor, critic = self.networks
        lessons = Lessons(Actor(actor), Critic(critic), actors, critics, temperature)
        rng, games = Random(self.done), 0
        while actors.length < NUMBERS_A_ROUND:
            lessons.play(table_for(some_rules(self.kind, rng), rng), GAMES_A_TABLE)
            games += GAMES_A_TABLE
        order = np.random.default_rng(self.done)
        actor_error = learn(self._actor, actors, True, rate, order)
        critic_error = learn(self._critic, critics, False, rate, order)
        self.done += 1
        return f"{games} games; errors: actor {actor_error:.4f}, critic {critic_error:.4f}"

    def save(self) -> None:
        self._saved.parent.mkdir(parents=True, exist_ok=True)
        partial = self._saved.with_name(f"partial-{self._saved.name}")
        np.savez(partial, actor=self._actor, critic=self._critic, done=self.done)
        partial.replace(self._saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=ROUNDS)
    kind = parser.parse_args().kind
    run = Run(kind, ROUNDS[kind], ROOT / "build" / "training" / f"{kind}.npz")
    while run.done < run.rounds:
        report = run.play_and_learn()
        if run.done % ROUNDS_A_SAVE == 0:
            run.save()
            print(f"round {run.done} of {run.rounds}, {process_time():.0f} s: {report}", flush=True)
    write_networks(FOLDER / f"{kind}.bin", Networks(*map(coarse, run.networks)))


if __name__ == "__main__":
    main()
