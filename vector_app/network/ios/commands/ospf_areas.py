"""The `area` commands of an OSPF process, and authentication wherever it can be set."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.ospf import ROUTER_OSPF
from vector_app.network.ios.commands.ospf_versions import AREA
from vector_app.network.ios.config.ospf import OspfPort, OspfProcess
from vector_app.network.ios.config.ospf_areas import AreaId, AreaKind, AreaRange, Authentication, Keys, OspfArea
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import prefix_length
from vector_app.network.ios.modes import INTERFACE, Mode
from vector_app.network.ios.passwords import Password

VIRTUAL_LINK = f"area {AREA} virtual-link <peer_id:ipv4>"
KEY = "[hidden={0|7}] <key:word>"

explain(
    {
        "no-summary": "Do not send summary LSAs into the area",
        "not-advertise": "Do not advertise this range",
        "authentication message-digest": "Use message-digest authentication",
        "authentication null": "Use no authentication",
        "virtual-link": "Define a virtual link and its parameters",
    }
)
not_emulated("OSPF key chains", {INTERFACE: "ip ospf authentication key-chain"})
not_emulated("the timers of a virtual link", {ROUTER_OSPF: f"{VIRTUAL_LINK} {{hello-interval|dead-interval}}"})
not_emulated("tuning an NSSA", {ROUTER_OSPF: f"area {AREA} nssa {{no-redistribution|translate}}"})


def _area(console: Console, area_id: AreaId) -> OspfArea:
    return console.subject(OspfProcess).areas.setdefault(int(area_id), OspfArea(area_id))


@ROUTER_OSPF.command(f"no area {AREA}")
def no_area(console: Console, area_id: AreaId) -> None:
    """Remove an area's parameters."""
    console.subject(OspfProcess).areas.pop(int(area_id), None)


@ROUTER_OSPF.command(f"[no] area {AREA} stub [no-summary]")
def stub(console: Console, area_id: AreaId, no_summary: bool = False, no: bool = False) -> None:
    """Specify a stub area."""
    _set_kind(_area(console, area_id), AreaKind.STUB, no_summary, False, no)


@ROUTER_OSPF.command(f"[no] area {AREA} nssa [default-information-originate|no-summary]...")
def nssa(
    console: Console,
    area_id: AreaId,
    no_summary: bool = False,
    default_information_originate: bool = False,
    no: bool = False,
) -> None:
    """Specify a not-so-stubby area."""
    _set_kind(_area(console, area_id), AreaKind.NSSA, no_summary, default_information_originate, no)


def _set_kind(area: OspfArea, kind: AreaKind, no_summary: bool, default: bool, no: bool) -> None:
    """As on IOS, options add to the line, and `no` with an option takes away only that."""
    if no:
        if area.kind is kind and not (no_summary or default):
            area.kind, area.no_summary, area.originates_default = AreaKind.NORMAL, False, False
        elif area.kind is kind:
            area.no_summary &= not no_summary
            area.originates_default &= not default
        return
    if not int(area.id):
        raise Rejected(f"% OSPF: Backbone can not be configured as {kind} area")
    if area.virtual_links:
        raise Rejected(f"% OSPF: Area cannot be a {kind} as it contains a virtual link")
    if area.kind not in (kind, AreaKind.NORMAL):
        raise Rejected(f"% OSPF: Area is configured as {area.kind} area already")
    area.kind = kind
    area.no_summary |= no_summary
    area.originates_default |= default


@ROUTER_OSPF.command(f"area {AREA} default-cost <cost:0-16777215>", f"no area {AREA} default-cost [<old:0-16777215>]")
def default_cost(console: Console, area_id: AreaId, cost: int | None = None) -> None:
    """Set the cost of the default route of a stub area or NSSA."""
    if not int(area_id):
        raise Rejected("% OSPF: Backbone can not have default-cost")
    _area(console, area_id).default_cost = cost


