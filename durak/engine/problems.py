"""Input that makes no sense, and how to quote it."""

from __future__ import annotations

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


def with_suggestion(problem: Problem, word: str, known: Iterable[str]) -> Problem:
    """The problem, followed by the known word that was probably meant, if there is one."""
    from difflib import get_close_matches

    if meant := get_close_matches(word[:40], list(known), n=1, cutoff=0.75):
        return Problem("{problem}; did you mean {word}?", problem=problem, word=meant[0])
    return problem
