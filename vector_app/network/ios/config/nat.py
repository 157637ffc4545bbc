"""Translation of inside source addresses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting


@dataclass(frozen=True)
class Pool:
    first: IPv4Address
    last: IPv4Address
    netmask: IPv4Address

    @property
    def size(self) -> int:
        return int(self.last) - int(self.first) + 1

    def __contains__(self, address: IPv4Address) -> bool:
        return self.first <= address <= self.last


@dataclass(frozen=True)
class StaticMapping:
    local: IPv4Address
    public: IPv4Address | str
    """The inside global address, or the interface that has it."""
    protocol: str = ""
    local_port: int = 0
    public_port: int = 0

    def __str__(self) -> str:
        public = f"interface {self.public}" if isinstance(self.public, str) else self.public
        parts = [self.protocol, self.local, self.local_port, public, self.public_port]
        return f"ip nat inside source static {' '.join(str(part) for part in parts if part)}"


@dataclass(frozen=True)
class DynamicMapping:
    access_list: str
    pool: str | None = None
    interface: str | None = None
    overload: bool = False

    @property
    def target(self) -> str:
        return f"pool {self.pool}" if self.pool else f"interface {self.interface}"

    def __str__(self) -> str:
        return f"ip nat inside source list {self.access_list} {self.target}{' overload' * self.overload}"


@dataclass
class Nat(Section):
    order = Place.ROUTES - 10
    pools: dict[str, Pool] = field(default_factory=dict)
    dynamic: dict[str, DynamicMapping] = field(default_factory=dict)
    """By the name of its access list."""
    static: list[StaticMapping] = field(default_factory=list)

    def mappings(self, config: Config) -> tuple[list[StaticMapping], list[DynamicMapping]]:
        """In the order in which they are tried. One that names an interface goes when the interface does."""
        static = [each for each in self.static if not isinstance(each.public, str) or each.public in config.interfaces]
        dynamic = [each for _, each in sorted(self.dynamic.items()) if each.pool or each.interface in config.interfaces]
        return sorted(static, key=lambda each: not each.protocol), dynamic

    def lines(self, config: Config) -> Iterator[str]:
        for name, pool in self.pools.items():
            yield f"ip nat pool {name} {pool.first} {pool.last} netmask {pool.netmask}"
        static, dynamic = self.mappings(config)
        yield from map(str, [*dynamic, *static])


@dataclass
class NatSide(Setting):
    order = 20
    side: str = ""

    def lines(self, interface: Interface) -> Iterator[str]:
        if self.side:
            yield f"ip nat {self.side}"


def on_side(config: Config, side: str) -> list[Interface]:
    return [interface for interface in config.in_order() if interface[NatSide].side == side]
