"""Print the coach's reasons, each with all that a reader needs to judge if it is true and teaches.

    python -m tools.benchmarks.reasons mistakes|hints TABLE [--seed N] [--count N] [--language ru]

Games are played from the seed on, and each gives a few samples. Mistakes are those that a review
finds in `tactician`'s play, with blunders. Hints are for `counter`'s choices between two or more
sensible moves.
"""

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from random import Random

from durak import create_bot
from durak.background import never
from durak.coach.advice import Advice, advise
from durak.coach.review import Review
from durak.engine import Card, Game, Memory, Rules
from durak.play.coaching import Choice
from durak.records.record import Record
from durak.search.heuristics import sensible_moves
from durak.text import LANGUAGES, set_language
from durak.text.names import Name, shown_names
from durak.text.story import is_pass, story
from durak.text.words import card_names
from tools.benchmarks.tables import TABLES

SAMPLES_A_GAME = 3
NAMES = ("Vera", "Gleb", "Tamara", "Sergei", "Anton", "Pavel")


def played_by(bot_name: str, rules: Rules, seed: int) -> list[Game]:
    """Every position of one game."""
    games, bot = [Game.deal(rules, Random(seed))], create_bot(bot_name, seed)
    while (seat := games[-1].to_move) is not None:
        games.append(games[-1].play(bot.choose(games[-1].view(seat))))
    return games


def real_choices(rules: Rules, seed: int) -> list[Game]:
    games = played_by("counter", rules, seed)[:-1]
    return [game for game in games if len(sensible_moves(game.view(game.bout.to_move))) > 1]


def hints(rules: Rules, seed: int, names: Sequence[Name]) -> Iterator[list[str]]:
    games = real_choices(rules, seed)
    for game in Random(seed).sample(games, min(SAMPLES_A_GAME, len(games))):
        advice = advise(game.view(game.bout.to_move), names=names)
        yield [*described(game, advice), f"HINT: {advice.headline()}", f"  {advice.ranking()}"]


def mistakes(rules: Rules, seed: int, names: Sequence[Name]) -> Iterator[list[str]]:
    """One a bout at most, as a defence that should be given up is a mistake at every cover."""
    record = Record.from_game(played_by("tactician", rules, seed)[-1])
    review, bouts = Review(record, seed % rules.players, names=names), set[int]()
    for number in Random(seed).sample(review.decisions, len(review.decisions)):
        game = review.positions[number - 1]
        if game.bout.number in bouts or len(bouts) == SAMPLES_A_GAME:
            continue
        if (judgement := review.judge(number)).is_mistake:
            bouts.add(game.bout.number)
            views, point = Choice(game, names, judgement.advice).show(judgement.played, never)
            steps = story(views[-1], names, len(views[0].history))
            yield [
                *described(game, judgement.advice),
                f"REVIEW, move {number}: {judgement.comment()}",
                "  shown: " + " ".join(line for event, line in steps if not is_pass(event)),
                f"  point: {point}",
            ]


def described(game: Game, advice: Advice) -> Iterator[str]:
    """The position as the mover knows it, with the cards that are really in the other hands."""
    view, memory = advice.view, Memory.of(advice.view)
    table = "  ".join(
        f"{_cards([attack])}/{_cards(filter(None, [cover]))}" for attack, cover in view.table
    )
    under = f" over {_cards([view.trump_card])}" if view.talon_size else ""
    yield f"trumps {view.trumps.name.lower()}; talon {view.talon_size}{under}; limit {view.limit}"
    yield f"table (attack/cover): {table or 'empty'}{'; the defender has taken' * view.taken}"
    for seat in view.active:
        parts = {
            "YOU": seat == view.seat,
            "partner": seat != view.seat and view.rules.same_side(seat, view.seat),
            "leader": seat == view.leader,
            "defender": seat == view.defender,
            "may throw in": seat in view.throwers,
        }
        roles = ", ".join(part for part, is_so in parts.items() if is_so)
        hidden = set(game.hands[seat]) - memory.held[seat]
        cards = f"known {_cards(memory.held[seat])}; hidden from you {_cards(hidden)}"
        cards = _cards(view.hand) if seat == view.seat else cards
        yield f"seat {seat} {advice.names[seat]} ({roles}): {view.hand_sizes[seat]} cards; {cards}"
    yield f"unseen: {_cards(memory.unseen)}"
    yield "options: " + "; ".join(f"{o.move} {advice.outlook(o.move)}" for o in advice.options[:6])


def _cards(cards: Iterable[Card]) -> str:
    return card_names(sorted(cards)) or "-"


def main() -> None:
    samplers = {"mistakes": mistakes, "hints": hints}
    parser = ArgumentParser(description="Print the coach's reasons with their positions.")
    parser.add_argument("what", choices=samplers)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    set_language(options.language)
    sampler, rules, names = samplers[options.what], TABLES[options.table], shown_names(NAMES)
    samples = ((seed, each) for seed in count(options.seed) for each in sampler(rules, seed, names))
    for number, (seed, lines) in enumerate(islice(samples, options.count), 1):
        print(f"#{number} (seed {seed})", *lines, "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
