from collections.abc import Iterator
from functools import cached_property
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.ospfv3 import Ospfv3Adjacent, Ospfv3Enabled, Ospfv3RouterId
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.topic import TOPICS, Phase, PossibleFault
from vector_app.network.topics.composer.wording import TopicWords
from vector_app.network.topics.ospf.faults import Faults
from vector_app.network.topics.ospf.lesson import Ospf
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.protocol import AnyOspf
from vector_app.network.topics.ospf.settings import Method
from vector_app.network.topics.ospf.tuning import Tuning
from vector_app.network.topics.routing.families import Prefix


class Ospfv3Plan(OspfPlan):
    version = 3
    keyword = "ipv6 ospf"
    heading = "ipv6 router ospf"
    sections = ("ospfv3", "ospf")

    def _usual_id(self, router: Device) -> IPv4Address:
        return super()._usual_id(router) if self.settings(router).id_from_loopback else router.router_id

    def method(self, port: Interface) -> Method:
        return Method.INTERFACE

    def advertised_prefix(self, stub: Interface) -> Prefix:
        return stub.subnet.ipv6_network

    def has_id(self, router: Device) -> Check:
        return Ospfv3RouterId(device=router.name, router_id=self.router_ids[router], borrowed=self.borrows_id(router))

    def has(self, port: Interface, **values: Any) -> Check:
        return Ospfv3Enabled(device=port.device.name, interface=port.name, **values)

    def enabled(self, port: Interface) -> Check:
        return self.has(port, area=self.areas[port.subnet])

    def adjacent(self, end: Interface, other: Interface | None = None) -> Check:
        neighbour, is_shared = (other or self.domain.neighbour_of(end)).device, len(end.subnet.routers) > 2
        return Ospfv3Adjacent(device=end.device.name, neighbor=neighbour.name, interface=end.name, shared=is_shared)


class Ospfv3(AnyOspf):
    id = "ospfv3"
    order = Phase.INTERIOR_ROUTING + 20
    name = "OSPFv3"
    version = 6
    plan_type = Ospfv3Plan

    @cached_property
    def words(self) -> TopicWords:
        """Tuning is worded once, for both versions."""
        own, shared = super().words, Ospf().words
        return own.model_copy(update={"tasks": shared.tasks | own.tasks, "phrases": shared.phrases | own.phrases})

    def needs(self, blueprint: Blueprint) -> Needs:
        return super().needs(blueprint) | Needs(topics=("ipv6-addressing",))

    def tasks(self, network: Network) -> Iterator[Task]:
        if not self.is_lesson(network) and TOPICS["ipv6-addressing"].is_lesson(network):
            raise ImpossibleSpec(self.phrase("too_early"))
        return super().tasks(network)

    def tuning(self, network: Network) -> Tuning:
        """An interface has one bandwidth, which OSPFv2's lesson sets if there is one."""
        return Tuning(self.interface_plan(network), sets_bandwidth=not Ospf().domain(network).routers)

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return Faults(self.interface_plan(network), "ospfv3-").all()
