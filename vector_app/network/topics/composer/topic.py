"""What a topic is. See docs/adding-a-topic.md."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Kind
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.lab.topology import Credentials
from vector_app.network.topics.composer.wording import TopicWords, fill, phrase

TOPICS: dict[str, "Topic"] = {}


class Phase(IntEnum):
    """The order in which a network is built, and a guide goes. A topic's order is one of these, or an offset."""

    BASICS = 100
    SWITCHING = 200
    ADDRESSING = 300
    INTERIOR_ROUTING = 400
    EXTERIOR_ROUTING = 500
    SERVICES = 600
    SECURITY = 700


@dataclass(frozen=True)
class PossibleFault:
    """A fault that a topic could plant, as the ticket that it would raise."""

    ticket: Task
    kind: str
    touches: frozenset[str]
    """What it changes. Faults that touch the same thing are not planted together."""
    complaint: str
    """The part of its goal that other kinds may share. A lab repeats one only if it must."""
    still: str
    needs_path: bool


class Topic:
    id: ClassVar[str]
    order: ClassVar[int]
    carries_traffic: ClassVar[bool] = True
    """Whether later topics may fail to work until this one is configured."""

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            TOPICS[cls.id] = cls()

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @cached_property
    def words(self) -> TopicWords:
        return TopicWords.model_validate(read_yaml(self.folder / "words.yaml"))

    @property
    def title(self) -> str:
        return self.words.title

    @property
    def fault_kinds(self) -> dict[str, list[str]]:
        return {kind: words.phrases for kind, words in self.words.faults.items()}

    # Before there is a network.

    def needs(self, blueprint: Blueprint) -> Needs:
        return Needs()

    # These two are asked of every topic, in the lab or not.

    def is_needed(self, network: Network) -> bool:
        """Whether the network cannot work without it, as trunks cannot. It is then preconfigured."""
        return False

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        """Whether, in the finished lab, it is why a ping or a connection to that TCP port fails."""
        return False

    # What it adds to the lab.

    def setup(self, network: Network) -> Iterable[Step]:
        """What is configured at the start even when the topic is taught, such as the provider's side."""
        return ()

    def tasks(self, network: Network) -> Iterable[Task]:
        """The lesson. When the topic is not taught, the same steps make the starting configs."""
        return ()

    def closing_tasks(self, network: Network) -> Iterable[Task]:
        """Tasks that come after every other topic's."""
        return ()

    def revised(self, network: Network, lab: Lab) -> Lab:
        """The last word on a lab that teaches it, for a lesson that depends on what the other topics made."""
        return lab

    def faults(self, network: Network) -> Iterable[PossibleFault]:
        """Every fault that could be planted in the working network."""
        return ()

    def services(self, network: Network) -> Iterable[tuple[Device, int]]:
        """The TCP ports on which hosts must accept connections."""
        return ()

    def credentials(self, network: Network) -> dict[Device, Credentials]:
        """What opens the consoles that it leaves locked at the start."""
        return {}

    def off_limits(self, network: Network) -> Iterable[Device]:
        """The devices that its words tell the learner to leave as they are."""
        return ()

    def design(self, network: Network) -> Iterable[str]:
        """What the guide must say of it when it is preconfigured, beyond what demands.yaml says of its checks."""
        return ()

    def notes(self, network: Network) -> Iterable[str]:
        """Its choices that the person who asked should hear about."""
        return ()

    # What those use.

    def is_in(self, network: Network) -> bool:
        """Whether it was asked for, or is a prerequisite of what was."""
        return self.id in network.needs.topics

    def is_lesson(self, network: Network) -> bool:
        """Whether the learner does its tasks. If not, those that the network can do without are left out."""
        return self.id in network.needs.teaches and network.blueprint.lab.kind is Kind.BUILD

    def phrase(self, key: str, **values: Any) -> str:
        return fill(self.words.phrases[key], **values)

    def task(
        self,
        key: str,
        network: Network,
        /,
        *,
        steps: Iterable[Step],
        checks: Iterable[Check],
        verify: Sequence[Step] = (),
        suffix: object = "",
        **values: Any,
    ) -> Task:
        """A task with the words under `key`, filled in from `values`. A suffix tells tasks with one key apart."""
        words, values = self.words.tasks[key], {"network": network} | values
        task_id = f"{self.id}-{key}-{suffix}" if str(suffix) else f"{self.id}-{key}"
        return Task(
            id=task_id.lower().replace("_", "-")[:64],
            title=fill(words.title, **values),
            goal=fill(words.goal, **values),
            why=fill(words.why, **values),
            hint=fill(words.hint, **values),
            steps=list(steps),
            verify=[
                step.model_copy(update={"note": fill(note, **values)})
                for step, note in zip(verify, words.look[: len(verify)], strict=True)
            ],
            checks=list(checks),
        )

    def fault(
        self,
        kind: str,
        network: Network,
        /,
        *,
        plant: Sequence[Step],
        fix: Sequence[Step],
        symptom: Sequence[Check],
        touches: Iterable[object],
        verify: Sequence[Step] = (),
        **values: Any,
    ) -> PossibleFault:
        """`symptom` holds checks that pass in the working network, and of which one fails with this fault alone."""
        words, values = self.words.faults[kind], {"network": network} | values
        complaint = fill(words.ticket, **values)
        ticket = Task(
            id="ticket",
            title=fill(words.title, **values),
            goal=f"{complaint} {fill(words.sign, **values)}".strip(),
            why=phrase("ticket_why"),
            hint=fill(words.hint, **values),
            steps=list(fix),
            verify=list(verify),
            checks=list(symptom),
            fault=Fault(kind=kind, cause=fill(words.cause, **values), steps=list(plant)),
        )
        still = fill(words.still, **values)
        return PossibleFault(ticket, kind, frozenset(map(str, touches)), complaint, still, words.needs_path)


def gets_through(network: Network, source: Interface, target: Interface, port: int | None = None) -> bool:
    """Whether the finished lab answers a ping, or a connection to that TCP port. Ask before checking that it does."""
    return not any(topic.blocks(network, source, target, port) for topic in TOPICS.values())
