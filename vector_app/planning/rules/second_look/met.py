"""Words that gave no setting may still be true of the lab, as "verify with show ip route" is of a guide that does."""

import re
from functools import cache

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.reading.stretch import NEGATIONS
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.record import Record
from vector_app.network.topics.composer.evidence import find
from vector_app.planning.rules.leftovers import is_idle
from vector_app.planning.rules.second_look.finished import FinishedLab
from vector_app.planning.rules.second_look.naming import listed
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.vocabulary import remark
from vector_app.planning.wording import load_data


class Usual(Record):
    """second_look.yaml explains each field."""

    says: re.Pattern[str]
    command: re.Pattern[str] | None = None
    line: re.Pattern[str] | None = None


@cache
def _usual() -> list[Usual]:
    return [Usual.model_validate(each) for each in load_data("second_look")["usual"]]


def look_for_unread(review: Review, lab: FinishedLab) -> None:
    """A row is met only if each of its words is."""
    unread = review.unread
    if not unread or not NEGATIONS.isdisjoint(review.clause.words):
        return
    places = _commands(review, lab) | _usual_things(review, lab) | _only(review, lab) | _places(review)
    for row in dict.fromkeys(review.told[token] for token in unread):
        tokens = [token for token in unread if review.told[token] == row]
        found = [places[token] for token in tokens if token in places]
        rest = [token for token in tokens if token not in places and not is_idle(token)]
        if found and all(token.word in listed("checking") for token in rest):
            review.met[row] = Requirement(quote=row.quote, state=State.KEPT, detail="; ".join(dict.fromkeys(found)))


def _commands(review: Review, lab: FinishedLab) -> dict[Token, str]:
    """The longest `show` command of the guide that the words spell out, in full or abbreviated."""
    places: dict[Token, str] = {}
    sentence = review.clause.sentence
    for start in review.clause.tokens:
        for command in sorted(lab.commands, key=len) if start.word in ("show", "sh") else ():
            wanted = re.findall(r"[a-z\d]+", command)
            said = sentence.part(start.index, start.index + len(wanted)).tokens
            same = []
            for token, word in zip(said, wanted, strict=False):
                if not (word.startswith(token.text.lower()) or token.word in (word, f"{word}s")):
                    break
                same.append(token)
            if len(same) >= min(3, len(wanted)) > 1:
                places.update(dict.fromkeys(same, remark("in_guide", command=command)))
    return places


def _usual_things(review: Review, lab: FinishedLab) -> dict[Token, str]:
    places: dict[Token, str] = {}
    text, token_at = review.spelt_out()
    devices = [name for name in review.subjects if lab.is_configurable(name)]
    for usual in _usual():
        if not (match := usual.says.search(text)):
            continue
        shown = [
            remark("in_guide", command=each) for each in lab.commands if usual.command and usual.command.match(each)
        ]
        if usual.line and all(usual.line.search(lab.config([name])) for name in devices):
            shown += [line for line in lab.config(devices).splitlines() if usual.line.search(line)]
        tokens = [token_at[place] for place in range(*match.span()) if place in token_at]
        places.update(dict.fromkeys(tokens if shown else (), "".join(shown[:1])))
    return places


def _places(review: Review) -> dict[Token, str]:
    """A port that a statement of the clause is for, and that was found there."""
    places = {}
    for token in () if review.unkept else review.clause.of(Kind.PORT, used=True):
        own = [each for each in review.details if each.scope.port in token.value]
        if {each.scope.port for each in own} == set(token.value):
            places[token] = str(own[0])
    return places


def _only(review: Review, lab: FinishedLab) -> dict[Token, str]:
    """ "On R1 only" is met if its finders find the same on no other device."""
    said = [token for token in review.clause.of(Kind.WORD, used=True) if token.word == "only"]
    details, devices = review.details, review.subjects
    if not (said and details and devices) or review.clause.of(Kind.PORT, Kind.VLAN, Kind.LAN, used=True):
        return {}
    others = [name for name in lab.kinds if name not in devices and lab.is_configurable(name)]
    if any(each.scope.device not in devices or _is_on(each, others, lab) for each in details):
        return {}
    return dict.fromkeys(said, remark("nowhere_else"))


def _is_on(statement: Statement, devices: list[str], lab: FinishedLab) -> bool:
    moved = (statement.model_copy(update={"scope": Scope(device=name)}) for name in devices)
    return any(find(each, lab.solved).is_kept for each in moved)
