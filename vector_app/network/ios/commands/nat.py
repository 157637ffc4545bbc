from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.nat import DynamicMapping, Nat, NatSide, Pool, StaticMapping
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import is_host_address, prefix_length
from vector_app.network.ios.live.nat import LiveNat
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER
from vector_app.network.lab.topology import DeviceKind

ROUTER = DeviceKind.ROUTER
SOURCE = "ip nat inside source"
PUBLIC = "{<inside_global:ipv4>|interface <port:interface>}"
WITH_PORTS = f"protocol={{tcp|udp}} <inside_local:ipv4> <local_port:1-65535> {PUBLIC} <global_port:1-65535>"
TARGET = "{pool <name:word>|interface <port:interface>} [overload]"
RANGE = "<start_address:ipv4> <end_address:ipv4> {netmask <mask:ipv4>|prefix-length <length:1-32>}"

explain(
    {
        "nat": "Network address translation",
        "nat inside": "Inside address translation",
        "nat outside": "Outside address translation",
        "inside source": "Source address translation",
        "overload": "Share an address, by translating ports too",
    }
)


def _require_unicast(*addresses: IPv4Address | None) -> None:
    for address in filter(None, addresses):
        if not is_host_address(address):
            raise Rejected(f"% {address} is not a valid address to translate")


@INTERFACE.command("[no] ip nat side={inside|outside}", only=ROUTER)
def nat_side(console: Console, side: str, no: bool = False) -> None:
    """Say which side of the translation the interface is on."""
    for setting in (interface[NatSide] for interface in console.interfaces):
        if not no or setting.side == side:
            setting.side = "" if no else side


@CONFIG.command(f"[no] {SOURCE} static {{<inside_local:ipv4> {PUBLIC}|{WITH_PORTS}}} [extendable]", only=ROUTER)
def static(
    console: Console,
    inside_local: IPv4Address,
    inside_global: IPv4Address | None = None,
    port: str = "",
    protocol: str = "",
    local_port: int = 0,
    global_port: int = 0,
    no: bool = False,
) -> None:
    """Specify a static local-to-global mapping."""
    nat = console.config[Nat]
    public = inside_global or existing(console.config, port).name
    mapping = StaticMapping(inside_local, public, protocol, local_port, global_port)
    others = [other for other in nat.static if other != mapping]
    if no:
        if mapping not in nat.static:
            raise Rejected("% Translation not found")
        nat.static = others
        return
    _require_unicast(inside_local, inside_global)
    for other in (other for other in others if other.protocol == protocol):
        if (other.public, other.public_port) == (public, global_port):
            raise Rejected(f"% similar static entry ({other.local} -> {other.public}) already exists")
        if not protocol and other.local == inside_local:
            raise Rejected(f"% {inside_local} already mapped ({other.local} -> {other.public})")
    nat.static = [*others, mapping]


@CONFIG.command(f"{SOURCE} list <access_list:word> {TARGET}", only=ROUTER)
def dynamic(
    console: Console, access_list: str, name: str | None = None, port: str | None = None, overload: bool = False
) -> None:
    """Translate the sources that an access list permits."""
    interface = port and existing(console.config, port).name
    # An interface has one address, so IOS overloads it whether or not that is typed.
    console.config[Nat].dynamic[access_list] = DynamicMapping(access_list, name, interface, overload or bool(port))


@CONFIG.command(f"no {SOURCE} list <access_list:word> [{TARGET}]", only=ROUTER)
def no_dynamic(console: Console, access_list: str) -> None:
    """Stop translating the sources that an access list permits."""
    if not console.config[Nat].dynamic.pop(access_list, None):
        raise Rejected("%Dynamic mapping not found")


@CONFIG.command(f"ip nat pool <name:word> {RANGE}", only=ROUTER)
def pool(
    console: Console,
    name: str,
    start_address: IPv4Address,
    end_address: IPv4Address,
    mask: IPv4Address | None = None,
    length: int | None = None,
) -> None:
    """Define a pool of addresses."""
    _require_unicast(start_address, end_address)
    if end_address < start_address:
        raise Rejected("%End address less than start address")
    if not (length := prefix_length(mask) if mask else length):
        raise Rejected(f"%Pool {name} mask {mask} is not a valid netmask")
    network = IPv4Network((start_address, length), strict=False)
    if end_address not in network:
        raise Rejected(f"%Pool {name} mask {network.netmask} too small; start and end addresses on different subnets")
    console.config[Nat].pools[name] = Pool(start_address, end_address, network.netmask)


@CONFIG.command(f"no ip nat pool <name:word> [{RANGE}]", only=ROUTER)
def no_pool(console: Console, name: str) -> None:
    """Remove a pool of addresses."""
    if not console.config[Nat].pools.pop(name, None):
        raise Rejected(f"%Pool {name} not found")


@PRIVILEGED.command("clear ip nat translation {*|forced}", only=ROUTER)
def clear_translations(console: Console) -> None:
    """Delete all dynamic translations."""
    console.device.live(LiveNat).clear_translations()


@PRIVILEGED.command("clear ip nat statistics", only=ROUTER)
def clear_statistics(console: Console) -> None:
    """Clear translation statistics."""
    console.device.live(LiveNat).clear_statistics()


not_emulated(
    "NAT of outside addresses, of destinations, of whole networks or by route map",
    {
        CONFIG: "ip nat {outside|source|inside {destination|source {route-map|static network}}}",
        INTERFACE: "ip nat enable",
    },
)
not_emulated(
    "NAT timers and logging, and single translations",
    {
        CONFIG: "ip nat {translation|log|service}",
        USER: "show ip nat translations verbose",
        PRIVILEGED: "clear ip nat translation {inside|outside|tcp|udp}",
    },
)
