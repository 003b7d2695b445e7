"""Train a pair of networks by self-play: python -m tools.training duel|multiplayer

A run saves itself under build/training, and carries on from there if it is started again. At its
end it writes the pair into durak/search/fitted. The seeds are fixed, but the last digits of the
arithmetic depend on the processor.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

import numpy as np

from durak import Rules
from durak.search.fitted.networks import FOLDER, Networks, read_any_layout, write_networks
from durak.search.kernel import Actor, BitPosition, Critic, Lessons, Notebook, Pack
from tools import ROOT
from tools.training.learner import State, carry_over, fresh_state, learn, rounded

ROUNDS = {"duel": 3_000, "multiplayer": 1_500}
THREADS = 2
NUMBERS_A_THREAD = 3_000_000
"""A thread's self-play ends when the actor's lessons are this long: about 500 duels."""
GAMES_A_TABLE = 8
LOWEST_RATE = 2e-5
HOTTEST, COLDEST = 0.01, 0.004
ROUNDS_A_SAVE = 50


def some_rules(kind: str, rng: Random) -> Rules:
    """The usual rules most of the time, and each house rule now and then."""
    players = 2 if kind == "duel" else rng.choice([3, 3, 4, 4, 4, 4, 5, 6, 6, 6])
    deck = rng.choice([36] * 24 + [24 if players <= 4 else 36, 52])
    rules = Rules(
        players,
        deck=deck,
        teams=players in (4, 6) and rng.random() < 0.35,
        anyone_may_throw_in=players > 3 and rng.random() < 0.6,
        throw_in_after_take=rng.random() > 0.03,
        five_before_discard=rng.random() < 0.03,
        limit_by_hand=rng.random() < 0.05,
        spades_by_spades=rng.random() < 0.075,
        draws=rng.random() > 0.05,
    )
    if rng.random() < 0.18:
        return replace(rules, transfer=True, transfer_by_showing=rng.random() < 0.2)
    return rules


def table_for(rules: Rules, rng: Random) -> BitPosition:
    cards = list(range(52 - rules.deck, 52))
    rng.shuffle(cards)
    return BitPosition(Pack(rules, cards, cards[-1], rng.getrandbits(64)), 1)


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._saved = ROOT / "build" / "training" / f"{options.kind}.npz"
        self.rounds: int = options.rounds or ROUNDS[options.kind]
        self.done = self.games = 0
        rng = np.random.default_rng(0)
        self._states: list[State] = [fresh_state(rng), fresh_state(rng)]
        if self._saved.exists():
            with np.load(self._saved) as file:
                self._states[0][:], self._states[1][:] = file["states"]
                self.done, self.games = map(int, file["counts"])
        elif options.start:
            layout, networks = read_any_layout(options.start)
            for state, weights in zip(self._states, networks, strict=True):
                carry_over(state, layout, weights)
        self._memories = [
            [bytearray(12 * NUMBERS_A_THREAD) for _ in self._states] for _ in range(THREADS)
        ]

    @property
    def networks(self) -> Networks:
        return Networks(*map(rounded, self._states))

    @property
    def _left(self) -> float:
        return 1 - self.done / self.rounds

    def play_and_learn(self) -> str:
        """The kernel and the descent both run without the GIL, so threads share out the work."""
        with ThreadPoolExecutor(THREADS) as pool:
            *notebooks, games = zip(*pool.map(self._play, range(THREADS)), strict=True)
            actor_error, critic_error = pool.map(
                self._learn, self._states, notebooks, (True, False)
            )
        self.done += 1
        self.games += sum(games)
        return f"{self.games} games; errors: actor {actor_error:.4f}, critic {critic_error:.4f}"

    def _play(self, thread: int) -> tuple[Notebook, Notebook, int]:
        temperature = COLDEST + self._left * (HOTTEST - COLDEST)
        actors, critics = map(Notebook, self._memories[thread])
        actor, critic = self.networks
        lessons = Lessons(Actor(actor), Critic(critic), actors, critics, temperature)
        rng, games = Random(f"{self.done}/{thread}"), 0
        while actors.length < NUMBERS_A_THREAD:
            lessons.play(table_for(some_rules(self._options.kind, rng), rng), GAMES_A_TABLE)
            games += GAMES_A_TABLE
        return actors, critics, games

    def _learn(self, state: State, notebooks: tuple[Notebook, ...], is_actor: bool) -> float:
        rate = LOWEST_RATE + self._left * (self._options.rate - LOWEST_RATE)
        rate *= min((self.done + 1) / 10, 1)
        order = np.random.default_rng(self.done)
        return fmean(learn(state, notebook, is_actor, rate, order) for notebook in notebooks)

    def save(self) -> None:
        self._saved.parent.mkdir(parents=True, exist_ok=True)
        partial = self._saved.with_name(f"partial-{self._saved.name}")
        np.savez(partial, states=self._states, counts=(self.done, self.games))
        partial.replace(self._saved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=ROUNDS)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--rate", type=float, default=2e-3, help="the first rate of learning")
    parser.add_argument("--start", type=Path, metavar="FILE", help="the weights to start from")
    options = parser.parse_args()
    run = Run(options)
    while run.done < run.rounds:
        report = run.play_and_learn()
        if run.done % ROUNDS_A_SAVE == 0:
            run.save()
            print(f"round {run.done} of {run.rounds}, {process_time():.0f} s: {report}", flush=True)
    write_networks(FOLDER / f"{options.kind}.bin", run.networks)


if __name__ == "__main__":
    main()
