from textual.geometry import Size

from durak import Game, Rules
from durak.storage.settings import Settings
from durak.text.names import shown_names
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.look import look_for
from durak.tui.table.layout import layout_for
from durak.tui.table.seats import Seating, draw_seats
from tests.helpers import dealt, ending


def seats(game):
    canvas = Canvas(80, 24, look_for(Settings(), "truecolor"))
    players = game.rules.players
    names = shown_names(["You", "Anton", "Boris", "Vera"][:players])
    seating = Seating(names, [""] * players, open_hands=True)
    draw_seats(canvas, layout_for(Size(80, 24), players), game.view(0), seating)
    return " ".join(" ".join(canvas.strip(y).text for y in range(24)).split())


def test_a_known_hand_lies_face_up_with_its_trumps_last():
    assert "8♣ 10♠ 6♥" in seats(ending("7C 9S", "6H 8C 10S"))


def test_a_hand_that_is_not_known_stays_face_down():
    assert "▊▊▊▊▊▊ 6" in seats(dealt("7C", "6H 8C 10S"))


def test_face_up_the_partner_is_still_named_and_a_large_hand_closes_up():
    hands = ["6C", "7C 8C 9C JC QC KC AC 7D 8D 9D", "6D", "6S"]
    game = Game.from_position(
        Rules(4, teams=True), hands, leader=0, trumps="H", known=" ".join(hands)
    )
    assert "Boris · partner" in seats(game) and "9♣9♦J♣Q♣K♣A♣" in seats(game)
