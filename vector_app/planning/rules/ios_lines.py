"""Takes the IOS lines of a request literally, by the console's own grammar."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.blueprint.statements import BadStatement, Scope, state
from vector_app.network.ios.grammar import NoMatch, Support
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, MODES, Mode, grammar, load_commands
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.vocabulary import words

PROMPT = re.compile(r"\s*(?:[-*] +)?(?:(?P<device>[A-Za-z][\w-]{0,31})\(config[\w-]*\)# ?)?(?P<line>\S.{0,199}?)\s*")
HEADING = re.compile(r"interface |router |line |vlan \d|ip dhcp pool |ipv6 router |route-map ")
LEFT_TO_TOPICS = re.compile(r"(ip )?access-(list|group|class)|ip nat|(\d+ )?(permit|deny|remark)")


@dataclass
class Line:
    text: str
    """With its keywords spelt out."""
    mode: Mode
    tokens: list[Token]
    sentence: Sentence
    devices: list[str] = field(default_factory=list)
    heading: "Line | None" = None


def read_ios_lines(passage: Passage) -> None:
    lines = _own_lines(passage)
    for sentence in passage.sentences:
        for token in sentence.of(Kind.QUOTED):
            is_code = token.text[0] == "`" or token.value.split(" ")[0] in words("ios_starts")
            if is_code and " " in token.value and (parsed := _parsed(token.value, None)):
                lines.append(Line(*parsed, [token], sentence, sentence.clause_of(token).devices))
    headings = {id(line.heading) for line in lines}
    for line in lines:
        if id(line) not in headings or _settings_of(line):
            _state(line)


def _own_lines(passage: Passage) -> list[Line]:
    """The lines that are commands. Terse English can parse too, so a lone one must start as only IOS does."""
    by_line: dict[int, list[Sentence]] = {}
    for sentence in passage.sentences:
        by_line.setdefault(passage.text.rfind("\n", 0, sentence.tokens[0].start) + 1, []).append(sentence)
    lines: list[Line] = []
    heading: Line | None = None
    devices: list[str] = []
    for start, sentences in by_line.items():
        end = passage.text.find("\n", start)
        typed = PROMPT.fullmatch(passage.text, start, end if end >= 0 else len(passage.text))
        tokens = [token for sentence in sentences for token in sentence.tokens]
        first = typed["line"].split()[0] if typed else ""
        is_likely = typed and (
            typed["device"] or heading or first in words("ios_starts") or HEADING.match(typed["line"])
        )
        parsed = (
            _parsed(typed["line"], heading)
            if typed and is_likely and first.islower() and not any(token.used for token in tokens)
            else None
        )
        if not typed or not parsed:
            heading = None
            devices = sentences[-1].clauses[0].devices if tokens[-1].word == ":" or len(tokens) == 1 else []
            continue
        if typed["device"] in passage.devices:
            devices = [typed["device"]]
        line = Line(*parsed, tokens, sentences[0], devices, heading if parsed[1] is not CONFIG else None)
        if line.text.startswith("hostname ") and line.text.split()[1] in passage.devices:
            devices = line.devices = [line.text.split()[1]]
        if line.mode is CONFIG:
            heading = line if HEADING.match(line.text) else None
        if not line.text.startswith("vlan ") or len(by_line) > 1:
            lines.append(line)
    parents = {id(line.heading) for line in lines}
    return [line for line in lines if id(line) in parents or not HEADING.match(line.text)]


def _parsed(text: str, heading: Line | None) -> tuple[str, Mode] | None:
    load_commands()
    modes = [CONFIG, INTERFACE, LINE, *(mode for mode in MODES if mode.parent is CONFIG)]
    if heading:
        under = {"interface": [INTERFACE], "line": [LINE]}.get(heading.text.split()[0])
        modes = [*(under or [mode for mode in modes[3:] if INTERFACE not in (mode, *mode.includes)]), *modes]
    for mode in modes:
        for kind in (DeviceKind.ROUTER, DeviceKind.SWITCH):
            try:
                match = grammar(mode, kind).parse(text)
            except NoMatch:
                continue
            if match.command.support is not Support.NOT_EMULATED:
                return match.text, mode
    return None


def _state(line: Line) -> None:
    if LEFT_TO_TOPICS.match(line.text):
        return
    tokens = line.tokens
    if line.heading and not any(token.used for token in line.heading.tokens):
        tokens = [*line.heading.tokens, *tokens]
    settings = _settings_of(line)
    devices: list[str | None] = [*line.devices] or [None]
    for device in devices:
        for setting, value, scope in settings:
            if "device" in setting.words.scopes:
                scope = scope.model_copy(update={"device": device})
            line.sentence.state(setting.key, value, tokens, scope)
        if not settings and line.text == f"hostname {device}":
            line.sentence.use(tokens)
        elif not settings and (line.mode is CONFIG or line.heading):
            value = {"line": line.text, "under": line.heading.text if line.heading else None}
            line.sentence.state("lab.line", value, tokens, device=device)


def _settings_of(line: Line) -> list[tuple[Setting, object, Scope]]:
    """The setting whose `line` this is, with its value."""
    under = line.heading.text if line.heading else ""
    port = _port_of(under)
    if port and (address := re.fullmatch(r"ip(v6)? address ([\da-fA-F.:/]+(?: [\d.]+)?)", line.text)):
        key = "interface.ipv6_address" if address[1] else "interface.address"
        return [(SETTINGS[key], address[2].replace(" ", "/"), Scope(port=port))] if line.devices else []
    if (
        under.startswith("vlan ")
        and under[5:].isdigit()
        and line.text.startswith("name ")
        and 0 < int(under[5:]) < 4095
    ):
        return [(SETTINGS["vlan.name"], line.text[5:], Scope(vlan=int(under[5:])))]
    found: list[tuple[Setting, object, Scope]] = []
    for setting, pattern, said in _patterns():
        match = pattern.fullmatch(line.text)
        if match is None or (under and not re.match(re.sub(r"\{\w+\}", r"\\S+", setting.words.under), under)):
            continue
        parts = match.groupdict()
        given = {"port": port, "vlan": parts.get("vlan"), "item": parts.get("item")}
        where: dict[str, Any] = {name: part for name, part in given.items() if name in setting.words.scopes}
        try:
            statement = state(setting.key, parts.get("value", said), **where)
        except BadStatement:
            continue
        found.append((setting, statement.value, statement.scope))
    topics = line.sentence.passage.topics
    return sorted(found, key=lambda each: topics.isdisjoint(each[0].topics))[:1]


def _port_of(heading: str) -> str | None:
    try:
        return ports.canonical(heading.removeprefix("interface ")) if heading.startswith("interface ") else None
    except ValueError:
        return None


@cache
def _patterns() -> list[tuple[Setting, re.Pattern[str], object]]:
    patterns: list[tuple[Setting, re.Pattern[str], object]] = []
    for setting in SETTINGS.values():
        lines = setting.words.line if isinstance(setting.words.line, dict) else {"true": setting.words.line}
        for said, template in lines.items():
            for name, group in (("value", r".+?"), ("vlan", r"\d+"), ("item", r"\S+")):
                template = template.replace(f"{{{name}}}", f"(?P<{name}>{group})", 1).replace(f"{{{name}}}", group)
            if template:
                patterns.append((setting, re.compile(template), said))
    return patterns
