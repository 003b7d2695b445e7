"""The analysis board: the table, with every move's chance, and cards that can be typed."""

from collections.abc import Collection, Sequence
from functools import partial

from textual.geometry import Offset, Region

from durak.background import Expired
from durak.coach.advice import PLAYOUTS, advise
from durak.engine import Card, Cards, Rank, Suit, View
from durak.play.analysis.board import NAME_DRAW, OTHER_LINE, Board
from durak.play.coaching import Hint, hint_from_advice
from durak.play.commands import SUIT_KEYS, Action, Button, Command, Refused, cycled
from durak.play.decision import Decision, Prompt, prompt_for_move
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.move_picker import MovePicker
from durak.play.sitting import Sitting
from durak.search.knowledge import is_open_ending
from durak.text import tr, trn
from durak.text.story import for_onlooker
from durak.text.words import SUIT_SIGNS, card_name, rank_sign, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_back, face_colour
from durak.tui.canvas.look import Pen
from durak.tui.reader import LogScreen
from durak.tui.table.hand import arranged, grid_rows
from durak.tui.table.layout import Layout, layout_for
from durak.tui.table.painter import TablePainter
from durak.tui.table.screen import TableScreen

ROUGH_PLAYOUTS = (PLAYOUTS // 32, PLAYOUTS // 6)
"""The playouts for the rough chances that are shown while the full ones are worked out."""
_SUIT = Command("typed_suit", " ".join(SUIT_KEYS), values=tuple(SUIT_KEYS.values()))
_GRID_PITCH = 3
"""The columns for each rank in the grid of unnamed cards."""
_NARROWEST_TALK = 30
"""If that grid would leave the talk fewer columns than this, the panels are left out."""


class BoardScreen(TableScreen):
    def __init__(self, sitting: Sitting, board: Board) -> None:
        super().__init__(sitting, board)
        self.painter = TablePainter(says_you=False)
        self._board = board
        self._typed_rank: Rank | None = None
        self._hint: Hint | None = None

    @property
    def commands(self) -> Sequence[Command]:
        """After a rank, a suit's key is that suit, whatever else it would do."""
        return (_SUIT, *super().commands) if self._typed_rank else super().commands

    def begin_turn(self) -> None:
        self.table.jump_to(self._board.at_the_movers_seat())
        self.playback.jump_to(self.table.view)
        self._hint = self._typed_rank = None
        super().begin_turn()
        if self.state.decision and not self._board.unknown_cards:
            self.start(partial(self._work_out_chances, self.state.decision), "coach")

    async def _work_out_chances(self, decision: Decision) -> None:
        view, names = self.table.view, self.table.names
        for playouts in (PLAYOUTS,) if is_open_ending(view) else (*ROUGH_PLAYOUTS, PLAYOUTS):
            self._hint = decision.hint = await think(partial(_chances, view, names, playouts))
            self.repaint()

    # Keys and clicks

    def cards(self) -> Cards:
        if not self._board.unknown_cards:
            return super().cards()
        suits = grid_rows(self.table.view.trumps)
        unnamed = sorted(self._board.variation.unnamed, key=lambda c: (suits.index(c.suit), c))
        return (*self._known_cards(), *unnamed)

    def _known_cards(self) -> Cards:
        view = self.playback.view
        known = tuple(card for card in view.hand if card not in self._board.variation.unnamed)
        return arranged(view._replace(hand=known), self.sitting.settings.hand_order)

    def perform(self, action: Action) -> None:
        if self._waits_for_suit and action.name == "enter":
            raise Refused(tr("Now its suit: c, d, h or s."))
        if action.name != _SUIT.name:
            self._typed_rank = None
        super().perform(action)

    @property
    def _waits_for_suit(self) -> bool:
        """Whether a rank has been typed that no known card of the hand has."""
        ranks = [card.rank for card in self._board.known_cards]
        return bool(
            self._typed_rank and self._board.unknown_cards and self._typed_rank not in ranks
        )

    def do_rank(self, rank: Rank) -> None:
        if decision := self.state.decision:
            self._typed_rank = rank
            decision.picker.jump_to(self._known_cards(), rank)

    def do_typed_suit(self, suit: Suit) -> None:
        assert self._typed_rank and self.state.decision
        card, self._typed_rank = Card(self._typed_rank, suit), None
        if card not in self.table.view.hand:
            raise Refused(sentence(tr("{card} is not in that hand", card=card_name(card))))
        if not self._take_as_drawn_card(card):
            self.state.decision.picker.point_at(card)

    def do_click_card(self, card: Card) -> None:
        if (controls := self.controls()) and not self._take_as_drawn_card(card):
            controls.do_click_card(card)

    def _take_as_drawn_card(self, card: Card) -> bool:
        """If the board asks what was drawn and `card` may be it, name it and return True."""
        is_answer = self._board.asks_for_draw and card in self._board.variation.unnamed
        if is_answer:
            self._name_draw(card)
        return is_answer

    def do_name_draw(self) -> None:
        if self.state.decision:
            self._name_draw(self.state.decision.picker.cursor)

    def _name_draw(self, card: Card | None) -> None:
        self.table.jump_to(self._board.name_draw(card))
        self.steps_taken += 1
        self.jump()

    def do_other_line(self) -> None:
        if (decision := self.state.decision) and (tried := self._board.variation.tried_here):
            decision.picker.select(cycled(tried, decision.picker.move, 1))

    def do_hint(self) -> None:
        if self.state.decision and self._hint:
            self.state.decision.show_hint(self._hint)

    def do_why_not(self) -> None:
        if not self._board.unknown_cards:
            super().do_why_not()

    def do_log(self) -> None:
        self.go(LogScreen(self.sitting, for_onlooker(self.playback.view), self._board.shown_names))

    def do_same_deal(self) -> None:
        self.open_same_deal(self._board.whole_game())

    def do_play_on(self) -> None:
        if self.state.decision:
            self.open_table(OrdinaryGame(self.sitting, self._board.against_bots()))

    # Painting

    def draw(self, canvas: Canvas) -> None:
        scene = self.state.scene(canvas.size, self.refusal)
        backdrop = scene.backdrop._replace(names=self._board.shown_names)
        unknown = self._board.unknown_cards
        if backdrop.layout.panels and self.state.decision and not backdrop.hint:
            words = tr("Chances need the whole hand.") if unknown else tr("The coach is thinking…")
            backdrop = backdrop._replace(hint=Hint(words))
        if self.state.decision:
            scene = scene._replace(prompt=self._prompt(self.state.decision))
        if not unknown:
            self.painter.draw(canvas, scene._replace(backdrop=backdrop))
            return
        if _narrowed(backdrop.layout, backdrop.view).talk.width < _NARROWEST_TALK:
            backdrop = backdrop._replace(
                layout=layout_for(canvas.size, self.rules.players), hint=None
            )
        layout = _narrowed(backdrop.layout, backdrop.view)
        narrowed = backdrop._replace(layout=layout, remembered=None, open_hands=False)
        self.painter.draw(canvas, scene._replace(backdrop=narrowed, cards=self._known_cards()))
        unnamed = self._board.variation.unnamed
        _draw_unknown_cards(canvas, backdrop.layout, backdrop.view, unknown, unnamed, scene.picker)

    def _prompt(self, decision: Decision) -> Prompt:
        """The table's prompt, with the move's chance on Enter's button, and the board's buttons."""
        picker, advice = decision.picker, self._hint.advice if self._hint else None
        sentences, buttons = prompt_for_move(picker, self.table.names)
        if advice and picker.move in [option.move for option in advice.options]:
            outlook = advice.outlook(picker.move)
            buttons = [b._replace(label=f"{b.label} · {outlook}") if b.lit else b for b in buttons]
        if self._waits_for_suit:
            sentences = [tr("Now its suit: c, d, h or s.")]
        if (lines := len(self._board.variation.tried_here)) > 1:
            buttons.append(OTHER_LINE.button(trn("{n} line", "{n} lines", lines)))
        return Prompt(sentences, buttons + self._naming_buttons(picker.cursor))

    def _naming_buttons(self, card: Card | None) -> list[Button]:
        variation = self._board.variation
        if card and variation.was_named_here(card):
            return [NAME_DRAW.button(tr("Not drawn"))]
        if card in variation.unnamed and variation.unnamed_draws(self.table.view.seat):
            return [NAME_DRAW.button(tr("It was drawn"))]
        return []


def _chances(view: View, names: Sequence[str], playouts: int, expired: Expired) -> Hint:
    hint = hint_from_advice(
        advise(view, expired, names=names, every=True, playouts=playouts), expired
    )
    return hint._replace(headline=tr("The coach is thinking…")) if playouts < PLAYOUTS else hint


def _narrowed(layout: Layout, view: View) -> Layout:
    """The layout, with the talk and the hand narrowed to leave room for the unknown cards."""
    grid_width = _GRID_PITCH * view.rules.deck // len(Suit) + 4
    talk = layout.talk.shrink((0, grid_width, 0, 0))
    return layout._replace(talk=talk, hand=layout.hand.shrink((0, layout.card.width + 2, 0, 0)))


def _draw_unknown_cards(
    canvas: Canvas,
    layout: Layout,
    view: View,
    count: int,
    unnamed: Collection[Card],
    picker: MovePicker | None,
) -> None:
    """A card back for the hand's `count` unknown cards, and a grid of those that they may be."""
    look, rest, suits = canvas.look, _narrowed(layout, view), grid_rows(view.trumps)
    draw_back(canvas, Region(rest.hand.right + 1, rest.hand.y + 1, *layout.card), f"{count}?")
    left, top = rest.talk.right + 2, layout.talk.bottom - len(suits)
    for y, suit in enumerate(suits, top):
        canvas.prose(left, y, SUIT_SIGNS[suit], look.text)
    for card in unnamed:
        x = left + 1 + _GRID_PITCH * (card.rank - view.rules.lowest_rank)
        y = top + suits.index(card.suit)
        is_dull = picker is not None and card not in picker.playable
        pen = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps, is_dull))
        mark = " "
        if picker and (card == picker.cursor or card in picker.marked):
            mark, pen = "✓" if card in picker.marked else "▶", look.selected
        if picker and card == picker.cursor:
            canvas.cursor = Offset(x + 1, y)
        canvas.write(x, y, mark, look.accent.bold)
        canvas.write(x + 1, y, f"{rank_sign(card.rank):>2}", pen)
        canvas.spot(
            Region(x, y, _GRID_PITCH, 1),
            Action("click_card", (card,)),
            Action("mark_card", (card,)),
        )
