"""The settings that belong to no topic: the lab as a whole, and its devices, cables, VLANs and addresses."""

from enum import StrEnum
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network
from typing import Annotated

from pydantic import Field, FiniteFloat, StringConstraints

from vector_app.network.blueprint.settings import Settings, Text, Word
from vector_app.network.lab import ports
from vector_app.network.lab.points import Points
from vector_app.network.lab.questions import QuestionKind
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Guidance, Kind, Level, TopicId
from vector_app.network.lab.topology import DeviceKind, DeviceName, TcpPort, VlanId

Prose = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]+$", max_length=500)]
HostCount = Annotated[int, Field(ge=1, le=60_000)]
HostNumber = Annotated[int, Field(ge=-1, le=254)]
"""An address by its place in the subnet: 1 is the first usable one, and -1 the last."""
ANY_GIVEN = "preconfigured"
"""As a place for the faults of a lab to build, whichever topics it starts with."""


class Use(StrEnum):
    TAUGHT = "taught"
    GIVEN = "given"
    EXCLUDED = "excluded"


class Design(StrEnum):
    LINE = "line"
    RING = "ring"
    STAR = "star"
    MESH = "mesh"
    SEGMENT = "segment"
    SMALL_OFFICE = "small-office"
    COLLAPSED_CORE = "collapsed-core"
    THREE_TIER = "three-tier"
    BRANCHES = "branches"


class Role(StrEnum):
    CORE = "core"
    DISTRIBUTION = "distribution"
    ACCESS = "access"
    EDGE = "edge"
    HUB = "hub"
    BRANCH = "branch"
    PROVIDER = "provider"
    SERVER = "server"


class Reach(Record):
    """Pings that the lab must answer. Each end is a device, an address, a group such as `pcs`, or `gateway`."""

    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} pings {self.target}"


class ConfigLine(Record):
    """An IOS line that is to be typed as it stands."""

    line: Text
    under: Text | None = None

    def __str__(self) -> str:
        return f"{self.line} (under {self.under})" if self.under else self.line


class Cabling(Record):
    a: DeviceName
    b: DeviceName
    a_port: ports.PortName | None = None
    b_port: ports.PortName | None = None
    count: int = Field(1, ge=1, le=8, description="How many run side by side. Only with no ports.")
    routed: bool | None = Field(None, description="Whether a switch's end is a routed port.")

    def __str__(self) -> str:
        a = f"{self.a} {ports.short(self.a_port)}" if self.a_port else self.a
        b = f"{self.b} {ports.short(self.b_port)}" if self.b_port else self.b
        return f"{a} to {b}" + (f", {self.count} times" if self.count > 1 else "")


class Worth(Record):
    """What a part of the lab is worth. The scope's item names it: `OSPF`, `task 2`, `questions`."""

    points: Points
    topics: list[Word] = Field([], description="Those whose tasks it is, unless the item is a topic's id.")

    def __str__(self) -> str:
        return str(self.points)


class AskedQuestion(Record):
    prompt: Prose = Field(description="As the learner reads it.")
    points: Points | None = None
    choices: list[Prose] = Field([], max_length=26)
    answer: Prose | None = Field(None, description="Only if the request gives it.")

    def __str__(self) -> str:
        return f'"{self.prompt}"'


class LabSettings(Settings, section="lab"):
    topic: Use | None = None
    title: Prose | None = None
    story: Prose | None = None
    occasion: list[Prose] = []
    level: Level | None = None
    kind: Kind = Kind.BUILD
    minutes: int | None = Field(None, ge=1, le=10_000)
    guidance: Guidance | None = None
    language: str = Field("en", pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$")
    goal: list[Prose] = []
    fault_count: int | None = Field(None, ge=1, le=100)
    fault: list[Word] = []
    faults_in: list[TopicId] = []
    reach: list[Reach] = []
    line: list[ConfigLine] = []
    points: Points | None = None
    task_points: Points | None = None
    ticket_points: Points | None = None
    question_points: Points | None = None
    part: Worth | None = None
    points_shown: bool | None = None
    question: list[AskedQuestion] = []
    questions: bool = False
    question_count: int | None = Field(None, ge=0, le=50)
    question_kind: QuestionKind | None = None
    question_subject: list[Prose] = []


class NetworkSettings(Settings, section="network"):
    design: Design | None = None
    count: int | None = Field(None, ge=0)
    sites: int | None = Field(None, ge=1, le=8)
    lan_count: int | None = Field(None, ge=0, le=16)
    vlan_count: int | None = Field(None, ge=1, le=16)
    complete: bool = False
    cable: list[Cabling] = []
    routed_uplinks: bool = False
    loopbacks: bool = False
    block: IPv4Network | None = None
    lan_block: IPv4Network | None = None
    link_block: IPv4Network | None = None
    ipv6_block: IPv6Network | None = None
    subnets: list[IPv4Network] = []
    ipv6_subnets: list[IPv6Network] = []
    outside_subnet: IPv4Network | None = None
    lan_sizes: list[HostCount] = []
    largest_first: bool = False
    lan_length: int | None = Field(None, ge=8, le=30)
    link_length: int | None = Field(None, ge=8, le=30)


class DeviceSettings(Settings, section="device"):
    kind: DeviceKind | None = None
    role: Role | None = None
    multilayer: bool = False
    position: tuple[FiniteFloat, FiniteFloat] | None = None
    services: list[TcpPort] = []
    gateway: IPv4Address | None = None
    ipv6_gateway: IPv6Address | None = None


class InterfaceSettings(Settings, section="interface"):
    address: Annotated[IPv4Address | IPv4Interface, Field(union_mode="left_to_right")] | None = None
    ipv6_address: Annotated[IPv6Address | IPv6Interface, Field(union_mode="left_to_right")] | None = None
    host_number: HostNumber | None = None
    dhcp: bool = False
    vlan: VlanId | None = None


class SubnetSettings(Settings, section="subnet"):
    prefix: IPv4Network | None = None
    ipv6_prefix: IPv6Network | None = None
    name: Word | None = None
    size: HostCount | None = None
    gateway: IPv4Address | None = None
    gateway_number: HostNumber | None = None


class VlanSettings(Settings, section="vlan"):
    exists: bool = True
    name: Word | None = None
    native: bool = False
    management: bool = False
    parking: bool = False
