from collections.abc import Iterator
from ipaddress import IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.nat import Published, Translated
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, configure, on_interface, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault
from vector_app.network.topics.nat import checks
from vector_app.network.topics.nat.faults import slips
from vector_app.network.topics.nat.needs import nat_needs
from vector_app.network.topics.nat.plan import NatPlan, is_published, nat_plan
from vector_app.network.topics.nat.settings import NAT_TOPIC
from vector_app.network.topics.nat.translations import Mapping, Sharing
from vector_app.network.topics.policy.premises import is_outside
from vector_app.network.topics.policy.services import SECURE_WEB, SSH, WEB
from vector_app.network.topics.routing.capabilities import AddressTranslation

CLEAR, SHOW = "clear ip nat translation *", "show ip nat translations"


def _plan(network: Network) -> NatPlan:
    return nat_plan(network) or NatPlan([], [], [])


class Nat(AddressTranslation):
    id = NAT_TOPIC
    order = Phase.SERVICES + 50

    def needs(self, blueprint: Blueprint) -> Needs:
        return nat_needs(blueprint)

    def public_prefixes(self, network: Network) -> Iterator[tuple[Device, IPv4Network]]:
        plan = _plan(network)
        for mapping in plan.mappings:
            yield mapping.outside.device, IPv4Network(mapping.public)
        for sharing in plan.sharings:
            if pool := sharing.pool:
                is_free = not any(pool.network.overlaps(subnet.network) for subnet in network.subnets)
                yield from (
                    (sharing.outside.device, each) for each in ([pool.network] if is_free else sharing.public_blocks)
                )

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        """The provider has no route back to an inside address."""
        plan = _plan(network)
        if not plan.outsides or is_outside(source) == is_outside(target) or source.device in plan.edges:
            return False
        if is_outside(source):
            return target not in plan.outsides
        if is_published(network, source, 0):
            return False
        for sharing in plan.sharings:
            if sharing.covers(source.ip):
                hosts = [host for lan in network.lans for host in lan.all_hosts if sharing.covers(host.ip)]
                runs_out = sharing.pool is not None and not sharing.overload and sharing.pool.size < len(hosts)
                return runs_out and source not in checks.borrowers(network, sharing)
        return True

    def services(self, network: Network) -> Iterator[tuple[Device, int]]:
        if site := checks.web_site(network):
            yield site.device, WEB
            for lan in network.lans:
                if any(checks.outbound(network, host) == SECURE_WEB for host in lan.all_hosts):
                    yield site.device, SECURE_WEB
        for mapping in _plan(network).mappings:
            if mapping.host:
                yield from ((mapping.host.device, port) for port in (*checks.open_ports(network, mapping), SSH))

    def notes(self, network: Network) -> Iterator[str]:
        plan = _plan(network)
        if len(plan.outsides) > len(plan.edges):
            yield self.phrase("two_uplinks", has_pool=all(each.pool for each in plan.sharings), plan=plan)

    def setup(self, network: Network) -> Iterator[Step]:
        for sharing in _plan(network).sharings:
            if sharing.is_given:
                yield configure(sharing.outside.device, *sharing.lines)

    def tasks(self, network: Network) -> Iterator[Task]:
        plan = _plan(network)
        yield self._sides(network, plan)
        addresses = list(dict.fromkeys(mapping.local for mapping in plan.mappings))
        for number, local in enumerate(addresses, start=1):
            mappings = [mapping for mapping in plan.mappings if mapping.local == local]
            yield self._static(network, plan, mappings, number if len(addresses) > 1 else "")
        for sharing in plan.sharings:
            if not sharing.is_given:
                yield self._dynamic(network, plan, sharing)

    def _sides(self, network: Network, plan: NatPlan) -> Task:
        inside = checks.inside_interfaces(network, plan)
        sides = dict.fromkeys(inside, "ip nat inside") | dict.fromkeys(plan.outsides, "ip nat outside")
        return self.task(
            "sides",
            network,
            steps=by_device((port.device, on_interface(port, side)) for port, side in sides.items()),
            checks=[
                Configured(device=port.device.name, under=f"interface {port.name}", line=side)
                for port, side in sides.items()
            ],
            verify=[run(plan.edges[0], "show ip nat statistics")],
            plan=plan,
            inside=inside,
        )

    def _static(self, network: Network, plan: NatPlan, mappings: list[Mapping], suffix: object) -> Task:
        first, found = mappings[0], checks.mapping_checks(network, plan, mappings)
        edge, verify = first.outside.device, [run(first.outside.device, CLEAR, SHOW)]
        tried = [check for check in found if isinstance(check, Published) and check.succeeds]
        if tried and checks.web_site(network):
            verify += [
                Step(device=tried[0].device, commands=[f"nc -zv {tried[0].to} {tried[0].port}"]),
                run(edge, SHOW),
            ]
        return self.task(
            "forward" if all(mapping.port for mapping in mappings) else "static",
            network,
            steps=[configure(edge, *(mapping.line for mapping in mappings))],
            checks=[*found, checks.mapping_policy(mappings, by_name=self.is_lesson(network))],
            verify=verify,
            suffix=suffix,
            mappings=mappings,
            mapping=next((mapping for mapping in mappings if not mapping.port), first),
            server=first.host.device if first.host else first.local,
            ports=[check.port for check in tried],
            edge=edge,
        )

    def _dynamic(self, network: Network, plan: NatPlan, sharing: Sharing) -> Task:
        """A client has no address to be translated until the lesson on DHCP, which comes later and tests it."""
        edge = sharing.outside.device
        found: list[Check] = checks.sharing_checks(network, plan, sharing, with_clients=False)
        verify = [run(edge, CLEAR)]
        if found and isinstance(found[0], Translated):
            verify += [Step(device=found[0].device, commands=[f"ping -c 2 {found[0].to}"]), run(edge, SHOW)]
        policy = checks.sharing_policy(network, plan, sharing, by_name=self.is_lesson(network))
        return self.task(
            sharing.key,
            network,
            steps=[configure(edge, *sharing.lines)],
            checks=[*found, policy],
            verify=verify,
            suffix=edge if edge != plan.edges[0] else "",
            sharing=sharing,
            sources=[str(block) if block.prefixlen else "the network" for block in sharing.blocks],
            is_routed=sharing.first not in sharing.outside.subnet.network,
            names=self.phrase("names", policy=policy),
            edge=edge,
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        plan = _plan(network)
        for slip in slips(network, plan):
            edge = plan.edges[0]
            yield self.fault(
                slip.kind,
                network,
                plant=[configure(edge, *slip.plant)],
                fix=[configure(edge, *slip.fix)],
                symptom=slip.symptom,
                verify=[run(edge, "show ip nat statistics")],
                touches=[f"{edge} nat {slip.touches}"],
                check=slip.symptom[0],
                edge=edge,
            )
