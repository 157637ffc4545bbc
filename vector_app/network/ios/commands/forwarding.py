from ipaddress import IPv4Address

from vector_app.network.ios.config.forwarding import DefaultGateway, IpRouting
from vector_app.network.ios.console import Console
from vector_app.network.ios.modes import CONFIG


@CONFIG.command("[no] ip routing")
def ip_routing(console: Console, no: bool = False) -> None:
    """Enable IP routing."""
    console.config[IpRouting].chosen = not no


@CONFIG.command("ip default-gateway <gateway:ipv4>", "no ip default-gateway [<old:ipv4>]")
def default_gateway(console: Console, gateway: IPv4Address | None = None) -> None:
    """Specify the default gateway, for when IP routing is off."""
    console.config[DefaultGateway].address = gateway
