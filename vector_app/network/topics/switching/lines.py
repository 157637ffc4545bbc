"""Config lines that several switching topics type, and ways to type them on many ports."""

from collections.abc import Iterable, Sequence

from vector_app.network.blueprint.elements import Device, Interface, Port
from vector_app.network.lab import ports
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import by_device, on_interface, under

ENCAPSULATION = "switchport trunk encapsulation dot1q"
ACCESS_MODE = "switchport mode access"
NONEGOTIATE = "switchport nonegotiate"
RANGE_FROM = 3


def create_vlan(vlan: int, name: str) -> list[str]:
    return under(f"vlan {vlan}", f"name {name}") if name else [f"vlan {vlan}"]


def access_lines(vlan: int) -> list[str]:
    return [ACCESS_MODE, f"switchport access vlan {vlan}"]


def native_line(vlan: int) -> str:
    return f"switchport trunk native vlan {vlan}"


def allowed_line(vlans: Iterable[int]) -> str:
    return f"switchport trunk allowed vlan {','.join(map(str, vlans)) or 'none'}"


def has_line(port: Port | Interface, line: str) -> Configured:
    return Configured(device=port.device.name, under=f"interface {port.name}", line=line)


def lacks_line(port: Port | Interface, start: str) -> Configured:
    return Configured(device=port.device.name, under=f"interface {port.name}", line=start, starts=True, present=False)


def runs(places: Iterable[Port]) -> list[list[Port]]:
    """The ports in order, split wherever the next is not the one after the last."""
    found: list[list[Port]] = []
    for port in sorted(places, key=lambda port: (port.device.number, ports.sort_key(port.name))):
        if found and _follows(found[-1][-1], port):
            found[-1].append(port)
        else:
            found.append([port])
    return found


def spans(places: Iterable[Port]) -> list[str]:
    """For people: `SW1 Fa0/3 to Fa0/24`."""
    named: list[str] = []
    for run in runs(places):
        named += [f"{run[0]} to {ports.short(run[-1].name)}"] if len(run) >= RANGE_FROM else map(str, run)
    return named


def on_run(run: Sequence[Port], *lines: str) -> list[str]:
    if len(run) == 1:
        return on_interface(run[0], *lines)
    return under(f"interface range {run[0].name} - {run[-1].name.rpartition('/')[2]}", *lines)


def on_ports(lines: Iterable[tuple[Port, Sequence[str]]]) -> list[Step]:
    """A step for each switch. A long run of ports that take the same lines is typed as a range."""
    alike: dict[tuple[str, ...], list[Port]] = {}
    for port, own in lines:
        if own:
            alike.setdefault(tuple(own), []).append(port)
    blocks: list[tuple[Port, list[str]]] = []
    for own, places in alike.items():
        for run in runs(places):
            parts = [run] if len(run) > RANGE_FROM + 1 else [[port] for port in run]
            blocks += [(part[0], on_run(part, *own)) for part in parts]
    blocks.sort(key=lambda block: ports.sort_key(block[0].name))
    typed: list[tuple[Device, list[str]]] = [(port.device, block) for port, block in blocks]
    return by_device(typed)


def _follows(last: Port, port: Port) -> bool:
    slot, slash, number = last.name.rpartition("/")
    return bool(slash) and port == Port(last.device, f"{slot}/{int(number) + 1}")
