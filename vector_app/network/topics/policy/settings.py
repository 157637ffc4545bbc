from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from vector_app.network.blueprint.settings import Settings, Text
from vector_app.network.ios.acl_text import spelt_out
from vector_app.network.ios.commands.acl import NUMBERS
from vector_app.network.lab import ports
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName
from vector_app.network.topics.policy.services import LAST_PORT, Service

ANY, INTERNET = "any", "internet"
USUAL_REMARK = "Enforces the traffic policy"
STANDARD_TOPIC, EXTENDED_TOPIC = "acl-standard", "acl-extended"


class ListKind(StrEnum):
    STANDARD = "standard"
    EXTENDED = "extended"


class Action(StrEnum):
    PERMIT = "permit"
    DENY = "deny"


class Direction(StrEnum):
    IN = "in"
    OUT = "out"


def kind_of_number(name: str) -> ListKind | None:
    if name.isascii() and name.isdigit():
        for is_extended, ranges in NUMBERS.items():
            if any(first <= int(name) <= last for first, last in ranges):
                return ListKind.EXTENDED if is_extended else ListKind.STANDARD
    return None


def _check_number(name: str) -> str:
    if name.isdigit() and not kind_of_number(name):
        raise ValueError("Standard lists are 1 to 99 and 1300 to 1999, and extended ones 100 to 199 and 2000 to 2699")
    return name


def _check_ports(text: str) -> str:
    service = Service.of(text)
    if "/" in text and not 1 <= service.first <= service.last <= LAST_PORT:
        raise ValueError(f"Ports go from 1 to {LAST_PORT}, with the lower one first")
    return text


ListName = Annotated[
    str, StringConstraints(pattern=r"^([1-9][0-9]{0,8}|[A-Za-z][A-Za-z0-9_.-]{0,63})$"), AfterValidator(_check_number)
]
End = Annotated[
    str,
    StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9 ._/-]{0,63}$"),
    Field(
        description="`any`, `internet`, a device, an address, a prefix, `VLAN 10`, a LAN (`Sales LAN`, `PC1 LAN`, "
        "`R1 LAN`), a host by its job (`web server`, `admin PC`), or `lans`, `pcs`, `servers`, `routers`, `switches`."
    ),
]
ServiceText = Annotated[
    str,
    StringConstraints(pattern=r"^(ip|icmp|ping|echo-reply|established|vty|(tcp|udp)(/[0-9]{1,5}(-[0-9]{1,5})?)?)$"),
    AfterValidator(_check_ports),
    Field(description="`ip`, `icmp`, `ping`, `tcp`, `udp`, `tcp/80`, `udp/53`, `tcp/20-21`, `established` or `vty`."),
]


class Rule(Record):
    """A narrower rule wins over a wider one. "Only" is a permit, and a deny with `otherwise`."""

    action: Action
    source: End | None = None
    target: End | None = None
    service: ServiceText = "ip"
    otherwise: bool = Field(False, description="Whether it is only for what no other rule names.")

    def __str__(self) -> str:
        service = "all other traffic" if self.otherwise and self.service == "ip" else Service.of(self.service)
        text = f"{self.action} {service}"
        text += f" from {self.source}" if self.source else ""
        text += f" to {self.target}" if self.target else ""
        return text + (", unless another rule says" if self.otherwise and self.service != "ip" else "")


class Placement(Record):
    """Where a list is applied. What is left open is worked out from the traffic."""

    device: DeviceName | None = None
    port: ports.PortName | None = None
    facing: End | None = Field(None, description="The LAN that the interface is on, or `internet`.")
    direction: Direction | None = None
    vty: bool = False

    def __str__(self) -> str:
        parts = [self.device, ports.short(self.port) if self.port else None, "the vty lines" if self.vty else None]
        parts += [f"facing {self.facing}" if self.facing else None, self.direction and f"{self.direction}bound"]
        return " ".join(filter(None, parts)) or "anywhere"


class AclSettings(Settings, section="acl", topics=[EXTENDED_TOPIC, STANDARD_TOPIC]):
    rule: list[Rule] = []
    entry: list[Annotated[Text, AfterValidator(spelt_out)]] = []
    name: list[ListName] = []
    kind: ListKind | None = None
    subject: End | None = None
    place: list[Placement] = []
    remark: Text | None = None
    has_remark: bool = False
    log: bool = False
    named: bool | None = None
    numbered: bool | None = None
    vty: bool | None = None

    @property
    def remark_text(self) -> str | None:
        return self.remark or (USUAL_REMARK if self.has_remark else None)
