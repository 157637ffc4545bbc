"""Every route of one IP version in the finished lab."""

from dataclasses import dataclass, field, replace

from vector_app.network.blueprint.elements import Subnet
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.routing.adverts import (
    bgp_adverts,
    interior_adverts,
    redistributed_adverts,
    stray_adverts,
)
from vector_app.network.topics.routing.backups import floating_hops
from vector_app.network.topics.routing.defaults import Defaults, choose_defaults, default_adverts
from vector_app.network.topics.routing.families import IPV4, Family, covers
from vector_app.network.topics.routing.forwarding import Advert, Tables
from vector_app.network.topics.routing.hops import Hop
from vector_app.network.topics.routing.layout import Layout
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, FLOATING, ORDER, STATIC
from vector_app.network.topics.routing.providers import provider_hops
from vector_app.network.topics.routing.stated_routes import stated_hops
from vector_app.network.topics.routing.statics import branch_hops, fill_gaps, internet_hops, summary_hops

FINISHED = 10_000


@dataclass(frozen=True)
class Routes:
    network: Network
    family: Family
    adverts: list[Advert] = field(default_factory=list)
    statics: list[Hop] = field(default_factory=list)
    defaults: Defaults = field(default_factory=lambda: Defaults([], [], [], [], []))
    primaries: list[Hop] = field(default_factory=list)
    """The static routes over the main link, which are taught with the floating ones."""
    floating: list[Hop] = field(default_factory=list)
    providers: list[Hop] = field(default_factory=list)
    left_out: Hop | None = None
    """To see what its loss would do."""
    _tables: dict[tuple[int, Subnet | None], Tables] = field(default_factory=dict, init=False, repr=False)

    def tables(self, until: int | None = None, cut: Subnet | None = None) -> Tables:
        """As they are once the topics up to that order are done, with that link down."""
        key = (until or FINISHED, cut)
        if key not in self._tables:
            self._tables[key] = self.new_tables(*key)
        return self._tables[key]

    def new_tables(self, until: int = FINISHED, cut: Subnet | None = None) -> Tables:
        tables = Tables(self.network, self.family, cut)
        tables.add_hops(self.providers)
        by_topic = {
            STATIC: self.statics,
            DEFAULT_ROUTE: self.defaults.hops,
            FLOATING: [*self.primaries, *self.floating],
        }
        for topic, hops in by_topic.items():
            if ORDER[topic] <= until:
                # An uplink may not get its lease until a later task.
                usable = [hop for hop in hops if until == FINISHED or not hop.out_of.is_leased]
                tables.add_hops(hop for hop in usable if hop is not self.left_out)
        tables.add_adverts(advert for advert in self.adverts if advert.order <= until)
        return tables


def work_out_routes(network: Network, layout: Layout, family: Family) -> Routes:
    if family.version not in layout.methods.versions:
        return Routes(network, family)
    stated = list(stated_hops(network, "static.route", family, layout.links))
    providers = [hop for hop in stated if hop.router in network.providers]
    statics = [hop for hop in stated if hop not in providers]
    taken = {(hop.router, hop.prefix) for hop in stated}
    for hop in provider_hops(network, layout, family):
        is_summarised = any(
            (own.router, own.via) == (hop.router, hop.via) and covers(own.prefix, hop.prefix) for own in stated
        )
        if (hop.router, hop.prefix) not in taken and not is_summarised:
            providers.append(hop)
    taken.update((hop.router, hop.prefix) for hop in stated_hops(network, "default_route.route", family, layout.links))
    for hop in (*branch_hops(network, layout, family), *summary_hops(network, layout, family)):
        if (hop.router, hop.prefix) not in taken:
            statics.append(hop)
    defaults = choose_defaults(network, layout, family, [hop for hop in statics if not hop.prefix.prefixlen])
    adverts = interior_adverts(network, layout, family)
    if family is IPV4:
        adverts += [*bgp_adverts(network, layout), *redistributed_adverts(network, layout, statics)]
    if defaults.sent and not network.uplinks:
        adverts += default_adverts(network, layout, family, defaults)
    # A router whose default route was stated needs no other route that way.
    placed = [hop for hop in defaults.stated if hop.is_placed]
    statics += _gaps(network, layout, family, adverts, [*statics, *placed])
    if not statics and STATIC in network.needs.teaches:
        statics = internet_hops(network, layout, family)
    if network.uplinks or not defaults.sent:
        adverts += default_adverts(network, layout, family, defaults)
    # These come last, so that no static route is left out on their account.
    adverts += stray_adverts(network, layout, family)
    routes = Routes(network, family, adverts, statics, defaults, providers=providers)
    return _with_failover(network, layout, routes) if layout.failover else routes


def _gaps(network: Network, layout: Layout, family: Family, adverts: list[Advert], hops: list[Hop]) -> list[Hop]:
    tables = Tables(network, family)
    tables.add_hops(hops)
    tables.add_adverts(adverts)
    return fill_gaps(network, layout, family, tables)


def _with_failover(network: Network, layout: Layout, routes: Routes) -> Routes:
    failover, family = layout.failover, routes.family
    assert failover
    floating = floating_hops(network, layout, family, routes.new_tables(), routes.new_tables(cut=failover.main))
    primaries = []
    if not (network.uplinks or routes.adverts or routes.defaults.hops):
        backed_up = {(hop.router, hop.prefix) for hop in floating}
        primaries = [hop for hop in routes.statics if (hop.router, hop.prefix) in backed_up and not hop.statement]
    statics = [hop for hop in routes.statics if hop not in primaries]
    if not statics and STATIC in network.needs.teaches:
        statics, primaries = primaries, []
    return replace(routes, statics=statics, primaries=primaries, floating=floating)
