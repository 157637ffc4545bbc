"""How a model names a port or an address that only code knows: `{{R1 to R2: address}}`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface

from vector_app.generation.mentions import addresses_in, interfaces_in
from vector_app.network.ios.offline import addressing
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab

Address = IPv4Interface | IPv6Interface

_BRACES = re.compile(r"\{\{([^{}]*)\}\}")
_REFERENCE = re.compile(r"\s*([\w-]+)(?:\s+(to|on)\s+([\w./-]+))?(?:\s+#([1-9][0-9]?))?\s*:\s*(\w+)\s*")

OF_AN_ADDRESS: dict[str, Callable[[Address], object]] = {
    "address": lambda address: address.ip,
    "cidr": lambda address: address,
    "network": lambda address: address.network.network_address,
    "prefix": lambda address: address.network,
    "mask": lambda address: address.netmask,
    "wildcard": lambda address: address.hostmask,
}
PARTS = ("port", "link", *OF_AN_ADDRESS, "free_address", "free_port")


@dataclass(frozen=True)
class Side:
    """One interface of one device."""

    device: str
    port: str


class References:
    """Of the network that the composer made. Unless `allow_literals`, its ports and addresses may not be spelt out."""

    def __init__(self, network: Lab, *, allow_literals: bool) -> None:
        self._topology, self._allow_literals = network.topology, allow_literals
        self._addresses: dict[Side, list[Address]] = {}
        for row in addressing(network):
            if row.address:
                self._addresses.setdefault(Side(row.device, row.interface), []).append(row.address)
        self._assigned = [address for addresses in self._addresses.values() for address in addresses]

    def resolve(self, text: str) -> str:
        spelt_out = _BRACES.sub(" ", text)
        if "{{" in spelt_out or "}}" in spelt_out:
            raise ValueError(f"the braces in {text!r} do not pair up")
        if not self._allow_literals and (guess := next(self._guesses(spelt_out), None)):
            raise ValueError(
                f"code assigns the network's ports and addresses, so write a reference in place of {guess}"
            )
        return _BRACES.sub(self._value, text)

    def _guesses(self, text: str) -> Iterator[str]:
        yield from (found.text for found in interfaces_in(text) if ports.is_physical(found.name))
        for ip, _ in addresses_in(text):
            if any(ip in address.network for address in self._assigned):
                yield str(ip)

    def _value(self, braces: re.Match[str]) -> str:
        reference = _REFERENCE.fullmatch(braces[1])
        if not reference or reference[5].removesuffix("6") not in PARTS:
            raise ValueError(f"{braces[0]} is not of the form {{{{A to B: PART}}}}, with a part of {', '.join(PARTS)}")
        device, relation, other, nth, part = reference.groups()
        names = [each.name for each in self._topology.devices]
        try:
            if device not in names:
                raise ValueError(f"the devices are {', '.join(names)}")
            if part == "free_port":
                return self._free_port(device, int(nth or 1))
            return self._part(self._side(device, relation, other, int(nth or 1)), part)
        except ValueError as error:
            raise ValueError(f"{braces[0]} names nothing: {error}") from error

    def _side(self, device: str, relation: str | None, other: str, nth: int) -> Side:
        peers = self._topology.peers(device)
        if relation == "on":
            return Side(device, ports.canonical(other))
        if relation is None and len(peers) != 1:
            raise ValueError(f"{device} has {len(peers)} cables, so say which device it faces")
        sides = self._facing(device, other) if relation else [Side(device, port) for port in peers]
        if len(sides) < nth:
            cabled = ", ".join(far.device for far in peers.values())
            raise ValueError(f"{device} has no such link or subnet with {other}. It is cabled to {cabled}")
        return sides[nth - 1]

    def _facing(self, device: str, other: str) -> list[Side]:
        theirs = {each.network for side, own in self._addresses.items() if side.device == other for each in own}
        sharing = [
            side
            for side, own in self._addresses.items()
            if side.device == device != other and any(address.network in theirs for address in own)
        ]
        cabled = [Side(device, port) for port, far in self._topology.peers(device).items() if far.device == other]
        return sharing or cabled

    def _part(self, side: Side, part: str) -> str:
        if part == "port":
            return side.port
        if part == "link":
            for link in self._topology.links:
                if any(Side(end.device, end.port) == side for end in link.ends):
                    return str(link)
            raise ValueError(f"{side.port} has no cable")
        version, part = 6 if part.endswith("6") else 4, part.removesuffix("6")
        address = next((each for each in self._addresses.get(side, []) if each.version == version), None)
        if address is None or part not in (*OF_AN_ADDRESS, "free_address"):
            raise ValueError(f"code gave {side.device} no IPv{version} {part} there")
        return self._free_address(address) if part == "free_address" else str(OF_AN_ADDRESS[part](address))

    def _free_address(self, address: Address) -> str:
        taken = {each.ip for each in self._assigned}
        for ip in address.network.hosts():
            if ip not in taken:
                return str(ip)
        raise ValueError("that subnet is full")

    def _free_port(self, device: str, nth: int) -> str:
        free = [port for port in self._topology.ports(device) if port not in self._topology.peers(device)]
        if len(free) < nth:
            raise ValueError(f"{device} has {len(free)} ports with no cable")
        return free[nth - 1]
