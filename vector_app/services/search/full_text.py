"""The SQL of the full-text index, for each database. Tokens hold only letters and digits, and go in as parameters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from django.db import connection

from vector_app.language.words import Phrase, Term

ENTRIES = "vector_app_searchentry"
WORDS = "vector_app_searchwords"
TITLE_WEIGHT = 10
"""How many words of a body one word of a title is worth. It is PostgreSQL's own ratio of weight A to weight D."""


class Place(Enum):
    """Where in an entry the match is."""

    ANYWHERE = auto()
    TITLE = auto()
    NOT_TITLE = auto()


class Tokens(NamedTuple):
    key: int
    title: list[str]
    body: list[str]


@dataclass(frozen=True)
class Match:
    """The parts of a query that join a table of rows to the entries that match, and score them. More is better."""

    tables: list[str]
    where: str
    params: list[str]
    score: str
    score_params: list[str | float]


class FullText(Protocol):
    entry_id: str
    """A column by which matches are read in order with no sorting."""

    def insert(self, collection: str, scope: str, entries: Sequence[Tokens]) -> None: ...

    def match(self, collection: str, key_column: str, terms: Sequence[Term], every: bool, place: Place) -> Match: ...

    def analyse(self, table: str) -> None:
        """Tells the query planner that many rows have arrived."""


class Sqlite:
    """An FTS5 table whose rowid is the entry's id. A trigger removes the words with the entry."""

    entry_id = f"{WORDS}.rowid"

    def insert(self, collection: str, scope: str, entries: Sequence[Tokens]) -> None:
        with connection.cursor() as cursor:
            # The transaction holds the database's one write lock, so these ids stay free.
            cursor.execute(f"SELECT coalesce(max(id), 0) + 1 FROM {ENTRIES}")
            numbered = list(enumerate(entries, start=cursor.fetchone()[0]))
            cursor.executemany(
                f"INSERT INTO {ENTRIES} (id, collection, scope, key) VALUES (%s, %s, %s, %s)",
                [(number, collection, scope, entry.key) for number, entry in numbered],
            )
            cursor.executemany(
                f"INSERT INTO {WORDS} (rowid, title, body) VALUES (%s, %s, %s)",
                [(number, " ".join(entry.title), " ".join(entry.body)) for number, entry in numbered],
            )

    def match(self, collection: str, key_column: str, terms: Sequence[Term], every: bool, place: Place) -> Match:
        spellings = (" OR ".join(f'"{" ".join(phrase)}"' for phrase in term) for term in terms)
        query = (" AND " if every else " OR ").join(f"({each})" for each in spellings)
        query = {Place.TITLE: f"title:({query})", Place.NOT_TITLE: f"({query}) NOT title:({query})"}.get(place, query)
        # Each + bars an index, which leaves one plan: from words to entries to rows, and never a MATCH for every row.
        joins = f"{ENTRIES}.id = +{WORDS}.rowid AND +{ENTRIES}.collection = %s AND {key_column} = +{ENTRIES}.key"
        score = f"-bm25({WORDS}, {TITLE_WEIGHT}, 1)"
        return Match([WORDS, ENTRIES], f"{WORDS} MATCH %s AND {joins}", [query, collection], score, [])

    def analyse(self, table: str) -> None:
        """The plans here do not depend on statistics."""


class Postgresql:
    """A tsvector column with a GIN index. Vectors and queries are written out, so PostgreSQL's parser has no say."""

    entry_id = f"{ENTRIES}.id"

    def insert(self, collection: str, scope: str, entries: Sequence[Tokens]) -> None:
        statement = f"COPY {ENTRIES} (collection, scope, key, words) FROM STDIN"
        with connection.cursor() as cursor, cursor.copy(statement) as copy:
            for entry in entries:
                copy.write_row((collection, scope, entry.key, self._vector(entry)))

    def match(self, collection: str, key_column: str, terms: Sequence[Term], every: bool, place: Place) -> Match:
        where = f"{ENTRIES}.words @@ %s::tsquery AND {ENTRIES}.collection = %s AND {key_column} = {ENTRIES}.key"
        params = [self._query(terms, every), collection]
        if place is not Place.ANYWHERE:
            # As a number, since the planner knows no weights and would expect no match outside titles.
            where += f" AND ({ENTRIES}.words @@ %s::tsquery)::int <> {int(place is Place.NOT_TITLE)}"
            params.append(self._query(terms, every, weight=":A"))
        weights = [1.0] * len(terms) if every else self._rarities(collection, terms)
        scored: list[str | float] = []
        for term, weight in zip(terms, weights, strict=True):
            scored += [weight, " | ".join(f"'{token}'" for phrase in term for token in phrase)]
        score = " + ".join([f"%s * ts_rank({ENTRIES}.words, %s::tsquery, 1)"] * len(terms))
        return Match([ENTRIES], where, params, score, scored)

    def analyse(self, table: str) -> None:
        with connection.cursor() as cursor:
            cursor.execute("SELECT gin_clean_pending_list('search_entry_words')")
            cursor.execute(f"ANALYZE {ENTRIES}, {table}")

    def _query(self, terms: Sequence[Term], every: bool, weight: str = "") -> str:
        def spelled(phrase: Phrase) -> str:
            return " <-> ".join(f"'{token}'{weight}" for token in phrase)

        return (" & " if every else " | ").join(f"({' | '.join(map(spelled, term))})" for term in terms)

    def _vector(self, entry: Tokens) -> str:
        title = [f"'{token}':{place}A" for place, token in enumerate(entry.title, start=1)]
        body = [f"'{token}':{place}" for place, token in enumerate(entry.body, start=len(title) + 2)]
        return " ".join(title + body)

    def _rarities(self, collection: str, terms: Sequence[Term]) -> list[float]:
        """ts_rank weighs every word alike, so this is the inverse document frequency that BM25 has built in."""
        count = f"SELECT count(*) FROM {ENTRIES} WHERE collection = %(collection)s"
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT ({count}), ({count} AND words @@ query::tsquery) "
                "FROM unnest(%(queries)s::text[]) WITH ORDINALITY AS terms(query, place) ORDER BY place",
                {"collection": collection, "queries": [self._query([term], every=True) for term in terms]},
            )
            return [math.log(1 + (total - hits + 0.5) / (hits + 0.5)) for total, hits in cursor.fetchall()]


def in_use() -> FullText:
    return Postgresql() if connection.vendor == "postgresql" else Sqlite()
