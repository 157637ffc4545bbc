"""The commands that OSPF and OSPFv3 have in common."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

from vector_app.network.ios.commands.kept import keep
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.passive import has_passive_interfaces
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ospf_versions import (
    DEFAULT_HELLO,
    DEFAULT_PRIORITY,
    DEFAULT_REFERENCE_MBPS,
    HIGHEST_COST,
    AnyOspfPort,
    AnyOspfProcess,
    NetworkType,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotRunning, Rejected
from vector_app.network.ios.live.ospf_versions import AnyLiveOspf
from vector_app.network.ios.modes import INTERFACE, Mode

AREA = "{<area_id:0-4294967295>|<area_id:ipv4>}"
PROCESS = "<process_id:1-65535>"


def process_commands(mode: Mode, name: str, start: str, live: type[AnyLiveOspf]) -> None:
    """`name` is the version as messages call it, and `start` is `ip ospf` or `ipv6 ospf`."""
    keep(mode, lambda console: [console.subject(AnyOspfProcess).kept], "[no] log-adjacency-changes [detail]")
    has_passive_interfaces(mode, lambda console: console.subject(AnyOspfProcess).passive)

    @mode.command("router-id <id:ipv4>", "no router-id [<old:ipv4>]")
    def router_id(console: Console, id: IPv4Address | None = None) -> None:
        """Router ID for this OSPF process."""
        if id and id.is_unspecified:
            raise Rejected(f"% {name}: {id} is not a valid router-id")
        console.subject(AnyOspfProcess).router_id = id
        with suppress(NotRunning):
            console.device.commit()
            if id and console.device.live(live).router_id() != id:
                console.say(f'% {name}: Reload or use "clear {start} process" command, for this to take effect')

    @mode.command(
        "auto-cost reference-bandwidth <megabits:1-4294967>", "no auto-cost [reference-bandwidth [<old:1-4294967>]]"
    )
    def auto_cost(console: Console, megabits: int = DEFAULT_REFERENCE_MBPS) -> None:
        """Calculate OSPF interface cost according to bandwidth."""
        console.subject(AnyOspfProcess).reference_mbps = megabits


def interface_commands(start: str, held: Callable[[Interface], AnyOspfPort]) -> None:
    """`held` finds this version's settings on an interface."""
    not_emulated("non-broadcast OSPF", {INTERFACE: f"{start} network {{non-broadcast|point-to-multipoint}}"})

    @INTERFACE.command(f"no {start} {PROCESS} area [{AREA}]")
    def no_area(console: Console, process_id: int) -> None:
        """Take this interface out of the process."""
        for port in map(held, console.interfaces):
            if port.process == process_id:
                port.leave()

    @INTERFACE.command(f"{start} cost <value:1-{HIGHEST_COST}>", f"no {start} cost [<old:1-{HIGHEST_COST}>]")
    def cost(console: Console, value: int | None = None) -> None:
        """Interface cost."""
        for port in map(held, console.interfaces):
            port.cost = value

    @INTERFACE.command(f"{start} priority <value:0-255>", f"no {start} priority [<old:0-255>]")
    def priority(console: Console, value: int = DEFAULT_PRIORITY) -> None:
        """Router priority in the DR election."""
        for port in map(held, console.interfaces):
            port.priority = value

    @INTERFACE.command(f"{start} hello-interval <seconds:1-65535>", f"no {start} hello-interval [<old:1-65535>]")
    def hello_interval(console: Console, seconds: int = DEFAULT_HELLO) -> None:
        """Time between hello packets."""
        for port in map(held, console.interfaces):
            port.hello = seconds

    @INTERFACE.command(f"{start} dead-interval <seconds:1-65535>", f"no {start} dead-interval [<old:1-65535>]")
    def dead_interval(console: Console, seconds: int | None = None) -> None:
        """Interval after which a neighbor is declared dead."""
        for port in map(held, console.interfaces):
            port.typed_dead = seconds

    @INTERFACE.command(
        f"{start} network kind={{broadcast|point-to-point}}", f"no {start} network [broadcast|point-to-point]"
    )
    def network_type(console: Console, kind: str | None = None) -> None:
        """Network type."""
        for port in map(held, console.interfaces):
            port.network_type = NetworkType(kind) if kind else None
