from datetime import date

from durak.player.report import GradedMove, Report
from durak.storage import practice
from durak.storage.games import store_report
from durak.storage.practice import REST_SECONDS, PuzzleTry
from durak.storage.repair import repair
from tests.storage.games import finished, put, released, sql

NOW = 1_800_000_000


def judged(store, series, *grades):
    """Store a game whose player's first moves have these grades. Returns their numbers."""
    put(store, series)
    own = [n for n, played in enumerate(series.record.moves, 1) if played.seat == series.seat]
    moments = tuple(
        GradedMove(n, grade, "", 0.3, "take") for n, grade in zip(own, grades, strict=False)
    )
    (saved,) = store.latest(finished=True)
    with store.writing() as db:
        store_report(db, saved.order, Report(1, 50.0, None, moments))
    return own[: len(grades)]


def test_a_blunder_comes_back_after_a_rest_until_it_is_mended(store):
    first, _, second = judged(store, finished(), "blunder", "mistake", "blunder")
    blunder = practice.next_blunder(NOW, store)
    assert blunder.number == first
    practice.note_blunder(blunder, False, NOW, store)
    assert practice.next_blunder(NOW + 1, store).number == second
    assert practice.next_blunder(NOW + REST_SECONDS, store) == blunder
    assert practice.count_blunders(store) == 2
    practice.note_blunder(blunder, True, NOW, store)
    assert practice.next_blunder(NOW + REST_SECONDS, store).number == second
    assert practice.count_blunders(store) == 1


def test_damaged_rows_are_passed_over(store):
    judged(store, finished(), "blunder")
    practice.note_try(PuzzleTry("a", 900, True), store)
    sql("""UPDATE mistakes SET number = 9999; INSERT INTO daily_puzzles VALUES ('soon'), (NULL);
        INSERT INTO puzzle_tries VALUES (7, 'b', 'high', 1), (8, 'c', 900, 'yes')""")
    log = practice.read_puzzle_log(store)
    assert (log.tried, log.days, practice.next_blunder(NOW, store)) == (["a"], set(), None)


def test_a_repair_keeps_the_tries(store):
    practice.note_try(PuzzleTry("a", 900, True), store)
    practice.note_day(date(2027, 1, 1), store)
    sql("DROP TABLE totals")
    repair(store.path)
    log = practice.read_puzzle_log(store)
    assert (log.solved, log.days) == (1, {date(2027, 1, 1)})


def test_a_database_of_schema_3_takes_tries(store):
    sql(released(3))
    practice.note_try(PuzzleTry("a", 900, True), store)
    assert (practice.read_puzzle_log(store).solved, store.statistics().games) == (1, 1)


def test_the_tries_of_schema_5(store):
    sql(released(5))
    log = practice.read_puzzle_log(store)
    assert (log.solved, len(log.first_tries), log.streak(date(2026, 12, 25))) == (1, 2, 1)
    assert practice.count_blunders(store) == 0
