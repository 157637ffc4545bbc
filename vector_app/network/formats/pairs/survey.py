"""What a solved network is seen to do, as checks that it passes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from ipaddress import IPv4Address, IPv6Address
from itertools import combinations, permutations
from typing import TypeVar

from vector_app.network.emulator.network import Network
from vector_app.network.formats.importing.unstated import reveal
from vector_app.network.formats.pairs import survey_routing, survey_switching
from vector_app.network.formats.pairs.pair import Pair
from vector_app.network.grading.observation import observe
from vector_app.network.ios.config.dhcp import Dhcp, is_client
from vector_app.network.ios.config.login import Enable as EnablePasswords
from vector_app.network.ios.config.login import Encryption, Line, Lines, Users
from vector_app.network.ios.config.login import Login as Asks
from vector_app.network.ios.config.nat import Nat
from vector_app.network.ios.config.ssh import Ssh
from vector_app.network.ios.config.system import Banners
from vector_app.network.ios.live.dhcp import LiveDhcpClient
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.traffic import ConnectionFailed, LiveTraffic
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.dhcp import Leased
from vector_app.network.lab.checks.discovery import Discovered
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.login import Enable, Login, PasswordsHidden
from vector_app.network.lab.checks.nat import Published, Translated
from vector_app.network.lab.checks.ssh import SshKey, SshLogin
from vector_app.network.lab.checks.switching import Broadcast
from vector_app.network.lab.checks.system import Banner
from vector_app.network.lab.checks.traffic import Connect, Ping, Target
from vector_app.network.lab.topology import DeviceKind

Item = TypeVar("Item")

MOST_PROBES = 48
"""Of each kind. Every one is sent again after each stage, and one that gets no answer takes half a second."""
TELNET, SSH = 23, 22
HOUR = 3600


def survey(pair: Pair) -> list[Check]:
    configs = {name: config.lines(explicit=True) for name, config in pair.solved.items()}
    with Network(pair.start.topology, configs) as network:
        network.settle()
        if network.missing:
            raise network.missing
        found = [*survey_switching.checks(network), *survey_routing.checks(network)]
        found += [*_addresses(network), *_leases(network), *_translations(network), *_logins(network, pair.passwords)]
        probes = [*_pings(network), *_connections(network), *_broadcasts(network), *_sightings(network)]
        seen = observe(network, [*found, *probes])
    passed = [check for check, each in zip(found, seen, strict=False) if each.passed]
    outcomes = zip(probes, seen[len(found) :], strict=True)
    return [*passed, *(probe if each.passed else _opposite(probe) for probe, each in outcomes)]


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """At most so many, taken evenly from first to last."""
    return list(items) if len(items) <= most else [items[index * len(items) // most] for index in range(most)]


def _opposite(probe: Check) -> Check:
    return probe.model_copy(update={"present" if isinstance(probe, Discovered) else "succeeds": False})


def _consoles(network: Network) -> list[str]:
    return [device.name for device in network.topology.devices if device.has_console]


def _hosts(network: Network) -> list[str]:
    return [device.name for device in network.topology.of_kind(DeviceKind.HOST)]


def _addresses(network: Network) -> Iterator[Address]:
    for name in _consoles(network):
        node = network.nodes[name]
        for port, state in node.live(LiveInterfaces).states().items():
            if state.is_up and not is_client(node.running.interfaces[port]):
                own = (each for each in state.addresses if each.version == 4 or not each.is_link_local)
                yield from (Address(device=name, interface=port, address=each) for each in own)


def _targets(network: Network) -> dict[str, list[Target]]:
    """What to aim at on each device that has an address. A leased one may differ next time, so a name stands for it."""
    targets: dict[str, list[Target]] = {}
    for each in _addresses(network):
        targets.setdefault(each.device, []).append(each.address.ip)
    for lease in _leases(network):
        targets.setdefault(lease.device, []).extend([lease.device] if lease.device in _hosts(network) else [])
    return targets


def _pings(network: Network) -> list[Ping]:
    """Between hosts first, since that is what a network is for."""
    targets, hosts = _targets(network), set(_hosts(network))
    has_ipv6 = {name for name, own in targets.items() if any(isinstance(each, IPv6Address) for each in own)}
    ranks: list[list[Ping]] = [[], [], []]
    for source, far in permutations(targets, 2):
        aims = (each for each in targets[far] if source in has_ipv6 or not isinstance(each, IPv6Address))
        ranks[2 - len({source, far} & hosts)] += [Ping(device=source, to=each) for each in aims]
    pings: list[Ping] = []
    for rank in ranks:
        pings += spread(rank, max(MOST_PROBES - len(pings), MOST_PROBES // 4))
    return pings


def _services(network: Network, ports_of: Callable[[str], Iterable[int]]) -> list[Connect]:
    targets = _targets(network)
    sources = [name for name in targets if name in _hosts(network)]
    found = [
        Connect(device=source, to=targets[far][0], port=port)
        for source in (sources if len(sources) > 1 else targets)
        for far in targets
        if far != source and targets[far]
        for port in ports_of(far)
    ]
    return spread(found, MOST_PROBES)


def _connections(network: Network) -> list[Connect]:
    def ports_of(name: str) -> list[int]:
        device, config = network.topology.device(name), network.nodes[name].running
        is_managed = any(line.password or line.login is Asks.LOCAL for line in config[Lines].vtys)
        return [TELNET, SSH] if is_managed else device.services

    return _services(network, ports_of)


def _broadcasts(network: Network) -> list[Broadcast]:
    if not network.topology.of_kind(DeviceKind.SWITCH):
        return []
    return spread([Broadcast(device=one, to=other) for one, other in combinations(_hosts(network), 2)], MOST_PROBES)


def _sightings(network: Network) -> Iterator[Discovered]:
    topology = network.topology
    cabled = ((near.device, far.device) for link in topology.links for near, far in (link.ends, link.ends[::-1]))
    for near, far in dict.fromkeys(cabled):
        if topology.device(near).runs_ios and topology.device(far).runs_ios:
            yield from (Discovered(device=near, neighbor=far, protocol=protocol) for protocol in ("cdp", "lldp"))


def _leases(network: Network) -> Iterator[Leased]:
    servers = [network.nodes[name].running[Dhcp] for name in _consoles(network)]
    for name in _consoles(network):
        node = network.nodes[name]
        if not any(map(is_client, node.running.interfaces.values())):
            continue
        for port, lease in node.live(LiveDhcpClient).leases().items():
            subnet, hours = lease.address.network, (lease.seconds or 0) / HOUR
            reserved = [high for each in servers for low, high in each.excluded if low in subnet and low <= subnet[1]]
            yield Leased(
                device=name,
                interface=port,
                network=subnet,
                above=max(reserved, default=None),
                gateway=lease.gateway,
                dns_server=next(iter(lease.dns_servers), None),
                domain=lease.domain or None,
                hours=int(hours) if hours.is_integer() and hours not in (0, 24) else None,
            )


def _translations(network: Network) -> Iterator[Check]:
    tables = {name: network.nodes[name].running[Nat] for name in _consoles(network)}
    if not any(nat.static or nat.dynamic for nat in tables.values()):
        return
    pools = [pool for nat in tables.values() for pool in nat.pools.values()]
    for probe in _services(network, lambda name: network.topology.device(name).services[:1]):
        if isinstance(probe.to, IPv4Address) and (seen := _seen_as(network, probe.device, probe.to, probe.port)):
            first, last = next(((pool.first, pool.last) for pool in pools if seen in pool), (seen, None))
            yield Translated(device=probe.device, to=probe.to, port=probe.port, seen_as=first, up_to=last)
    for name, nat in tables.items():
        for mapping in nat.static:
            public, server = mapping.public, network.owner(mapping.local)
            if isinstance(public, str):
                own = network.nodes[name].running.interfaces.get(public)
                public = own.address.ip if own and own.address else public
            if server and isinstance(public, IPv4Address):
                for port in [mapping.public_port] if mapping.protocol else network.topology.device(server).services[:1]:
                    callers = (each for each in _hosts(network) if each != server)
                    yield from (Published(device=each, to=public, port=port, server=server) for each in callers)


def _seen_as(network: Network, device: str, target: IPv4Address, port: int) -> IPv4Address | None:
    """The address that a connection arrives from, if it is not the sender's own."""
    try:
        connection = network.nodes[device].live(LiveTraffic).connect(target, port)
    except ConnectionFailed:
        return None
    connection.close()
    seen = connection.client_address
    return seen if isinstance(seen, IPv4Address) and network.owner(seen) != device else None


