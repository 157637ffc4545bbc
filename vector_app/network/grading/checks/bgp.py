from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.bgp import DEFAULT_PREFERENCE, Bgp
from vector_app.network.ios.live.bgp import BgpPath, LiveBgp
from vector_app.network.lab.checks.bgp import BgpRoute, BgpRunning, BgpSession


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
    peers = [
        peer
        for peer in (network.remembered(node.live(LiveBgp).peers) if node.running[Bgp].process else ())
        if (peer.address == check.address if check.address else network.owner(peer.address) == check.neighbor)
    ]
    if not peers:
        return Seen(not check.present, f"{check.device} has no BGP neighbour {check.address or check.neighbor}")
    best = max(peers, key=lambda peer: peer.is_up)
    is_up = best.is_up and network.owner(best.address) == check.neighbor
    return Seen(
        is_up == check.present, f"{check.device}'s session with {best.address} (AS {best.remote_as}) is {best.state}"
    )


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
