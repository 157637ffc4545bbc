"""Places that a message names or points back to, and that no statement was given."""

from vector_app.network.blueprint.reading import Kind
from vector_app.planning.rules.clauses import SINGULAR_VERBS
from vector_app.planning.rules.second_look.naming import listed
from vector_app.planning.rules.second_look.review import PLAIN_KEYS, Review
from vector_app.planning.rules.vocabulary import words

SAME_PORTS = ("same ports", "those ports", "these ports", "same interfaces", "those interfaces", "these interfaces")


def look_for_strays(review: Review) -> None:
    before = review.before
    if before is None:
        return
    if before.details and (_is_an_exception(review) or _is_a_stray_place(review)):
        before.doubts.append(review.words)
        review.doubts.append(review.words)
    if _is_for_one_of_several(review):
        review.doubts.append(review.clause.tokens[0].text)
    if before.before and _is_a_lost_name(before):
        for beside in (before.before, review):
            if beside.details and beside.clause.sentence is before.clause.sentence:
                beside.doubts.append(before.words)
    if before.is_aside and before.before and _is_the_lost_half(before.before, review):
        before.before.doubts.append(review.words)
        review.doubts.append(review.words)
    if _is_left_out_of_a_list(before, review):
        before.doubts.append(before.words)
    said = review.clause.find(*SAME_PORTS)
    if said and _follows_ports(review) and review.details and not any(each.scope.port for each in review.details):
        review.doubts.append(review.clause.quote(said))
    said = review.clause.find("likewise", "ditto")
    if said and not {each.key for each in review.details} >= {each.key for each in before.details}:
        review.doubts.append(review.clause.quote(said))


def _is_for_one_of_several(review: Review) -> bool:
    """Whether "each also has ..." gave its settings to one device."""
    words = review.clause.words
    if words[0] not in ("each", "both", "they") or words[1:2] not in (["also"], ["has"], ["have"], ["get"], ["gets"]):
        return False
    devices = {each.scope.device for each in review.details if each.setting.topics}
    return len(devices) == 1 and None not in devices


def _is_a_lost_name(review: Review) -> bool:
    """As in "an ACL, NO_WEB, on R1", if nothing took the name."""
    clause = review.clause
    named = [token for token in review.unread if token in review.absent and token.kind is Kind.WORD]
    return bool(named) and clause.words[0] == "," and review.words == named[0].literal


def _is_the_lost_half(first: Review, second: Review) -> bool:
    """As the switch is in "SSH on the router (GATE) and the switch (DESK)", if only routers were given it."""
    clause = second.clause
    groups = {each.scope.group for each in first.details if each.setting.topics} - {None}
    others = {token.value for token in clause.of(Kind.GROUP, used=True)}
    is_listed = "and" in clause.words[:2] and clause.sentence is first.clause.sentence and only_goes_on(second)
    return is_listed and bool(groups) and bool(others - groups) and not second.details


def _follows_ports(review: Review) -> bool:
    earlier, sentence = review.before, review.clause.sentence
    while earlier and earlier.clause.sentence in (sentence, sentence.previous):
        if earlier.clause.of(Kind.PORT, used=True):
            return True
        earlier = earlier.before
    return False


def _is_left_out_of_a_list(first: Review, second: Review) -> bool:
    """As the link is in "R2 to R3 and R3's LAN in area 3", if only the LAN was put there."""
    clause = second.clause
    if clause.words[0] != "and" or clause.sentence is not first.clause.sentence or not first.devices:
        return False
    if first.clause.tokens[0].index > 0 and first.clause.words[0] not in (";", ":"):
        return False
    allowed = ("to", "the", "link", "between", "and")
    is_bare = all(token.word in allowed for token in first.clause.of(Kind.WORD, used=True))
    is_bare &= not first.clause.of(Kind.ADDRESS, Kind.PREFIX, Kind.NUMBER, Kind.OCTET, used=True)
    keys = {each.key for each in second.details if each.setting.topics}
    is_shared = bool(keys) and SINGULAR_VERBS.isdisjoint(clause.words)
    return is_bare and is_shared and keys.isdisjoint(each.key for each in first.details)


def _is_an_exception(review: Review) -> bool:
    """As "but R4" is after "everywhere", if it gave nothing."""
    clause = review.clause
    lead = [word for word in clause.words if word not in (",", "(")][:1]
    has_place = bool(clause.of(Kind.DEVICE, Kind.PORT, Kind.VLAN, Kind.LAN, Kind.GROUP, used=True))
    is_of_a_rule = clause.has("not") and review.before is not None and review.before.statements[-1].key == "lab.reach"
    return has_place and not (review.details or is_of_a_rule) and not listed("excepting").isdisjoint(lead)


def _is_a_stray_place(review: Review) -> bool:
    """As "plus R2" is at the end of "preempt on R1, plus R2", if nothing was stated for R2."""
    clause, before = review.clause, review.before
    if before is None or review.details or review.is_aside or not only_goes_on(review):
        return False
    if clause is not clause.sentence.clauses[-1] or before.clause.sentence is not clause.sentence:
        return False
    for sort, kind in (("device", Kind.DEVICE), ("port", Kind.PORT), ("vlan", Kind.VLAN)):
        settings = [each for each in before.details if each.setting.topics and getattr(each.scope, sort)]
        strays = [token for token in clause.of(kind, used=True) if review.keys.get(token, set()) <= set(PLAIN_KEYS)]
        if settings and strays and before.clause.of(kind, used=True):
            return True
    return False


def only_goes_on(review: Review) -> bool:
    """As "and 2.2.2.2 for R2" does, which has no word of its own for what it gives."""
    return all(token.word in words("filler") for token in review.clause.of(Kind.WORD, used=True))
