from ipaddress import IPv4Address, IPv4Network
from typing import Annotated

from pydantic import Field

from vector_app.network.blueprint.settings import Settings, Word

AsNumber = Annotated[int, Field(ge=1, le=4_294_967_294)]


class BgpSettings(Settings, section="bgp", topics=["ebgp", "ibgp", "bgp-policy"]):
    as_number: AsNumber | None = None
    as_numbers: list[AsNumber] = []
    peers: bool = False
    neighbor: list[IPv4Address] = []
    router_id: IPv4Address | None = None
    network: list[IPv4Network] = []
    password: Word | None = None
    default_originate: bool = False
    reflector: bool | None = None
    loopback_peering: bool | None = None
    next_hop_self: bool | None = None
