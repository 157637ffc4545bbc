from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.bgp import DEFAULT_PREFERENCE, Bgp
from vector_app.network.ios.live.bgp import BgpPath, LiveBgp
from vector_app.network.lab.checks.bgp import BgpPeering, BgpRoute, BgpRunning, BgpSession


@look.register
def running(check: BgpRunning, network: Network) -> Seen:
    node = network.nodes[check.device]
    if not (process := node.running[Bgp].process) or not (router_id := node.live(LiveBgp).router_id()):
        return Seen(False, f"{check.device} is not running BGP")
    as_asked = process.as_number == check.as_number and check.router_id in (None, router_id)
    return Seen(as_asked, f"{check.device} is in AS {process.as_number}, with the router ID {router_id}")


@look.register
def session(check: BgpSession, network: Network) -> Seen:
    node = network.nodes[check.device]
    process = node.running[Bgp].process
    everyone = network.remembered(node.live(LiveBgp).peers) if process else []
    peers = [
        peer
        for peer in everyone
        if (peer.address == check.address if check.address else network.owner(peer.address) == check.neighbor)
    ]
    if not peers:
        return Seen(not check.present, f"{check.device} has no BGP neighbour {check.address or check.neighbor}")
    best = max(peers, key=lambda peer: peer.is_up)
    for other in everyone if check.only_internal else []:
        if other is not best and other.is_up and process and other.remote_as == process.as_number:
            return Seen(False, f"{check.device} has an iBGP session with {other.address}")
    is_up = best.is_up and network.owner(best.address) == check.neighbor
    return Seen(
        is_up == check.present, f"{check.device}'s session with {best.address} (AS {best.remote_as}) is {best.state}"
    )


@look.register
def peering(check: BgpPeering, network: Network) -> Seen:
    config = network.nodes[check.device].running
    process = config[Bgp].process
    neighbor = process.neighbors.get(check.address) if process else None
    if not neighbor:
        return Seen(False, f"{check.device} has no BGP neighbour {check.address}")
    source = config.interfaces[neighbor.update_source].address if neighbor.update_source else None
    pairs = [
        (check.remote_as, neighbor.remote_as),
        (check.source, source.ip if source else None),
        (check.password, neighbor.password),
        (check.next_hop_self, "next-hop-self" in neighbor.flags),
        (check.client, "route-reflector-client" in neighbor.flags),
    ]
    settings = []
    for line in (*neighbor.session_lines(), *neighbor.family_lines()):
        if not line.startswith("password "):
            settings.append(line)
    if neighbor.password:
        settings.append("another password" if check.password not in (None, neighbor.password) else "a password")
    as_asked = neighbor.is_enabled and all(wanted in (None, actual) for wanted, actual in pairs)
    return Seen(as_asked, f"{check.device}'s neighbour {check.address} has {', '.join(settings)}")


@look.register
def route(check: BgpRoute, network: Network) -> Seen:
    node = network.nodes[check.device]
    paths = network.remembered(node.live(LiveBgp).paths, check.prefix) if node.running[Bgp].process else []
    if not paths:
        return Seen(not check.present, f"{check.device} has no BGP path to {check.prefix}")
    senders = [(path, str(network.owner(path.peer) or path.peer) if path.peer else check.device) for path in paths]
    as_asked = any(check.learned_from in (None, sender) and _fits(check, path) for path, sender in senders)
    found = "; ".join(_describe(path, sender) for path, sender in senders)
    return Seen(as_asked == check.present, f"{check.device} has {check.prefix} {found}")


def _fits(check: BgpRoute, path: BgpPath) -> bool:
    preference = DEFAULT_PREFERENCE if path.local_preference is None else path.local_preference
    return (
        path.is_reachable
        and check.best in (None, path.is_best)
        and check.local_preference in (None, preference)
        and check.med in (None, path.metric)
        and (check.as_path is None or list(map(str, check.as_path)) == path.as_path.split())
    )


def _describe(path: BgpPath, sender: str) -> str:
    details = [
        path.as_path and f"AS path {path.as_path}",
        path.local_preference is not None and f"local preference {path.local_preference}",
        path.metric and f"MED {path.metric}",
        not path.is_reachable and f"no route to the next hop {path.next_hop}",
        "best" if path.is_best else "not best",
    ]
    return f"{f'from {sender}' if path.peer else 'of its own'} ({', '.join(each for each in details if each)})"
