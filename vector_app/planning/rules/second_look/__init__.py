"""Compares a message's words with the lab that was made of them, without trusting how they were read.

A finder can only say that the lab has what was *read*. This catches what was read wrongly. See docs/requests.md.
"""

from collections.abc import Sequence

from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.topics.composer.evidence import Solved
from vector_app.planning.rules.reader import ParsedMessage
from vector_app.planning.rules.second_look.devices import look_at_devices, look_at_own_vlans, look_for_mistaken_kinds
from vector_app.planning.rules.second_look.doubts import spread_doubt
from vector_app.planning.rules.second_look.faults import look_at_faults
from vector_app.planning.rules.second_look.finished import FinishedLab
from vector_app.planning.rules.second_look.literals import look_for_literals
from vector_app.planning.rules.second_look.met import look_for_unread
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.second_look.rows import revised
from vector_app.planning.rules.second_look.signs import look_for_signs
from vector_app.planning.rules.second_look.strays import look_for_strays
from vector_app.planning.rules.second_look.table_lines import look_at_tables


def look_again(
    passage: ParsedMessage, solved: Solved, rows: Sequence[Requirement], remarks: Sequence[Requirement]
) -> list[Requirement]:
    """Returns what takes the place of the message's `remarks`. The `rows` are those that the finders gave."""
    lab = FinishedLab(solved)
    reviews = Review.of(passage, rows)
    for review in reviews:
        look_for_unread(review, lab)
        look_for_literals(review, lab)
        look_for_signs(review, lab)
        look_at_devices(review, lab)
        look_at_faults(review, lab)
        look_for_strays(review)
    look_at_own_vlans(reviews, lab)
    tables = look_for_mistaken_kinds(passage, reviews, lab)
    tables += look_at_tables(passage, [*rows, *tables], lab)
    for review in reviews:
        if tables and review.clause.has("in the table"):
            review.doubts.append(tables[0].quote)
    spread_doubt(reviews)
    return [*tables, *revised(remarks, reviews)]
