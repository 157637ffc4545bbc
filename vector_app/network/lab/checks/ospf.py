from ipaddress import IPv4Address, IPv4Network
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.topology import DeviceName


def _undotted(area: object) -> object:
    return int(IPv4Address(area)) if isinstance(area, str) and "." in area else area


AreaNumber = Annotated[int, BeforeValidator(_undotted, json_schema_input_type=int | IPv4Address)]


class OspfRouterId(Check):
    """The router id that OSPF is using."""

    type: Literal["ospf-router-id"] = "ospf-router-id"
    router_id: IPv4Address
    borrowed: bool = Field(False, description="Whether it must be an interface's address, with no ID typed.")

    def claim(self) -> str:
        borrowed = ", which is not typed" if self.borrowed else ""
        return f"{self.device} runs OSPF with the router ID {self.router_id}{borrowed}"


class OspfRunning(Check):
    """A router runs one version of OSPF, with whichever of these settings are given."""

    type: Literal["ospf-process"] = "ospf-process"
    version: int = Field(2, ge=2, le=3)
    process_id: int | None = None
    reference_mbps: int | None = None
    passive_default: bool | None = None
    passive_on: ports.PortName | None = Field(None, description="An interface that is passive, in OSPF or not.")
    distance: int | None = None
    maximum_paths: int | None = None

    def claim(self) -> str:
        details = [
            f"as process {self.process_id}" if self.process_id else "",
            f"with a reference bandwidth of {self.reference_mbps} Mb/s" if self.reference_mbps else "",
            {True: "passive by default", False: "active by default", None: ""}[self.passive_default],
            f"passive on {ports.short(self.passive_on)}" if self.passive_on else "",
            f"at distance {self.distance}" if self.distance else "",
            f"over at most {self.maximum_paths} equal paths" if self.maximum_paths else "",
        ]
        return ", ".join([f"{self.device} runs {'OSPFv3' if self.version == 3 else 'OSPF'}", *filter(None, details)])

    def thing(self) -> tuple[object, ...]:
        return (self.device, self.passive_on) if self.passive_on else super().thing()


class OspfAreaIs(Check):
    """How a router treats an area, in whichever of these respects are given."""

    type: Literal["ospf-area"] = "ospf-area"
    area: AreaNumber
    kind: Literal["normal", "stub", "nssa"] | None = None
    no_summary: bool | None = None
    range: IPv4Network | None = Field(None, description="A prefix that it summarises the area as.")
    authenticated: bool | None = Field(None, description="Whether authentication is on for the whole area.")

    def claim(self) -> str:
        details = [
            {"normal": "as a normal area", "stub": "as a stub", "nssa": "as an NSSA", None: ""}[self.kind],
            {True: "sending it no other area's routes", False: "sending it other areas' routes", None: ""}[
                self.no_summary
            ],
            "with its summary" if self.range else "",
            {True: "with authentication", False: "without authentication", None: ""}[self.authenticated],
        ]
        return ", ".join([f"{self.device} runs area {self.area}", *filter(None, details)])

    def thing(self) -> tuple[object, ...]:
        return self.device, self.area, self.range


class OspfAdjacent(Check):
    """Two routers are fully adjacent."""

    type: Literal["ospf-neighbor"] = "ospf-neighbor"
    neighbor: DeviceName
    interface: ports.PortName | None = None
    present: bool = True
    shared: bool = Field(False, description="Whether 2WAY will do between two DROTHERs on a segment that has a DR.")

    def claim(self) -> str:
        place = f" on {ports.short(self.interface)}" if self.interface else ""
        state = "a neighbour of" if self.shared else "FULL with"
        return f"{self.device} is {'' if self.present else 'not '}{state} {self.neighbor}{place}"

    def devices(self) -> list[str]:
        return [self.device, self.neighbor]

    def thing(self) -> tuple[object, ...]:
        return self.device, self.interface, self.neighbor


class OspfEnabled(Check):
    """OSPF runs on an interface, with whichever of these properties are given."""

    type: Literal["ospf-interface"] = "ospf-interface"
    interface: ports.PortName
    area: AreaNumber | None = None
    passive: bool | None = None
    cost: int | None = None
    state: Literal["DR", "BDR", "DROTHER", "P2P"] | None = None
    priority: int | None = None
    hello: int | None = None
    dead: int | None = None
    md5_key: str | None = Field(None, description="The key that it signs its packets with.")
    key_id: int | None = None
    simple_key: str | None = Field(None, description="The password that it sends in clear.")
    point_to_point: bool | None = None
    wildcard: IPv4Address | None = Field(None, description="That of the network statement which enables it.")
    statement: IPv4Network | None = Field(None, description="The prefix that that statement covers.")
    by_interface: bool | None = Field(None, description="Whether `ip ospf ... area` enables it, and not `network`.")
    by_statement: bool | None = Field(None, description="Whether a network statement covers it, used or not.")
    present: bool = True

    def claim(self) -> str:
        if not self.present:
            return f"{self.device} does not run OSPF on {ports.short(self.interface)}"
        details = [
            f"in area {self.area}" if self.area is not None else "",
            {True: "passive", False: "not passive", None: ""}[self.passive],
            f"at cost {self.cost}" if self.cost else "",
            f"as {self.state}" if self.state else "",
            f"with priority {self.priority}" if self.priority is not None else "",
            f"with a hello every {self.hello} s" if self.hello else "",
            f"with a dead interval of {self.dead} s" if self.dead else "",
            "with the MD5 key" if self.md5_key else "",
            f"as key {self.key_id}" if self.key_id else "",
            "with the clear-text key" if self.simple_key else "",
            {True: "point-to-point", False: "broadcast", None: ""}[self.point_to_point],
            {True: "enabled on the interface", False: "enabled by a network statement", None: ""}[self.by_interface],
            {True: "under a network statement", False: "with no network statement", None: ""}[self.by_statement],
            "with the wildcard mask that was asked for" if self.wildcard else "",
            f"for all of {self.statement}" if self.statement else "",
        ]
        return ", ".join([f"{self.device} runs OSPF on {ports.short(self.interface)}", *filter(None, details)])


class OspfRoute(Check):
    """A router uses an OSPF route of one kind to exactly this prefix."""

    type: Literal["ospf-route"] = "ospf-route"
    prefix: IPv4Network
    kind: Literal["IA", "E1", "E2", "N1", "N2"]

    def claim(self) -> str:
        return f"{self.device} has an O {self.kind} route to {self.prefix}"
