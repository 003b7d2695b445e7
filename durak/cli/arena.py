"""`durak arena`: a tournament between bots."""

import json
import secrets
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from durak.arena.match import Outcome, Tournament
from durak.arena.standings import Entrant, Results
from durak.arena.workers import cores, play_tournament
from durak.cli.arguments import playable, rule_flags
from durak.cli.streams import progress_bar
from durak.cli.usage import wrong_usage
from durak.engine import TABLE_SIZES, Problem
from durak.records.files import in_file
from durak.text import tr, trn
from durak.text.words import explain, printable


class _Terminated(KeyboardInterrupt):
    """Raised on SIGTERM. Like Ctrl+C, it is never blamed on the bot that it interrupts."""


def run(options: Namespace) -> None:
    tournament = _tournament(options)
    deals = -(-options.games // tournament.rules.players)
    results = Results(tournament.bots)
    with (
        _tidy_on_sigterm(),
        progress_bar(tr("Playing"), deals) as advance,
        closing(play_tournament(tournament, deals, options.jobs or cores(), _tell)) as outcomes,
    ):
        for outcome in (
            _recorded(outcomes, options.records) if tournament.keep_records else outcomes
        ):
            results.add(outcome)
            advance()
    out = sys.stderr if options.records == "-" else sys.stdout
    if options.json:
        print(_as_json(tournament, results), file=out)
    else:
        _print_table(
            tournament, results, Console(file=out, highlight=False, markup=False, emoji=False)
        )


def _tournament(options: Namespace) -> Tournament:
    """The tournament that the flags ask for. Exits if the bots do not fit the table."""
    bots, flags = options.bots, rule_flags(options)
    if options.players not in (None, len(bots)):
        wrong_usage(
            tr(
                "--bots needs one name for each seat: {seats}, not {names}",
                seats=options.players,
                names=len(bots),
            )
        )
    if len(bots) not in TABLE_SIZES:
        wrong_usage(tr("--bots needs from 2 to 6 names, one for each seat"))
    if flags.get("teams") and len(bots) not in (4, 6):
        wrong_usage(tr("with --teams, --bots needs four or six names, one for each seat"))
    seed = getattr(options, "seed", secrets.randbelow(10**9))
    tournament = Tournament(
        bots, playable(len(bots), flags), seed, keep_records=options.records is not None
    )
    if not any(map(tournament.is_measured, bots)):
        first, second, *_ = dict.fromkeys(tournament.teams[0])
        wrong_usage(
            tr(
                "partners sit in every other seat, so both teams would be {team}; "
                "to compare two bots, give --bots {example}",
                team=" + ".join(tournament.teams[0]),
                example=",".join([first, second] * (len(bots) // 2)),
            )
        )
    return tournament


@contextmanager
def _tidy_on_sigterm() -> Iterator[None]:
    """Turn SIGTERM into an exception, so that the workers are ended and the records closed."""

    def interrupt(*_: object) -> None:
        raise _Terminated

    before = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    except _Terminated:
        sys.exit(128 + signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, before)


def _tell(notice: Problem) -> None:
    with suppress(OSError):
        print(f"durak: {explain(notice)}", file=sys.stderr)


def _recorded(outcomes: Iterator[Outcome], path: str) -> Iterator[Outcome]:
    """Write each deal's records as it passes. An old file stays until there is one to write."""
    first = next(outcomes)
    try:
        target = sys.stdout.fileno() if path == "-" else path
        with open(target, "w", encoding="utf-8", newline="\n", closefd=path != "-") as file:
            for outcome in chain([first], outcomes):
                file.write("".join(record + "\n" for record in outcome.records))
                yield outcome
    except OSError as error:
        if path == "-":
            raise
        raise in_file(path, error.strerror) from None


def _as_json(tournament: Tournament, results: Results) -> str:
    return json.dumps(
        {
            "games": results.games,
            "deals": results.games // tournament.rules.players,
            "draws": results.draws,
            "seed": tournament.seed,
            "rules": {"players": tournament.rules.players, **tournament.rules.changes()},
            "bots": [
                {"name": bot.name, "seats": len(bot.places), **_figures(tournament, results, bot)}
                for bot in results.bots
            ],
            **({"teams": tournament.teams} if tournament.teams else {}),
        }
    )


def _figures(tournament: Tournament, results: Results, bot: Entrant) -> dict[str, object]:
    figures: dict[str, object] = {
        "score": round(bot.score.value, 5),
        "interval": [round(end, 5) for end in bot.score.interval],
        "fool_rate": round(results.fool_rate(bot), 5),
    }
    return figures if tournament.is_measured(bot.name) else dict.fromkeys(figures)


def _print_table(tournament: Tournament, results: Results, console: Console) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column(tr("Bot"), overflow="fold")
    for heading in (tr("Seats"), tr("Score"), tr("95% interval"), tr("Fool")):
        table.add_column(heading, justify="right")
    for bot in results.bots:
        low, high = bot.score.interval
        fool_rate = results.fool_rate(bot)
        figures = [f"{bot.score.value:.1%}", f"{low:.1%} - {high:.1%}", f"{fool_rate:.1%}"]
        if not tournament.is_measured(bot.name):
            figures = ["-", tr("on both teams"), "-"]
        table.add_row(Text(printable(bot.name)), str(len(bot.places)), *figures)
    console.print(table)
    if tournament.teams:
        ours, theirs = (printable(" + ".join(team)) for team in tournament.teams)
        console.print(tr("Teams: {ours} against {theirs}.", ours=ours, theirs=theirs))
    games = trn("{n} game", "{n} games", results.games)
    console.print(
        tr(
            "{games}, {draws} drawn, seed {seed}.",
            games=games,
            draws=results.draws,
            seed=tournament.seed,
        )
    )
