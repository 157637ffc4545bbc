"""Holds a model's prose to the lab: it names nothing that is not there, and gives nothing away."""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Network, ip_network
from itertools import pairwise

from vector_app.generation.designer.capabilities import keywords
from vector_app.network.ios.offline import Rehearsal, addresses_of
from vector_app.network.lab.choices import mentioned
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import Ip, addresses_in, interfaces_in, names
from vector_app.network.lab.spec import Guidance, Kind
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics import TOPICS

# Masks, wildcards and the protocols' own addresses are the same in every network.
_MASKS = {mask for length in range(33) for net in [IPv4Network((0, length))] for mask in (net.netmask, net.hostmask)}
_WELL_KNOWN = [ip_network(block) for block in ("224.0.0.0/24", "ff02::/16", "fe80::/128")]
_CODE = re.compile(r"`([^`]+)`")
_NOT_PROSE = re.compile(r"^\s{0,3}(?:#{1,6}\s|=+\s*$|-+\s*$)|```|~~~|\]\(|\]:|[a-z]://", re.MULTILINE)
_MOVING_ABOUT = re.compile(r"(?:enable|configure terminal|end|exit|interface .*)$")


class Audit:
    """`draft` is the lab as it was designed."""

    def __init__(self, draft: Lab) -> None:
        self._draft = draft
        self._devices = [device.name for device in draft.topology.devices]
        solved = Rehearsal(draft.topology, draft.configs, draft.solution).devices
        self._table = addresses_of(draft.topology, solved)
        self._ports = {name: set(draft.topology.ports(name)) for name in self._devices}
        for name, device in solved.items():
            self._ports[name] |= set(device.running.interfaces)
        steps = [step for task in draft.tasks for step in (*task.steps, *task.verify)]
        lines = [*(line for lines in draft.configs.values() for line in lines), *_lines(steps)]
        lines += [value for task in draft.tasks for value in _checked(task)]
        lines += [f"{row.address} {row.address.network}" for row in self._table if row.address]
        self._addresses = {known for line in lines for known in _with_masks(line)}

    def of(self, lab: Lab) -> Iterator[str]:
        """Of the Author's words. Whatever the draft says may be said again."""
        draft = "\n".join(text for _, text in _passages(self._draft))
        for place, text in _passages(lab):
            yield from (f"{place} {fault}" for fault in self._faults(text, draft))
        for task, written in zip(self._draft.tasks, lab.tasks, strict=True):
            yield from _missing(written, self.required(task))
        yield from self._giveaways(_read_by_learners(lab), _read_by_learners(self._draft))

    def of_design(self, ids: Container[str], notes: int) -> Iterator[str]:
        """Of the Designer's words, which stand if the Author fails: these tasks, and the last `notes` of the start."""
        for note in self._draft.preconfigured[::-1][:notes]:
            yield from (f"setup_notes {fault}" for fault in self._faults(note))
        own = [task for task in self._draft.tasks if task.id in ids]
        for task in own:
            text = "\n".join([task.title, task.goal, *(step.note for step in task.verify)])
            yield from (f"task {task.id} {fault}" for fault in self._faults(text))
            yield from _missing(task, [] if task.fault else self._unguessable(task))
        yield from self._giveaways("\n".join(f"{task.title}\n{task.goal}" for task in own), tasks=own)

    def required(self, task: Task) -> list[str]:
        """The values in a task's goal that its checks look for."""
        checked = _checked(task)
        quoted = [span for span in _CODE.findall(task.goal) if any(span in value for value in checked)]
        whole = [value for value in checked if value not in keywords()]
        numbers = [word for value in checked for word in value.split() if re.search("[0-9]", word)]
        values = dict.fromkeys([*quoted, *whole, *numbers, *self._unguessable(task)])
        return [value for value in values if value not in self._devices and names(task.goal, value)]

    def _unguessable(self, task: Task) -> list[str]:
        """What is both typed and checked, and is neither a keyword nor in the guide's addressing table."""
        typed = {word for line in _lines(task.steps) for word in line.split()}
        given = {*keywords(), *self._devices, *map(str, _MASKS), *(p for own in self._ports.values() for p in own)}
        for address in (row.address for row in self._table if row.address):
            given |= set(map(str, (address, address.ip, address.network, address.network.network_address)))
        words = (part for value in _checked(task) for word in value.split() for part in (word, word.partition("/")[0]))
        return [word for word in dict.fromkeys(words) if word in typed and word not in given]

    def _faults(self, text: str, draft: str = "") -> Iterator[str]:
        if _NOT_PROSE.search(text):
            yield "has a heading, a link or a code block. Write paragraphs and lists only."
        for ip, length in addresses_in(text):
            is_general = ip in _MASKS or any(ip in block for block in _WELL_KNOWN)
            written = f"{ip}{'' if length is None else f'/{length}'}"
            if not (is_general or (ip, length) in self._addresses or names(draft, written)):
                yield f"names {written}, which is not in the lab."
        for found in interfaces_in(text):
            before = text[: found.start]
            owner = next((name for name in self._devices if re.search(rf"\b{name}(?:'s)? $", before[-40:])), None)
            if owner and found.name not in self._ports[owner]:
                yield f"names {found.text}, which {owner} does not have."
            elif not any(found.name in own for own in self._ports.values()) and not names(draft, found.text):
                yield f"names {found.text}, which is not in the lab."

    def _giveaways(self, text: str, draft: str = "", tasks: Iterable[Task] | None = None) -> Iterator[str]:
        for choice in mentioned(text, self._draft.choices) if tasks is None else ():
            yield f"The guide gives away the address or subnet of {choice.port}, which this learner must work out."
        for task in self._draft.tasks if tasks is None else tasks:
            if task.fault or self._draft.shows is not Guidance.COMMANDS:
                for line in _lines([*task.steps, *(task.fault.steps if task.fault else [])]):
                    if _quotes(text, line) and not _quotes(draft, line):
                        yield f"The guide gives away `{line}`, which this learner must work out."
            if task.fault:
                kinds = (topic.fault_kinds.get(task.fault.kind, []) for topic in TOPICS.values())
                for secret in (task.fault.cause.rstrip("."), *(phrase for phrases in kinds for phrase in phrases)):
                    if secret and names(text.lower(), secret.lower()) and not names(draft.lower(), secret.lower()):
                        yield f"The guide gives away the fault of {task.id}: '{secret}'. Give only its symptom."


