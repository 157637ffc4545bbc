"""A host as a DHCP client. Once it is one, it keeps asking until a server answers, and asks again after a reload."""

from vector_app.network.ios.commands.host import host_port
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.dhcp import LiveDhcpClient
from vector_app.network.ios.modes import HOST


@HOST.command("dhclient [-v] [action={-r}] [-v] [<name:word>]")
def dhclient(console: Console, action: str = "", name: str = "eth0") -> list[str]:
    """dhclient [-r] [eth0]: get or renew a DHCP lease, or release it."""
    port = host_port(console, name)
    port.dhcp = not action
    if port.dhcp and port.address:
        static = console.config[StaticRoutes]
        static.routes = [
            route for route in static.routes if not any(route.next_hop in own.network for own in port.addresses)
        ]
        port.address, port.secondaries = None, []
    client = console.device.live(LiveDhcpClient)
    if action:
        held = client.leases().get(name)
        client.release(name)
        return [f"DHCPRELEASE of {held.address.ip} on {name} to {held.server}"] if held else []
    console.device.commit()
    console.say(f"DHCPDISCOVER on {name} to 255.255.255.255 port 67")
    if not (lease := client.renew(name)):
        return ["No DHCPOFFERS received."]
    terms = {
        "routers": lease.gateway,
        "domain-name-servers": ", ".join(map(str, lease.dns_servers)),
        "domain-name": lease.domain,
        "dhcp-lease-time": lease.seconds or "infinite",
    }
    return [
        f"DHCPOFFER of {lease.address.ip} from {lease.server}",
        f"DHCPREQUEST for {lease.address.ip} on {name} to 255.255.255.255 port 67",
        f"DHCPACK of {lease.address.ip} from {lease.server}",
        f"bound to {lease.address}",
        *(f"  option {option} {value}" for option, value in terms.items() if value),
    ]
