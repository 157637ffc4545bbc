"""A networking term leaves a sign in the configs. A clause that uses one must have left that sign."""

import re
from functools import cache

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.reading.stretch import NEGATIONS
from vector_app.network.lab.record import Record
from vector_app.planning.rules.second_look.finished import FinishedLab, addresses_in
from vector_app.planning.rules.second_look.naming import listed, name_in
from vector_app.planning.rules.second_look.review import PLAIN_KEYS, Review
from vector_app.planning.rules.vocabulary import remark
from vector_app.planning.wording import load_data


class Sign(Record):
    """second_look.yaml explains each field."""

    says: re.Pattern[str]
    line: str = ""
    anywhere: bool = False
    deniable: bool = False
    holds_addresses: bool = False
    holds_all: bool = False


@cache
def _signs() -> list[Sign]:
    return [Sign.model_validate(each) for each in load_data("second_look")["signs"]]


def look_for_signs(review: Review, lab: FinishedLab) -> None:
    clause = review.clause
    if not listed("not_of_this_lab").isdisjoint(clause.words) or any(map(_is_of_a_fault, review.keys.values())):
        return
    text, token_at = review.spelt_out()
    for sign in _signs():
        match = sign.says.search(text)
        tokens = [token_at[place] for place in range(*match.span()) if place in token_at] if match else []
        if match and tokens and all(_is_claimed(review, token) for token in tokens):
            _look(sign, sign.line.format_map(match.groupdict()), tokens, review, lab)
    _look_for_a_link_subnet(review, lab)


def _is_of_a_fault(keys: set[str]) -> bool:
    return "lab.fault" in keys


def _is_claimed(review: Review, token: Token) -> bool:
    return not review.is_owned_up(token) and "lab.title" not in review.keys.get(token, ())


def _look(sign: Sign, pattern: str, tokens: list[Token], review: Review, lab: FinishedLab) -> None:
    clause, said = review.clause, review.clause.quote(tokens)
    devices = [] if sign.anywhere else [name for name in review.subjects if lab.is_configurable(name)]
    if not listed("seen_from_afar").isdisjoint(clause.words):
        devices = []

    def lines_on(names: list[str]) -> list[str]:
        return re.findall(rf"^.*(?:{pattern}).*$", lab.config(names), re.MULTILINE)

    if not sign.line:
        if all(review.keys.get(token, set()) <= set(PLAIN_KEYS) for token in tokens) and not review.details[1:]:
            review.doubts.append(said)
    elif clause.sentence.is_negated(tokens) or clause.word_before(tokens[0], 2) in ("rather", "instead"):
        if sign.deniable and lines_on(devices):
            review.lacks.append(remark("present", what=said))
    elif not (NEGATIONS | {"off"}).isdisjoint(clause.words) and not clause.has("stick off"):
        return
    elif not lines_on([]):
        review.lacks.append(remark("no_sign", what=said))
    elif bare := [name for name in devices if not lines_on([name])]:
        review.lacks.append(remark("no_sign_on", what=said, device=bare[0]))
    elif sign.holds_addresses or sign.holds_all:
        lines = "\n".join(lines_on([]))
        apart = [token for token in clause.tokens if sign.holds_all and not _is_held(token, lines, review)]
        if sign.holds_addresses:
            apart += [token for token in _addresses_after(tokens[-1], review) if token.ip not in addresses_in(lines)]
        for value in apart:
            if not review.is_owned_up(value):
                review.lacks.append(remark("not_together", what=value.literal, term=said))


def _is_held(token: Token, lines: str, review: Review) -> bool:
    if token.kind is Kind.PREFIX:
        return any(address in token.value for address in addresses_in(lines))
    is_named = token.kind is Kind.WORD and review.clause.word_before(token) in ("named", "called", "pool")
    return not (is_named and name_in(review.clause.sentence, token)) or token.literal in lines


def _addresses_after(term: Token, review: Review) -> list[Token]:
    sentence = review.clause.sentence
    first = sentence.next_past(term, ("(", ":", "is", "are", "of", "address", "addresses", "ip", "with", "at"))
    return sentence.list_from(first) if first and first.kind is Kind.ADDRESS else []


def _look_for_a_link_subnet(review: Review, lab: FinishedLab) -> None:
    """A link's subnet is on two routers or switches."""
    clause = review.clause
    for prefix in clause.of(Kind.PREFIX, used=True):
        lead = clause.next_past(prefix, ("is", "uses", "on", ":", "=", "subnet", "network"), -1)
        if lead and lead.word in ("link", "wan") and not review.is_owned_up(prefix):
            rows = [row for row in lab.solved.addresses if row.address and row.address.ip in prefix.value]
            if len({row.device for row in rows if lab.is_configurable(row.device)}) < 2:
                review.lacks.append(remark("not_together", what=prefix.text, term=lead.text))
                review.absent.append(prefix)
