"""The policies that a lesson teaches when none was stated."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.nat.plan import is_published, public_address
from vector_app.network.topics.policy.logins import login_port
from vector_app.network.topics.policy.parties import Party, anyone, of_devices, of_hosts, of_lans, party
from vector_app.network.topics.policy.premises import gateways, outside_interfaces, pcs, premises
from vector_app.network.topics.policy.services import ESTABLISHED, LOGIN, SECURE_WEB, SSH, TELNET, WEB, Service, tcp
from vector_app.network.topics.policy.settings import (
    EXTENDED_TOPIC,
    INTERNET,
    STANDARD_TOPIC,
    AclSettings,
    Direction,
    ListKind,
    Placement,
)
from vector_app.network.topics.policy.terms import Term

OPEN_PORTS = (WEB, SECURE_WEB)


@dataclass(frozen=True)
class StockPolicy:
    key: str
    """Its words, under `tasks` and `phrases`."""
    number: int
    name: str
    terms: list[Term]
    values: dict[str, Any] = field(default_factory=dict)
    is_usually_numbered: bool = False
    place: Placement | None = None


def is_whole_lab(blueprint: Blueprint) -> bool:
    """Beside other topics, a lesson keeps to one policy."""
    return set(asked_for(blueprint.as_first_asked)) <= {STANDARD_TOPIC, EXTENDED_TOPIC}


def has_stated_policy(blueprint: Blueprint) -> bool:
    return bool(blueprint.all("acl.rule") or blueprint.all("acl.entry"))


def began_plain(blueprint: Blueprint) -> bool:
    """A rule that is added to a lab of stock policies takes none of them away."""
    first = blueprint.as_first_asked
    return not has_stated_policy(first) and not {STANDARD_TOPIC, EXTENDED_TOPIC}.isdisjoint(asked_for(first))


def wants_vty(blueprint: Blueprint) -> bool:
    settings = blueprint.anywhere(AclSettings)
    return bool(settings.vty) or any(place.vty for place in settings.place)


def guards_server(blueprint: Blueprint) -> bool:
    """Whether the standard lesson has its first policy. A request for the vty lines may be for those alone."""
    return is_whole_lab(blueprint) or not wants_vty(blueprint.as_first_asked)


def stock_policies(network: Network, taken: set[ListKind], *, has_vty_list: bool) -> list[StockPolicy]:
    """`taken` are the kinds of list that the stated policy has. Beside it, a topic gets only what it cannot lack."""
    blueprint, topics = network.blueprint, network.needs.topics
    stocked = set(topics)
    if taken and began_plain(blueprint):
        stocked &= set(asked_for(blueprint.as_first_asked))
    is_plain = not taken or began_plain(blueprint)
    if is_plain:
        taken = set()
    elif not {STANDARD_TOPIC, EXTENDED_TOPIC} <= set(topics):
        taken = set(ListKind)
    is_whole = is_whole_lab(blueprint) and is_plain
    has_standard = STANDARD_TOPIC in stocked and ListKind.STANDARD not in taken
    has_extended = EXTENDED_TOPIC in stocked and ListKind.EXTENDED not in taken
    may_guard_lines = not has_vty_list and blueprint.anywhere(AclSettings).vty is not False
    policies: list[StockPolicy] = []
    if has_standard:
        if is_plain and guards_server(blueprint) and not has_extended:
            policies += _server(network)
        if is_whole or not (policies or may_guard_lines):
            policies += _monitor(network)
    if may_guard_lines and (has_standard or wants_vty(blueprint)):
        policies += _vty(network, ListKind.STANDARD if STANDARD_TOPIC in topics else ListKind.EXTENDED)
    if has_extended:
        extended = list(_visitors(network)) if is_plain else []
        if is_whole or not extended:
            extended += _staff(network)
        if is_whole:
            extended += _established(network)
        policies += extended
        if not policies and may_guard_lines:
            policies += _vty(network, ListKind.EXTENDED)
    return policies


def _standard(permits: bool, source: Party, target: Party) -> Term:
    return Term(permits, source, target, kind=ListKind.STANDARD, otherwise=source.is_any)


def _server(network: Network) -> Iterator[StockPolicy]:
    here = premises(network)
    if here.server and here.guests:
        terms = [_standard(False, of_lans([here.guests]), of_lans([here.server.subnet]))]
        staff = here.staff if here.staff in here.user_lans else None
        values = {"guests": here.guests, "staff": staff, "server": here.server}
        yield StockPolicy("server", 10, "NO-GUESTS", terms, values, is_usually_numbered=True)


def _monitor(network: Network) -> Iterator[StockPolicy]:
    here = premises(network)
    if here.monitor and here.staff in here.user_lans and here.staff:
        lan = of_lans([here.monitor.subnet])
        terms = [_standard(True, of_lans([here.staff]), lan), _standard(False, anyone(), lan)]
        yield StockPolicy("monitor", 20, "STAFF-ONLY", terms, {"staff": here.staff, "monitor": here.monitor})


def _vty(network: Network, kind: ListKind) -> Iterator[StockPolicy]:
    here = premises(network)
    lan = here.staff or here.guests
    if not lan:
        return
    named = {place.device for place in network.settings(AclSettings).place if place.vty}
    for statement in network.stated("acl.vty"):
        named.update(device.name for device in network.devices_in(statement.scope))
    devices = [device for device in network.managed if device.name in named] or [gateways(lan)[0].device]
    if not (doors := of_devices(network, devices)):
        return
    admin, port = pcs(lan)[0], login_port(network, devices[0])
    permit = Term(True, of_hosts([admin]), doors, LOGIN, is_login=True, kind=kind)
    deny = replace(permit, permits=False, source=anyone(), otherwise=True)
    if kind is ListKind.EXTENDED:
        permit = replace(permit, service=tcp(port))
    values = {"admin": admin, "doors": doors, "protocol": "SSH" if port == SSH else "Telnet"}
    yield StockPolicy("vty", 30 if kind is ListKind.STANDARD else 130, "ADMIN-ONLY", [permit, deny], values)


def _visitors(network: Network) -> Iterator[StockPolicy]:
    """The guests, or the Internet if NAT publishes the server, get only its web ports."""
    here = premises(network)
    if not here.server:
        return
    outsiders = party(network, INTERNET) if is_published(network, here.server) else None
    source = outsiders or (of_lans([here.guests]) if here.guests else None)
    if not source:
        return
    target = of_hosts([here.server])
    terms = [Term(True, source, target, tcp(port)) for port in OPEN_PORTS]
    terms.append(Term(False, source, target, otherwise=True))
    values: dict[str, Any] = {"guests": here.guests, "server": here.server, "ports": OPEN_PORTS}
    if not outsiders:
        yield StockPolicy("guests", 100, "GUESTS-IN", terms, values)
        return
    values |= {"public": public_address(network, here.server.ip), "outside": outside_interfaces(network)[0]}
    place = Placement(facing=INTERNET, direction=Direction.IN)
    yield StockPolicy("outside", 100, "OUTSIDE-IN", terms, values, place=place)


def _staff(network: Network) -> Iterator[StockPolicy]:
    here = premises(network)
    if here.server and here.staff and here.staff is not here.server.subnet:
        terms = [Term(False, of_lans([here.staff]), of_hosts([here.server]), tcp(TELNET))]
        values = {"staff": here.staff, "server": here.server, "port": TELNET}
        yield StockPolicy("staff", 110, "STAFF-IN", terms, values, is_usually_numbered=True)


def _established(network: Network) -> Iterator[StockPolicy]:
    here = premises(network)
    if here.server and here.staff and here.staff is not here.server.subnet and here.staff.hosts:
        server = of_hosts([here.server])
        terms = [Term(True, server, anyone(), ESTABLISHED), Term(False, server, anyone(), Service("tcp"))]
        values = {"employee": here.staff.hosts[0], "server": here.server}
        yield StockPolicy("established", 120, "REPLIES-ONLY", terms, values)
