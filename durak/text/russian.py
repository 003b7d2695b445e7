"""The ranks of cards in Russian, in every case."""

from durak.engine import Rank

CASES = ("nom", "gen", "dat", "acc", "ins", "prep")

_NUMBER_STEMS = "двой трой четвёр пятёр шестёр семёр восьмёр девят десят"
_COURT = {
    Rank.JACK: (
        "валет валета валету валета валетом валете",
        "валеты валетов валетам валетов валетами валетах",
    ),
    Rank.QUEEN: ("дама дамы даме даму дамой даме", "дамы дам дамам дам дамами дамах"),
    Rank.KING: (
        "король короля королю короля королём короле",
        "короли королей королям королей королями королях",
    ),
    Rank.ACE: ("туз туза тузу туза тузом тузе", "тузы тузов тузам тузов тузами тузах"),
}
"""Singular and plural, in the order of `CASES`. They are animate nouns: «побить туза»."""


def rank_word(rank: Rank, case: str, plural: bool = False) -> str:
    """The rank's Russian name in one of the `CASES`."""
    if rank in _COURT:
        return _COURT[rank][plural].split()[CASES.index(case)]
    stem = _NUMBER_STEMS.split()[rank - Rank.TWO]
    if plural and case == "gen":
        return stem[:-1] + "ек" if stem.endswith("й") else stem + "ок"
    endings = "ки - кам ки ками ках" if plural else "ка ки ке ку кой ке"
    return stem + endings.split()[CASES.index(case)]
