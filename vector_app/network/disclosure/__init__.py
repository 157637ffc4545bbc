"""The one place that decides what a learner may see. Whatever reaches a learner asks `for_learner(lab)` first."""

from vector_app.network.disclosure.rules import Disclosure, for_author, for_learner

__all__ = ["Disclosure", "for_author", "for_learner"]
