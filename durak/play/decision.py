"""One turn of the player's: the prompt and its buttons, the hint, and the tutor's warning."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from durak.background import Expired
from durak.bots.levels import level_title
from durak.coach.grades import Grade
from durak.engine import AnyMove, Attack, Cover, Pass, Played, Show, Take, Transfer, View
from durak.play import commands
from durak.play.coaching import Choice, Hint
from durak.play.commands import ENTER, Button, Refused, menu_button
from durak.play.mode import Caption
from durak.play.modes.match import next_level
from durak.play.move_picker import MovePicker
from durak.play.table import Table
from durak.player.series import Series
from durak.search.heuristics import full_defence
from durak.text import tr, trn
from durak.text.words import card_name, card_names, explain, pass_word, sentence


class Decision:
    """The player's turn: the move being picked, any hint, and any warning from the tutor.

    With the tutor on, a move is examined before it is played, and a bad one is stopped once.
    """

    def __init__(self, table: Table, earlier: Decision | None = None) -> None:
        """`earlier` is the last turn. If it played a cover of a hint's plan, the plan goes on."""
        self.picker = MovePicker(table.view, starts_on_default=not table.mode.asks_to_find)
        self.hint: Hint | None = None
        self.plan = earlier._rest_of_plan(table.view) if earlier else ()
        self.warning = ""
        """What the tutor says is wrong with the move that it stopped."""
        self._table = table
        self._version = table.version
        self._choice = Choice(table.series.game, table.names)
        self._is_examining = False
        self._doubted: AnyMove | None = None
        if (caption := table.caption) and caption.move:
            self.picker.select(caption.move)
        if self.plan:
            self.picker.select(self.plan[0])
        self.call_tutor()

    def _rest_of_plan(self, view: View) -> tuple[AnyMove, ...]:
        for move in self.plan:
            if view.history == (*self.picker.view.history, Played(view.seat, move)):
                return tuple(other for other in self.plan if other != move)
        return ()

    def end(self) -> None:
        """Stop the coach's thinking, so that it does not slow the bots."""
        self._choice.stop_studying()

    @property
    def choice(self) -> Choice:
        """The position to ask the coach about, with any search that is already done."""
        if self.hint:
            return Choice(self._table.series.game, self._table.names, self.hint.advice)
        return self._choice

    def chosen_move(self) -> AnyMove:
        """The move that Enter plays. Raises `Refused` if none has been chosen."""
        if self.picker.is_blank:
            raise Refused(tr("Choose a move first."))
        return self.picker.move

    def prompt(self) -> Prompt:
        if self._is_examining:
            return Prompt([tr("The tutor is looking at your move…")], [])
        if self._doubted == self.picker.move:
            again = commands.TAKE_BACK.button(tr("Try again"))
            return Prompt(
                [tr("Try another move, or press Enter to play this one anyway.")],
                [ENTER.button(tr("Play it anyway"), lit=True), again],
            )
        view = self.picker.view
        may_be_asked_again = (
            len(view.throwers) > 1 and not view.taken and self.picker.is_legal(Pass())
        )
        more = []
        if may_be_asked_again and self._table.offers(commands.PASS_ALL):
            more.append(commands.PASS_ALL.button(tr("Pass all")))
        if self.hint and self.hint.advice and self._table.offers(commands.WHY_NOT):
            more.append(commands.WHY_NOT.button(tr("Why not…")))
        if self.solved_move is not None:
            more.append(commands.SHOW_ME.button(tr("Show me")))
        return prompt_for_move(self.picker, self._table.names, more)

    # Hints

    def show_hint(self, hint: Hint) -> None:
        """Select the hint's move and mark the game as hinted, unless the game has moved on."""
        if hint.move and self._version == self._table.version:
            self._table.note_help()
            self.picker.select(hint.move)
            self.hint, self.plan = hint, hint.plan

    @property
    def solved_move(self) -> AnyMove | None:
        """The hint's move, if best play from it is known to the end."""
        hint = self.hint
        return hint.move if hint and hint.advice and hint.advice.is_solved else None

    # The tutor

    @property
    def _has_tutor(self) -> bool:
        mode = self._table.mode
        is_on = mode.has_tutor and mode.sitting.settings.tutor
        return is_on and self.picker.view.has_choice

    def call_tutor(self) -> None:
        """Start the tutor's search in the background, if the tutor is on."""
        if self._has_tutor:
            self._choice.study()

    def stops_for_tutor(self, move: AnyMove) -> bool:
        """Whether the move must wait for `examine`, and then for `hear_tutor`."""
        if move in (self._doubted, *self.plan) or not (
            self._has_tutor and self.picker.is_legal(move)
        ):
            return False
        advice = self._choice.ready_advice_on(move)
        self._is_examining = advice is None or advice.grade(move) >= Grade.MISTAKE
        if self._is_examining:
            self.picker.select(move)
        return self._is_examining

    def examine(self, move: AnyMove, expired: Expired) -> str:
        """The tutor's warning about the move, or "". It is slow, and may run on any thread."""
        advice = self._choice.advice_on(move, expired)
        if advice.grade(move) < Grade.MISTAKE:
            return ""
        return tr("Tutor: {reason}", reason=advice.why_not(move, expired))

    def hear_tutor(self, move: AnyMove, warning: str) -> None:
        """Show the warning, if there is one. The move will stand if it is made again."""
        self._is_examining, self._doubted, self.warning = False, move, warning
        if warning:
            self._table.note_help()
            self.hint = None

    def withdraw_warning(self) -> bool:
        """Remove the tutor's warning, and return whether there was one."""
        if self._is_examining or not self.warning:
            return False
        self._doubted, self.warning = None, ""
        return True


