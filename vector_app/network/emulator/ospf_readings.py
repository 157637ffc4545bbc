"""ospfd's JSON, as the console's types."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface
from typing import Any

from vector_app.network.emulator.names import ios_name
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.live.ospf import (
    Advertisement,
    BorderRouter,
    Elected,
    Lsa,
    NeighbourHistory,
    OspfInterface,
    RouterLink,
)

STATES = {"Backup": "BDR", "Point-To-Point": "P2P", "Waiting": "WAIT"}
LSA_TYPES = {
    "routerLinkStates": 1,
    "networkLinkStates": 2,
    "summaryLinkStates": 3,
    "asbrSummaryLinkStates": 4,
    "nssaExternalLinkStates": 7,
}
LSA_WORDS = {1: "router", 2: "network", 3: "summary", 4: "asbr-summary", 5: "external", 7: "nssa-external"}
MAX_AGE = 3600


def interface_name(link: str) -> str:
    return link.replace("VLINK", "OSPF_VL") if link.startswith("VLINK") else ios_name(link) or ""


def area_number(area: str) -> int:
    return int(IPv4Address(area.split()[0]))


def interface(port: Interface, address: IPv4Interface, link: dict[str, Any]) -> OspfInterface:
    state = STATES.get(link["state"], link["state"].upper())
    dr, bdr = (
        Elected(IPv4Address(link[f"{role}Id"]), IPv4Address(link[f"{role}Address"])) if f"{role}Id" in link else None
        for role in ("dr", "bdr")
    )
    return OspfInterface(
        name=port.name,
        address=address,
        area=area_number(link["area"]),
        cost=link["cost"],
        state="LOOP" if port.is_loopback and state != "P2P" else state,
        passive=link.get("timerPassiveIface", False),
        dr=dr,
        bdr=bdr,
    )


def history(neighbour: dict[str, Any]) -> NeighbourHistory:
    return NeighbourHistory(
        area=area_number(neighbour["areaId"]),
        state_changes=neighbour["stateChangeCounter"],
        dr=neighbour["routerDesignatedId"],
        bdr=neighbour["routerDesignatedBackupId"],
        options=neighbour["optionsCounter"],
        up_seconds=neighbour.get("lastPrgrsvChangeMsec", 0) // 1000,
    )


def database(printed: dict[str, Any]) -> list[Lsa]:
    found = [
        _lsa(area_number(area), kind, lsa)
        for area, tables in printed.get("areas", {}).items()
        for table, kind in LSA_TYPES.items()
        for lsa in tables.get(table, [])
    ]
    found += [_lsa(None, 5, lsa) for lsa in printed.get("asExternalLinkStates", [])]
    return [lsa for lsa in found if lsa.age < MAX_AGE]


def _lsa(area: int | None, kind: int, lsa: dict[str, Any]) -> Lsa:
    link_id = lsa.get("lsId") or lsa["linkStateId"]
    if kind == 3:
        prefix = lsa.get("summaryAddress") or f"{link_id}/{lsa['networkMask']}"
        link_id = str(IPv4Interface(prefix).network.network_address)
    return Lsa(
        area,
        kind,
        link_id,
        lsa.get("advertisedRouter") or lsa["advertisingRouter"],
        lsa["lsaAge"],
        int(lsa.get("sequenceNumber") or lsa["lsaSeqNumber"], 16),
        int(lsa["checksum"], 16),
        lsa.get("numOfRouterLinks"),
        lsa.get("tag", lsa.get("externalRouteTag", 0)),
    )


def advertisements(kind: int, printed: dict[str, Any]) -> list[Advertisement]:
    table: Any = next((value for key, value in printed.items() if key.endswith("LinkStates")), [])
    by_area = {None: table} if isinstance(table, list) else {area_number(a): each for a, each in table["areas"].items()}
    return [
        Advertisement(
            header=_lsa(area, kind, lsa),
            length=lsa["length"],
            is_abr=lsa.get("abr", False),
            is_asbr=lsa.get("asbr", False),
            links=[_link(link) for link in lsa.get("routerLinks", {}).values()],
            mask=lsa.get("networkMask", 0),
            # FRR 8 misspells this key.
            attached=list(lsa.get("attchedRouters") or lsa.get("attachedRouters") or ()),
            metric=lsa.get("tos0Metric", lsa.get("metric", 0)),
            metric_type=1 if lsa.get("metricType", "").startswith("E1") else 2,
            forward=lsa.get("forwardAddress") or lsa.get("nssaForwardAddress", "0.0.0.0"),
        )
        for area, lsas in by_area.items()
        for lsa in lsas
        if lsa["lsaAge"] < MAX_AGE
    ]


def _link(link: dict[str, Any]) -> RouterLink:
    link_id = link.get("designatedRouterAddress") or link.get("networkAddress") or link["neighborRouterId"]
    kind = next((word for word in ("Transit", "Stub", "Virtual") if word in link["linkType"]), "Router")
    return RouterLink(kind, link_id, link.get("networkMask") or link["routerInterfaceAddress"], link["tos0Metric"])


def border_routers(printed: str) -> Iterator[BorderRouter]:
    """Read from text, since the JSON holds only one area's route to each."""
    router = ""
    for found in re.finditer(r"(?:R +(\S+))? +(IA )?\[(\d+)\] area: ([\d.]+)(.*)((?:\s+via .*)+)", printed):
        router = found[1] or router
        for address, link in re.findall(r"via ([\d.]+), (\S+)", found[6]):
            roles = "/".join(re.findall(r"AS?BR", found[5]))
            yield BorderRouter(
                router, roles, area_number(found[4]), bool(found[2]), int(found[3]), address, interface_name(link)
            )
