from collections.abc import Iterator
from itertools import groupby

from vector_app.network.ios.config.isis import Isis, IsisPort
from vector_app.network.ios.console import Console
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.isis import IsisNeighbour, LiveIsis
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.routing import PROTOCOL_SUMMARIES
from vector_app.network.lab import ports

explain({"clns": "CLNS network information"})


def _tag(console: Console) -> list[str]:
    process = console.config[Isis].process
    return ["", f"Tag {process.tag}:"] if process and process.tag else [""]


def _heard(console: Console) -> Iterator[tuple[str, str, int, IsisNeighbour]]:
    """Each neighbour, after its name, its type and its hold time."""
    live = console.device.live(LiveIsis)
    names = live.hostnames()
    for each in live.neighbours():
        port = console.config.interfaces[each.interface][IsisPort]
        levels = "".join(f"L{level}" for level in sorted(each.levels))
        hold = int(each.expires_in * port.hello * port.multiplier)
        yield names.get(each.system_id, each.system_id)[:14], levels, hold, each


@USER.command("show isis neighbors")
def neighbours(console: Console) -> list[str]:
    """IS-IS neighbors."""
    if not console.config[Isis].process:
        return []
    names = console.device.live(LiveIsis).hostnames()
    lines = [*_tag(console), "System Id       Type Interface     IP Address      State Holdtime Circuit Id"]
    for name, levels, hold, each in _heard(console):
        elected, _, number = each.lan_id.rpartition(".")
        circuit = f"{names.get(elected, elected)}.{number.upper()}" if elected else "00"
        lines.append(
            f"{name:15} {levels:4} {ports.short(each.interface):13} {each.address or '0.0.0.0'!s:15} "
            f"{'UP' if each.is_up else 'INIT':5} {hold:<8} {circuit}"
        )
    return lines


@USER.command("show clns neighbors")
def clns_neighbours(console: Console) -> list[str]:
    """CLNS neighbor adjacencies."""
    if not console.config[Isis].process:
        return []
    return [
        *_tag(console),
        "System Id       Interface     SNPA                State  Holdtime  Type Protocol",
        *(
            f"{name:15} {ports.short(each.interface):13} {each.mac:19} {'Up' if each.is_up else 'Init':6} "
            f"{hold:<9} {levels:4} IS-IS"
            for name, levels, hold, each in _heard(console)
        ),
    ]


@USER.command("show isis database [level={level-1|level-2|l1|l2}]")
def database(console: Console, level: str = "") -> list[str]:
    """IS-IS link state database."""
    live = console.device.live(LiveIsis)
    names, own = live.hostnames(), live.system_id()
    lines = _tag(console)
    for number, lsps in groupby(live.database(), key=lambda lsp: lsp.level):
        if level[-1:] in ("", str(number)):
            lines += [f"IS-IS Level-{number} Link State Database:"]
            lines += ["LSPID                 LSP Seq Num  LSP Checksum  LSP Holdtime      ATT/P/OL"]
            for lsp in lsps:
                name = f"{names.get(lsp.system_id, lsp.system_id)[:14]}.{lsp.fragment.upper()}"
                lines.append(
                    f"{name:20}{'*' if lsp.system_id == own else ' '} 0x{lsp.sequence:08X}   0x{lsp.checksum:04X}"
                    f"        {lsp.lifetime:<17} {lsp.flags}"
                )
    return lines


@USER.command("show isis hostname")
def hostnames(console: Console) -> list[str]:
    """IS-IS dynamic hostname mapping."""
    live = console.device.live(LiveIsis)
    names = live.hostnames()
    levels = {lsp.system_id: lsp.level for lsp in live.database() if lsp.system_id in names}
    return [
        "Level  System ID      Dynamic Hostname",
        *(
            f"{'     *' if system == live.system_id() else f' {level}':6} {system} {names[system]}"
            for system, level in levels.items()
        ),
    ]


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (process := console.config[Isis].process):
        return
    enabled = list(filter(process.runs_on, console.config.in_order()))
    yield f'Routing Protocol is "{f"isis {process.tag}".rstrip()}"'
    yield "  Routing for Networks:"
    yield from (f"    {each.name}" for each in enabled if not process.is_passive(each))
    if passive := list(filter(process.is_passive, enabled)):
        yield "  Passive Interface(s):"
        yield from (f"    {each.name}" for each in passive)
    yield "  Distance: (default is 115)"
    yield ""


PROTOCOL_SUMMARIES.append(_protocol_summary)
