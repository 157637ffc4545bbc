"""Each name, address, port, number and quotation of a clause must be in the lab, on the device that it names."""

import re
from collections.abc import Callable
from ipaddress import ip_network

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.reading.stretch import NEGATIONS
from vector_app.network.blueprint.requirements import State
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.second_look.finished import FinishedLab, addresses_in, has_word
from vector_app.planning.rules.second_look.naming import is_possessive, listed, name_in
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.vocabulary import remark

COUNTED = ("lab.", "network.", "subnet.size")
"""A number that these settings quote is a count or a size, which no config spells out."""
NAMING = ("dhcp.pool", "acl.name", "nat.pool_name", "login.user")
RANGE_WORDS = ("from", "to", "through", "between", "and", "-")
SECONDS_IN = (1, 60, 3600, 86_400)


def look_for_literals(review: Review, lab: FinishedLab) -> None:
    clause = review.clause
    _look_for_cut_names(review)
    is_denied = False
    for token in clause.tokens:
        is_denied |= token.word in NEGATIONS | {"instead", "rather"}
        name, row = name_in(clause.sentence, token), review.told.get(token)
        if (row and row.state is not State.NOT_READ) or "lab.title" in review.keys.get(token, ()):
            continue
        if name and _is_of(review, token, "login.secret") and not lab.tells(name):
            review.lacks.append(remark("untold", what=name))
        is_there = _has_name if name else LOOKS.get(token.kind)
        if is_there is None or (is_denied and not name) or not (name or row or token in review.keys):
            continue
        if not is_there(token, review, lab, []):
            review.absent.append(token)
            if not review.is_owned_up(token):
                review.lacks.append(remark("absent", what=name or token.text))
            continue
        if name and clause.has("pool") and not review.is_owned_up(token):
            _look_at_network(name, review, lab)
        if token.kind is Kind.PREFIX and not review.is_owned_up(token):
            _look_at_lan(token, review, lab)
        if token.kind is Kind.ADDRESS and not review.is_owned_up(token):
            _look_at_owner(token, review, lab)
        devices = [each for each in review.subjects if lab.is_configurable(each)]
        is_about_them = devices and listed("seen_from_afar").isdisjoint(clause.words)
        if is_about_them and not review.is_owned_up(token) and not is_there(token, review, lab, devices):
            review.lacks.append(remark("absent_from", what=token.text, device=" or ".join(devices)))


def _look_for_cut_names(review: Review) -> None:
    """A pool called EAST is not the EAST-LAN that was asked for."""
    for statement in review.details:
        if statement.key in NAMING and isinstance(statement.value, str):
            written = re.findall(r"\w+(?:-\w+)*", statement.quote)
            longer = [word for word in written if statement.value in word.split("-")]
            if longer and statement.value not in written:
                review.lacks.append(remark("absent", what=longer[0]))


def _look_at_owner(address: Token, review: Review, lab: FinishedLab) -> None:
    """It is R2's in "R2's loopback 10.0.0.2", and the host's in "WEB is behind R2 at 10.0.0.80"."""
    clause, owners = review.clause, lab.owners(address.ip)
    named = [token for token in clause.part(0, address.index).of(Kind.DEVICE, used=True) if token.value in lab.kinds]
    if not (named and owners):
        return
    between = clause.part(named[-1].index + 1, address.index).words
    is_its_own = listed("describing").issuperset(between)
    meant = None
    if is_its_own and is_possessive(clause.sentence, named[-1]):
        meant = named[-1].value
    elif between == ["at"] and clause.word_before(named[-1]) in ("behind", "on", "off"):
        meant = next((token.value for token in reversed(named) if lab.kinds[token.value] is DeviceKind.HOST), None)
    if meant and meant not in owners:
        review.lacks.append(remark("other_owner", what=address.text, owner=owners[0], device=meant))


def _look_at_network(name: str, review: Review, lab: FinishedLab) -> None:
    """Where a message gives its own subnets, a pool that it names is for one of them."""
    block = re.search(rf" {re.escape(name)} > network ([\d.]+) (255[\d.]+)$", lab.config(), re.MULTILINE)
    if block is None:
        return
    network, given = ip_network(f"{block[1]}/{block[2]}", strict=False), addresses_in(review.clause.passage.text)
    subnets = {row.address.network for row in lab.solved.addresses if row.address}
    asked = [each for each in subnets if each.num_addresses > 8 and any(address in each for address in given)]
    if asked and network not in asked:
        review.lacks.append(remark("other_subnet", what=name, network=network))


