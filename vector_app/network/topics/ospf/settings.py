from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network
from typing import Annotated

from pydantic import AfterValidator, Field

from vector_app.network.blueprint.settings import Settings, Word
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.lab.topology import DeviceName


def _usable(router_id: IPv4Address) -> IPv4Address:
    if router_id.is_unspecified:
        raise ValueError("IOS takes any router ID but that one")
    return router_id


AreaId = Annotated[int, Field(ge=0, le=4_294_967_295)]
ProcessId = Annotated[int, Field(ge=1, le=65_535)]
RouterId = Annotated[IPv4Address, AfterValidator(_usable)]
Seconds = Annotated[int, Field(ge=1, le=65_535)]


class Method(StrEnum):
    """How OSPF is enabled on an interface."""

    WILDCARD = "wildcard"
    QUAD_ZERO = "quad-zero"
    INTERFACE = "interface"


class ElectionRole(StrEnum):
    DR = "dr"
    BDR = "bdr"
    NEVER = "never"


class Authentication(StrEnum):
    MD5 = "md5"
    SIMPLE = "simple"


class AreaType(StrEnum):
    NORMAL = "normal"
    STUB = "stub"
    TOTALLY_STUBBY = "totally-stubby"
    NSSA = "nssa"
    TOTALLY_NSSA = "totally-nssa"


TOTAL_TYPES = (AreaType.TOTALLY_STUBBY, AreaType.TOTALLY_NSSA)


class OspfSettings(Settings, section="ospf", topics=["ospf", "ospf-multi-area", "ospfv3"]):
    """Those that OSPFv3 has too are for both versions."""

    process_id: ProcessId | None = None
    router_id: RouterId | None = None
    id_from_loopback: bool = False
    method: Method | None = None
    network: list[IPv4Network] = []
    area: AreaId | None = None
    areas: list[AreaId] = []
    election: bool = False
    role: ElectionRole | None = None
    priority: int | None = Field(None, ge=0, le=255)
    costs: bool = False
    through: DeviceName | None = None
    reference_bandwidth: int | None = Field(None, ge=1, le=4_294_967)
    cost: int | None = Field(None, ge=1, le=65_535)
    bandwidth: int | None = Field(None, ge=1, le=10_000_000)
    timers: bool = False
    hello: Seconds | None = None
    dead: Seconds | None = None
    network_type: NetworkType | None = None
    authentication: Authentication | None = None
    area_authentication: bool = False
    key: Word | None = None
    key_id: int | None = Field(None, ge=1, le=255)
    distance: int | None = Field(None, ge=1, le=254)
    maximum_paths: int | None = Field(None, ge=1, le=32)


class AreaSettings(Settings, section="ospf_area", topics=["ospf-multi-area"]):
    count: int | None = Field(None, ge=2, le=12)
    border: bool = False
    type: AreaType | None = None
    summarise: bool | None = None
    range: list[IPv4Network] = []
