"""What a lab is asked to be: the Planner's result, and all that the Designer sees of a conversation."""

from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network, IPv6Network
from typing import Annotated

from pydantic import Field, StringConstraints

from vector_app.network.lab.outline import Outline
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName, TcpPort

VlanId = Annotated[int, Field(ge=1, le=4094)]
Word = Annotated[str, StringConstraints(pattern=r"^[!-{}~]{1,32}$")]
"""One printable ASCII word with no `|`, so that it stays one argument of a console command."""
ConfigName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,31}$")]
AclLabel = Annotated[str, Field(coerce_numbers_to_str=True, pattern=r"^([A-Za-z][A-Za-z0-9_-]{0,31}|[1-9][0-9]{0,3})$")]
IsisArea = Annotated[str, StringConstraints(pattern=r"^[0-9]{2}(\.[0-9a-f]{4}){1,6}$")]
DomainName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]*(\.[a-z0-9][a-z0-9-]*)+$", max_length=63)]

ACL_NUMBERS = {"standard": ((1, 99), (1300, 1999)), "extended": ((100, 199), (2000, 2699))}


class TopicId(StrEnum):
    DEVICE_BASICS = "device-basics"
    PASSWORDS = "passwords"
    SSH = "ssh"
    IPV4_ADDRESSING = "ipv4-addressing"
    IPV6_ADDRESSING = "ipv6-addressing"
    STATIC_ROUTING = "static-routing"
    DEFAULT_ROUTE = "default-route"
    FLOATING_STATIC = "floating-static"
    RIP = "rip"
    OSPF = "ospf"
    OSPF_MULTI_AREA = "ospf-multi-area"
    OSPFV3 = "ospfv3"
    ISIS = "isis"
    EBGP = "ebgp"
    IBGP = "ibgp"
    BGP_POLICY = "bgp-policy"
    REDISTRIBUTION = "redistribution"
    ACL_STANDARD = "acl-standard"
    ACL_EXTENDED = "acl-extended"
    NAT = "nat"
    DHCP = "dhcp"
    VLAN = "vlan"
    TRUNK = "trunk"
    INTER_VLAN = "inter-vlan"
    STP = "stp"
    ETHERCHANNEL = "etherchannel"
    FHRP = "fhrp"
    PORT_SECURITY = "port-security"


