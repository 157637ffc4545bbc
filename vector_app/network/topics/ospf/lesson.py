from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.composer.topic import Phase, PossibleFault
from vector_app.network.topics.ospf.faults import Faults
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.protocol import AnyOspf
from vector_app.network.topics.ospf.regions import regions, wants_summary
from vector_app.network.topics.ospf.settings import AreaType
from vector_app.network.topics.ospf.stated_areas import is_multi_area


class Ospf(AnyOspf):
    id = "ospf"
    order = Phase.INTERIOR_ROUTING
    name = "OSPF"
    plan_type = OspfPlan

    def needs(self, blueprint: Blueprint) -> Needs:
        needs = super().needs(blueprint)
        return needs | Needs(teaches=("ospf-multi-area",)) if is_multi_area(blueprint) else needs

    def keeps_lans(self, network: Network) -> bool:
        return wants_summary(network.blueprint)

    def hears_external(self, network: Network, router: Device) -> bool:
        stubby = [region for region in regions(self.plan(network)) if region.type is not AreaType.NORMAL]
        return not any(router in region.inside for region in stubby)

    def summarises(self, network: Network) -> bool:
        return any(region.summaries or region.is_total for region in regions(self.plan(network)))

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return Faults(self.interface_plan(network)).all()
