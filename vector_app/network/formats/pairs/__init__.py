"""A graded lab from two files: a starting topology, and the same one solved."""

from vector_app.network.formats.pairs.deriving import Derived, derive
from vector_app.network.formats.pairs.pair import NotAPair, Pair

__all__ = ["Derived", "NotAPair", "Pair", "derive"]
