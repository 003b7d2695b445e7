"""Tell what has changed at a table since the player last heard, and nothing else."""

from collections.abc import Iterator, Sequence

from durak.engine import HAND_SIZE, Game, Played, Take, View
from durak.lines import facts
from durak.lines.console import Console
from durak.play.mode import Turn
from durak.play.table import Table
from durak.text import tr, trn
from durak.text.house_rules import rule_tags
from durak.text.names import introduction
from durak.text.results import how_it_ended, standings, tally_line
from durak.text.spoken import listed
from durak.text.story import verdict
from durak.text.words import sentence

LOW_TALON = 12
"""The talon is counted aloud once it has no more cards than this."""


class Narrator:
    """Says what has happened at a table, and keeps track of what the player has already heard."""

    def __init__(self, table: Table, console: Console) -> None:
        self._table = table
        self._say = console.say
        self._game: Game | None = None
        """The game as the player last heard of it."""
        self._events_told = 0
        self._setup = self._caption = ""
        self._owes_hand = False

    def skip_one_event(self) -> None:
        self._events_told += 1

    def tell_of_a_new_game(self) -> None:
        """Set the scene after a deal or a take-back, before anyone moves again."""
        table, game, heard = self._table, self._table.series.game, self._game
        if heard is None or game.start != heard.start:
            self._set_the_scene(table.view)
        elif len(game.history) < len(heard.history):
            self._say(tr("Taken back.") + " " + facts.table(table.view))
        else:
            return
        self._game, self._events_told, self._owes_hand = game, len(game.history), True
        self._caption = ""

    def _set_the_scene(self, view: View) -> None:
        table = self._table
        others = [seat for seat in range(view.rules.players) if seat != view.seat]
        setup = tr("You play with {names}.", names=listed([table.names[seat] for seat in others]))
        if levels := [*dict.fromkeys(filter(None, (table.levels[seat] for seat in others)))]:
            setup += " " + tr("Level: {levels}.", levels=listed(levels))
        if tags := rule_tags(view.rules):
            setup += " " + tr("Rules: {rules}.", rules=", ".join(tags))
        self._say(f"{table.title}. {setup if setup != self._setup else ''}".strip())
        if setup != self._setup and table.mode.keeps_score:
            met = (table.series.character_at(seat) for seat in others)
            self._say(*(introduction(each) for each in met if each and each.style))
        self._setup = setup
        if table.series.match and self._game is None and any(tally := table.series.earlier_fools):
            self._say(sentence(standings(view, tally, table.names)))
        self._say(facts.talon(view))
        if table.mode.shows_known_hands:
            self._say(*facts.known_hands(view, table.names))
        elif any(isinstance(event, Played) for event in view.history):
            self._say(facts.seats(view, table.names))
        else:
            self._say(*facts.news(view, table.names))
        if view.table:
            self._say(facts.table(view))

    def tell_news(self) -> bool:
        """Say the events since the last call, and return whether they ended the game."""
        assert self._game
        table, view = self._table, self._table.view
        before, self._game = self._game.view(view.seat), table.series.game
        history, start, self._events_told = view.history, self._events_told, len(view.history)
        if history[-1:] == (Played(view.defender, Take()),) and table.turn is Turn.PLAYER:
            history = history[:-1]  # the question begins with it
        news = facts.news(view._replace(history=history), table.names, start)
        is_result = bool(view.result and table.mode.keeps_score) and (
            self._owes_hand or not before.result
        )
        if is_result:
            self._tell_result(view, news)
        else:
            has_new_cards = self._owes_hand or not {*view.hand} <= {*before.hand}
            hand = [facts.hand(view)] if has_new_cards and view.hand and not view.result else []
            *earlier, last = [*news, *hand] or [""]
            self._say(*earlier, " ".join([last, *_worth_adding(before, view, table.names)]).strip())
        self._owes_hand = False
        if (caption := table.caption) and caption.text != self._caption:
            self._say(caption.text)
            self._caption = caption.text
        return is_result

    def _tell_result(self, view: View, news: list[str]) -> None:
        """Say who the fool is, then how it came about, and then the tally and the rating."""
        table, score = self._table, self._table.score(with_result=True)
        assert score
        ending = how_it_ended(view, table.names)
        self._say(verdict(view, table.names) + (f" {ending}." if ending else ""))
        self._say(*(tr("Before that: {events}", events=line) for line in news[:1]), *news[1:])
        self._say(score.match_verdict)
        tally = (standings if score.limit else tally_line)(view, score.tally, table.names)
        figures = [tally] if tally else []
        if debrief := table.mode.sitting.debriefer.of(table.series):
            figures += debrief.rating_words()
        if figures:
            self._say("; ".join(figures) + ".")


def _worth_adding(before: View, view: View, names: Sequence[str]) -> Iterator[str]:
    """A low talon, a defender with an unusual hand, or what is left of a long defence."""
    if view.history == before.history or view.result:
        return
    if before.talon_size != view.talon_size <= LOW_TALON:
        yield facts.talon_size(view)
    size, last = view.hand_sizes[view.defender], view.history[-1]
    if not view.table and view.to_move == view.seat and size != HAND_SIZE:
        yield trn("{name} has {n} card.", "{name} has {n} cards.", size, name=names[view.defender])
    just_played = last.move.played if isinstance(last, Played) else ()
    is_defending = view.seat == view.defender == view.to_move
    if is_defending and len(view.open_cards) > 1 and view.open_cards != just_played:
        yield facts.open_cards(view)
