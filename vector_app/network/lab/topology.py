"""Devices and the cables between them. Addresses are not here: they live in the devices' configs."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, FiniteFloat, GetJsonSchemaHandler, StringConstraints, model_serializer, model_validator
from pydantic.json_schema import JsonSchemaValue

from vector_app.network.lab import ports
from vector_app.network.lab.ports import PortName
from vector_app.network.lab.record import Record

DeviceName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,31}$")]
TcpPort = Annotated[int, Field(ge=1, le=65535)]
VlanId = Annotated[int, Field(ge=1, le=4094)]


class DeviceKind(StrEnum):
    ROUTER = "router"
    SWITCH = "switch"
    UNMANAGED_SWITCH = "unmanaged-switch"
    HOST = "host"


# How many GigabitEthernet ports a device has even when fewer are cabled.
BUILT_IN_PORTS = {DeviceKind.ROUTER: 4, DeviceKind.SWITCH: 8}
MOST_PORTS = 128


class Credentials(Record):
    """What opens a console that is locked when the lab starts. The guide prints these."""

    username: str | None = None
    password: str | None = None
    enable: str | None = None


class Device(Record):
    name: DeviceName
    kind: DeviceKind
    position: tuple[FiniteFloat, FiniteFloat] | None = Field(
        None, description="Where to draw it; laid out when left out."
    )
    spare_ports: list[PortName] = Field([], description="Ports that exist with no cable in them.")
    services: list[TcpPort] = Field([], description="TCP ports on which a host accepts connections.")
    credentials: Credentials | None = None

    @property
    def runs_ios(self) -> bool:
        return self.kind in (DeviceKind.ROUTER, DeviceKind.SWITCH)

    @property
    def has_console(self) -> bool:
        return self.kind is not DeviceKind.UNMANAGED_SWITCH


class Endpoint(Record):
    device: DeviceName
    port: PortName

    def __str__(self) -> str:
        return f"{self.device} {ports.short(self.port)}"


class Link(Record):
    """A cable, written `R1 Gi0/0 -- R2 Gi0/1`."""

    a: Endpoint
    b: Endpoint

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        ends = [end.split(maxsplit=1) for end in value.split(" -- ")]
        if [len(end) for end in ends] != [2, 2]:
            raise ValueError(f"{value!r} is not a link: write it as 'R1 Gi0/0 -- R2 Gi0/0'")
        return {key: {"device": device, "port": port.strip()} for key, (device, port) in zip("ab", ends, strict=True)}

    @model_serializer
    def __str__(self) -> str:
        return f"{self.a} -- {self.b}"

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"type": "string", "pattern": r"^\S+ +.+ -- +\S+ +.+$", "examples": ["R1 Gi0/0 -- R2 Gi0/0"]}

    @property
    def ends(self) -> tuple[Endpoint, Endpoint]:
        return self.a, self.b


class Topology(Record):
    devices: list[Device] = Field(min_length=1)
    links: list[Link] = []

    @model_validator(mode="after")
    def _is_buildable(self) -> Self:
        names = Counter(device.name.lower() for device in self.devices)
        repeated = sorted({device.name for device in self.devices if names[device.name.lower()] > 1})
        problems = [f"two devices are named {name}" for name in repeated]
        kinds = {device.name: device.kind for device in self.devices}
        cables = Counter(end for link in self.links for end in link.ends)
        spare = (Endpoint(device=device.name, port=port) for device in self.devices for port in device.spare_ports)
        ends = dict.fromkeys([*cables, *spare])
        for end in ends:
            if end.device not in kinds:
                problems.append(f"a link ends at {end.device}, which is not a device")
            elif cables[end] > 1:
                problems.append(f"{end} has {cables[end]} cables in it")
            elif not ports.is_physical(end.port):
                problems.append(f"{end} is not a port that takes a cable")
            elif kinds[end.device] is DeviceKind.HOST and ports.family(end.port) != "eth":
                problems.append(f"{end}: a host's ports are eth0, eth1 and so on")
            elif kinds[end.device] in BUILT_IN_PORTS and ports.family(end.port) == "eth":
                problems.append(f"{end}: a {kinds[end.device]}'s ports are Gi0/0, Gi0/1 and so on")
        for name, count in Counter(end.device for end in ends).items():
            if count > MOST_PORTS:
                problems.append(f"{name} has {count:,} ports, and a device can have {MOST_PORTS}")
        if problems := problems or self._unmanaged_loops():
            raise ValueError("; ".join(problems))
        return self

    def _unmanaged_loops(self) -> list[str]:
        """Unmanaged switches run no spanning tree, so a loop of them would flood for ever."""
        islands = {device.name: {device.name} for device in self.of_kind(DeviceKind.UNMANAGED_SWITCH)}
        for link in self.links:
            if link.a.device in islands and link.b.device in islands:
                if link.b.device in islands[link.a.device]:
                    return [f"the link {link} closes a loop of unmanaged switches"]
                joined = islands[link.a.device] | islands[link.b.device]
                islands.update(dict.fromkeys(joined, joined))
        return []

    def device(self, name: str) -> Device:
        return {device.name: device for device in self.devices}[name]

    def of_kind(self, kind: DeviceKind) -> list[Device]:
        return [device for device in self.devices if device.kind is kind]

    def peers(self, name: str) -> dict[str, Endpoint]:
        """For each cabled port of a device, what is at the far end."""
        pairs = (pair for link in self.links for pair in (link.ends, link.ends[::-1]))
        return {near.port: far for near, far in pairs if near.device == name}

    def ports(self, name: str) -> list[str]:
        device = self.device(name)
        found = {*self.peers(name), *device.spare_ports}
        if device.kind is DeviceKind.HOST:
            found = found or {"eth0"}
        elif all(port.startswith("GigabitEthernet0/") for port in found):
            found |= {f"GigabitEthernet0/{index}" for index in range(BUILT_IN_PORTS.get(device.kind, 0))}
        return sorted(found, key=ports.sort_key)
