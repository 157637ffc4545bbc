"""Importing, replacing and deleting catalogues."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet

from vector_app.models import Catalog


def visible_to(user: User | AnonymousUser | None) -> QuerySet[Catalog]:
    """The user's own, and those with no owner."""
    return Catalog.objects.filter(Q(owner=None) | Q(owner=user.pk if user else None), state=Catalog.State.READY)


def ensure_sample() -> None:
    """Loads the sample catalogue on first use."""
