"""The LANs that filtering and translation lessons are about: whose each is, and the server that they share."""

import re
from dataclasses import dataclass

from vector_app.network.lab.spec import TopicId
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site

ACL_TOPICS = {TopicId.ACL_STANDARD, TopicId.ACL_EXTENDED}
WEB, SECURE_WEB, SSH, TELNET = 80, 443, 22, 23
_GUESTS = re.compile("guest|visitor|public", re.IGNORECASE)


@dataclass
class Premises:
    server: Member | None = None
    monitor: Member | None = None
    """A host on a LAN that only the staff may reach."""
    admin_lan: Subnet | None = None
    """Where remote logins come from, once a list guards the vty lines."""


def pcs(lan: Subnet) -> list[Member]:
    """Those with fixed addresses first."""
    hosts = (member for member in lan.members if member.box.kind is DeviceKind.HOST)
    return sorted(hosts, key=lambda host: host.leased)


def gateways(lan: Subnet) -> list[Member]:
    """The interfaces that route for a LAN. A switch's address on it may be only for management."""
    if lan.has_virtual_gateway:
        return [member for member in lan.routers if member.box.kind is DeviceKind.ROUTER]
    return lan.routers[:1]


def user_lans(site: Site) -> list[Subnet]:
    own = [member.subnet for member in (site[Premises].server, site[Premises].monitor) if member]
    return [lan for lan in site.lans if lan not in own and lan.routers and pcs(lan) and not lan.static_only]


def guests(site: Site) -> Subnet:
    """The LAN that is named for them, or else the one that gets the first subnet that the request named."""
    lans = user_lans(site)
    vlans = [] if site.options.networks else [lan for lan in lans if lan.vlan]
    return next((lan for lan in lans if _GUESTS.search(lan.name)), vlans[-1] if vlans else lans[0])


def staff(site: Site) -> Subnet:
    return next(lan for lan in user_lans(site) if lan is not guests(site))


def server(site: Site) -> Member:
    found = site[Premises].server
    assert found, "the topic that asks for the server has added it"
    return found


def add_user_lans(site: Site, at_least: int) -> None:
    for _ in range(at_least - len(user_lans(site))):
        site.lan(site.routers[0])


def own_lans(site: Site, router: Box) -> list[Subnet]:
    """The routed LANs with a fixed host that have no other gateway."""
    lans = (member.subnet for member in site.members(router, Role.LAN))
    return [lan for lan in lans if lan.hosts and not (lan.static_only or lan.has_virtual_gateway)]


def add_end_lans(site: Site) -> None:
    """For a lesson that tests one path, whose ends could otherwise be a shared LAN, or one that a list guards."""
    if site.has(TopicId.FHRP, *ACL_TOPICS):
        for router in (site.routers[0], site.routers[-1]):
            if not own_lans(site, router):
                site.lan(router)


def add_host(site: Site, called: str, *ports: int) -> Member:
    """A host on a LAN of its own, as far from the users as the network allows."""
    if site.is_fixed:
        host = _drawn_host(site, called)
    else:
        host = site.subnet(Role.LAN, site.routers[-1], site.add(DeviceKind.HOST, called=called)).members[-1]
    serve(host.box, *ports)
    return host


def _drawn_host(site: Site, called: str) -> Member:
    """One of that name, or else a server, or else the last. The users keep at least one LAN."""
    lans = user_lans(site)
    hosts = [host for lan in lans if len(lan.routers) == 1 and lans[1:] for host in lan.hosts]
    if not hosts:
        return site.lan(site.routers[-1]).hosts[0]
    return max(reversed(hosts), key=lambda host: (host.device.upper().startswith(called), bool(host.box.services)))


def add_server(site: Site, *ports: int) -> None:
    site[Premises].server = site[Premises].server or add_host(site, "SRV")
    serve(server(site).box, *ports)


def serve(host: Box, *ports: int) -> None:
    host.services = sorted({*host.services, *ports})


def block(site: Site, lan: Subnet, other: Subnet) -> None:
    site.blocked |= {frozenset((near.box, far.box)) for near in pcs(lan) for far in pcs(other)}
