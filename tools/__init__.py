"""Scripts for working on durak. Run one from the root of the project: python -m tools.NAME"""

from pathlib import Path

ROOT = Path(__file__).parent.parent
