"""Reads access list lines that a request gives in IOS, on lines of their own, in quotes or in a sentence."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.blueprint.reading import Kind, Passage, Stretch, Token
from vector_app.network.ios.acl_text import entry_text, parse_entry
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

MOST_WORDS = 24
LINE = re.compile(
    r"""(?P<heading>\bip\ access-list\ (?P<kind>standard|extended)\ (?P<name>[\w-]+))
      | (?P<numbered>(?<![\w-])access-list\ (?P<number>\d{1,4})\ +)(?=(?:permit|deny|remark)\ )
      | (?P<group>\bip\ access-group\ (?P<applied>[\w-]+)\ (?P<direction>in|out)\b)
      | (?P<guard>\baccess-class\ (?P<guarding>[\w-]+)\ in\b)
      | (?P<bare>(?:^[\ \t]*\d{1,4}\ +)?\b)(?=(?:permit|deny|remark)\ )""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_WORD = re.compile(r"[ \t]*([\w.-]*\w)")


class Spans:
    """A passage's tokens, by their characters."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.tokens = [token for sentence in passage.sentences for token in sentence.tokens]
        self._ends = [token.end for token in self.tokens]

    def within(self, start: int, end: int) -> list[Token]:
        first = bisect_left(self._ends, start + 1)
        return [token for token in self.tokens[first : bisect_left(self._ends, end) + 1] if token.start < end]

    def before(self, start: int, count: int) -> list[Token]:
        """The nearest first."""
        index = bisect_left(self._ends, start + 1)
        return self.tokens[max(index - count, 0) : index][::-1]

    def interface_before(self, start: int) -> tuple[dict[str, str], list[Token]]:
        """The port of the last `interface` line, or the one that the sentence names, and the device that has it."""
        text, where, tokens = self.passage.text, {}, []
        line_end = start + len(re.split(r"\n|\. ", text[start : start + 120])[0])
        is_heading = re.search(r"(?i)\bint(erface)? +\S+ *\S*\s*\n(?:.*\n){0,4}.*$", text[max(start - 240, 0) : start])
        for token in [*([] if is_heading else self.within(start, line_end)), *self.before(start, 40)]:
            is_router = token.kind is Kind.DEVICE and self.passage.devices.get(token.value) is not DeviceKind.HOST
            if token.kind is Kind.PORT and "port" not in where and not token.value[0].startswith(("Serial", "Tunnel")):
                where["port"] = token.value[0]
                tokens += [token, *(each for each in self.before(token.start, 1) if each.word in ("interface", "int"))]
            elif (
                token.kind is Kind.VLAN
                and "port" not in where
                and re.search(r"(?i)int\w* +vlan *$", text[max(token.start - 20, 0) : token.start])
            ):
                where["port"] = ports.canonical(f"Vlan{token.value}")
                tokens += [token, *self.before(token.start, 2)]
            elif is_router and "device" not in where:
                where["device"] = token.value
        return where, tokens


@dataclass
class IosEntry:
    name: str | None
    text: str
    tokens: list[Token]


def _longest_entry(text: str, start: int) -> tuple[str, int] | None:
    ends: list[int] = []
    position = start
    while len(ends) < MOST_WORDS and (word := _WORD.match(text, position)):
        position = word.end()
        ends.append(position)
        if word[1].lower() in ("permit", "deny", "and", "access-list") and len(ends) > 1:
            ends.pop()
            break
    for end in reversed(ends[1:]):
        if entry := parse_entry(" ".join(text[start:end].lower().split())):
            return entry_text(entry), end
    return None


def _lines(spans: Spans) -> Iterator[tuple[re.Match[str], IosEntry | None]]:
    text, name, listed_to = spans.passage.text, None, -1
    for match in LINE.finditer(text):
        if match["heading"]:
            name, listed_to = match["name"], match.end()
        if match["numbered"] is None and match["bare"] is None:
            yield match, None
            continue
        is_listed = bool(match["numbered"]) or (
            listed_to >= 0 and not re.search(r"[A-Za-z]{4}", text[listed_to : match.start()][:80])
        )
        name = match["number"] or (name if is_listed else None)
        if text[match.end() : match.end() + 6].lower() == "remark":
            remark = re.match(r"[^\n`\"]{0,200}", text[match.end() :][:200])
            found = (remark[0].strip(), match.end() + remark.end()) if remark and is_listed else None
        else:
            found = _longest_entry(text, match.end())
        if found and (is_listed or _is_plainly_ios(found[0], text, found[1])):
            listed_to = found[1]
            yield match, IosEntry(name, found[0], spans.within(match.start(), found[1]))


def _is_plainly_ios(entry: str, text: str, end: int) -> bool:
    """With no heading, "deny 10.1.1.0 0.0.0.255" and "permit ip any any" are as good as prose."""
    parsed = parse_entry(entry)
    return bool(parsed and parsed.protocol) and entry.split()[1:] != ["ip", "any", "any"] and text[end : end + 1] != "/"


def ios_entries(passage: Passage) -> list[IosEntry]:
    return [entry for _, entry in _lines(Spans(passage)) if entry]


def read_ios_lines(passage: Passage, usual_name: str | None) -> None:
    """Lines that NAT's reader has used are left alone. An entry with no heading is in the list of the usual name."""
    spans = Spans(passage)
    lines = [(match, entry, entry.tokens if entry else spans.within(*match.span())) for match, entry in _lines(spans)]
    for match, entry, tokens in [line for line in lines if line[2] and not line[2][0].used]:
        stretch = Stretch(passage, tokens)
        if entry and entry.text.startswith("remark"):
            stretch.state("acl.remark", entry.text.partition(" ")[2], tokens, item=entry.name)
        elif entry:
            stretch.state("acl.entry", entry.text, tokens, item=entry.name or usual_name)
        elif match["heading"]:
            stretch.state("acl.name", match["name"], tokens)
            stretch.state("acl.kind", match["kind"].lower(), tokens, item=match["name"])
        elif match["group"]:
            where, more = spans.interface_before(match.start())
            stretch.state("acl.place", where | {"direction": match["direction"].lower()}, tokens, item=match["applied"])
            stretch.use(more)
        else:
            where, _ = spans.interface_before(match.start())
            stretch.state("acl.place", {"device": where.get("device"), "vty": True}, tokens, item=match["guarding"])
            heading = re.search(
                r"(?i)line vty \d+( \d+)?\s*$", passage.text[max(match.start() - 40, 0) : match.start()]
            )
            if heading:
                stretch.use(spans.within(match.start() - len(heading[0]), match.start()))
