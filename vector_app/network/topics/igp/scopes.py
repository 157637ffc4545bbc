"""Which statement decides a setting of one interface."""

from collections.abc import Iterable

from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Scope, Statement


def names_a_subnet(scope: Scope) -> bool:
    """Whether it picks out an interface, a link or a LAN, and not just routers."""
    return bool(scope.port or scope.peer or scope.vlan or scope.lan)


def narrowest(statements: Iterable[Statement]) -> Statement | None:
    """Of equally narrow ones, the last."""
    ranked = sorted(statements, key=lambda statement: statement.scope.rank)
    return ranked[-1] if ranked else None


def applying(network: Network, key: str, thing: Interface | Subnet, *, only_named: bool = False) -> list[Statement]:
    found = []
    for statement in network.stated(key):
        if network.covers(statement.scope, thing) and (names_a_subnet(statement.scope) or not only_named):
            found.append(statement)
    return found


def for_both_ends(network: Network, key: str, port: Interface, *, is_link: bool) -> Statement | None:
    """For what neighbours must agree on. What is stated of a whole router is meant for its links only."""
    return narrowest(applying(network, key, port.subnet, only_named=not is_link))


def for_one_end(network: Network, key: str, port: Interface, *, is_link: bool) -> Statement | None:
    """For costs and metrics. What is stated of a link, with no port, is meant for both its ends."""
    of_link = []
    for statement in applying(network, key, port.subnet):
        if statement.scope.peer and not statement.scope.port and is_link:
            of_link.append(statement)
    return narrowest([*of_link, *applying(network, key, port, only_named=not is_link)])
