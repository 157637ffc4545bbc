"""The values that answer questions, and the many ways to write each."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from ipaddress import IPv4Interface, IPv4Network, ip_address

from pydantic import Field

from vector_app.network.lab import ports
from vector_app.network.lab.record import Record


class Form(StrEnum):
    PORT = "port"
    DEVICE = "device"
    ADDRESS = "address"
    MASK = "mask"
    MAC = "mac"
    NUMBER = "number"
    WORDS = "words"


class Value(Record):
    """A right answer. Where it has several parts, as two blocked ports are, an answer must give them all."""

    form: Form
    parts: list[list[str]] = Field(description="The names that each part goes by, the usual one first.")

    def __str__(self) -> str:
        return ", ".join(names[0] for names in self.parts)

    def is_given_by(self, answer: str) -> bool:
        given = parse(self.form, answer)
        unclaimed = set(given)
        for names in self.parts:
            spellings = {spelling for name in names for spelling in parse(self.form, name)}
            if spellings.isdisjoint(given):
                return False
            unclaimed -= spellings
        return not unclaimed


def literal(text: str, form: Form | None = None) -> Value:
    """A value as an author wrote it. It has no parts if it is not of that form."""
    form = form or form_of(text)
    return Value(form=form, parts=[[part] for part in parse(form, text)])


def subnet_facts(address: IPv4Interface) -> dict[str, str]:
    """By the type of readout. A /31 or a /32 has no broadcast address."""
    subnet = address.network
    reserved = 1 if subnet.prefixlen < 31 else 0
    facts = {
        "address": address.ip,
        "mask": subnet.netmask,
        "wildcard": subnet.hostmask,
        "network": subnet.network_address,
        "broadcast": subnet.broadcast_address if reserved else "",
        "first-host": subnet[reserved],
        "last-host": subnet[-1 - reserved],
        "host-count": subnet.num_addresses - 2 * reserved,
    }
    return {kind: str(fact) for kind, fact in facts.items()}


def form_of(text: str) -> Form:
    plain = _plain(text)
    if plain.startswith(("/", "255.")) and parse(Form.MASK, plain):
        return Form.MASK
    if re.fullmatch(r"(vlan ?)?[\d,]+", plain) and parse(Form.NUMBER, plain):
        return Form.NUMBER
    for form in (Form.ADDRESS, Form.MAC):
        if parse(form, plain):
            return form
    if re.search(r"\d/\d|\b(eth|po|port-channel|lo|loopback) ?\d", plain) and parse(Form.PORT, plain):
        return Form.PORT
    return Form.WORDS


def parse(form: Form, text: str) -> list[str]:
    """Each value in the text, in one standard spelling. Nothing, if any of the text is something else."""
    plain = _plain(text)
    try:
        return _PARSERS[form](plain) if plain else []
    except ValueError:
        return []


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".! ").strip("`'\"‘’“” ")


def _listed(text: str, labels: str) -> list[str]:
    """The items of a list, each without a label such as "port" before it."""
    items = []
    for item in re.split(r"[,;&]| and ", text):
        if item.strip():
            items.append(re.sub(rf"^(the )?(({labels}):? )?", "", item.strip()))
    return items


_FAMILY = rf"(?:{'|'.join(ports.ABBREVIATIONS.values()).lower()})[a-z-]*|[a-z]+(?= ?\d+/)"
"""What may start a port's name, and so not a device's: `po1` and `g0/1`, but not `sw3`."""
_PORT = re.compile(
    rf"(?:(?P<before>[a-z][\w-]*?)(?:['’]s |: ?| - | ))??(?:port |interface |int )?"
    rf"(?P<family>port channel|(?:ten ?)?gigabit ethernet|fast ethernet|{_FAMILY}) ?(?P<number>{ports.NUMBER})"
    r"(?: (?:on|of) (?P<after>[a-z][\w-]*)| \((?P<bracketed>[a-z][\w-]*)\))?(?: |$)"
)
_FAMILIES = {"portchannel": "po", "ge": "gi", "gige": "gi", "fe": "fa"}


def _ports(text: str) -> list[str]:
    """A device that is named once holds for the ports after it: `SW3 Gi0/1 and Gi0/2`."""
    found, device = [], ""
    for item in _listed(text, "ports|switch|router"):
        while item:
            match = _PORT.match(item)
            if not match:
                raise ValueError(item)
            named = {match["before"], match["after"], match["bracketed"]} - {None}
            if len(named) > 1:
                raise ValueError(item)
            device = named.pop() if named else device
            family = match["family"].replace(" ", "")
            port = ports.canonical(_FAMILIES.get(family, family) + match["number"])
            found.append(f"{device} {ports.short(port)}".strip())
            item = item[match.end() :]
    return found


def _devices(text: str) -> list[str]:
    """A second name may follow in brackets: `R2 (2.2.2.2)`."""
    names = _listed(re.sub(r"[()]", ",", text), r"(router|switch)(?= [a-z]| \d+\.)")
    return [re.sub(r"(?<=[a-z]) (?=\d+$)", "", name) for name in names]


def _addresses(text: str) -> list[str]:
    found = []
    for item in _listed(text, "via|address|network|subnet|ip"):
        address, *mask = re.split(r" ?/ ?| ", item, maxsplit=1)
        found.append(str(ip_address(address)) + "".join(_mask(mask[0]) if mask else []))
    return found


def _mask(text: str) -> list[str]:
    """It may be given both ways, as in `/26 (255.255.255.192)`. A wildcard is not a mask."""
    lengths = set()
    for word in re.findall(r"[^ /(),=]+", re.sub(r"\b(or|mask|bits)\b", "", text)):
        if word.isdecimal() and int(word) <= 128:
            lengths.add(int(word))
            continue
        network = IPv4Network(f"0.0.0.0/{word}")
        if str(network.netmask) != word:
            raise ValueError(word)
        lengths.add(network.prefixlen)
    if len(lengths) != 1:
        raise ValueError(text)
    return [f"/{lengths.pop()}"]


def _mac(text: str) -> list[str]:
    if not re.fullmatch(r"([0-9a-f]{2}[:.-]?){5}[0-9a-f]{2}", text):
        raise ValueError(text)
    digits = re.sub(r"[:.-]", "", text)
    return [f"{digits[:4]}.{digits[4:8]}.{digits[8:]}"]


def _number(text: str) -> list[str]:
    label = r"(?:vlan|area|cost|metric|distance|ad)[ :=]*"
    match = re.fullmatch(rf"(?:{label})?(\d{{1,3}}(?:,\d{{3}})+|\d+)(?: usable| hosts?| addresses| hops?)*", text)
    if not match:
        raise ValueError(text)
    return [str(int(match[1].replace(",", "")))]


_PARSERS: dict[Form, Callable[[str], list[str]]] = {
    Form.PORT: _ports,
    Form.DEVICE: _devices,
    Form.ADDRESS: _addresses,
    Form.MASK: _mask,
    Form.MAC: _mac,
    Form.NUMBER: _number,
    Form.WORDS: lambda text: [text],
}
