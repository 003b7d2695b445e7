"""What the table asks of the player, and the buttons that answer it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from durak.engine import Attack, Cover, Pass, Show, Take, Transfer, View
from durak.play.commands import (
    AIM,
    ENTER,
    MARK,
    PASS,
    REPLACE_BOT,
    REVIEW,
    SAME_DEAL,
    SHARE,
    SHOW,
    TAKE,
    TRANSFER,
    Button,
    menu_button,
)
from durak.play.mode import Caption
from durak.play.move_picker import MovePicker
from durak.search.heuristics import full_defence
from durak.text import tr, trn
from durak.text.words import card_name, card_names, explain, pass_word, sentence


class Prompt(NamedTuple):
    sentences: list[str]
    """The last says what Enter will do, and matters most where room is short."""
    buttons: list[Button]


def for_move(picker: MovePicker, names: Sequence[str], questions: Sequence[Button] = ()) -> Prompt:
    return Prompt([_situation(picker.view, names), _offer(picker)], buttons(picker, questions))


def for_caption(caption: Caption) -> Prompt:
    going_on = ENTER.button(caption.going_on or tr("Go on"), lit=True)
    return Prompt([], [going_on, *caption.other_buttons])


def for_result() -> Prompt:
    others = (
        REVIEW.button(tr("Review")),
        SAME_DEAL.button(tr("Same deal")),
        SHARE.button(tr("Share")),
        menu_button(),
    )
    return Prompt([], [ENTER.button(tr("Next game"), lit=True), *others])


def for_one_who_is_out() -> Prompt:
    skip = ENTER.button(tr("Skip to the result"), lit=True)
    return Prompt([tr("You are out. Enter skips to the result.")], [skip])


def for_slow_bot(name: str, bot: str) -> Prompt:
    words = tr("{name} ({bot}) is slow to answer.", name=name, bot=bot)
    return Prompt([words], [REPLACE_BOT.button(tr("Replace the bot"))])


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
        row.append(ENTER.button(verb, lit=True))
    if picker.is_legal(picker.transfer):
        label = tr("Transfer {cards}", cards=card_names(picker.transfer.cards))
        row.append(TRANSFER.button(label, lit=transferring))
    if picker.is_legal(picker.show):
        label = tr("Show {card}", card=card_name(picker.show.card))
        row.append(SHOW.button(label, lit=picker.is_showing))
    if picker.defending:
        row.append(TAKE.button(tr("Take"), lit=cursor is None))
    elif view.table:
        row.append(PASS.button(pass_word(view), lit=cursor is None))
    row += questions
    if picker.defending and len(view.open_cards) > 1:
        row.append(AIM.button(tr("Aim")))
    if picker.marked or _can_mark_more(picker):
        row.append(MARK.button(tr("Mark")))
    return row


def _can_mark_more(picker: MovePicker) -> bool:
    """Whether the card at the cursor could be played together with another."""
    cursor = picker.cursor
    if cursor is None:
        return False
    kind = Transfer if picker.defending else Attack
    return any(picker.is_legal(kind([cursor, card])) for card in picker.view.hand if card != cursor)
