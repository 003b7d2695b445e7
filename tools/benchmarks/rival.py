"""Serve another release's bots to versus.py, one line of JSON for each move.

This runs in that release's own Python, so it uses the public interface and nothing else.
"""

import json
import os
import sys
from time import process_time

import durak


def main() -> None:
    bots: dict[tuple[str, int], durak.Bot] = {}
    for line in sys.stdin:
        name, seed, record = json.loads(line)
        game = durak.Record.from_json(record).game()
        if (name, seed) not in bots:
            bots = dict(list(bots.items())[-5:])
            bots[name, seed] = durak.create_bot(name, seed)
        assert game.to_move is not None
        view, started = game.view(game.to_move), process_time()
        move = bots[name, seed].choose(view)
        print(json.dumps([str(move), process_time() - started]), flush=True)


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:  # the match has been decided
        os._exit(0)
