"""Checks of a policy over all the traffic, or all the routes, that it is about."""

from ipaddress import IPv4Address, IPv4Network
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from vector_app.network.lab import ports
from vector_app.network.lab.checks.base import Check
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName, TcpPort

ANYWHERE = IPv4Network("0.0.0.0/0")
INTERNET: Literal["internet"] = "internet"
LAST_PORT = 65535

End = list[IPv4Network] | Literal["internet"]
Port = Annotated[int, Field(ge=0, le=LAST_PORT)]
Way = Literal["in", "out"]


class Rule(Record):
    """Some traffic, and whether it may pass. The first rule that matches decides, and what matches none may pass."""

    permits: bool
    source: End = [ANYWHERE]
    target: End = [ANYWHERE]
    protocol: Literal["ip", "icmp", "tcp", "udp"] | Annotated[int, Field(ge=0, le=255)] = "ip"
    first: Port = Field(0, description="The first destination port, or ICMP type.")
    last: Port = LAST_PORT
    established: bool = False


class Place(Record):
    device: DeviceName
    interface: ports.PortName
    direction: Way = "in"

    def __str__(self) -> str:
        return f"{self.device} {ports.short(self.interface)} {self.direction}"


class Lan(Record):
    prefix: IPv4Network
    gateways: list[DeviceName] = Field(description="The routers to which its hosts may send.")


class Disguise(Record):
    """What some inside addresses look like on an uplink."""

    inside: IPv4Network
    public: IPv4Address
    port: TcpPort | None = None
    public_port: TcpPort | None = None
    is_static: bool = False


def _told(end: End) -> str:
    if end == INTERNET:
        return "the Internet"
    return ", ".join("anywhere" if block == ANYWHERE else str(block).removesuffix("/32") for block in end)


def _subject(rules: list[Rule]) -> str:
    for rule in rules:
        if not rule.permits:
            return f" from {_told(rule.source)} to {_told(rule.target)}"
    return ""


class TrafficPolicy(Check):
    """Access lists stop all the traffic that some rules deny, and no other, along the paths that it really takes."""

    background = frozenset(
        {"example", "example_places", "exempt", "other_lists", "other_rules", "lans", "uplinks", "beyond", "disguises"}
    )

    type: Literal["acl-policy"] = "acl-policy"
    name: str | None = Field(None, description="The list that must do the stopping. Without it, any may.")
    rules: list[Rule] = Field([], description="Without any, the example is the policy.")
    example: list[str] = Field(
        description="The entries of one right answer. Where even it departs from the rules, either way will do."
    )
    example_places: list[Place]
    exempt: list[Rule] = Field([], description="Traffic that may go either way, such as that of routing protocols.")
    other_lists: list[str] = Field([], description="Lists that other checks judge. They count for nothing here.")
    other_rules: list[Rule] = Field([], description="Their policy. What it denies need not pass.")
    lans: list[Lan]
    routers: list[DeviceName] = Field(description="Those on the inside.")
    uplinks: list[Place] = Field([], description="Where the Internet's traffic comes in.")
    beyond: list[IPv4Network] = Field([], description="What counts as the Internet, besides all public addresses.")
    disguises: list[Disguise] = Field([], description="The address translation that the design has.")

    def claim(self) -> str:
        subject = _subject(self.rules) or f" through {', '.join(map(str, self.example_places))}"
        if self.name:
            return f"Access list {self.name} stops all that the policy denies{subject}, and nothing that must pass"
        return f"All that the policy denies{subject} is stopped, and nothing that must pass"

    def devices(self) -> list[str]:
        places = [*self.example_places, *self.uplinks]
        return list(dict.fromkeys([self.device, *self.routers, *(place.device for place in places)]))


class Unfiltered(Check):
    """No access list stops traffic of any kind between some hosts. It takes a ping to show that they have routes."""

    sends_packets = True
    background = frozenset({"routers", "own_lists"})

    type: Literal["unfiltered"] = "unfiltered"
    peers: list[DeviceName] = Field(description="The other hosts.")
    routers: list[DeviceName]
    own_lists: list[str] = Field([], description="The lab's own lists. What they stop need not pass.")

    def claim(self) -> str:
        return f"No access list is added that stops traffic among {', '.join([self.device, *self.peers])}"

    def devices(self) -> list[str]:
        return [self.device, *self.peers, *self.routers]


class LoginPolicy(Check):
    """Every vty line lets in exactly the sources that some rules permit, at every address of the device."""

    type: Literal["vty-policy"] = "vty-policy"
    name: str | None = Field(None, description="The list that the lines must use. Without it, any will do.")
    rules: list[Rule] = []
    entries: list[str] = Field([], description="The policy as the entries of a list, in place of rules.")
    ports: list[TcpPort] = [22, 23]
    last: int = Field(4, ge=0, le=15, description="The last line. Later ones count if someone can log in on them.")

    def claim(self) -> str:
        return f"{self.device}'s vty lines 0 to {self.last} let in those that the policy permits, and nobody else"


