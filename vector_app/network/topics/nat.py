from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from itertools import chain, count, islice

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.nat import Published, Translated
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import Feature, ImpossibleSpec, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics import default_route
from vector_app.network.topics.composer.elements import Member, Role, Subnet
from vector_app.network.topics.composer.naming import unused
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, masked, on_interface, run, wildcarded
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble
from vector_app.network.topics.premises import SSH, WEB, add_server, add_user_lans, pcs, serve, server, user_lans

STATIC, POOL, OVERLOAD = WAYS = (Feature.STATIC_NAT, Feature.NAT_POOL, Feature.NAT_OVERLOAD)
SOURCE = "ip nat inside source"
POOL_NAME = "PUBLIC"
POOL_BLOCKS = (IPv4Network("192.0.2.128/26"), IPv4Network("198.18.0.0/26"))
CLEAR, SHOW = "clear ip nat translation *", "show ip nat translations"


def _ways(site: Site) -> list[Feature]:
    """Those that were named. Unasked, a lab of its own has static NAT and PAT, and one among other topics has PAT."""
    allowed = [way for way in WAYS if not site.refuses(way)]
    is_whole_lab = [topic.id for topic in site.lineup.taught] == [TopicId.NAT]
    has_server_lan = not site.is_fixed or len(site.lans) > 1
    usual = [way for way in allowed if way is OVERLOAD or (way is STATIC and is_whole_lab and has_server_lan)]
    asked = [way for way in allowed if site.wants(way) or (way is POOL and site.options.nat_pool_names)]
    return asked or usual or allowed


def publishes(site: Site) -> bool:
    return site.has(TopicId.NAT) and STATIC in _ways(site)


def outside(site: Site) -> Member:
    return site.with_role(Role.UPLINK)[0].members[1]


def public_address(site: Site) -> IPv4Address:
    """The server's, which is the last free one on the provider's link."""
    uplink = outside(site).subnet
    last = (uplink.network[index] for index in count(-2, -1))
    return next(address for address in last if all(address != member.ip for member in uplink.members))


def _inside(site: Site) -> list[Member]:
    return site.members(site.edge, Role.LAN, Role.LINK)


def _forwarded_ports(site: Site) -> list[int]:
    """Where an access list picks the ports, the whole address is translated."""
    return [] if site.has(TopicId.ACL_EXTENDED) else list(dict.fromkeys(site.options.permitted_ports))


def _pool_name(site: Site) -> str:
    return next(iter(site.options.nat_pool_names), POOL_NAME)


def _free_lists(site: Site, start: int) -> Iterator[int]:
    """Standard list numbers that the request has not given to a filter."""
    stated = site.options.standard_acls if site.has(TopicId.ACL_STANDARD) else []
    return (number for number in chain(range(start, 100), count(1300)) if str(number) not in stated)


def _pool_block(site: Site) -> IPv4Network:
    return next(block for block in POOL_BLOCKS if not any(block.overlaps(each.network) for each in site.subnets))


@dataclass(frozen=True)
class Sharing:
    """One dynamic rule: the LANs that it translates, and the addresses that they then have."""

    key: str
    number: int
    lans: list[Subnet]
    target: str
    first: IPv4Address
    last: IPv4Address | None = None
    pool: str = ""

    @property
    def permits(self) -> list[str]:
        return [f"access-list {self.number} permit {wildcarded(lan.network)}" for lan in self.lans]

    @property
    def rule(self) -> str:
        return f"{SOURCE} list {self.number} {self.target}"

    @property
    def lines(self) -> list[str]:
        return [*self.permits, *filter(None, [self.pool]), self.rule]

    def checks(self, site: Site) -> list[Translated]:
        target = default_route.server(site).ip
        hosts = [pcs(lan)[0] for lan in self.lans if pcs(lan) and lan.routers and not lan.static_only]
        # A client has no address to be translated until the lesson on DHCP, which comes later and tests it.
        hosts = [pc for pc in hosts if not (pc.leased and site.teaches(TopicId.DHCP))]
        return [Translated(device=pc.device, to=target, port=WEB, seen_as=self.first, up_to=self.last) for pc in hosts]


