"""Bots that go wrong, each in its own way."""

import asyncio
import os
import random
import time

import durak


class Sound:
    def __init__(self, rng):
        pass

    def choose(self, view):
        print("thinking aloud")
        return view.legal_moves[0]


class Raises(Sound):
    def choose(self, view):
        raise RuntimeError("[red]out of ideas\x1b[2J")


class Cheats(Sound):
    def choose(self, view):
        return durak.Attack([card for card in view.rules.cards if card not in view.hand][:1])


class Mumbles(Sound):
    def choose(self, view):
        return "take"


class Exits(Sound):
    def choose(self, view):
        raise SystemExit(0)


class Dies(Sound):
    def choose(self, view):
        os._exit(3)


class Sleeps(Sound):
    def choose(self, view):
        time.sleep(600)


class NeedsNothing:
    pass


class Spells(Sound):
    def choose(self, view):
        return durak.Attack(["6H"])


class Cancels(Sound):
    def choose(self, view):
        raise asyncio.CancelledError


class UnspeakableError(Exception):
    def __repr__(self):
        raise RuntimeError

    __str__ = __repr__


class Stammers(Sound):
    def choose(self, view):
        raise UnspeakableError


class Shrugs(Sound):
    def choose(self, view):
        return UnspeakableError()


class Invents(Sound):
    def choose(self, view):
        return type("Sulk", (durak.Take,), {"__str__": lambda _: "sulk"})()


class Delegates(Sound):
    def choose(self, view):
        return random.choice([])  # fails inside the standard library


class Gambles:
    def __init__(self, rng):
        self.rng = rng

    def choose(self, view):
        if self.rng.random() < 0.02:
            raise IndexError
        return view.legal_moves[0]


class Interrupts(Sound):
    def choose(self, view):
        raise KeyboardInterrupt


class Quits(Sound):
    def choose(self, view):
        os._exit(0)


class Asks:
    def __init__(self, rng):
        pass

    def choose(self, view):
        return view.legal_moves[int(input())]


class Hangs(Sound):
    def choose(self, view):
        print("hanging")
        time.sleep(600)


class Spins(Sound):
    def choose(self, view):
        return sum(range(10**15))  # holds the GIL throughout


class WaitsForLeave:
    def __init__(self, rng):
        pass

    def choose(self, view):
        while not os.path.exists(os.environ["LEAVE"]):
            time.sleep(0.01)
        return view.legal_moves[0]
