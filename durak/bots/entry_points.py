"""The bots that other installed packages offer."""

from durak.bots.levels import plug_ins as plug_ins
