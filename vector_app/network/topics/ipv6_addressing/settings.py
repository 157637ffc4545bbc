from ipaddress import IPv6Address
from typing import Annotated

from pydantic import AfterValidator

from vector_app.network.blueprint.settings import Settings


def _link_local(address: IPv6Address) -> IPv6Address:
    if not address.is_link_local or address.scope_id:
        raise ValueError("A link-local address is in fe80::/10, as fe80::1 is")
    return address


class Ipv6Settings(Settings, section="ipv6", topics=["ipv6-addressing"]):
    routing: bool = True
    link_local: Annotated[IPv6Address, AfterValidator(_link_local)] | None = None
    link_locals: bool = True
    link_local_gateway: bool = False
    eui_64: bool = False
    eui_64_once: bool = False