class SameDecisions(Check):
    """An access list decides every packet as some entries would, however it is written."""

    background = frozenset({"exempt"})

    type: Literal["acl-equivalent"] = "acl-equivalent"
    name: str
    entries: list[str]
    exempt: list[Rule] = Field([], description="Traffic that may go either way.")

    def claim(self) -> str:
        return f"Access list {self.name} on {self.device} decides every packet as the task says"


class SharedAddresses(Check):
    """Dynamic NAT gives every host of some subnets an address from a range, whatever it sends to the Internet."""

    background = frozenset({"besides", "beyond"})

    type: Literal["nat-dynamic"] = "nat-dynamic"
    sources: list[IPv4Network]
    besides: list[IPv4Network] = Field([], description="Addresses that may be translated in any way, or not at all.")
    untranslated: list[IPv4Network] = Field([], description="Other addresses that no dynamic rule may translate.")
    beyond: list[IPv4Network] = Field([], description="What counts as the Internet, besides all public addresses.")
    first: IPv4Address
    last: IPv4Address
    interface: ports.PortName | None = Field(None, description="One whose address will do, whatever it is leased.")
    overload: bool = True
    access_list: str | None = None
    pool: str | None = None
    netmask: IPv4Address | None = None

    def claim(self) -> str:
        public = self.first if self.first == self.last else f"{self.first} to {self.last}"
        if self.interface:
            public = f"the address of {ports.short(self.interface)}"
        how = "by sharing" if self.overload else "to an address of its own from"
        claim = f"{self.device} translates every host in {_told(self.sources)} {how} {public}"
        return f"{claim}, and no others" if self.untranslated else claim

    def thing(self) -> tuple[object, ...]:
        return self.device, self.first


class Forward(Record):
    public: IPv4Address
    interface: ports.PortName | None = Field(None, description="If the mapping must name this, and not the address.")
    protocol: Literal["tcp", "udp"] | None = Field(None, description="Without it, the whole address is mapped.")
    port: TcpPort | None = None
    public_port: TcpPort | None = None

    @model_validator(mode="after")
    def _has_all_or_none(self) -> Self:
        if len({self.protocol is None, self.port is None, self.public_port is None}) > 1:
            raise ValueError("protocol, port and public_port go together")
        return self

    def __str__(self) -> str:
        if self.protocol:
            return f"{self.protocol.upper()} {self.public_port} of {self.public} (to port {self.port})"
        return f"all of {self.public}"


class StaticMappings(Check):
    """Static NAT leads these public addresses or ports to an inside address, and leads no others there."""

    type: Literal["nat-static"] = "nat-static"
    local: IPv4Address
    forwards: list[Forward]

    def claim(self) -> str:
        return f"{self.device} leads {', '.join(map(str, self.forwards))} to {self.local}, and nothing else"


class Routes(Record):
    """Some BGP routes, and what must become of them. The first of these that matches decides."""

    must: Literal["pass", "stop", "either"]
    prefix: IPv4Network = ANYWHERE
    or_longer: bool = False
    origin: Literal["own", "foreign"] | None = Field(None, description="Whether they began in this AS, if it matters.")


class RoutePolicy(Check):
    """A BGP neighbour's filters pass and stop routes of every prefix and length as stated, and may set an attribute."""

    background = frozenset({"as_paths"})

    type: Literal["route-policy"] = "route-policy"
    neighbor: IPv4Address
    direction: Way
    routes: list[Routes] = Field(description="Routes that match none may go either way.")
    as_paths: list[str] = Field(description="The AS paths that foreign routes may have.")
    prefix_list: str | None = Field(None, description="The list that must do the stopping. Without it, any filter may.")
    attribute: Literal["local-preference", "metric", "as-path prepend"] | None = Field(
        None, description="If given, only the route map is judged."
    )
    value: str | None = Field(None, description="What the attribute is set to. Without it, it must be left alone.")

    def claim(self) -> str:
        routes = f"routes {'from' if self.direction == 'in' else 'to'} {self.neighbor}"
        if not self.attribute:
            return f"{self.device} stops the {routes} that the policy denies, and no others"
        if self.value is None:
            return f"{self.device} sets no {self.attribute} on {routes}"
        return f"{self.device} sets {self.attribute} {self.value} on all the {routes} that the policy covers"

    def thing(self) -> tuple[object, ...]:
        return self.device, self.neighbor
