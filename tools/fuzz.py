"""Fuzz one of the readers with atheris: python -m tools.fuzz TARGET [--seconds N]

An input that breaks a promise of `tools.fuzz_targets` is written to the current folder.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

MEMORY_CAP_MB = 1024
SECONDS_AN_INPUT = 20


def main() -> None:
    with atheris.instrument_imports(include=["durak", "tomllib", "tomlkit"]):
        from tools.fuzz_targets import TARGETS, WORDS

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    options = parser.parse_args()
    target = TARGETS[options.target]
    with TemporaryDirectory() as name:
        corpus, words, scratch = Path(name, "corpus"), Path(name, "words"), Path(name, "input")
        corpus.mkdir()
        for number, sample in enumerate(target.samples()):
            (corpus / str(number)).write_bytes(sample)
        words.write_text("".join(f'"{_escaped(word)}"\n' for word in WORDS))
        flags = [
            f"-max_total_time={options.seconds}",
            f"-rss_limit_mb={MEMORY_CAP_MB}",
            f"-timeout={SECONDS_AN_INPUT}",
            f"-dict={words}",
        ]
        atheris.Setup([sys.argv[0], *flags, str(corpus)], lambda data: target.run(data, scratch))
        atheris.Fuzz()


def _escaped(word: str) -> str:
    return "".join(f"\\x{byte:02x}" for byte in word.encode())


if __name__ == "__main__":
    main()
