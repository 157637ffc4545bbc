"""What the Designer answers.

No field is optional and none is a union, so the schema keeps its size as topics, options and check types are added.
"""

from typing import Self

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics import Outline, OutlineDevice, OutlineLink


class Pair(Record):
    name: str
    value: str = Field(description="Plain text, or JSON where the field is a list.")


class DrawnDevice(Record):
    name: str
    kind: DeviceKind
    role: str = Field(description="Its part in the story, in a few words.")


class DrawnLink(Record):
    a: str
    b: str


class Commands(Record):
    """Lines for one device's console."""

    device: str
    configure: list[str] = Field(description="Typed from global configuration mode; on a host, at its prompt.")
    then_run: list[str] = Field(description="Typed afterwards in privileged EXEC mode. Usually empty.")


class Look(Record):
    """A verification step. It changes nothing."""

    device: str
    commands: list[str]
    note: str = Field(description="What to look for in the output.")


class WrittenCheck(Record):
    type: str
    device: str
    fields: list[Pair]


class OwnTask(Record):
    id: str = Field(description="Lower-case letters, digits and hyphens.")
    covers: list[int] = Field(description="The numbers of the own goals that it teaches.")
    title: str
    goal: str = Field(
        description="The requirement, with every value needed and no commands. For a ticket, the symptom."
    )
    steps: list[Commands]
    verify: list[Look]
    checks: list[WrittenCheck]
    fault: list[Commands] = Field(description="In a troubleshooting lab, what breaks the working network. Else empty.")
    cause: str = Field(description="The fault in words, for the answer key. Else empty.")


class Design(Record):
    devices: list[DrawnDevice] = Field(description="Empty, to let code lay the network out.")
    links: list[DrawnLink]
    taught_topics: list[TopicId]
    given_topics: list[TopicId] = Field(description="Configured before the lab starts.")
    options: list[Pair] = Field(description="Options of the topics, beyond those in the spec.")
    setup: list[Commands] = Field(description="Starting config beyond what the topics give.")
    setup_notes: list[str] = Field(description="What `setup` has configured, as the learner should be told.")
    baseline: list[WrittenCheck] = Field(description="What `setup` makes work, from the start to the end.")
    tasks: list[OwnTask] = Field(description="Tasks that no topic offers. They come after the topics' own.")

    @classmethod
    def plain(cls, spec: Spec) -> Self:
        """What the built-in composer makes of a spec."""
        nothing: dict[str, object] = {name: [] for name in cls.model_fields}
        return cls.model_validate(nothing | {"taught_topics": spec.topics, "given_topics": spec.given_topics})

    @property
    def outline(self) -> Outline | None:
        if not self.devices and not self.links:
            return None
        return Outline(
            devices=[OutlineDevice(name=device.name, kind=device.kind) for device in self.devices],
            links=[OutlineLink.between(link.a, link.b) for link in self.links],
        )
