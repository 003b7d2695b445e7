"""The commands and their flags."""

import sys
from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from typing import Any

import durak
from durak.cli.streams import can_write
from durak.cli.usage import (
    Parser,
    checked,
    list_of_names,
    one_of,
    positive_number,
    whole_number,
    wrong_usage,
)
from durak.engine import TABLE_SIZES, Problem, Rules, excerpt, with_suggestion
from durak.player.series import LONGEST_MATCH
from durak.storage import settings_file
from durak.storage.settings import SPEEDS, load_settings
from durak.text import LANGUAGES, set_language, tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.words import explain

COMMANDS = (
    "analyse", "analyze", "arena", "bots", "check", "hint", "history", "puzzle", "review", "share",
)  # fmt: skip
_REQUIRED = {
    "arena": {"games": "--games", "bots": "--bots"},
    "check": {"file": "FILE"},
    "hint": {"file": "FILE"},
}


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from durak.search.kernel import COMPILED

        kernel = tr("compiled kernel") if COMPILED else tr("plain Python kernel: master is weaker")
        print(f"durak {durak.__version__} ({kernel})")
        parser.exit()


def parse(argv: Sequence[str]) -> Namespace:
    """The options, with `settings` and `settings_mistakes` from the file. Sets the language."""
    settings, mistakes = load_settings(settings_file())
    _choose_language(argv, settings.language)
    options = Namespace(command=None, settings=settings, settings_mistakes=mistakes)
    argv = ["--help"] if list(argv) == ["help"] else argv
    parser = _parser()
    # Without a command in sight, a stray word is not taken for one.
    if not {*COMMANDS, "-h", "--help"}.isdisjoint(argv):
        _add_commands(parser)
    if argv and not argv[0].startswith("-") and argv[0] not in COMMANDS:
        problem = Problem("there is no command called {name}", name=excerpt(argv[0]))
        wrong_usage(explain(with_suggestion(problem, argv[0], COMMANDS)))
    if strays := parser.parse_known(argv, options):
        wrong_usage(tr("unrecognized arguments: {words}", words=" ".join(strays)))
    _check_combination(options)
    return options


def _choose_language(argv: Sequence[str], of_settings: str) -> None:
    def speak(language: str) -> None:
        """Set the language, or English if the output's encoding cannot hold it."""
        set_language(language)
        streams = [sys.stderr] if "--json" in argv else [sys.stdout, sys.stderr]
        if not all(can_write(stream, tr("Try durak --help.")) for stream in streams):
            set_language("en")

    speak(of_settings)
    early, found = Parser(), Namespace()
    _add_language(early)
    early.parse_known(argv, found)
    if "lang" in found:
        speak(found.lang)


def _check_combination(options: Namespace) -> None:
    given = {"--players": options.players, "--resume": options.resume, "--from": options.source}
    ways = [flag for flag, value in given.items() if value not in (None, False)]
    if len(ways) > 1:
        wrong_usage(tr("{flag} is not allowed with {other}", flag=ways[1], other=ways[0]))
    if options.command and ways and (options.command, ways) != ("arena", ["--players"]):
        wrong_usage(tr("--players, --resume and --from open the table, and go with no command"))
    other = options.command or next((way for way in ways if way != "--players"), "")
    if options.match and other:
        wrong_usage(tr("{flag} is not allowed with {other}", flag="--match", other=other))
    if "start" in options and options.source is None:
        wrong_usage(tr("--start goes with --from"))
    required = _REQUIRED.get(options.command, {})
    if missing := [name for key, name in required.items() if getattr(options, key, None) is None]:
        wrong_usage(tr("the following arguments are required: {names}", names=", ".join(missing)))


def rule_flags(options: Namespace) -> dict[str, int]:
    return {rule.name: getattr(options, rule.name) for rule in HOUSE_RULES if rule.name in options}


def playable(players: int, rules: dict[str, int]) -> Rules:
    """The rules with these flags. Exits as wrong usage if they cannot be played together."""
    try:
        return Rules(players, **rules)  # type: ignore[arg-type]
    except Problem as problem:
        wrong_usage(explain(problem))


def _parser() -> Parser:
    parser = Parser(
        tr("durak [options] or durak COMMAND [options]"),
        description=tr("Podkidnoy durak against one to five bots."),
    )
    parser.add_help_flag()
    options = parser.options
    options.add_argument("--version", action=_Version, nargs=0, help=tr("show the version"))
    about = tr("go straight to a new table of 2 to 6")
    _add_value(parser, "--players", "N", one_of(TABLE_SIZES), about, default=None)
    about = tr("play until someone has been the fool N times")
    _add_value(parser, "--match", "N", _match_limit, about, default=None)
    options.add_argument("--resume", action="store_true", help=tr("go back to the unfinished game"))
    options.add_argument("--from", dest="source", metavar="FILE", help=tr("play on from a record"))
    about = tr("with --from, play the same deal from its beginning")
    options.add_argument("--start", action="store_true", default=SUPPRESS, help=about)
    _add_seat(parser)
    _add_table(parser, tr("the opponents; one name fills every seat"))
    _add_display(parser)
    return parser


