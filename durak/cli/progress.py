"""A progress bar for a long command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. The bar is on stderr, if that is a terminal."""
    console = Console(stderr=True)
    if not (console.is_terminal and console.file.isatty()):
        yield lambda: None  # even when disabled, an older Rich prints an empty line
        return
    with Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)