class Level(StrEnum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"


class Kind(StrEnum):
    BUILD = "build"
    TROUBLESHOOT = "troubleshoot"


class Guidance(StrEnum):
    """How much of a task's answer the learner's guide gives away."""

    COMMANDS = "commands"
    HINTS = "hints"
    REQUIREMENTS = "requirements"


GUIDANCE_FOR = {
    Level.BEGINNER: Guidance.COMMANDS,
    Level.INTERMEDIATE: Guidance.HINTS,
    Level.ADVANCED: Guidance.REQUIREMENTS,
}


class Shape(StrEnum):
    LINE = "line"
    RING = "ring"
    STAR = "star"
    MESH = "mesh"


class Feature(StrEnum):
    """A part or a flavour of a topic that a request can ask for by name."""

    ENABLE_PASSWORD = "enable-password"
    CONSOLE_PASSWORD = "console-password"
    VTY_PASSWORD = "vty-password"
    PASSWORD_ENCRYPTION = "password-encryption"
    LOCAL_USERS = "local-users"
    LOOPBACKS = "loopbacks"
    EXIT_INTERFACE_ROUTES = "exit-interface-routes"
    SUMMARY_ROUTE = "summary-route"
    HOST_ROUTE = "host-route"
    OSPF_INTERFACE_COMMANDS = "ospf-interface-commands"
    OSPF_POINT_TO_POINT = "ospf-point-to-point"
    OSPF_TIMERS = "ospf-timers"
    PASSIVE_INTERFACES = "passive-interfaces"
    DR_ELECTION = "dr-election"
    OSPF_COST = "ospf-cost"
    OSPF_AUTHENTICATION = "ospf-authentication"
    LINK_LOCAL_NEXT_HOPS = "link-local-next-hops"
    ROUTER_ON_A_STICK = "router-on-a-stick"
    SVI = "svi"
    PORTFAST = "portfast"
    STP_COST = "stp-cost"
    LACP_PASSIVE = "lacp-passive"
    STATIC_ETHERCHANNEL = "static-etherchannel"
    STICKY_MAC = "sticky-mac"
    VIOLATION_RESTRICT = "violation-restrict"
    VIOLATION_PROTECT = "violation-protect"
    NAMED_ACL = "named-acl"
    NUMBERED_ACL = "numbered-acl"
    VTY_ACL = "vty-acl"
    STATIC_NAT = "static-nat"
    NAT_POOL = "nat-pool"
    NAT_OVERLOAD = "nat-overload"
    DHCP_RELAY = "dhcp-relay"
    DHCP_CLIENT = "dhcp-client"
    HSRP = "hsrp"
    VRRP = "vrrp"
    ROUTE_REFLECTOR = "route-reflector"
    NEXT_HOP_SELF = "next-hop-self"
    PREFIX_LIST = "prefix-list"
    LOCAL_PREFERENCE = "local-preference"
    AS_PATH_PREPENDING = "as-path-prepending"


class AreaType(StrEnum):
    NORMAL = "normal"
    STUB = "stub"
    TOTALLY_STUBBY = "totally-stubby"
    NSSA = "nssa"


class Area(Record):
    id: int = Field(ge=0, lt=2**32)
    type: AreaType = AreaType.NORMAL
    summarise: bool = False


class Vlan(Record):
    id: VlanId
    name: Word | None = None


class Options(Record):
    """Details that the request stated. One that no chosen topic honours is listed in the assumptions."""

    shape: Shape | None = None
    router_names: list[DeviceName] = []
    switch_names: list[DeviceName] = []
    host_names: list[DeviceName] = []
    address_block: IPv4Network | None = Field(None, description="Every inside subnet is cut from this block.")
    ipv6_block: IPv6Network | None = None
    networks: list[IPv4Network] = Field([], description="Subnets named one by one. They become LANs, in order.")
    lan_sizes: list[Annotated[int, Field(ge=1, le=60_000)]] = Field([], description="Hosts that each LAN must hold.")
    guidance: Guidance | None = Field(None, description="Overrides what the level implies.")
    features: list[Feature] = []
    excluded_features: list[Feature] = []
    enable_secret: Word | None = None
    line_password: Word | None = None
    username: Word | None = None
    ospf_process: int | None = Field(None, ge=1, le=65535)
    areas: list[Area] = []
    preferred_device: DeviceName | None = Field(None, description="The one to be DR, root bridge or active gateway.")
    ineligible_device: DeviceName | None = Field(None, description="The one that must never be elected.")
    as_numbers: list[Annotated[int, Field(ge=1, lt=2**32)]] = []
    vlans: list[Vlan] = []
    native_vlan: VlanId | None = None
    allowed_vlans: list[VlanId] = []
    permitted_ports: list[TcpPort] = []
    denied_ports: list[TcpPort] = []
    standard_acls: list[AclLabel] = Field([], description="A name or a number for each list, in order.")
    extended_acls: list[AclLabel] = Field([], description="A name or a number for each list, in order.")
    dhcp_pool_names: list[ConfigName] = []
    nat_pool_names: list[ConfigName] = []
    route_map_names: list[ConfigName] = []
    prefix_list_names: list[ConfigName] = []
    channel_numbers: list[Annotated[int, Field(ge=1, le=64)]] = Field([], description="Of the port-channels.")
    gateway_group: int | None = Field(None, ge=1, le=255, description="The HSRP or VRRP group's number.")
    virtual_address: IPv4Address | None = Field(None, description="The HSRP or VRRP group's address.")
    isis_area: IsisArea | None = Field(None, description="Such as 49.0001.")
    domain_name: DomainName | None = None
    fault_count: int | None = Field(None, ge=1)
    fault_kinds: list[str] = Field([], description="Ids from the topics' own lists of faults.")


class Constraints(Record):
    routers: int | None = Field(None, ge=0)
    switches: int | None = Field(None, ge=0)
    hosts: int | None = Field(None, ge=0)
    devices: int | None = Field(None, ge=0)
    time_minutes: int | None = Field(None, ge=1)


class Spec(Record):
    """The `exercise_spec`. What nobody has stated is empty until `topics.complete` fills it in."""

    title: str = ""
    objectives: list[str] = []
    level: Level | None = None
    kind: Kind = Kind.BUILD
    prerequisites: list[str] = Field([], description="What the learner should know already.")
    topics: list[TopicId] = []
    excluded_topics: list[TopicId] = []
    given_topics: list[TopicId] = Field([], description="Topics that are already configured when the lab starts.")
    own_goals: list[str] = Field([], description="What to teach that no topic covers. Only a model can write these.")
    setting: str = Field("", description="The story that the user asked for, such as a dentist's office.")
    language: str = Field("en", description="The language to write in, as a BCP 47 tag.")
    assumptions: list[str] = []
    constraints: Constraints = Constraints()
    options: Options = Options()
    drawing: Outline | None = Field(None, description="The topology from the editor. The lab is on exactly this one.")

    @property
    def named_topics(self) -> set[TopicId]:
        """Those that the request wants in the lab, taught or given."""
        return {*self.topics, *self.given_topics}


class ImpossibleSpec(ValueError):
    """No lab can be what the spec asks. The message gives the reason, and what would work."""
