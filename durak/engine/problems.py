"""Input that makes no sense, and how to quote it."""

from collections.abc import Iterable


class Problem(ValueError):
    """Bad input. The template and its fields stay apart so that it can be translated."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__(template)
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


def excerpt(value: object) -> str:
    """Outside text as an error may quote it: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= 40 else text[:36] + "..." + text[-1]


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant, whatever the letter case and the punctuation."""
    from difflib import get_close_matches

    typed, by_letters = _letters(word), {_letters(other): other for other in known}
    of_like_length = [other for other in by_letters if len(typed) <= 1.5 * len(other)]
    meant = get_close_matches(typed, of_like_length, n=1, cutoff=0.75)
    return by_letters[meant[0]] if meant else None


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, word[:60].casefold()))


def with_suggestion(problem: Problem, word: str, known: Iterable[str]) -> Problem:
    """The problem, followed by the known word that was probably meant, if there is one."""
    if meant := closest(word, known):
        return Problem("{problem}; did you mean {word}?", problem=problem, word=meant)
    return problem
