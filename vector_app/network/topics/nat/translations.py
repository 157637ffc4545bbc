"""A router's translations, and the lines that make them."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, summarize_address_range

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.steps import under
from vector_app.network.topics.policy.settings import ListKind, kind_of_number

SOURCE = "ip nat inside source"


@dataclass(frozen=True)
class Mapping:
    outside: Interface
    local: IPv4Address
    public: IPv4Address
    host: Interface | None
    """None if no host of the lab has the local address."""
    protocol: str = "tcp"
    port: int | None = None
    public_port: int | None = None
    on_interface: bool = False
    statement: Statement | None = None

    @property
    def line(self) -> str:
        public = f"interface {self.outside.name}" if self.on_interface else self.public
        if self.port:
            return f"{SOURCE} static {self.protocol} {self.local} {self.port} {public} {self.public_port}"
        return f"{SOURCE} static {self.local} {public}"


@dataclass(frozen=True)
class Pool:
    name: str
    first: IPv4Address
    last: IPv4Address
    network: IPv4Network

    @property
    def size(self) -> int:
        return int(self.last) - int(self.first) + 1

    @property
    def line(self) -> str:
        return f"ip nat pool {self.name} {self.first} {self.last} netmask {self.network.netmask}"


@dataclass(frozen=True)
class Sharing:
    """One dynamic rule: the addresses that it translates, and what they become."""

    outside: Interface
    list_name: str
    blocks: tuple[IPv4Network, ...]
    pool: Pool | None = None
    overload: bool = True
    is_given: bool = False

    @property
    def key(self) -> str:
        if not self.pool:
            return "overload"
        return "pool-overload" if self.overload else "pool"

    @property
    def first(self) -> IPv4Address:
        return self.pool.first if self.pool else self.outside.ip

    @property
    def public_blocks(self) -> list[IPv4Network]:
        return list(summarize_address_range(self.first, self.pool.last if self.pool else self.first))

    @property
    def kind(self) -> ListKind:
        return kind_of_number(self.list_name) or ListKind.STANDARD

    @property
    def rule(self) -> str:
        target = f"pool {self.pool.name}" if self.pool else f"interface {self.outside.name}"
        return f"{SOURCE} list {self.list_name} {target}" + (" overload" if self.overload else "")

    @property
    def sources(self) -> list[str]:
        """As the list's entries spell them."""
        spelt = {0: "any", 32: "host {0}"}
        return [
            spelt.get(each.prefixlen, "{0} {1}").format(each.network_address, each.hostmask) for each in self.blocks
        ]

    def listing(self, sources: list[str]) -> list[str]:
        entries = [f"permit {each}" if self.kind is ListKind.STANDARD else f"permit ip {each} any" for each in sources]
        if self.list_name.isdigit():
            return [f"access-list {self.list_name} {entry}" for entry in entries]
        return under(f"ip access-list {self.kind} {self.list_name}", *entries)

    @property
    def lines(self) -> list[str]:
        return [*self.listing(self.sources), *([self.pool.line] if self.pool else []), self.rule]

    def covers_all(self, subnet: IPv4Network) -> bool:
        return any(subnet.subnet_of(block) for block in self.blocks)

    def covers(self, address: IPv4Address) -> bool:
        return any(address in block for block in self.blocks)
