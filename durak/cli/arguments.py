"""The commands and their flags."""

from __future__ import annotations

from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
)
from collections.abc import Sequence

import durak
from durak.cli.usage import Parser, argparse_translated, wrong_usage
from durak.engine import TABLE_SIZES, Problem, Rules, excerpt, with_suggestion
from durak.storage import settings_file
from durak.storage.settings import SPEEDS, load_settings
from durak.text import LANGUAGES, set_language, tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.words import explain

COMMANDS = ("arena", "bots", "check", "hint", "history", "review")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from durak.search.kernel import COMPILED

        kernel = tr("compiled kernel") if COMPILED else tr("plain Python kernel: master is weaker")
        print(f"durak {durak.__version__} ({kernel})")
        parser.exit()


@argparse_translated()
def parse(argv: Sequence[str]) -> Namespace:
    """The options, with `settings` and `settings_mistakes` from the file. Sets the language."""
    settings, mistakes = load_settings(settings_file())
    early = Parser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    language = early.parse_known_args(argv)[0].lang
    set_language(language or settings.language)
    options = Namespace(command=None, settings=settings, settings_mistakes=mistakes)
    argv = ["--help"] if list(argv) == ["help"] else argv
    parser = _parser()
    # Without a command in sight, a stray word is not taken for one.
    if not {*COMMANDS, "-h", "--help"}.isdisjoint(argv):
        _add_commands(parser)
    elif argv and not argv[0].startswith("-"):
        problem = Problem("there is no command called {name}", name=excerpt(argv[0]))
        wrong_usage(explain(with_suggestion(problem, argv[0], COMMANDS)))
    parser.parse_args(argv, options)
    if options.command and (options.players or options.resume or options.source):
        wrong_usage(tr("--players, --resume and --from open the table, and go with no command"))
    return options


def rule_flags(options: Namespace) -> dict[str, int]:
    return {rule.name: getattr(options, rule.name) for rule in HOUSE_RULES if rule.name in options}


def playable(players: int, rules: dict[str, int]) -> Rules:
    try:
        return Rules(players, **rules)  # type: ignore[arg-type]
    except Problem as problem:
        wrong_usage(explain(problem))


def _parser() -> ArgumentParser:
    parser = Parser(
        prog="durak",
        usage=tr("durak [options] or durak COMMAND [options]"),
        description=tr("Podkidnoy durak against one to five bots."),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=tr("show the version"))
    way = parser.add_mutually_exclusive_group()
    way.add_argument(
        "--players",
        type=int,
        choices=TABLE_SIZES,
        metavar="N",
        help=tr("go straight to a new table of 2 to 6"),
    )
    way.add_argument("--resume", action="store_true", help=tr("go back to the unfinished game"))
    way.add_argument("--from", dest="source", metavar="FILE", help=tr("play on from a record"))
    _add_seat(parser)
    _add_match(parser, tr("the opponents; one name fills every seat"), required=False)
    _add_display(parser)
    return parser


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(
        title=tr("commands"), dest="command", metavar="COMMAND", prog="durak"
    )

    def command(name: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name != "bots":
            sub.add_argument("--json", action="store_true", help=tr("print JSON"))
        if name != "review":
            _add_language(sub)
        return sub

    file_help = tr("a record, or - for standard input")
    arena = command("arena", tr("play bots against each other"))
    arena.add_argument(
        "--games", type=_positive, required=True, metavar="N", help=tr("how many games")
    )
    arena.add_argument(
        "--jobs", type=_positive, metavar="N", help=tr("how many cores; all by default")
    )
    arena.add_argument("--records", metavar="FILE", help=tr("write the games as JSON Lines"))
    _add_match(arena, tr("one name for each seat"), required=True)
    check = command("check", tr("replay records and show where they stand"))
    check.add_argument("file", metavar="FILE", help=file_help)
    command("history", tr("list your finished games"))
    hint = command("hint", tr("rank the moves at the end of a record"))
    hint.add_argument("file", metavar="FILE", help=file_help)
    review = command("review", tr("review a record, or your last game"))
    review.add_argument("file", metavar="FILE", nargs="?", help=file_help)
    _add_seat(review)
    _add_display(review)
    command("bots", tr("list the bots that can be named"))


# Flags that are left out stay out of the namespace, so they work before a command or after it.


def _add_seat(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seat",
        type=int,
        default=SUPPRESS,
        metavar="N",
        help=tr("your seat in the record, from 0"),
    )


def _add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=SUPPRESS, help=tr("the language"))


def _add_display(parser: ArgumentParser) -> None:
    _add_language(parser)
    parser.add_argument("--speed", choices=SPEEDS, default=SUPPRESS, help=tr("the bots' pace"))
    parser.add_argument(
        "--ascii", action=BooleanOptionalAction, default=SUPPRESS, help=tr("draw with ASCII alone")
    )


def _add_match(parser: ArgumentParser, bots_help: str, required: bool) -> None:
    parser.add_argument(
        "--bots", type=_names, required=required, default=SUPPRESS, metavar="A,B", help=bots_help
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=SUPPRESS,
        metavar="N",
        help=tr("repeat the same deals and moves"),
    )
    group = parser.add_argument_group(tr("house rules"))
    for rule in HOUSE_RULES:
        about = tr(rule.explanation)
        if rule.is_switch:
            group.add_argument(
                rule.flag, action=BooleanOptionalAction, default=SUPPRESS, help=about
            )
        else:
            group.add_argument(
                rule.flag, type=int, choices=rule.values, default=SUPPRESS, help=about
            )


def _names(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if not all(names):
        raise ArgumentTypeError(tr("{text} has an empty name", text=excerpt(text)))
    return names


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 15 or int(text) < 1:
        raise ArgumentTypeError(tr("{text} is not a whole number above 0", text=excerpt(text)))
    return int(text)
