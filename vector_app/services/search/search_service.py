"""Ranked search over the rows of any model that has an integer key, on the database's own full-text index."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.signals import post_delete

from vector_app.language import words
from vector_app.models import SearchEntry
from vector_app.services.search import full_text
from vector_app.services.search.full_text import Place

Row = TypeVar("Row", bound=Model)

BATCH = 2000
MOST_RANKED = 10_000
PAUSE_SECONDS = 0.005
"""Between batches that take no time to prepare. SQLite keeps no queue: a waiting writer has to find the lock free."""
MOST_TITLE_TOKENS, MOST_BODY_TOKENS = 300, 6000
"""Together they keep an entry within the size of a tsvector. Split a longer text into passages."""


class Mode(Enum):
    ALL_WORDS = auto()
    """For a catalogue, where each word narrows the result."""
    ANY_WORDS = auto()
    """For a question in prose, where rare words count for most."""


class Entry(NamedTuple):
    key: int
    title: str
    body: str


@dataclass(frozen=True)
class Collection(Generic[Row]):
    """The rows of a model, indexed a scope at a time: a catalogue's products, or a document's passages.

    Deleting a scope removes its entries, so the module that makes a collection is imported in `apps.py`.
    """

    model: type[Row]
    scope_model: type[Model]

    def __post_init__(self) -> None:
        post_delete.connect(self._forget, sender=self.scope_model)

    @property
    def name(self) -> str:
        return str(self.model._meta.model_name)

    def index(self, scope: Model, entries: Iterable[Entry]) -> None:
        """Replaces whatever the scope had. Each batch is a transaction, so other writers get their turn."""
        self._forget(scope)
        database, pending, count = full_text.in_use(), map(_tokens, entries), 0
        while batch := list(islice(pending, BATCH)):
            with transaction.atomic():
                database.insert(self.name, str(scope.pk), batch)
            count += len(batch)
        if count >= BATCH:
            database.analyse(self.model._meta.db_table)

    def has(self, scope: Model) -> bool:
        return self._entries(scope).exists()

    def search(self, rows: QuerySet[Row], text: str, mode: Mode = Mode.ALL_WORDS) -> QuerySet[Row]:
        """Those of the rows that match, best first. It is one query still, to be filtered, counted or sorted anew."""
        return self._matching(rows, text, mode, Place.ANYWHERE)

    def page(self, rows: QuerySet[Row], text: str, offset: int, limit: int) -> tuple[int, list[int]]:
        """How many of the rows have all the words, and the keys of a page of them, best first.

        Scoring costs four times what counting does, and says little of words that so many rows share. So past
        `MOST_RANKED` matches, those in titles come first, and each part keeps the order in which it was indexed.
        """
        matching = self.search(rows, text).values_list("pk", flat=True)
        if (count := matching.count()) <= offset:
            return count, []
        if count <= MOST_RANKED:
            return count, list(matching[offset : offset + limit])
        keys: list[int] = []
        for place in (Place.TITLE, Place.NOT_TITLE):
            part = self._matching(rows, text, Mode.ALL_WORDS, place).order_by(RawSQL(full_text.in_use().entry_id, []))
            keys += part.values_list("pk", flat=True)[: offset + limit - len(keys)]
        return count, keys[offset:]

    def containing(self, text: str) -> Q:
        """The condition that a row has all the words, for joining to others with `|`."""
        if not words.terms(text):
            return Q(pk__in=[])
        keys = self.search(self.model._default_manager.all(), text).order_by().values("pk")
        # As text, since Django would rename a subquery's tables but not their mentions in extra().
        return Q(pk__in=RawSQL(*keys.query.sql_with_params()))

    def _matching(self, rows: QuerySet[Row], text: str, mode: Mode, place: Place) -> QuerySet[Row]:
        terms = words.terms(text)
        if not terms:
            return rows.none()
        key_column = f"{self.model._meta.db_table}.{self.model._meta.pk.column}"
        match = full_text.in_use().match(self.name, key_column, terms, mode is Mode.ALL_WORDS, place)
        # Only extra() can join a table that has no model, and bm25() works only in the query that has the MATCH.
        matching = rows.extra(tables=match.tables, where=[match.where], params=match.params)
        return matching.order_by(RawSQL(match.score, match.score_params).desc(), "pk")

    def _entries(self, scope: Model) -> QuerySet[SearchEntry]:
        return SearchEntry.objects.filter(collection=self.name, scope=str(scope.pk))

    def _forget(self, instance: Model, **_: Any) -> None:
        batch = SearchEntry.objects.filter(pk__in=self._entries(instance).values("pk")[:BATCH])
        while batch.delete()[0] == BATCH:
            time.sleep(PAUSE_SECONDS)


def _tokens(entry: Entry) -> full_text.Tokens:
    title, body = words.indexed(entry.title), words.indexed(entry.body)
    return full_text.Tokens(entry.key, title[:MOST_TITLE_TOKENS], body[:MOST_BODY_TOKENS])
