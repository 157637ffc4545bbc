"""Finds who plays the provider in a drawn topology: a router at its edge with one host behind it, or else a host."""

import re

from vector_app.network.lab.outline import Outline
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.addressing import INTERNET, UPLINKS
from vector_app.network.topics.composer.elements import Role
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.wording import phrase

_NAMED_FOR_IT = re.compile("isp|provider|internet", re.IGNORECASE)


def provider_in(outline: Outline, *, may_be_router: bool) -> str | None:
    """One whose name or addresses say so comes first, then a router, and of equals the last."""
    routers, hosts = outline.names(DeviceKind.ROUTER), outline.names(DeviceKind.HOST)

    def is_stub(router: str) -> bool:
        neighbours = {far.device for _, far in outline.cables_of([router])}
        return len(neighbours) == 2 and all(len(neighbours.intersection(kind)) == 1 for kind in (routers, hosts))

    def rank(name: str) -> tuple[bool, bool, bool]:
        addresses = [end.address.ip for cable in outline.cables_of([name]) for end in cable if end.address]
        is_outside = any(ip in UPLINKS for ip in addresses) and all(ip in UPLINKS or ip in INTERNET for ip in addresses)
        return bool(_NAMED_FOR_IT.search(name)), is_outside, name in routers

    stubs = filter(is_stub, routers if may_be_router else [])
    # The inside keeps at least one host.
    direct = (near.device for near, far in outline.cables_of(hosts) if far.device in routers and hosts[1:])
    return max(reversed([*stubs, *direct]), key=rank, default=None)


def adopt_provider(site: Site, outline: Outline) -> None:
    is_router = site.lineup.provider_is_router
    name = provider_in(outline, may_be_router=is_router)
    if name is None:
        raise Undrawn(phrase("add_provider", router=site.routers[-1]))
    provider = site.provider = next(box for box in site.boxes if box.name == name)
    for own in site.members(provider):
        own.subnet.role = Role.INTERNET if is_router and own.subnet.hosts else Role.UPLINK
        own.subnet.members.sort(key=lambda member: member.box is not provider)
    near, far = site.with_role(Role.UPLINK)[0].members
    site.drawn_edge = far.box
    if is_router:
        site.routers.remove(provider)
    else:
        site.subnet(Role.INTERNET).join(provider, near.interface)
    site.notes.append(phrase("provider_router" if is_router else "provider_host", name=provider))
