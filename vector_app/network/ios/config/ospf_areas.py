"""What an OSPF process says about each of its areas, and the keys that neighbours must share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.passwords import Password

AreaId = int | IPv4Address
"""As it was typed. `int(area)` is the same for `1` and `0.0.0.1`."""

SIMPLE_KEY_LENGTH = 8
MD5_KEY_LENGTH = 16


class Authentication(StrEnum):
    NONE = "null"
    SIMPLE = "simple"
    MD5 = "message-digest"

    @property
    def line(self) -> str:
        return "authentication" if self is Authentication.SIMPLE else f"authentication {self}"


@dataclass(frozen=True)
class Proof:
    """What a router puts in its packets to show that it belongs. Two neighbours' must be equal."""

    method: Authentication = Authentication.NONE
    key_id: int = 0
    key: str = ""


@dataclass
class Keys:
    """The authentication of an interface or a virtual link."""

    method: Authentication | None = None
    simple: Password | None = None
    digests: dict[int, Password] = field(default_factory=dict)

    def proof(self, of_area: Authentication | None) -> Proof:
        """Its own method wins over the area's, and the youngest MD5 key over older ones."""
        method = self.method or of_area or Authentication.NONE
        if method is Authentication.SIMPLE and self.simple:
            return Proof(method, key=(self.simple.clear or "")[:SIMPLE_KEY_LENGTH])
        if method is Authentication.MD5 and self.digests:
            key_id = next(reversed(self.digests))
            return Proof(method, key_id, (self.digests[key_id].clear or "")[:MD5_KEY_LENGTH])
        return Proof(method)

    def lines(self) -> Iterator[str]:
        if self.method:
            yield self.method.line
        if self.simple:
            yield f"authentication-key {self.simple}"
        yield from (f"message-digest-key {key_id} md5 {key}" for key_id, key in self.digests.items())


class AreaKind(StrEnum):
    NORMAL = "normal"
    STUB = "stub"
    NSSA = "nssa"


@dataclass(frozen=True)
class AreaRange:
    advertised: bool = True
    cost: int | None = None

    def __str__(self) -> str:
        return " not-advertise" if not self.advertised else "" if self.cost is None else f" cost {self.cost}"


@dataclass
class OspfArea:
    id: AreaId
    kind: AreaKind = AreaKind.NORMAL
    no_summary: bool = False
    originates_default: bool = False
    default_cost: int | None = None
    authentication: Authentication | None = None
    ranges: dict[IPv4Network, AreaRange] = field(default_factory=dict)
    virtual_links: dict[IPv4Address, Keys] = field(default_factory=dict)

    def lines(self) -> Iterator[str]:
        if self.authentication:
            yield self.authentication.line
        if self.kind is not AreaKind.NORMAL:
            yield (
                self.kind + " default-information-originate" * self.originates_default + " no-summary" * self.no_summary
            )
        if self.default_cost is not None:
            yield f"default-cost {self.default_cost}"
        for prefix, options in sorted(self.ranges.items()):
            yield f"range {prefix.network_address} {prefix.netmask}{options}"
        for peer, keys in sorted(self.virtual_links.items()):
            yield from [f"virtual-link {peer} {line}" for line in keys.lines()] or [f"virtual-link {peer}"]
