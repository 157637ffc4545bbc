"""VLANs, switch ports, trunks and the MAC table."""

from collections.abc import Iterator
from textwrap import wrap

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.kept import Kept
from vector_app.network.ios.config.vlans import (
    ALL_VLANS,
    DEFAULT_VLAN,
    RESERVED_VLANS,
    Encapsulation,
    PortMode,
    Switchport,
    Vlan,
    Vlans,
    vlan_list,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.interfaces import LiveInterfaces, dotted
from vector_app.network.ios.live.switching import LiveSwitch, PortState, SwitchportState
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.interfaces import chosen
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

SWITCH = DeviceKind.SWITCH
TRUNK_MODES = {PortMode.TRUNK: "on", PortMode.AUTO: "auto", PortMode.DESIRABLE: "desirable", PortMode.ACCESS: "off"}

explain({"show vlan": "VLAN status", "show mac": "MAC configuration", "address-table": "MAC forwarding table"})


@USER.command("show vlan [brief|id <number:1-4094>|name <called:word>]", only=SWITCH)
def vlans(console: Console, brief: bool = False, number: int | None = None, called: str | None = None) -> list[str]:
    """VLAN status."""
    is_one = bool(number or called)
    found = [
        vlan for vlan in console.config[Vlans].in_order() if not is_one or number == vlan.id or called == vlan.name
    ]
    if not found:
        raise Rejected(f"VLAN {f'id {number}' if number else called} not found in current VLAN database")
    states = console.device.live(LiveSwitch).switchports().values()
    rows = {}
    for vlan in found:
        inside = [state.name for state in states if _is_listed(console.config, state, vlan, with_trunks=is_one)]
        first, *more = wrap(", ".join(map(ports.short, inside)), 31) or [""]
        row = f"{vlan.id:<4} {vlan.name:32} {'act/lshut' if vlan.shutdown else 'active':9} {first.rstrip(',')}"
        rows[vlan.id] = [row.rstrip(), *(f"{'':48}{line.rstrip(',')}" for line in more)]
    if not is_one:
        rows |= {vlan: [f"{vlan:<4} {name:32} act/unsup"] for vlan, name in RESERVED_VLANS.items()}
    lines = ["", "VLAN Name                             Status    Ports", f"---- {'-' * 32} --------- {'-' * 31}"]
    lines += [line for vlan in sorted(rows) for line in rows[vlan]]
    if not brief:
        lines += ["", "VLAN Type  SAID       MTU   Parent RingNo BridgeNo Stp  BrdgMode Trans1 Trans2"]
        lines += ["---- ----- ---------- ----- ------ ------ -------- ---- -------- ------ ------"]
        lines += [
            f"{v.id:<4} enet  {100000 + v.id:<10} 1500  -      -      -        -    -        0      0" for v in found
        ]
    return lines


def _is_listed(config: Config, state: SwitchportState, vlan: Vlan, *, with_trunks: bool) -> bool:
    if state.channel:
        return False
    if state.trunking:
        return with_trunks and vlan.id in state.vlans
    return config.interfaces[state.name][Switchport].access_vlan == vlan.id


@USER.command("show interfaces [<name:interface>] trunk", only=SWITCH)
def trunks(console: Console, name: str | None = None) -> list[str]:
    """Show interface trunk information."""
    switch, wanted = console.device.live(LiveSwitch), name and existing(console.config, name).name
    states, trees = switch.switchports().values(), switch.trees()
    shown = [state for state in states if (state.name == wanted if wanted else state.trunking and not state.channel)]
    tables: dict[str, list[str]] = {}
    for state in shown:
        own = console.config.interfaces[state.name][Switchport]
        status = "trnk-bndl" if state.channel and state.trunking else "trunking" if state.trunking else "not-trunking"
        held = {
            vlan
            for vlan, tree in trees.items()
            for port in tree.ports
            if port.name == (state.channel or state.name) and port.state is not PortState.FORWARDING
        }
        for title, cell in {
            "Mode             Encapsulation  Status        Native vlan": (
                f"{TRUNK_MODES[own.mode]:16} 802.1q         {status:13} {own.native_vlan}"
            ),
            "Vlans allowed on trunk": vlan_list(own.allowed if state.trunking else state.vlans),
            "Vlans allowed and active in management domain": vlan_list(state.vlans),
            "Vlans in spanning tree forwarding state and not pruned": vlan_list(state.vlans - held),
        }.items():
            tables.setdefault(title, []).append(f"{ports.short(state.name):11} {cell}")
    return [line for title, rows in tables.items() for line in ("", f"Port        {title}", *rows)]


@USER.command("show interfaces [<name:interface>] switchport", only=SWITCH)
def switchports(console: Console, name: str | None = None) -> list[str]:
    """Show interface switchport information."""
    states = console.device.live(LiveSwitch).switchports()
    return [
        line
        for port, _ in chosen(console, name)
        if name or _is_port(port)
        for line in (f"Name: {ports.short(port.name)}", *_switchport(console.config, port, states.get(port.name)), "")
    ]


def _is_port(interface: Interface) -> bool:
    return ports.family(interface.name) not in ("Vlan", "Loopback")


def _switchport(config: Config, port: Interface, state: SwitchportState | None) -> Iterator[str]:
    yield f"Switchport: {'Enabled' if state else 'Disabled'}"
    if not state:
        return
    own, known = port[Switchport], config[Vlans].by_id

    def named(vlan: int) -> str:
        return f"{vlan} ({known[vlan].name if vlan in known else 'Inactive'})"

    mode = "down" if not state.is_up else "trunk" if state.trunking else "static access"
    yield f"Administrative Mode: {'static access' if own.mode is PortMode.ACCESS else own.mode}"
    yield f"Operational Mode: {mode}" + (f" (member of bundle {ports.short(state.channel)})" if state.channel else "")
    yield "Administrative Trunking Encapsulation: dot1q"
    if state.is_up:
        yield f"Operational Trunking Encapsulation: {'dot1q' if state.trunking else 'native'}"
    yield f"Negotiation of Trunking: {'Off' if own.nonegotiate or own.mode is PortMode.ACCESS else 'On'}"
    yield f"Access Mode VLAN: {named(own.access_vlan)}"
    yield f"Trunking Native Mode VLAN: {named(own.native_vlan)}"
    yield "Voice VLAN: none"
    yield f"Trunking VLANs Enabled: {'ALL' if own.allowed == ALL_VLANS else vlan_list(own.allowed).upper()}"


@USER.command("show interfaces [<name:interface>] status", only=SWITCH)
def status(console: Console, name: str | None = None) -> list[str]:
    """Show interface line status."""
    states = console.device.live(LiveSwitch).switchports()
    lines = ["", "Port      Name               Status       Vlan       Duplex  Speed Type"]
    for port, link in sorted(chosen(console, name), key=lambda each: not ports.is_physical(each[0].name)):
        if _is_port(port):
            state = states.get(port.name)
            vlan = "routed" if not state else "trunk" if state.trunking else str(port[Switchport].access_vlan)
            duplex, speed = ("a-full", "a-1000") if link.is_up else ("auto", "auto")
            medium = "10/100/1000BaseTX" if ports.is_physical(port.name) else ""
            word = _status(port, state, is_up=link.is_up)
            start = f"{ports.short(port.name):9} {port.description:18.18}"
            lines.append(f"{start} {word:12} {vlan:10} {duplex:>6} {speed:>6} {medium}".rstrip())
    return lines


def _status(port: Interface, state: SwitchportState | None, *, is_up: bool) -> str:
    if port.shutdown:
        return "disabled"
    if state and (state.error or state.suspended):
        return "err-disabled" if state.error else "suspended"
    if not is_up:
        return "notconnect"
    return "inactive" if state and not (state.trunking or state.vlans or state.channel) else "connected"


@USER.command("show interfaces status err-disabled", only=SWITCH)
def disabled(console: Console) -> list[str]:
    """Show the ports that an error has disabled."""
    rows = [
        f"{ports.short(name):9} {console.config.interfaces[name].description:18.18} err-disabled {state.error}"
        for name, state in console.device.live(LiveSwitch).switchports().items()
        if state.error
    ]
    return ["Port      Name               Status       Reason", *rows] if rows else []


@USER.command(
    "show {mac address-table|mac-address-table} [dynamic|static|secure] "
    "[address <wanted:mac>|interface <name:interface>|vlan <number:1-4094>]...",
    only=SWITCH,
)
def mac_table(
    console: Console,
    dynamic: bool = False,
    static: bool = False,
    secure: bool = False,
    wanted: str | None = None,
    name: str | None = None,
    number: int | None = None,
) -> list[str]:
    """MAC forwarding table."""
    rows = [
        f"{entry.vlan:4}    {dotted(entry.mac)}    {'STATIC' if entry.static else 'DYNAMIC':11} "
        f"{ports.short(entry.interface)}"
        for entry in sorted(console.device.live(LiveSwitch).mac_table(), key=lambda entry: (entry.vlan, entry.mac))
        if wanted in (None, entry.mac) and name in (None, entry.interface) and number in (None, entry.vlan)
        if not (dynamic if entry.static else static or secure)
    ]
    return [
        "          Mac Address Table",
        "-" * 43,
        "",
        "Vlan    Mac Address       Type        Ports",
        "----    -----------       --------    -----",
        *rows,
        f"Total Mac Addresses for this criterion: {len(rows)}",
    ]


@USER.command("show vtp status", only=SWITCH)
def vtp(console: Console) -> list[str]:
    """VTP domain status."""
    kept = console.config[Kept].by_subject
    first = next(iter(console.device.live(LiveInterfaces).states().values()))
    facts = {
        "VTP Version capable": "1 to 3",
        "VTP version running": kept.get("vtp version", "1").split()[-1],
        "VTP Domain Name": kept.get("vtp domain", "").removeprefix("vtp domain "),
        "VTP Pruning Mode": "Disabled",
        "VTP Traps Generation": "Disabled",
        "Device ID": dotted(first.mac),
        # No VTP runs, whatever mode was typed, and transparent is the mode that behaves so.
        "VTP Operating Mode": "Transparent",
        "Maximum VLANs supported locally": 1005,
        "Number of existing VLANs": len(console.config[Vlans].by_id) + len(RESERVED_VLANS),
        "Configuration Revision": 0,
    }
    return [f"{label:33} : {value}".rstrip() for label, value in facts.items()]


@USER.command("show vlans", only=DeviceKind.ROUTER)
def router_vlans(console: Console) -> list[str]:
    """Virtual LANs information."""
    tagged = [(port[Encapsulation], port, state) for port, state in chosen(console) if port[Encapsulation].vlan]
    lines = []
    for tag, port, state in sorted(tagged, key=lambda each: each[0].vlan or DEFAULT_VLAN):
        lines += ["", f"Virtual LAN ID:  {tag.vlan} (IEEE 802.1Q Encapsulation)", ""]
        lines += [f"   vLAN Trunk Interface:   {port.name}", ""]
        if tag.native:
            lines += [
                " This is configured as native Vlan for the following interface(s) :",
                ports.parent(port.name),
                "",
            ]
        lines += ["   Protocols Configured:   Address:              Received:        Transmitted:"]
        counts = f"{state.received.packets:>15} {state.sent.packets:>19}"
        lines += [f"           IP              {address.ip!s:15} {counts}" for address in port.addresses[:1]]
    return lines or ["No Virtual LANs configured."]
