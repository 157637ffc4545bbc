"""IOS lines that a request gives to be typed as they stand."""

import re
from copy import deepcopy
from dataclasses import dataclass

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import ConfigLine
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios import device as ios
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.console import Console
from vector_app.network.ios.modes import CONFIG
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import Kind
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import Topology
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.steps import by_device, run, under
from vector_app.network.topics.composer.wording import phrase

TASK_ID = "stated-lines"
_HASH = re.compile(r"(?<= secret) \d \S+$|(?<=password) 7 \S+$")
_NOT_CONFIG = re.compile(r"(?:do|end|exit)\b", re.IGNORECASE)

Entry = tuple[str, str]
"""A line of a config, after the heading that it is under."""


@dataclass(frozen=True)
class Typed:
    """What came of typing a line into a copy of a config."""

    config: Config
    added: list[Entry]
    removed: list[Entry]
    refusal: str = ""


def lines_task(network: Network, topology: Topology, steps: list[Step], checks: list[Check]) -> Task | None:
    """A task for the lines that `steps` leave to be typed. Those that are refused, or undo a check, are left out."""
    statements = network.stated("lab.line")
    if not statements:
        return None
    start = {name: device.running for name, device in Rehearsal(topology, {}, steps).devices.items()}
    configs = dict(start)
    taken: dict[Device, list[ConfigLine]] = {}
    for statement in statements:
        for device in _devices(statement, network):
            typed = _type(statement.typed, device, configs[device.name], topology)
            if _locks_out(typed, network):
                continue
            if not (typed.refusal or _undone(typed, device, checks, topology)) and (typed.added or typed.removed):
                configs[device.name] = typed.config
                taken.setdefault(device, []).append(statement.typed)
    own = [check for device in taken for check in _checks(device, start[device.name], configs[device.name])]
    if not own:
        return None
    look = run(next(iter(taken)), "show running-config").model_copy(update={"note": phrase("lines_look")})
    return Task(
        id=TASK_ID,
        title=phrase("lines_title"),
        goal=phrase("lines_goal", taken=taken),
        why=phrase("lines_why"),
        hint=phrase("lines_hint"),
        steps=by_device((device, _commands(lines)) for device, lines in taken.items()),
        verify=[look],
        checks=own,
    )


@finds("lab.line")
def find_line(statement: Statement, solved: Solved) -> Finding:
    """A config has a line if typing it again changes nothing. With no device named, those that take it must."""
    topology = solved.lab.topology
    places, refusals = [], []
    for device in _devices(statement, solved.network):
        typed = _type(statement.typed, device, solved.running[device.name], topology)
        if typed.refusal:
            refusals.append(phrase("line_refused", device=device, line=statement.typed, answer=typed.refusal))
        elif _locks_out(typed, solved.network):
            return Finding(False, phrase("line_locks", device=device))
        elif undone := _undone(typed, device, solved.lab.checks, topology):
            return Finding(False, phrase("line_undoes", device=device, line=undone))
        elif typed.added or typed.removed:
            return Finding(False, phrase("not_on", what=statement, devices=[device]))
        else:
            places.append(f"{device}: {statement.typed}")
    if refusals and (statement.scope.device or not places):
        return Finding(False, refusals[0])
    return found(places, phrase("no_place", what=statement))


def _devices(statement: Statement, network: Network) -> list[Device]:
    if statement.scope.device:
        return [
            device
            for device in network.devices_in(statement.scope)
            if device in (*network.managed, *network.providers) and not device.is_host
        ]
    named = network.devices_in(statement.scope) if statement.scope.group else network.managed
    return [device for device in named if device in network.managed]


def _commands(lines: list[ConfigLine]) -> list[str]:
    """`exit` keeps a line that has no heading from being taken as part of the one before it."""
    commands: list[str] = []
    heading = None
    for each in lines:
        if each.under and each.under == heading:
            commands.append(f" {each.line}")
        elif each.under:
            commands += under(each.under, each.line)
        else:
            commands += ["exit", each.line] if heading else [each.line]
        heading = each.under
    return commands


def _type(line: ConfigLine, device: Device, config: Config, topology: Topology) -> Typed:
    copy = ios.Device(device.name, device.kind, topology.ports(device.name))
    copy.running = deepcopy(config)
    console = Console(copy)
    console.enter(CONFIG)
    for text in filter(None, (line.under, line.line)):
        if _NOT_CONFIG.match(text.strip()) or text.endswith("?"):
            return Typed(config, [], [], phrase("line_not_config"))
        exchange = console.send(text)
        if exchange.error:
            return Typed(config, [], [], exchange.output.strip().rpartition("\n")[2])
        if console.is_asking:
            return Typed(config, [], [], phrase("line_asks"))
        if text == line.under and console.mode is CONFIG:
            return Typed(config, [], [], phrase("line_no_heading", heading=text))
    before, after = _entries(config), _entries(copy.running)
    return Typed(
        copy.running, [each for each in after if each not in before], [each for each in before if each not in after]
    )


def _entries(config: Config) -> list[Entry]:
    entries, heading = [], ""
    for text in config.lines():
        if text.startswith(" "):
            entries.append((heading, text.strip()))
        elif text not in ("!", "end"):
            heading = text
            entries.append(("", text))
    return entries


def _locks_out(typed: Typed, network: Network) -> bool:
    """In a troubleshooting lab the lines are there from the start, and the guide would not have the password."""
    if network.blueprint.lab.kind is Kind.BUILD:
        return False
    return any(
        text.startswith("enable ") or (heading.startswith("line con") and text.startswith(("login", "password")))
        for heading, text in typed.added
    )


def _undone(typed: Typed, device: Device, checks: list[Check], topology: Topology) -> str:
    """A line that it would replace and whose value the lab checks, or a cabled port that it would shut."""
    claims = " ".join(str(check) for check in checks if check.device == device.name)
    words = set(re.split(r"[\s`\"/,]+", claims))
    for heading, text in typed.removed:
        is_address = text.startswith("ip address ")
        if is_address or (text.split()[-1] in words and not text.startswith("no ") and text != "shutdown"):
            return f"{heading}, {text}" if heading else text
    for heading, text in typed.added:
        if text == "shutdown" and heading.removeprefix("interface ") in topology.peers(device.name):
            return f"{heading}, no shutdown"
    return ""


def _checks(device: Device, start: Config, end: Config) -> list[Check]:
    """As the console spells the lines. A hash depends on its salt, so only the start of such a line is checked."""
    before, after = _entries(start), _entries(end)
    added = [entry for entry in after if entry not in before]
    checks: list[Check] = []
    for heading, text in added:
        if heading or all(other != text for other, _ in added):
            plain = _HASH.sub("", text)
            checks.append(Configured(device=device.name, line=plain, under=heading or None, starts=plain != text))
    for heading, text in before:
        is_replaced = any(other == heading and new.split()[0] in text.split()[:2] for other, new in added)
        if (heading, text) not in after and not is_replaced:
            checks.append(Configured(device=device.name, line=text, under=heading or None, present=False))
    return checks