def _sharings(site: Site) -> list[Sharing]:
    ways, port = _ways(site), outside(site)
    published = [server(site).subnet] if STATIC in ways and not _forwarded_ports(site) else []
    lans = [lan for lan in site.lans if lan not in published]
    first = [lan for lan in user_lans(site) if lan.hosts][:1]
    pooled = [] if POOL not in ways else first if OVERLOAD in ways else lans
    sharings, (overload_list, pool_list) = [], islice(_free_lists(site, 1), 2)
    if pooled:
        block = _pool_block(site)
        pool = f"ip nat pool {_pool_name(site)} {block[1]} {block[-2]} netmask {block.netmask}"
        sharings.append(Sharing("pool", pool_list, pooled, f"pool {_pool_name(site)}", block[1], block[-2], pool))
    if (rest := [lan for lan in lans if lan not in pooled]) and not site.refuses(OVERLOAD):
        sharings.append(Sharing("overload", overload_list, rest, f"interface {port.interface} overload", port.ip))
    return sharings


def _mappings(site: Site, local: IPv4Address, public: IPv4Address) -> list[str]:
    forwards = [f"{SOURCE} static tcp {local} {port} {public} {port}" for port in _forwarded_ports(site)]
    return forwards or [f"{SOURCE} static {local} {public}"]


def _served_ports(site: Site) -> list[int]:
    options = site.options
    return list(dict.fromkeys(options.permitted_ports)) or [WEB if WEB not in options.denied_ports else 443]


def _published(site: Site) -> list[Check]:
    inner, public, visitor = server(site), public_address(site), default_route.server(site)
    served = _served_ports(site)
    ports = [*served, *([SSH] if _forwarded_ports(site) and SSH not in served else [])]
    checks: list[Check] = [
        Published(device=visitor.device, to=public, port=port, server=inner.device, succeeds=port in served)
        for port in ports
    ]
    if not _forwarded_ports(site):
        checks.append(Translated(device=inner.device, to=visitor.ip, port=WEB, seen_as=public))
    return checks


