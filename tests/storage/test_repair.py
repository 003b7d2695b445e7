import sys
from contextlib import closing

import pytest

from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.pages import PAGE_SIZE
from durak.storage.repair import repair
from tests.storage.games import begun, finished, moved, put, released, sql, store_all, stored


def fill(games):
    """Long games too, which do not fit in one page. Returns all that is stored, oldest first."""
    played = [finished(seed % 9, *((6, ("greedy",)) if seed % 3 else ())) for seed in range(games)]
    played[1] = finished(1, 4, deck=52)
    with closing(GameStore(games_file())) as store:
        for series in played:
            put(store, series, put(store, begun(99)))
        put(store, moved(begun()), put(store, begun()))
    return [series.record.to_json() for series in (*played, moved(begun()))]


def mend():
    with closing(GameStore(games_file())) as store:
        kept, count = repair(store)
        records = [record for _, record in store.finished_records(0, 999)]
        assert store.statistics().games == len(records)
        records += [saved.series.record.to_json() for saved in store.latest(False, 9)]
    assert count == len(records)
    return kept, records


def test_a_zeroed_page_costs_only_the_games_that_were_on_it():
    records = fill(40)
    whole, lost_in_all = games_file().read_bytes(), 0
    for start in range(0, len(whole), PAGE_SIZE):
        damaged = whole[:start] + bytes(PAGE_SIZE) + whole[start + PAGE_SIZE :]
        games_file().write_bytes(damaged)
        kept, carried = mend()
        assert kept.read_bytes() == damaged
        page = whole[start : start + PAGE_SIZE]
        on_page = (
            int.from_bytes(page[3:5]) if page[0] == 13 else int(b'"0 ' in page or b"seat" in page)
        )
        assert len(carried) >= len(records) - on_page
        remaining = iter(records)
        assert all(record in remaining for record in carried)  # the same games, in order
        lost_in_all += len(records) - len(carried)
    assert lost_in_all >= len(records)


def test_a_file_that_was_cut_short_keeps_its_earlier_games():
    records = fill(60)
    whole = games_file().read_bytes()
    games_file().write_bytes(whole[: len(whole) // 2 + 100])
    _, carried = mend()
    assert len(carried) >= 15 and set(carried) <= set(records)


def test_a_damaged_database_of_the_first_release_is_carried_over():
    sql(released(1))
    games_file().write_bytes(bytes(100) + games_file().read_bytes()[100:])
    assert len(mend()[1]) == 2


def test_a_copy_follows_another_that_mended_the_file():
    with closing(GameStore(games_file())) as store:
        save_id = put(store, begun(1))
        if sys.platform == "win32":  # there a file cannot be replaced until the copy is at rest
            with pytest.raises(ValueError, match=r"games\.db"):
                mend()
            store.close()
        mend()
        store_all(begun(2))
        put(store, moved(begun(1)), save_id)
        assert stored() == [moved(begun(1)), begun(2)]
    assert len(list(games_file().parent.glob("games-damaged-*"))) == 1
