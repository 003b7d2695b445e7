"""`durak` with no command: the set-up screen, or straight to a table."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from functools import partial

from durak.background import in_background
from durak.bots.keyboard import no_keyboard
from durak.bots.registry import canonical_name, find_bot, is_built_in, portable_name
from durak.cli.arguments import playable, rule_flags
from durak.cli.saved_games import game_to_resume
from durak.cli.screen import open_menu, open_table
from durak.cli.usage import wrong_usage
from durak.engine import TABLE_SIZES, Problem, Rules
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.same_deal import from_the_start
from durak.play.starting import new_game, new_match, resumed
from durak.player.series import Series
from durak.storage.settings import Settings
from durak.text import tr

LOADING_SECONDS = 3


def run(options: Namespace) -> None:
    _check_flags(options)
    settings: Settings = options.settings
    seed = getattr(options, "seed", None)
    if "bots" in options:
        bots = tuple(portable_name(canonical_name(bot)) for bot in options.bots)
        settings = replace(settings, bots=bots)
        if settings.rated == "nearest":
            settings = replace(settings, rated="yes")
    if options.resume:
        saved = game_to_resume()
        open_table(options, lambda sitting: resumed(sitting, saved))
        return
    if options.source is not None:
        from durak.records.files import read_one_record  # not needed on the usual way in

        record = read_one_record(options.source)
        seat = getattr(options, "seat", 0)
        series = Series.from_record(record, seat, settings.bots, settings.name, seed)
        series = from_the_start(series) if "start" in options else series
        _check_bots(getattr(options, "bots", ()), len(series.opponents))
        options.settings = settings
        open_table(options, lambda sitting: OrdinaryGame(sitting, series))
        return
    options.settings = settings = replace(settings, rules=_rules(options, settings.rules))
    straight = options.players is not None
    _check_bots(getattr(options, "bots", ()), settings.rules.players - 1 if straight else None)
    if options.match:
        options.settings = replace(settings, match=options.match, rated="no")
        open_table(options, new_match)
    elif straight:
        open_table(options, new_game)
    else:
        open_menu(options)


def _check_flags(options: Namespace) -> None:
    if "seat" in options and options.source is None:
        wrong_usage(tr("--seat goes with --from"))
    if rule_flags(options) and (options.resume or options.source is not None):
        wrong_usage(tr("a game that has begun keeps its own house rules"))
    if options.resume and ("bots" in options or "seed" in options):
        wrong_usage(tr("--resume keeps the game's own bots and seed"))


def _check_bots(bots: tuple[str, ...], seats: int | None) -> None:
    if len(bots) > 1 and (len(bots) != seats if seats else len(bots) >= max(TABLE_SIZES)):
        wrong_usage(tr("--bots needs one name, or one for each bot's seat ({n})", n=seats or 5))
    for name in bots:
        _load_if_quick(name)


def _load_if_quick(name: str) -> None:
    """Load a bot now, so that a bad name is an error. A plug-in that hangs is left to the table."""
    if is_built_in(name):
        find_bot(name)
        return
    with no_keyboard(), suppress(TimeoutError):
        in_background(partial(find_bot, name)).result(LOADING_SECONDS)


def _rules(options: Namespace, last: Rules) -> Rules:
    """The rules that the flags ask for, with as much of the last set-up as goes with them."""
    flags = rule_flags(options)
    named = len(getattr(options, "bots", ()))
    wanted = options.players or (named + 1 if named > 1 else None)
    for players in [wanted] if wanted else [last.players, *TABLE_SIZES]:
        try:
            rules = Rules(players, **flags)  # type: ignore[arg-type]
        except Problem:
            continue
        for name, value in last.changes().items():
            if name not in flags:
                with suppress(Problem):
                    rules = rules.changed(name, value)
        return rules
    return playable(wanted or last.players, flags)