class Nat(Topic):
    id = TopicId.NAT
    order = Phase.SERVICES + 50
    honours = (*WAYS, "permitted_ports", "nat_pool_names")

    def needs(self, spec: Spec) -> Needs:
        return Needs(provider=True, routing=True, topics=(TopicId.IPV4_ADDRESSING, TopicId.DEFAULT_ROUTE))

    def populate(self, site: Site) -> None:
        if not (ways := _ways(site)):
            raise ImpossibleSpec(self.phrase("nothing_left"))
        if STATIC in ways:
            add_user_lans(site, 1)
            add_server(site, *_served_ports(site), SSH)
        if POOL in ways and OVERLOAD in ways:
            add_user_lans(site, 2)

    def arrange(self, site: Site) -> None:
        if len(site.with_role(Role.UPLINK)) > 1:
            raise ImpossibleSpec(self.phrase("two_uplinks"))
        if site.options.permitted_ports and not (publishes(site) or site.has(TopicId.ACL_EXTENDED)):
            site.notes.append(self.phrase("no_server"))
        serve(default_route.server(site).box, WEB)
        if publishes(site):
            # The server's public address is on the provider's link too.
            outside(site).subnet.room = 3

    def left_out(self, site: Site) -> Iterator[str]:
        return unused("NAT pool", site.options.nat_pool_names, [_pool_name(site)] * (POOL in _ways(site)))

    def setup(self, site: Site) -> Iterator[Step]:
        assert site.provider
        if POOL in _ways(site):
            block, edge = _pool_block(site), outside(site).ip
            if site.lineup.provider_is_router:
                yield configure(site.provider, f"ip route {masked(block)} {edge}")
            else:
                yield run(site.provider, f"ip route add {block} via {edge}")
        # A lesson on static NAT alone finds the other hosts already provided for.
        if _ways(site) == [STATIC]:
            yield from (configure(site.edge, *sharing.lines) for sharing in _sharings(site))

    def tasks(self, site: Site) -> Iterator[Task]:
        edge, visitor = site.edge, default_route.server(site)
        sides = {**dict.fromkeys(_inside(site), "ip nat inside"), outside(site): "ip nat outside"}
        values = {"outside": outside(site), "visitor": visitor}
        yield self.task(
            "sides",
            site,
            steps=[configure(edge, *(line for port, side in sides.items() for line in on_interface(port, side)))],
            checks=[
                Configured(device=edge.name, under=f"interface {port.interface}", line=side)
                for port, side in sides.items()
            ],
            verify=[run(edge, "show ip nat statistics")],
            inside=_inside(site),
            **values,
        )
        if publishes(site):
            public, ports = public_address(site), _served_ports(site)
            yield self.task(
                "forward" if _forwarded_ports(site) else "static",
                site,
                steps=[configure(edge, *_mappings(site, server(site).ip, public))],
                checks=_published(site),
                verify=[run(edge, CLEAR, SHOW), run(visitor.box, f"nc -zv {public} {ports[0]}"), run(edge, SHOW)],
                server=server(site),
                public=public,
                ports=ports,
                **values,
            )
        for sharing in _sharings(site) if _ways(site) != [STATIC] else []:
            checks = sharing.checks(site)
            trial = Step(device=checks[0].device, commands=[f"ping -c 2 {visitor.ip}"])
            yield self.task(
                sharing.key,
                site,
                steps=[configure(edge, *sharing.lines)],
                checks=checks,
                verify=[run(edge, CLEAR), trial, run(edge, SHOW)],
                sharing=sharing,
                block=_pool_block(site),
                **values,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        edge, sharings = site.edge, _sharings(site)
        everything = [check for sharing in sharings for check in sharing.checks(site)]
        faults = [fault for sharing in sharings for fault in _sharing_faults(site, sharing)]
        faults += _side_faults(site, everything) if everything else []
        faults += _static_faults(site) if publishes(site) else []
        for kind, touches, plant, fix, symptom in faults:
            yield self.trouble(
                kind,
                site,
                plant=[configure(edge, *plant)],
                fix=[configure(edge, *fix)],
                symptom=symptom,
                verify=[run(edge, "show ip nat statistics")],
                touches=[f"{edge} nat {touches}"],
                check=symptom[0],
            )


Fault = tuple[str, str, list[str], list[str], list[Check]]
"""Its kind, what it touches, the lines that plant it, those that fix it, and its checks."""


def _sharing_faults(site: Site, sharing: Sharing) -> Iterator[Fault]:
    checks: list[Check] = [*sharing.checks(site)]
    wipe, rule, network = f"no access-list {sharing.number}", sharing.rule, sharing.lans[0].network
    masked_permit = f"access-list {sharing.number} permit {masked(network)}"
    yield "wrong-nat-list", sharing.key, [wipe, masked_permit, *sharing.permits[1:]], [wipe, *sharing.permits], checks
    stray = f"{SOURCE} list {next(_free_lists(site, sharing.number + 90))} {sharing.target}"
    yield "wrong-list-number", sharing.key, [f"no {rule}", stray], [f"no {stray}", rule], checks
    if sharing.pool:
        miscased = f"{SOURCE} list {sharing.number} pool {_pool_name(site).swapcase()}"
        yield "wrong-pool-name", sharing.key, [f"no {rule}", miscased], [f"no {miscased}", rule], checks
    else:
        inward = f"{SOURCE} list {sharing.number} interface {_inside(site)[0].interface} overload"
        yield "wrong-nat-interface", sharing.key, [f"no {rule}", inward], [f"no {inward}", rule], checks


def _side_faults(site: Site, everything: list[Translated]) -> Iterator[Fault]:
    checks: list[Check] = [*everything]

    def marking(inner: str, outer: str) -> list[str]:
        lines = [line for port in _inside(site) for line in on_interface(port, inner)]
        return [*lines, *on_interface(outside(site), outer)]

    right = marking("ip nat inside", "ip nat outside")
    yield "sides-swapped", "sides", marking("ip nat outside", "ip nat inside"), right, checks
    plant, fix = (on_interface(outside(site), line) for line in ("no ip nat outside", "ip nat outside"))
    yield "missing-outside", "sides", plant, fix, checks
    for port in site.members(site.edge, Role.LAN):
        behind = {pc.device for pc in pcs(port.subnet)}
        if symptom := [check for check in checks if check.device in behind and port is port.subnet.routers[0]]:
            plant, fix = (on_interface(port, line) for line in ("no ip nat inside", "ip nat inside"))
            yield "missing-inside", "sides", plant, fix, symptom


def _static_faults(site: Site) -> Iterator[Fault]:
    inner, public = server(site), public_address(site)
    right = _mappings(site, inner.ip, public)
    for kind, wrong in (
        ("wrong-static-address", _mappings(site, inner.ip + 1, public)),
        ("static-reversed", _mappings(site, public, inner.ip)),
    ):
        plant, fix = ([*(f"no {line}" for line in old), *new] for old, new in ((right, wrong), (wrong, right)))
        yield kind, "static", plant, fix, _published(site)