def _logins(network: Network, passwords: tuple[str, ...]) -> Iterator[Check]:
    targets = _targets(network)
    for name in (device.name for device in network.topology.devices if device.runs_ios):
        config = network.nodes[name].running
        texts = (" ".join(text.split()) for kind in ("motd", "login") for text in config[Banners].shown(kind))
        yield from (Banner(device=name, text=text) for text in texts if text)
        if config[Encryption].enabled:
            yield PasswordsHidden(device=name)
        if key := config[Ssh].key:
            yield SshKey(device=name, bits=key.modulus)
        if secret := reveal(config[EnablePasswords].secret or config[EnablePasswords].password, passwords):
            yield Enable(device=name, password=secret)
        users = {
            user: word for user, each in config[Users].by_name.items() if (word := reveal(each.password, passwords))
        }
        address = next((each for each in targets.get(name, []) if isinstance(each, IPv4Address)), None)
        callers = sorted((each for each in targets if each != name), key=lambda each: each not in _hosts(network))
        ways: list[tuple[Line, str, IPv4Address | None]] = [(config[Lines].console, name, None)]
        ways += [(config[Lines].vtys[0], caller, address) for caller in callers[:3] if address]
        for line, device, to in ways:
            accounts: dict[str | None, str | None] = {None: reveal(line.password, passwords)}
            for user, word in (users if line.login is Asks.LOCAL else accounts).items():
                if word:
                    yield Login(device=device, to=to, username=user, password=word)
                if word and user and to and key:
                    is_admin = config[Users].by_name[user].privilege > 1
                    yield SshLogin(device=device, to=to, username=user, password=word, privileged=is_admin)