def _add_commands(parser: Parser) -> None:
    commands = parser.add_subparsers(
        title=tr("commands"), dest="command", metavar="COMMAND", prog="durak"
    )

    def command(line: str, summary: str, *aliases: str) -> Parser:
        name, synopsis = line.split()[0], tr("durak {command} [options]", command=line)
        sub = commands.add_parser(
            name, aliases=aliases, help=summary, description=summary, synopsis=synopsis
        )
        sub.add_help_flag()
        if "FILE" in line:
            about = tr("a record, a share code, or - for standard input")
            sub.arguments.add_argument("file", metavar="FILE", nargs="?", help=about)
        if name not in ("analyse", "share"):
            sub.options.add_argument("--json", action="store_true", help=tr("print JSON"))
        if name not in ("analyse", "puzzle", "review"):
            _add_language(sub)
        return sub

    arena = command("arena --bots A,B --games N", tr("play bots against each other"))
    _add_value(arena, "--games", "N", positive_number, tr("how many games"))
    about = tr("how many seats; as many as the names by default")
    _add_value(arena, "--players", "N", one_of(TABLE_SIZES), about)
    about = tr("how many cores; all by default")
    _add_value(arena, "--jobs", "N", positive_number, about, default=None)
    _add_value(arena, "--records", "FILE", str, tr("write the games as JSON Lines"), default=None)
    _add_table(arena, tr("one name for each seat"))
    command("check FILE", tr("replay records and show where they stand"))
    command("history", tr("list your finished games"))
    command("hint FILE", tr("rank the moves at the end of a record"))
    review = command("review [FILE]", tr("review a record, or your last game"))
    _add_seat(review)
    _add_display(review)
    about = tr("open the analysis board, empty or at the end of a record")
    analyse = command("analyse [FILE]", about, "analyze")
    analyse.set_defaults(command="analyse")
    _add_display(analyse, has_text_mode=False)
    command("share [FILE]", tr("print the share code of a record, or of your last game"))
    puzzle = command("puzzle", tr("find the only move that wins an ending"))
    puzzle.options.add_argument("--daily", action="store_true", help=tr("today's puzzle"))
    _add_value(puzzle, "--theme", "NAME", str, tr("only puzzles of this theme"))
    puzzle.options.add_argument("--themes", action="store_true", help=tr("list the themes"))
    puzzle.options.add_argument("--retry", action="store_true", help=tr("those that you failed"))
    _add_value(puzzle, "--count", "N", positive_number, tr("how many to print; one by default"))
    _add_value(puzzle, "--seed", "N", whole_number, tr("pick the same puzzles again"))
    _add_display(puzzle)
    command("bots", tr("list the bots that can be named"))


def _add_value(
    parser: Parser,
    flag: str,
    metavar: str,
    read: Callable[[str], object],
    about: str,
    default: Any = SUPPRESS,
) -> None:
    """Add a flag with a value. It has no default, so that it works before a command or after."""
    parser.options.add_argument(
        flag, type=checked(flag, read), metavar=metavar, default=default, help=about
    )


def _match_limit(text: str) -> int:
    if (limit := positive_number(text)) > LONGEST_MATCH:
        raise Problem("{text} is more than {most}", text=excerpt(text), most=LONGEST_MATCH)
    return limit


def _listed(choices: Sequence[object]) -> str:
    return "{" + ",".join(map(str, choices)) + "}"


def _add_seat(parser: Parser) -> None:
    _add_value(parser, "--seat", "N", whole_number, tr("your seat in the record, from 0"))


def _add_language(parser: Parser) -> None:
    _add_value(parser, "--lang", _listed(LANGUAGES), one_of(LANGUAGES), tr("the language"))


def _add_display(parser: Parser, has_text_mode: bool = True) -> None:
    _add_language(parser)
    if has_text_mode:
        about = tr("play by plain lines, for screen readers and scripts")
        parser.options.add_argument("--text", action="store_true", default=SUPPRESS, help=about)
    _add_value(parser, "--speed", _listed(SPEEDS), one_of(SPEEDS), tr("the bots' pace"))
    parser.options.add_argument(
        "--ascii", action=BooleanOptionalAction, default=SUPPRESS, help=tr("draw with ASCII alone")
    )


def _add_table(parser: Parser, bots_help: str) -> None:
    _add_value(parser, "--bots", "A,B", list_of_names, bots_help)
    _add_value(parser, "--seed", "N", whole_number, tr("repeat the same deals and moves"))
    group = parser.add_argument_group(tr("house rules"))
    for rule in HOUSE_RULES:
        details: dict[str, Any]
        if rule.is_switch:
            details = {"action": BooleanOptionalAction}
        else:
            details = {
                "type": checked(rule.flag, one_of(rule.values)),
                "metavar": _listed(rule.values),
            }
        group.add_argument(rule.flag, default=SUPPRESS, help=tr(rule.explanation), **details)
