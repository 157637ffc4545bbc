"""Small networks and composed labs for tests, and a keyboard to type at them."""

from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

from ntc_templates.parse import parse_output

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.emulator.network import Network
from vector_app.network.grading.grade import grade
from vector_app.network.ios.device import Device
from vector_app.network.ios.login import open_console
from vector_app.network.lab.topology import DeviceKind, Link, Topology
from vector_app.network.topics import compose

TWO_OFFICES = Path(__file__).parent / "labs" / "two-offices.yaml"
GATEWAY = TWO_OFFICES.with_name("gateway.yaml")
KINDS = {"R": "router", "SW": "switch", "HUB": "unmanaged-switch", "PC": "host"}
OFFICE_SWITCH = """
vlan 10
 name SALES
vlan 99
lldp run
interface range g0/0 - 1
 switchport mode trunk
 switchport trunk native vlan 99
 switchport trunk allowed vlan 10,99
 channel-group 1 mode active
interface g0/2
 description Front desk
 switchport mode access
 switchport access vlan 10
 switchport port-security mac-address sticky
 switchport port-security
"""


def blueprint(topics, *statements, routers=None, switches=None, hosts=None, kind=None, level=None, design=None):
    """`blueprint("ospf nat", state("ospf.process_id", 7), routers=3)`."""
    stated = [state("lab.topic", "taught", item=topic) for topic in topics.split()]
    for group, count in (("routers", routers), ("switches", switches), ("hosts", hosts)):
        if count is not None:
            stated.append(state("network.count", count, group=group))
    for key, value in (("lab.kind", kind), ("lab.level", level), ("network.design", design)):
        if value is not None:
            stated.append(state(key, value))
    return Blueprint(stated=[*stated, *statements])


def composed(topics, *statements, seed=0, **details):
    return compose(blueprint(topics, *statements, **details), seed).lab


def named(kind, *names):
    return [state("device.kind", kind, device=name) for name in names]


def offline_console(kind=DeviceKind.ROUTER):
    ports = ["eth0"] if kind is DeviceKind.HOST else [f"GigabitEthernet0/{number}" for number in range(4)]
    return open_console(Device("R1", kind, ports))


def type_lines(console, text):
    """The last line's output. No line may draw an error."""
    exchanges = [console.send(line) for line in dedent(text).strip("\n").split("\n")]
    assert not [str(exchange) for exchange in exchanges if exchange.error]
    return exchanges[-1].output


class Bench:
    def __init__(self, network, lab=None):
        self.network, self.lab = network, lab
        self._consoles = {}

    def console(self, device):
        if device not in self._consoles:
            self._consoles[device] = console = self.network.console(device)
            if self.network.nodes[device].definition.runs_ios and not console.is_asking:
                console.send("enable")
        return self._consoles[device]

    def configure(self, device, text):
        type_lines(self.console(device), f"configure terminal\n{dedent(text).strip()}\nend")

    def run(self, device, text):
        assert self.network.settle()
        return type_lines(self.console(device), text)

    def parsed(self, device, command):
        return parse_output(platform="cisco_ios", command=command, data=self.run(device, command))

    def pings(self, host, address):
        return " 0% packet loss" in self.run(host, f"ping -c 1 {address}")

    def solve(self, tasks=None):
        typist = self.network.typist()
        for task in self.lab.tasks if tasks is None else tasks:
            assert not [str(exchange) for step in task.steps for exchange in typist.type(step) if exchange.error]

    def grade(self):
        return grade(self.lab, self.network)

    def score(self):
        return self.grade().score


@contextmanager
def playing(lab):
    with Network(lab.topology, lab.configs) as network:
        assert not network.rejected
        yield Bench(network, lab)


@contextmanager
def wired(*links, **configs):
    """`wired("R1 Gi0/0 -- PC1 eth0", R1="...")`. A device's kind comes from its name."""
    names = dict.fromkeys(end.device for link in links for end in Link.model_validate(link).ends)
    devices = [{"name": name, "kind": KINDS[name.rstrip("0123456789")]} for name in names]
    topology = Topology(devices=devices, links=links)
    with Network(topology, {name: dedent(text).strip().split("\n") for name, text in configs.items()}) as network:
        assert not network.rejected
        yield Bench(network)


def gateway_with_a_hole():
    """Only a ping checks it, and that works with a wrong mask."""
    return "".join(line for line in GATEWAY.read_text().splitlines(keepends=True) if "type: address" not in line)
