from collections.abc import Callable, Iterable, Iterator
from functools import singledispatch
from ipaddress import IPv4Network, IPv6Network
from typing import NamedTuple

from vector_app.network.emulator.network import Network
from vector_app.network.lab.checks import Check


class Cause(NamedTuple):
    device: str
    message: str


WHY_NO_ROUTE: list[Callable[[Network, IPv4Network | IPv6Network], Iterable[Cause]]] = []
"""Each routing protocol's reasons why a prefix may not have spread."""

WHY_DROPPED: list[Callable[[Network, list[str]], Iterable[Cause]]] = []
"""Reasons other than routing, such as a filter or a VLAN, why a packet may not get through these devices."""


def why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    return (cause for why in WHY_NO_ROUTE for cause in why(network, prefix))


@singledispatch
def explain(check: Check, network: Network) -> Iterable[Cause]:
    """What is behind a failed check. Where its observation says it all, there is nothing to add."""
    return ()
