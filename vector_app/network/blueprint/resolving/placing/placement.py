"""The layer 2 domains while devices are being placed in them."""

from vector_app.network.blueprint.resolving.devices.hosts import has_all_its_pcs
from vector_app.network.blueprint.resolving.devices.names import trailing_digits
from vector_app.network.blueprint.resolving.domains import Domain, merge
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.vlans.membership import vlans_with_hosts
from vector_app.network.blueprint.resolving.vlans.plan import VlanPlan
from vector_app.network.blueprint.sections import Role


class Placement:
    def __init__(self, layout: Layout, domains: list[Domain], vlans: VlanPlan) -> None:
        self.layout, self.request, self.domains, self.vlans = layout, layout.request, domains, vlans
        self.may_add_pcs = not has_all_its_pcs(layout)

    @property
    def unplaced_hosts(self) -> list[Node]:
        placed = {host for domain in self.domains for host in domain.hosts}
        return [host for host in self.layout.hosts if host not in placed]

    @property
    def unplaced_pcs(self) -> list[Node]:
        return [host for host in self.unplaced_hosts if host.role is not Role.SERVER]

    @property
    def unplaced_servers(self) -> list[Node]:
        return [host for host in self.unplaced_hosts if host.role is Role.SERVER]

    @property
    def spare_switches(self) -> list[Domain]:
        """The groups of switches that have nothing on them."""
        return [each for each in self.domains if each.switches and not (each.gateways or each.is_lan)]

    @property
    def lans(self) -> list[Domain]:
        """Those of the learner's network."""
        return [each for each in self.domains if each.is_lan and set(each.gateways).isdisjoint(self.layout.providers)]

    def lans_of(self, router: Node) -> list[Domain]:
        return [lan for lan in self.lans if router in lan.gateways]

    def router_with_fewest_lans(self) -> Node:
        return min(self.layout.routers, key=lambda router: len(self.lans_of(router)))

    def vlans_of(self, domain: Domain) -> list[int]:
        return vlans_with_hosts(self.layout, self.vlans, domain, self.domains)

    def subnet_count(self, domains: list[Domain]) -> int:
        return sum(len(self.vlans_of(domain)) if domain.has_vlans else 1 for domain in domains)

    def has_cabled_router(self, domain: Domain) -> bool:
        return any(map(self.layout.is_wired, domain.routers))

    def give_switch(self, domain: Domain) -> None:
        """A spare one, and of those the one that is numbered like the router. Cables are run again through it."""
        if not domain.switches:
            self._remove_unstated_cable(domain)
        numbers = {trailing_digits(node.name) for node in domain.gateways}

        def misfit(spare: Domain) -> tuple[bool, bool]:
            return bool(spare.managed), trailing_digits(spare.switches[0].name) not in numbers

        spares = [each for each in self.spare_switches if each is not domain and (each.managed or not domain.has_vlans)]
        if spares:
            merge(self.domains, [domain, min(spares, key=misfit)])
        else:
            domain.switches.append(self.layout.add_switch(is_managed=domain.has_vlans or self.request.needs.management))

    def _remove_unstated_cable(self, domain: Domain) -> None:
        ends = list(domain.routers)
        for host in domain.hosts:
            ends += [each.near for each in self.layout.connections(host)]
        self.layout.wires = [wire for wire in self.layout.wires if wire.statement or wire.a not in ends]