def _look_at_lan(prefix: Token, review: Review, lab: FinishedLab) -> None:
    """The router of "R1's LAN is 10.1.1.0/24" has an address in it."""
    lan = review.clause.next_past(prefix, listed("describing"), -1)
    if lan and lan.kind is Kind.LAN and lab.kinds.get(lan.value) is DeviceKind.ROUTER:
        rows = [row for row in lab.solved.addresses if row.address and row.address.ip in prefix.value]
        if rows and all(row.device != lan.value for row in rows):
            review.lacks.append(remark("other_owner", what=prefix.text, owner=rows[0].device, device=lan.value))


def _has_name(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    """A config has many ordinary words, so there a name must have its capitals."""
    name = name_in(review.clause.sentence, token)
    if (
        lab.kinds.keys() >= set(name.split("-"))
        or name.lower() in map(str.lower, lab.kinds)
        or has_word(lab.everything, name)
    ):
        return True
    return token.kind is not Kind.DEVICE and any(
        has_word(lab.everything, spelt) for spelt in (name.upper(), name.title(), name.removesuffix("s"))
    )


def _has_address(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    owners = [row for row in lab.solved.addresses if row.address and row.address.ip == token.ip]
    if owners and token.value != token.ip and all(row.address != token.value for row in owners):
        return False
    if review.clause.word_before(token) in RANGE_WORDS and _is_of(review, token, "dhcp."):
        # A range may be configured as what lies outside it.
        return any(abs(int(token.ip) - int(address)) <= 1 for address in lab.addresses)
    if not devices:
        return token.ip in lab.addresses
    named = _named(review, lab)
    is_a_neighbours = any(row.device in lab.neighbours(device) for row in owners for device in devices)
    is_of_a_link = is_a_neighbours and (len(named) > 1 or not listed("pointing").isdisjoint(review.clause.words))
    return is_of_a_link or token.ip in addresses_in(lab.config(named))


def _named(review: Review, lab: FinishedLab) -> list[str]:
    return [name for name in review.devices or review.subjects if name in lab.kinds]


def _is_of(review: Review, token: Token, *sections: str) -> bool:
    return any(key.startswith(sections) for key in review.keys.get(token, ()))


def _has_prefix(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    routers = [name for name in devices if lab.kinds[name] is DeviceKind.ROUTER]
    named = _named(review, lab)
    addresses = addresses_in(lab.config(named)) if routers else lab.addresses
    return any(address in token.value for address in addresses)


def _has_port(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    owner = owner_of(review.clause, token)
    owners = [owner.value] if devices and owner and owner.value in lab.kinds else []
    return all(lab.has_port(name, owners) for name in token.value)


def _has_number(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    keys = review.keys.get(token, set()) - {"lab.topic", "network.cable"}
    is_a_count = token.kind is not Kind.VLAN and (not keys or any(key.startswith(COUNTED) for key in keys))
    is_a_count |= review.clause.word_before(token) in ("first", "last", "from")
    if is_a_count or not token.text[0].isdigit() or token.literal[:1].isalpha() or token.value <= 3:
        return True
    amounts = [token.value]
    if token.kind is Kind.DURATION:
        amounts = [token.value // unit for unit in SECONDS_IN if token.value >= unit]
    named = _named(review, lab)
    is_placed = devices and token.kind is not Kind.VLAN
    text = lab.config(named) if is_placed else lab.everything
    return any(re.search(rf"(?<!\d)0*{amount}(?:000)?(?!\d)", text) for amount in amounts) or _is_in_a_range(
        token, text
    )


def _is_in_a_range(token: Token, text: str) -> bool:
    ranges = re.findall(r"vlan (?:\S+,)?(\d+)-(\d+)", text) if token.kind is Kind.VLAN else []
    return any(int(first) <= token.value <= int(last) for first, last in ranges)


def _has_octet(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    named = _named(review, lab)
    addresses = addresses_in(lab.config(named)) if devices else lab.addresses
    return any(re.search(rf"[.:]{token.value}$", str(address)) for address in addresses)


def _has_mask(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    return bool(re.search(rf"/{token.value}(?!\d)|{re.escape(token.text)}|prefix-length|netmask", lab.everything))


def _has_text(token: Token, review: Review, lab: FinishedLab, devices: list[str]) -> bool:
    """A line in backticks may be abbreviated, so it is left to its finder."""
    return token.text[0] == "`" or str(token.value).strip(" #.").casefold() in lab.everything.casefold()


LOOKS: dict[Kind, Callable[[Token, Review, FinishedLab, list[str]], bool]] = {
    Kind.ADDRESS: _has_address,
    Kind.PREFIX: _has_prefix,
    Kind.PORT: _has_port,
    Kind.NUMBER: _has_number,
    Kind.VLAN: _has_number,
    Kind.DURATION: _has_number,
    Kind.OCTET: _has_octet,
    Kind.MASK: _has_mask,
    Kind.QUOTED: _has_text,
}
