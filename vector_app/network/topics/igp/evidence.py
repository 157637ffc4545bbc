from collections.abc import Iterator

from vector_app.network.blueprint.elements import Device, Interface, Purpose
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.isis import Isis
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port
from vector_app.network.ios.config.rip import Rip
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.topics.composer.evidence import Finding, Solved, find_line, finds, found
from vector_app.network.topics.igp.scopes import applying, names_a_subnet, narrowest
from vector_app.network.topics.igp.wording import phrase


def running_configs(solved: Solved) -> dict[Device, Config]:
    """Each router's typed config once the lab is solved."""
    network, lab = solved.network, solved.lab
    key = (running_configs, solved)
    if key not in network.derived:
        devices = Rehearsal(lab.topology, lab.configs, lab.solution).devices
        routers = [router for router in network.routers if router.name in devices]
        network.derived[key] = {router: devices[router.name].running for router in routers}
    configs: dict[Device, Config] = network.derived[key]
    return configs


def decided_by(statement: Statement, solved: Solved) -> Iterator[tuple[Interface, Config]]:
    """The routers' interfaces that it covers, unless something narrower was stated for them."""
    network = solved.network
    for router, config in running_configs(solved).items():
        for port in network.interfaces(router):
            statements = applying(network, statement.key, port)
            if statement in statements and port.name in config.interfaces:
                winner = narrowest(statements)
                if winner and winner.scope.rank == statement.scope.rank:
                    yield port, config


def line_or_default(statement: Statement, solved: Solved, default: object, process: str) -> Finding:
    """A running config leaves out a value that is the default. `process` is a pattern for the protocol's heading."""
    finding, words = find_line(statement, solved), statement.setting.words
    if finding.is_kept or statement.typed != default or not solved.matching(process):
        return finding
    assert isinstance(words.line, str)
    others = solved.matching(words.line.replace("{value}", r"\S.*"), words.under)
    narrower = [
        other.scope for other in solved.network.stated(statement.key) if other.scope.rank > statement.scope.rank
    ]
    for line in others:
        if solved.is_in(statement.scope, line) and not any(solved.is_in(scope, line) for scope in narrower):
            return finding
    return Finding(True, phrase("is_default", what=statement))


def _protocols_on(port: Interface, config: Config) -> list[str]:
    interface, names = config.interfaces[port.name], []
    for name, process in (
        ("OSPF", config[Ospf].process),
        ("RIP", config[Rip].process),
        ("IS-IS", config[Isis].process),
    ):
        if process and process.runs_on(interface):
            names.append(name)
    if interface[Ospfv3Port].area is not None:
        names.append("OSPFv3")
    return names


def _is_passive(port: Interface, config: Config) -> bool:
    processes = (config[Ospf].process, config[Ospfv3].process, config[Rip].process, config[Isis].process)
    return any(process and port.name in process.passive for process in processes)


@finds("igp.passive")
def passive(statement: Statement, solved: Solved) -> Finding:
    places = []
    for port, config in decided_by(statement, solved):
        is_meant = names_a_subnet(statement.scope) or port.subnet.purpose is Purpose.LAN
        if is_meant and _is_passive(port, config):
            places.append(f"{port.device}: passive-interface {port.name}")
    if statement.typed:
        return found(places, phrase("no_passive"))
    return Finding(not places, places[0] if places else phrase("none_passive"))


@finds("igp.advertised", "igp.loopbacks")
def advertised(statement: Statement, solved: Solved) -> Finding:
    purposes = (Purpose.LOOPBACK,) if statement.key == "igp.loopbacks" else (Purpose.LAN, Purpose.LOOPBACK)
    places, missing = [], []
    for port, config in decided_by(statement, solved):
        if port.subnet.purpose not in purposes and not (statement.typed and names_a_subnet(statement.scope)):
            continue
        if protocols := _protocols_on(port, config):
            places.append(phrase("advertised", port=port, protocol=protocols[0]))
        else:
            missing.append(port)
    nowhere = phrase("not_advertised", what=statement)
    if statement.typed:
        return found(places, nowhere)
    return Finding(bool(missing) and not places, places[0] if places else nowhere)
