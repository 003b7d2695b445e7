"""Endings with one winning move: the collection, their proofs, and which one comes next."""
