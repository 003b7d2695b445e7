import json
from random import Random

import pytest

from durak import Card, Move, Record
from durak.engine import write_cards
from durak.engine.sketch import write_places
from durak.play.analysis.board import Board
from durak.play.analysis.variation import Variation
from durak.play.commands import Action, Refused
from durak.play.mode import Turn
from tests.helpers import ending, play, random_game_from_position
from tests.play.seated import Seat, SittingWithNoDisk
from tools.sample_games import with_unknown_cards

ENDING = ending("7C 8S AH", "8C 9S 6D")
MY_HAND = "6C 7C 9S 10D KC AH"


class Analyst:
    """Does what the screen does: after a move, it takes the next mover's seat."""

    def __init__(self, record):
        self.board = board = Board(SittingWithNoDisk(), Variation(record))
        self.table = Seat(board)

    def play(self, *moves):
        for move in moves:
            self.table.play(Move.parse(move))
            self.table.run_bots()
            self.table.jump_to(self.board.at_the_movers_seat())

    def step(self, by):
        self.table.run(Action("step", (by,)))

    def name_draw(self, card):
        self.table.jump_to(self.board.name_draw(Card.parse(card)))

    @property
    def moves(self):
        return [str(played.move) for played in self.board.variation.record.moves]


def sketched(*hands, moves=(), **position):
    position = {"hands": hands, "trumps": "H", "leader": 0, **position}
    data = {"format": "durak/2", "rules": {"players": 2}, "position": position, "moves": moves}
    return Analyst(Record.from_json(json.dumps(data)))


def test_the_table_is_seen_from_the_movers_seat():
    analyst = Analyst(Record.from_game(ENDING, ["You", "Ben"]))
    assert analyst.table.title == "Board · Player A to move"
    analyst.play("attack 7C")
    assert analyst.table.view == play(ENDING, "attack 7C").view(1)
    assert analyst.table.title == "Board 1/1 · Ben to move"


def test_a_pass_that_is_the_only_move_is_never_stopped_at():
    analyst = Analyst(Record.from_game(ENDING))
    analyst.play("attack AH", "take")
    assert analyst.moves == ["attack AH", "take", "pass"]
    analyst.step(-1)
    assert analyst.moves == ["attack AH"]
    analyst.step(1)
    assert analyst.moves == ["attack AH", "take", "pass"]


def test_a_side_line_does_not_lose_the_record():
    game = play(ENDING, "attack 7C", "cover 7C 8C", "attack 8S")
    analyst = Analyst(Record.from_game(game))
    analyst.step(-2)
    assert analyst.table.caption.move == Move.parse("cover 7C 8C")
    analyst.play("take")
    assert "side line" in analyst.table.title
    analyst.step(-1)
    analyst.step(99)
    assert analyst.board.variation.game == game


def test_the_end_names_the_fool_and_leads_back_to_the_start():
    analyst = Analyst(Record.from_game(ending("AH", "8C 9S")))
    analyst.play("attack AH", "take")
    assert (analyst.table.turn, analyst.table.caption.text) == (
        Turn.READING,
        "Player B is the fool!",
    )
    assert analyst.table.go_on()
    assert analyst.moves == []


def test_an_unknown_card_may_be_any_that_is_not_named():
    analyst = sketched("7C 9S", "QS ?", discarded="8C")
    analyst.play("attack 7C")
    assert len(analyst.table.view.hand) == 36 - 3
    with pytest.raises(Refused):
        analyst.play("cover 7C 8C")
    analyst.play("cover 7C JC")
    assert (write_cards(analyst.table.view.hand), analyst.board.unknown_cards) == ("QS", 0)
    assert '"QS ?"' in analyst.board.variation.record.to_json()


def test_no_more_unknown_cards_are_played_than_are_held():
    with pytest.raises(Refused, match="only 1 unknown card"):
        sketched("6S ?", "QS KS").play("attack 7C 7D")


def test_a_draw_can_be_named_and_forgotten():
    analyst = sketched(MY_HAND, "? " * 6, talon="? ? ? 9H")
    analyst.play("attack 7C", "take")
    assert analyst.board.asks_for_draw
    with pytest.raises(Refused, match="Point at"):
        analyst.name_draw("6C")
    analyst.name_draw("QD")
    assert write_cards(analyst.table.view.hand) == "6C 9S 10D QD KC AH"
    assert write_places(analyst.board.variation.record.start.talon) == "QD ? ? 9H"
    analyst.name_draw("QD")
    assert analyst.board.asks_for_draw


def test_a_draw_that_a_later_move_denies_is_refused():
    moves = ["0 attack 7C", "1 take", "0 pass", "0 attack 6C", "1 cover 6C QC"]
    analyst = sketched(MY_HAND, "? " * 6, talon="? ? ? 9H", moves=moves)
    analyst.step(-2)
    with pytest.raises(Refused, match="later moves put Q♣ elsewhere"):
        analyst.name_draw("QC")


@pytest.mark.parametrize("seed", range(8))
def test_any_record_with_unknown_cards_can_be_played_through(seed):
    record = Record.from_json(
        with_unknown_cards(random_game_from_position(seed)[:30][-1], Random(1))
    )
    analyst = Analyst(record)
    analyst.step(-99)
    analyst.table.run_bots()
    while analyst.board.variation.next_recorded:
        analyst.play(str(analyst.table.caption.move))
    assert analyst.board.variation.record.moves[: len(record.moves)] == record.moves


def test_every_side_line_is_kept_and_goes_on_as_it_was_tried():
    analyst = Analyst(Record.from_game(play(ENDING, "attack 7C", "take")))
    lines = [["attack 8S", "cover 8S 9S"], ["attack AH", "take", "pass", "attack 7C"]]
    for line in lines:
        analyst.step(-99)
        analyst.play(*(move for move in line if move != "pass"))
    for line in (*lines, ["attack 7C", "take"]):
        analyst.step(-99)
        assert len(analyst.board.variation.tried_here) == 3
        analyst.play(line[0])
        analyst.step(99)
        assert analyst.moves[: len(line)] == line


def test_a_side_line_that_a_named_draw_denies_is_forgotten():
    analyst = sketched(
        MY_HAND, "? " * 6, talon="? ? ? 9H", moves=["0 attack 7C", "1 take", "0 pass"]
    )
    analyst.play("attack 6C", "cover 6C QC")
    analyst.step(-2)
    analyst.play("attack 9S")
    analyst.step(-1)
    analyst.name_draw("QC")
    analyst.play("attack 6C")
    assert analyst.board.variation.tried_here == []