def _missing(task: Task, values: Iterable[str]) -> Iterator[str]:
    if missing := [value for value in values if not names(task.goal, value)]:
        yield f"The goal of task {task.id} must state {', '.join(missing)}, since its checks look for that."


def _quotes(text: str, line: str) -> bool:
    """A short command, such as `no shutdown`, may be ordinary words unless it is set as code."""
    if _MOVING_ABOUT.match(line) or len(line.split()) < 2:
        return False
    places = [text] if len(line.split()) > 2 else _CODE.findall(text)
    return any(names(" ".join(place.lower().split()), line.lower()) for place in places)


def _lines(steps: Iterable[Step]) -> list[str]:
    return [" ".join(line.split()) for step in steps for line in step.commands]


def _checked(task: Task) -> list[str]:
    fields = (check.model_dump(mode="json", exclude_defaults=True, exclude={"type", "cut"}) for check in task.checks)
    values = (each for field in fields for value in field.values() for each in _as_list(value))
    return [str(value) for value in values if value != "" and not isinstance(value, bool)]


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _with_masks(line: str) -> Iterator[tuple[Ip, int | None]]:
    """A line's addresses, in each way that prose could write them: `10.0.0.1 255.0.0.0` is also in 10.0.0.0/8."""
    found = list(addresses_in(line))
    lengths = [(ip, length) for ip, length in found if length is not None]
    lengths += [(ip, _length(mask)) for (ip, _), (mask, _) in pairwise(found) if mask in _MASKS]
    yield from ((ip, None) for ip, _ in found)
    for ip, length in lengths:
        with suppress(ValueError):
            network = ip_network((ip, length), strict=False).network_address
            yield from ((ip, length), (network, length), (network, None))


def _length(mask: Ip) -> int:
    return IPv4Network(f"0.0.0.0/{mask}").prefixlen


def _passages(lab: Lab) -> Iterator[tuple[str, str]]:
    yield "title", lab.title
    yield "scenario", lab.scenario
    for part in ("objectives", "prerequisites", "preconfigured", "mistakes"):
        yield part, "\n".join(getattr(lab, part))
    for task in lab.tasks:
        yield f"task {task.id}", _all_of(task)


def _read_by_learners(lab: Lab) -> str:
    texts = [lab.title, lab.scenario, *lab.objectives, *lab.prerequisites, *lab.preconfigured]
    if lab.kind is Kind.TROUBLESHOOT:
        texts += [f"{ticket.title}\n{ticket.goal}" for ticket in lab.tickets]
        return "\n".join([*texts, *map(_all_of, lab.tasks_to_build)])
    return "\n".join([*texts, *lab.mistakes, *map(_all_of, lab.tasks)])


def _all_of(task: Task) -> str:
    return "\n".join([task.title, task.goal, task.why, task.hint, *(step.note for step in task.verify)])
