"""Help: the keys of the screen that it was opened from, and the rules of this game."""

from collections.abc import Sequence

from durak.engine import Rules
from durak.play.commands import SHOW, TRANSFER, USUAL_COMMANDS, WHY_NOT, Command, Topic
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.house_rules import HouseRule, changed_rules
from durak.text.how_to_play import how_to_play
from durak.tui.menus.menu import yes_or_no
from durak.tui.menus.more import PrinciplesScreen
from durak.tui.reader import BULLET, Paragraph, ReaderScreen, heading

_EXAMPLES = Command("principles", "x", label=later("principles"))
_MOUSE = Topic(
    later("Mouse"),
    (
        later(
            "Click a card to play it. If it could do two things, click it again or click its "
            "target."
        ),
        later(
            "To play several cards, right-click them or click the dots below them, then click one."
        ),
        later("Every button and every word at the foot of the screen can be clicked."),
    ),
)
_COACH = Topic(
    later("The coach"),
    (
        later(
            "The coach and the bots see only what a player in that seat could know. A chance "
            "is that of not being the fool if everyone plays on strongly, whoever they are: "
            "an even game of two reads 50%, and one of four 75%. A draw counts half."
        ),
    ),
)


class HelpScreen(ReaderScreen):
    def __init__(
        self,
        sitting: Sitting,
        rules: Rules,
        topic: Topic | None,
        table_keys: Sequence[Command] = (),
    ) -> None:
        """A screen with neither a topic nor keys of its own gets the table's usual keys."""
        if not (topic or table_keys):
            table_keys = USUAL_COMMANDS
        super().__init__(sitting, tr("Help"), help_page(rules, topic, table_keys))

    @property
    def commands(self) -> Sequence[Command]:
        *scrolling, back = super().commands
        return *scrolling, _EXAMPLES, back

    def do_principles(self) -> None:
        self.go(PrinciplesScreen(self.sitting))


def help_page(
    rules: Rules, topic: Topic | None = None, table_keys: Sequence[Command] = ()
) -> list[Paragraph]:
    """The screen's own topic, then its keys if it is a table, and then the rules in force."""
    page = _section(topic) if topic else []
    if table_keys:
        usable = tuple(command for command in table_keys if _can_be_used(command, rules))
        page += _section(Topic(later("Keys"), commands=usable)) + _section(_MOUSE)
    page += heading(tr("How to play"))
    page += [Paragraph(text, term) for term, text in how_to_play(rules)]
    if changed := changed_rules(rules):
        page += heading(tr("House rules"))
        page += [Paragraph(_description(rule, rules), BULLET) for rule in changed]
    offered = (*table_keys, *(topic.commands if topic else ()))
    if any(command.name == WHY_NOT.name for command in offered):
        page += _section(_COACH)
    return page


def _can_be_used(command: Command, rules: Rules) -> bool:
    if command.name == SHOW.name:
        return rules.transfer and rules.transfer_by_showing
    return rules.transfer if command.name == TRANSFER.name else True


def _description(rule: HouseRule, rules: Rules) -> str:
    value = rule.value(rules)
    return (
        f"{tr(rule.title)}: {yes_or_no(value) if rule.is_switch else value}. {tr(rule.explanation)}"
    )


def _section(topic: Topic) -> list[Paragraph]:
    texts = [Paragraph(tr(text), BULLET) for text in topic.paragraphs]
    keys = [Paragraph(tr(c.explanation), c.button().shown) for c in topic.commands if c.explanation]
    return heading(tr(topic.title)) + texts + keys