@ROUTER_OSPF.command(
    f"[no] area {AREA} range <address:ipv4> <mask:ipv4> [not-advertise|[advertise] [cost <value:0-16777215>]]"
)
def area_range(
    console: Console,
    area_id: AreaId,
    address: IPv4Address,
    mask: IPv4Address,
    not_advertise: bool = False,
    value: int | None = None,
    no: bool = False,
) -> None:
    """Summarize routes matching address/mask (border routers only)."""
    length = prefix_length(mask)
    if not length or int(address) & ~int(mask):
        raise Rejected(f"% OSPF: Inconsistent address/mask {address}/{mask} for area range")
    ranges, prefix = _area(console, area_id).ranges, IPv4Network((address, length))
    if no:
        ranges.pop(prefix, None)
    else:
        ranges[prefix] = AreaRange(not not_advertise, value)


@ROUTER_OSPF.command(f"[no] area {AREA} authentication [message-digest]")
def area_authentication(console: Console, area_id: AreaId, message_digest: bool = False, no: bool = False) -> None:
    """Enable authentication."""
    method = Authentication.MD5 if message_digest else Authentication.SIMPLE
    _area(console, area_id).authentication = None if no else method


@ROUTER_OSPF.command(f"[no] {VIRTUAL_LINK}")
def virtual_link(console: Console, area_id: AreaId, peer_id: IPv4Address, no: bool = False) -> None:
    """Define a virtual link and its parameters."""
    if no:
        _area(console, area_id).virtual_links.pop(peer_id, None)
    else:
        _virtual_link(console, area_id, peer_id)


def _virtual_link(console: Console, area_id: AreaId | None, peer_id: IPv4Address | None) -> list[Keys]:
    assert area_id is not None and peer_id is not None
    area = _area(console, area_id)
    if not int(area_id):
        raise Rejected("% OSPF: Virtual links are not allowed in the backbone area")
    if area.kind is not AreaKind.NORMAL:
        raise Rejected(f"% OSPF: Area {area_id} is a stub or nssa so virtual links are not allowed")
    return [area.virtual_links.setdefault(peer_id, Keys())]


def _password(key: str, hidden: str) -> Password:
    try:
        return Password.already_hidden(int(hidden), key)
    except ValueError:
        raise Rejected("% OSPF: Invalid encrypted password") from None


def _authenticates(
    mode: Mode, start: str, find: Callable[[Console, AreaId | None, IPv4Address | None], list[Keys]]
) -> None:
    @mode.command(f"[no] {start} authentication [method={{message-digest|null}}]")
    def authentication(
        console: Console,
        area_id: AreaId | None = None,
        peer_id: IPv4Address | None = None,
        method: str = Authentication.SIMPLE,
        no: bool = False,
    ) -> None:
        """Enable authentication."""
        for keys in find(console, area_id, peer_id):
            keys.method = None if no else Authentication(method)

    @mode.command(f"{start} authentication-key {KEY}", f"no {start} authentication-key [<old:line>]")
    def simple_key(
        console: Console,
        area_id: AreaId | None = None,
        peer_id: IPv4Address | None = None,
        key: str = "",
        hidden: str = "0",
    ) -> None:
        """Authentication password (key)."""
        password = _password(key, hidden) if key else None
        for keys in find(console, area_id, peer_id):
            keys.simple = password

    @mode.command(
        f"{start} message-digest-key <key_id:1-255> md5 {KEY}",
        f"no {start} message-digest-key <key_id:1-255> [md5 [<old:line>]]",
    )
    def digest_key(
        console: Console,
        key_id: int,
        area_id: AreaId | None = None,
        peer_id: IPv4Address | None = None,
        key: str = "",
        hidden: str = "0",
    ) -> None:
        """Message digest authentication password (key)."""
        password = _password(key, hidden) if key else None
        selected = find(console, area_id, peer_id)
        if password and any(keys.digests.get(key_id, password) != password for keys in selected):
            raise Rejected(f"% OSPF: Key {key_id} already exists")
        for keys in selected:
            if password:
                keys.digests[key_id] = password
            else:
                keys.digests.pop(key_id, None)


_authenticates(INTERFACE, "ip ospf", lambda console, *_: [port[OspfPort].keys for port in console.interfaces])
_authenticates(ROUTER_OSPF, VIRTUAL_LINK, _virtual_link)