class Prompt(NamedTuple):
    """What the player is asked to do, and the buttons that do it."""

    sentences: list[str]
    """The last says what Enter will do, and matters most where room is short."""
    buttons: list[Button]


def prompt_for_move(
    picker: MovePicker, names: Sequence[str], questions: Sequence[Button] = ()
) -> Prompt:
    return Prompt([_situation(picker.view, names), _offer(picker)], move_buttons(picker, questions))


def prompt_for_caption(caption: Caption) -> Prompt:
    enter_label = ENTER.button(caption.enter_label or tr("Go on"), lit=True)
    return Prompt([], [enter_label, *caption.other_buttons])


def prompt_for_result(series: Series) -> Prompt:
    if series.match_outcome:
        buttons = [
            ENTER.button(tr("Rematch"), lit=True),
            commands.REVIEW.button(tr("Review")),
            menu_button(),
        ]
        if level := next_level(series):
            buttons.insert(
                1, commands.NEXT_LEVEL.button(tr("Next level: {level}", level=level_title(level)))
            )
        return Prompt([], buttons)
    others = (
        commands.REVIEW.button(tr("Review")),
        commands.SAME_DEAL.button(tr("Same deal")),
        commands.SHARE.button(tr("Share")),
        menu_button(),
    )
    return Prompt([], [ENTER.button(tr("Next game"), lit=True), *others])


def prompt_for_one_who_is_out() -> Prompt:
    skip = ENTER.button(tr("Skip to the result"), lit=True)
    return Prompt([tr("You are out. Enter skips to the result.")], [skip])


def prompt_for_slow_bot(name: str, bot: str) -> Prompt:
    words = tr("{name} ({bot}) is slow to answer.", name=name, bot=bot)
    return Prompt([words], [commands.REPLACE_BOT.button(tr("Replace the bot"))])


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
    """The sentence that says what Enter will do, or why the chosen move is illegal."""
    view, move = picker.view, picker.move
    if picker.is_blank:
        return tr("Choose a move: Enter alone plays nothing.")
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


def move_buttons(picker: MovePicker, questions: Sequence[Button] = ()) -> list[Button]:
    """The buttons under the hand. `questions` for the coach come before Aim and Mark."""
    view, cursor = picker.view, picker.cursor
    row, gives_up = [], cursor is None and not picker.is_blank
    transferring = isinstance(picker.move, Transfer)
    if cursor and picker.is_legal(picker.move) and not (transferring or picker.is_showing):
        verb = tr("Cover") if picker.defending else tr("Throw in") if view.table else tr("Lead")
        row.append(ENTER.button(verb, lit=True))
    if picker.is_legal(picker.transfer):
        label = tr("Transfer {cards}", cards=card_names(picker.transfer.cards))
        row.append(commands.TRANSFER.button(label, lit=transferring))
    if picker.is_legal(picker.show):
        label = tr("Show {card}", card=card_name(picker.show.card))
        row.append(commands.SHOW.button(label, lit=picker.is_showing))
    if picker.defending:
        row.append(commands.TAKE.button(tr("Take"), lit=gives_up))
    elif view.table:
        row.append(commands.PASS.button(pass_word(view), lit=gives_up))
    row += questions
    if picker.defending and len(view.open_cards) > 1:
        row.append(commands.AIM.button(tr("Aim")))
    if picker.marked or _can_mark_more(picker):
        row.append(commands.MARK.button(tr("Mark")))
    return row


def _can_mark_more(picker: MovePicker) -> bool:
    """Whether the card at the cursor could be played together with another."""
    cursor = picker.cursor
    if cursor is None:
        return False
    move_type = Transfer if picker.defending else Attack
    return any(
        picker.is_legal(move_type([cursor, card])) for card in picker.view.hand if card != cursor
    )
