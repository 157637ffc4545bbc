"""What was read beside a missed word may have been read wrongly, and is reported with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from string import digits

from vector_app.language.words import stem
from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.reading.stretch import NEGATIONS
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import usual_kind
from vector_app.planning.rules.second_look.finished import has_word
from vector_app.planning.rules.second_look.naming import is_used_as_a_device, listed, name_in
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.second_look.strays import only_goes_on

SORTS = {Kind.PORT: "port", Kind.VLAN: "vlan", Kind.PREFIX: "lan", Kind.ADDRESS: "lan", Kind.LAN: "lan"}
"""The part of a scope that each kind of token would have given."""
OWN_PLACES = {"device": (Kind.DEVICE,), "port": (Kind.PORT,), "vlan": (Kind.VLAN,), "lan": (Kind.PREFIX,)}
EVERY = frozenset(["all", "every", "everywhere"])


@dataclass(frozen=True)
class Loss:
    """A place that the request names and that was not understood, or that the lab does not have."""

    sort: str
    text: str
    review: Review
    is_absent: bool
    """If it is, anything in the message may have gone astray. If not, only what is near."""
    network: IPv4Network | IPv6Network | None = None


def spread_doubt(reviews: list[Review]) -> None:
    losses: dict[tuple[str, object], Loss] = {}
    for review in reviews:
        review.doubts += [token.text for token in review.unread if _changes_meaning(token) and review.details]
        for loss in _losses(review):
            losses.setdefault((loss.sort, None if loss.is_absent else review.clause.sentence), loss)
            if review.details and not review.unkept:
                review.doubts.append(loss.text)
            if review.is_aside and review.before and review.before.details:
                review.before.doubts.append(loss.text)
    for review in reviews:
        if not review.details or review.doubts or review.unkept:
            continue
        sentence = review.clause.sentence
        for sort in (*OWN_PLACES, "value"):
            for origin in (sentence, sentence.previous, sentence.heading, None):
                if (sort, origin) in losses and _may_depend(review, losses[sort, origin]):
                    review.doubts.append(losses[sort, origin].text)
    _spread_along(reviews)


def _spread_along(reviews: list[Review]) -> None:
    """To the clauses that share a statement or a role with a doubtful one, or that only go on from it."""
    shaken: dict[object, str] = {}
    for review in reviews:
        if review.doubts or review.lacks:
            shaken.update(dict.fromkeys(map(id, review.details), review.words))
        for token in review.unkept:
            if token.word.rstrip(digits) in listed("roles"):
                shaken[stem(token.word.rstrip(digits))] = token.text
            elif token.kind is Kind.MASK:
                shaken[Kind.ADDRESS] = token.text
    for review in reviews:
        if not review.details or review.doubts or review.lacks or review.unkept:
            continue
        shared: list[object] = [*map(id, review.details), *review.clause.stems]
        shared += [token.kind for token in review.clause.of(Kind.ADDRESS, used=True) if token.value == token.ip]
        review.doubts += [shaken[each] for each in shared if each in shaken][:1]
        before = review.before
        is_in_brackets = before is not None and before.is_aside and review.clause.words[0] == ","
        if before and (before.lacks or (before.doubts and is_in_brackets)) and only_goes_on(review):
            review.doubts += [before.words] if before.clause.sentence is review.clause.sentence else []


def _changes_meaning(token: Token) -> bool:
    return token.kind in (Kind.NUMBER, Kind.GROUP) or token.word in NEGATIONS | listed("limiting")


def _losses(review: Review) -> Iterator[Loss]:
    sentence, unread = review.clause.sentence, review.unread
    for token in review.clause.tokens:
        is_absent = token in review.absent
        is_misplaced = token in review.unkept and token.kind is Kind.DEVICE and len(review.unkept) <= 3
        if not (is_absent or is_misplaced or token in unread):
            continue
        name = name_in(sentence, token)
        if token.kind is Kind.DEVICE or (is_absent and name and is_used_as_a_device(sentence, token, name)):
            yield Loss("device", name or token.text, review, is_absent and not _is_a_host(review, name))
        elif token.kind is Kind.NUMBER and sentence.word_before(token) == "vlan":
            yield Loss("vlan", f"VLAN {token.text}", review, True)
        elif token.kind is Kind.ADDRESS and token.value == token.ip:
            yield Loss("value", token.text, review, False)
        elif token.kind in SORTS:
            network = token.value if token.kind is Kind.PREFIX else getattr(token.value, "network", None)
            yield Loss(SORTS[token.kind], token.text, review, is_absent and token.kind is not Kind.PORT, network)
        elif name and is_absent:
            yield Loss("value", name, review, False)


def _is_a_host(review: Review, name: str) -> bool:
    """A host that is missing takes no router's or switch's settings with it."""
    return usual_kind(name) is DeviceKind.HOST or not listed("of_hosts").isdisjoint(review.clause.words)


def _may_depend(review: Review, loss: Loss) -> bool:
    """Whether it gave a setting that could have been for such a place, and names no such place of its own."""
    clause, origin = review.clause, loss.review.clause.sentence
    refers_back = not listed("referring").isdisjoint(clause.words[:4]) and not review.devices
    if review.before is loss.review and (review.is_aside or refers_back):
        return True
    if loss.sort == "value" or clause.of(*OWN_PLACES[loss.sort], used=True) or not EVERY.isdisjoint(clause.words):
        return False
    if loss.sort == "port" and review.subjects and set(review.subjects).isdisjoint(loss.review.clause.devices):
        return False
    if loss.network and loss.is_absent and _speaks_of(review, loss.network):
        return True
    if loss.sort == "device" and not loss.is_absent and not loss.review.unkept and not _is_just_after(review, loss):
        return False
    is_after = loss.review.clause.tokens[0].start < clause.tokens[0].start
    is_near = origin in (clause.sentence, clause.sentence.heading)
    is_near |= origin is clause.sentence.previous and not clause.sentence.is_step
    is_carried = is_near and is_after and loss.is_absent
    return (is_near or loss.is_absent) and any(_is_open_to(each, loss, is_carried) for each in review.details)


def _is_just_after(review: Review, loss: Loss) -> bool:
    """A device that the lab has can only have been meant as the subject of what follows it."""
    return loss.review.clause.tokens[0].start < review.clause.tokens[0].start and (
        loss.review.clause.sentence in (review.clause.sentence, review.clause.sentence.heading)
        or loss.review is review.before
    )


def _speaks_of(review: Review, network: IPv4Network | IPv6Network) -> bool:
    """By an address in it, or perhaps as "the far LAN"."""
    addresses = review.clause.of(Kind.ADDRESS, used=True)
    return any(token.ip in network for token in addresses) or (not addresses and "lan" in review.clause.words)


def _is_open_to(statement: Statement, loss: Loss, is_carried: bool) -> bool:
    """Just after a name that was lost, a setting may have gone to the name before it."""
    if loss.sort == "device" and loss.is_absent and statement.key in ("lab.fault", "vlan.native"):
        return statement.scope.device is None
    if statement.key.startswith(("lab.", "vlan.")) or statement.key in ("network.count", "network.design"):
        return False
    if loss.sort == "device":
        named = (statement.scope.device, statement.scope.lan)
        is_placed = any(name and has_word(loss.review.clause.passage.text, name) for name in named)
        return is_carried or not is_placed
    return loss.sort in statement.setting.words.scopes and getattr(statement.scope, loss.sort) is None
