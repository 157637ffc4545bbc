"""Turns what a second look found into requirement rows."""

from collections.abc import Sequence

from vector_app.language.sentences import abridged
from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.vocabulary import remark

MOST_SHOWN = 3
JOINING = frozenset(["and", "but", "then", "so", "plus", "while", "whereas"])


def revised(remarks: Sequence[Requirement], reviews: list[Review]) -> list[Requirement]:
    """A row on a whole clause takes the place of those on its unread words."""
    rows, replaced, standing = [], set(), set()
    for run in _runs(reviews):
        unread = {review.told[token] for review in run for token in review.unread}
        if run[0].lacks or run[0].doubts:
            rows.append(_row(run, unread))
            replaced |= {row for row in unread if row.quote in rows[-1].quote}
        else:
            standing |= unread
    met = {old: new for review in reviews for old, new in review.met.items() if old not in standing}
    kept = [met.get(row, row) for row in remarks if row not in replaced - standing]
    return list(dict.fromkeys([*kept, *rows]))


def _runs(reviews: list[Review]) -> list[list[Review]]:
    """Neighbouring clauses of a sentence that are only in doubt share a row."""
    runs: list[list[Review]] = []
    for review in reviews:
        last = runs[-1][-1] if runs else review
        is_alike = all(each.doubts and not each.lacks for each in (last, review))
        if runs and is_alike and last.clause.sentence is review.clause.sentence:
            runs[-1].append(review)
        else:
            runs.append([review])
    return runs


def _row(run: list[Review], unread: set[Requirement]) -> Requirement:
    tokens = [token for review in run for token in review.clause.tokens]
    worded = [token for token in tokens if token.kind is not Kind.MARK and token.word not in JOINING] or tokens
    quote = _with_brackets(run[0].clause.sentence, worded[0], worded[-1])
    if run[0].lacks:
        return Requirement(quote=quote, state=State.NOT_KEPT, detail=" ".join(dict.fromkeys(run[0].lacks)))
    if same := [row for row in unread if row.quote == quote]:
        return same[0]
    missed = [row.quote for row in sorted(unread, key=lambda row: (quote.find(row.quote), row.quote))]
    missed = missed or [doubt for review in run for doubt in review.doubts]
    meanings = [str(statement) for review in run for statement in review.details]
    detail = remark(
        "doubtful" if meanings else "only_named",
        missed=abridged([f'"{each}"' for each in dict.fromkeys(missed)], MOST_SHOWN),
        meaning="; ".join(list(dict.fromkeys(meanings))[:MOST_SHOWN]),
    )
    return Requirement(quote=quote, state=State.NOT_READ, detail=detail)


def _with_brackets(sentence: Sentence, first: Token, last: Token) -> str:
    """A bracket that the words open is closed, and one that they close is opened."""
    marks = [word for word in sentence.between(first, last).words if word in ("(", ")")]
    start = first.index - (marks[:1] == [")"] and sentence.word_before(first) == "(")
    end = last.index + (marks[-1:] == ["("] and sentence.word_after(last) == ")")
    return sentence.part(start, end + 1).text
