"""bgpd's JSON, as the console's own types."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network
from typing import Any

from vector_app.network.ios.live.bgp import BgpPath, BgpPeer

MESSAGES = {
    "Opens": "opens",
    "Notifications": "notifications",
    "Updates": "updates",
    "Keepalives": "keepalives",
    "Route Refresh": "routeRefresh",
}
ORIGINS = {"i": "IGP", "e": "EGP", "?": "incomplete"}
NOWHERE = IPv4Address(0)


def peer(address: IPv4Address, found: dict[str, Any], state: str) -> BgpPeer:
    counts, family = found["messageStats"], found.get("addressFamilyInfo", {}).get("ipv4Unicast", {})
    is_up = state == "Established"
    milliseconds = found.get("bgpTimerUpMsec" if is_up else "lastResetTimerMsecs", 0)
    return BgpPeer(
        address=address,
        remote_as=found["remoteAs"],
        state=state,
        router_id=IPv4Address(found["remoteRouterId"]) if is_up else NOWHERE,
        seconds=milliseconds // 1000 if found["connectionsEstablished"] else None,
        messages={kind: (counts[f"{key}Sent"], counts[f"{key}Recv"]) for kind, key in MESSAGES.items()},
        prefixes_received=family.get("acceptedPrefixCounter", 0),
        established=found["connectionsEstablished"],
        dropped=found["connectionsDropped"],
        local=(IPv4Address(found["hostLocal"]), found["portLocal"]) if is_up else None,
        remote_port=found["portForeign"] if is_up else None,
    )


def paths(prefix: IPv4Network, detail: dict[str, Any]) -> Iterator[BgpPath]:
    """A `network` line with no route behind it is in bgpd's table, as invalid. It is not in IOS's."""
    for path in detail.get("paths", []):
        source, hop = path["peer"], path["nexthops"][0]
        is_own = source["peerId"] == str(NOWHERE)
        if path.get("valid") or not is_own:
            yield BgpPath(
                prefix=prefix,
                next_hop=IPv4Address(hop["ip"]),
                as_path=path["aspath"]["string"].replace("Local", ""),
                origin=path["origin"],
                weight=path.get("weight", 0),
                metric=path.get("metric"),
                local_preference=path.get("locPrf"),
                peer=None if is_own else IPv4Address(source["peerId"]),
                peer_id=IPv4Address(source["routerId"]),
                is_internal=source.get("type") == "internal",
                is_reachable=bool(path.get("valid")),
                is_best=bool(path.get("bestpath", {}).get("overall")),
                is_multipath=bool(path.get("multipath")),
                is_suppressed=bool(path.get("suppressed")),
                originator=IPv4Address(path["originatorId"]) if "originatorId" in path else None,
                clusters=tuple(path.get("clusterList", {}).get("list", ())),
            )


def as_received(prefix: IPv4Network, route: dict[str, Any], sender: IPv4Address, is_internal: bool) -> BgpPath:
    return BgpPath(
        prefix=prefix,
        next_hop=IPv4Address(route["nextHop"]),
        as_path=route["path"],
        origin=route.get("origin") or ORIGINS[route["bgpOriginCode"]],
        metric=route.get("metric"),
        local_preference=route.get("locPrf"),
        peer=sender,
        is_internal=is_internal,
    )
