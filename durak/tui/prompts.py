"""What the table asks of the player, and the buttons that answer it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from durak.engine import Attack, Cover, Pass, Show, Take, Transfer, View
from durak.search.heuristics import full_defence
from durak.text import tr, trn
from durak.text.words import card_name, card_names, explain, pass_word, sentence
from durak.tui.canvas.chrome import Button
from durak.tui.move_picker import MovePicker


def prompt(picker: MovePicker, names: Sequence[str]) -> list[str]:
    """What is going on, and what Enter will do."""
    return [_situation(picker.view, names), _offer(picker)]


def _situation(view: View, names: Sequence[str]) -> str:
    name = names[view.defender]
    if view.seat == view.defender:
        hopeless = full_defence(view, view.hand, view.open_cards) is None
        if hopeless and len(view.open_cards) == 1:
            return tr("You cannot beat {card}.", card=card_name(view.open_cards[0]))
        return tr("You cannot beat them all.") if hopeless else tr("You defend.")
    if not view.table:
        return tr("Your lead; {name} defends.", name=name)
    return (
        tr("{name} takes; you may add cards.", name=name) if view.taken else tr("You may throw in.")
    )


def _offer(picker: MovePicker) -> str:
    view, move = picker.view, picker.move
    cards = card_names(move.played)
    if error := view.objection(move):
        if picker.cursor == picker.show.card and picker.is_legal(picker.show):
            return tr("s transfers by showing {card}.", card=card_name(picker.show.card))
        if picker.cursor in picker.playable and picker.defending:
            return tr("x transfers with {cards}.", cards=card_names(picker.transfer.cards))
        return sentence(explain(error))
    match move:
        case Attack() if view.table:
            return tr("Enter throws in {cards}.", cards=cards)
        case Attack():
            return tr("Enter leads {cards}.", cards=cards)
        case Cover(target):
            return tr("Enter covers {target} with {card}.", target=card_name(target), card=cards)
        case Transfer():
            return tr("Enter transfers with {cards}.", cards=cards)
        case Show(card):
            return tr("Enter transfers by showing {card}.", card=card_name(card))
        case Take():
            return trn("Enter takes {n} card.", "Enter takes {n} cards.", len(view.bout.cards))
        case Pass():
            word = pass_word(view)
            return (
                tr("Enter passes.") if word == tr("Pass") else tr('Enter says "{word}".', word=word)
            )
        case _:
            assert_never(move)


def buttons(picker: MovePicker, questions: Sequence[Button] = ()) -> list[Button]:
    """`questions` for the coach come before the buttons that the mouse can do without."""
    view, cursor = picker.view, picker.cursor
    row = []
    transferring = isinstance(picker.move, Transfer)
    if cursor and picker.is_legal(picker.move) and not (transferring or picker.is_showing):
        verb = tr("Cover") if picker.defending else tr("Throw in") if view.table else tr("Lead")
        row.append(Button("enter", verb, "enter", lit=True))
    if picker.is_legal(picker.transfer):
        label = tr("Transfer {cards}", cards=card_names(picker.transfer.cards))
        row.append(Button("x", label, "hand.transfer", lit=transferring))
    if picker.is_legal(picker.show):
        label = tr("Show {card}", card=card_name(picker.show.card))
        row.append(Button("s", label, "hand.show", lit=picker.is_showing))
    if picker.defending:
        row.append(Button("t", tr("Take"), "hand.take", lit=cursor is None))
    elif view.table:
        row.append(Button("p", pass_word(view), "hand.pass_turn", lit=cursor is None))
    row += questions
    if picker.defending and len(view.open_cards) > 1:
        row.append(Button("tab", tr("Aim"), "hand.aim(1)"))
    if picker.marked or can_mark_more(picker):
        row.append(Button(tr("space"), tr("Mark"), "hand.mark"))
    return row


def can_mark_more(picker: MovePicker) -> bool:
    """Whether the card at the cursor could be played together with another."""
    cursor = picker.cursor
    if cursor is None:
        return False
    kind = Transfer if picker.defending else Attack
    return any(picker.is_legal(kind([cursor, card])) for card in picker.view.hand if card != cursor)
