"""Reads what a request calls the things in a config: lists, pools, route maps, groups, an area and a domain."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Interface

from vector_app.network.lab.spec import ACL_NUMBERS, TopicId
from vector_app.planning.rules.literals import not_names

ACL = r"(?:acls?|access[- ](?:control )?lists?)"
KIND = r"(?:(?P<kind>standard|std|extended|ext) (?:named |numbered |ip |ipv4 ){0,3})?"
NAME = r"""["'`]?\w[\w-]{0,60}["'`]?"""
SHOUTED = r"(?-i:(?!IS-IS)[A-Z][A-Z\d]{0,30}(?:[-_][A-Z\d]{1,30}){1,6})\b"
"""A word such as WEB-ONLY is a name even with no "called" before it."""
AND = r"(?:,? and |, ?| & )"
UNITS = r"routers?|switch\w*|min\w*|hours?|m|h|students?|pcs?|hosts?|faults?|devices|links?|ports?|members?|lans?"
NUMBER = rf"\d{{1,9}}\b(?!\.\d|[- ](?:{UNITS})\b)"

THING = (
    rf"\b(?:{KIND}(?P<acl>{ACL})(?: (?P<kind_after>standard|extended))?"
    r"|(?P<pool>pools?)|(?P<route_map_names>route[- ]?maps?)|(?P<prefix_list_names>prefix[- ]?lists?))"
)
NAMED = re.compile(
    rf"{THING}(?P<naming>,? \(?(?:(?:is |should be |must be )?(?:named|called)|with the name|names?(?: is|:)) "
    rf"|(?: name)? (?={SHOUTED}))(?=(?P<names>{NAME}(?:{AND}{NAME}){{0,9}}))",
    re.I,
)
NUMBERED_ACL = re.compile(
    rf"\b{KIND}{ACL} (?:number(?:ed|s)? |no\. ?|#)?(?P<numbers>{NUMBER}(?:{AND}{NUMBER}){{0,9}})", re.I
)
CHANNEL = re.compile(
    rf"\b(?:(?:port[- ]?channels?|channel[- ]groups?) ?(?:number |#)?|po)(?P<numbers>{NUMBER}(?:{AND}{NUMBER}){{0,9}})",
    re.I,
)
VIRTUAL_ADDRESS = re.compile(
    r"\b(?:vip|virtual (?:ip(?:v4)?|gateway|address)(?: address)?|(?:standby|vrrp) \d{1,4} ip)"
    r"(?::| is| of| at| should be| =)? (?P<value>\d{1,3}(?:\.\d{1,3}){3})(?P<length>/\d\d?)?",
    re.I,
)
GATEWAY_GROUP = re.compile(
    rf"\b(?:(?<!channel.)(?<!access.)group(?: number| id)?(?: is|:)?|vrid|standby|vrrp(?= \d+ ip)) (?P<value>{NUMBER})",
    re.I,
)
ISIS_AREA = re.compile(r"\barea(?: id| address)?(?: is| of|:)? (?P<value>\d\d(?:\.[\da-f]{4}){1,6})\b(?!\.\d)", re.I)
DOMAIN = re.compile(
    r"""\bdomain(?:[- ]name)?(?::| is| of| to| should be)? ["'`]?(?P<value>[a-z][\w-]{0,62}(?:\.[\w-]{1,63}){1,8})""",
    re.I,
)
ACL_FIELDS = {TopicId.ACL_STANDARD: "standard_acls", TopicId.ACL_EXTENDED: "extended_acls"}
BGP_FIELDS = ("route_map_names", "prefix_list_names")
POOL_FIELDS = {TopicId.DHCP: "dhcp_pool_names", TopicId.NAT: "nat_pool_names"}


@dataclass(frozen=True)
class Label:
    """A name or number, whose option may depend on the lab's topics: a pool is DHCP's or NAT's."""

    value: str
    fields: dict[TopicId, str]
    """The likeliest first."""

    def field_for(self, topics: Sequence[TopicId]) -> str:
        return next((name for topic, name in self.fields.items() if topic in topics), next(iter(self.fields.values())))


@dataclass
class Identifiers:
    remainder: str
    """The message without them, so that a list called NO-OSPF rules nothing out."""
    labels: list[Label] = field(default_factory=list)
    values: dict[str, object] = field(default_factory=dict)

    def options(self, topics: Sequence[TopicId]) -> dict[str, object]:
        """Values for `Options`, not yet checked."""
        lists: dict[str, list[str]] = {}
        for label in self.labels:
            lists.setdefault(label.field_for(topics), []).append(label.value)
        return self.values | {name: list(dict.fromkeys(values)) for name, values in lists.items()}

    def cut(self, start: int, end: int, leaving: str = "") -> None:
        """What is left keeps its place, so that later matches' positions still hold."""
        self.remainder = self.remainder[:start] + leaving.ljust(end - start) + self.remainder[end:]


def read_identifiers(message: str) -> Identifiers:
    found = Identifiers(message)
    for match in NAMED.finditer(message):
        if names := _names(match):
            found.labels += [Label(name[0].strip("\"'`"), _fields(match)) for name in names]
            found.cut(match.start("naming"), match.start("names") + names[-1].end())
    for match in NUMBERED_ACL.finditer(message):
        numbers = re.findall(r"\d+", match["numbers"])
        found.labels += [Label(str(int(number)), _acl_fields(match["kind"], int(number))) for number in numbers]
        # The number is otherwise left in, since "ACL 110" asks for an extended list.
        if (match["kind"] or "").lower().startswith("s") and _is_extended(int(numbers[0])):
            found.cut(*match.span("numbers"))
    for match in CHANNEL.finditer(message):
        fields = {TopicId.ETHERCHANNEL: "channel_numbers"}
        found.labels += [Label(number, fields) for number in re.findall(r"\d+", match["numbers"])]
        found.cut(*match.span("numbers"))
    _read_single_values(message, found)
    return found


def _read_single_values(message: str, found: Identifiers) -> None:
    """A lab has one of each. A second stays in the message, and is noted as a detail that is not honoured."""
    patterns = {"isis_area": ISIS_AREA, "domain_name": DOMAIN}
    if re.search(r"\b(?:hsrp|vrrp|fhrp|standby|virtual|vip|first.hop)", message, re.I):
        patterns["gateway_group"] = GATEWAY_GROUP
    for name, pattern in patterns.items():
        if match := pattern.search(message):
            found.values[name] = match["value"].lower()
            found.cut(*match.span("value"))
    if match := VIRTUAL_ADDRESS.search(message):
        found.values["virtual_address"], subnet = match["value"], ""
        with suppress(ValueError):
            subnet = str(IPv4Interface(match["value"] + match["length"]).network) if match["length"] else ""
        found.cut(match.start("value"), match.end(), subnet)


def _names(match: re.Match[str]) -> list[re.Match[str]]:
    """Only a plural, as in "pools named A and B", has more than one."""
    is_plural = any((match[thing] or "").lower().endswith("s") for thing in ("acl", "pool", *BGP_FIELDS))
    names: list[re.Match[str]] = []
    for name in (name for name in re.finditer(NAME, match["names"]) if name[0] != "and"):
        is_word = name[0] in not_names() or name[0].lower() in ("acl", "acls", "numbered")
        if is_word or (names and not (is_plural and name[0].islower() == names[0][0].islower())):
            break
        names.append(name)
    return names


def _fields(match: re.Match[str]) -> dict[TopicId, str]:
    if match["acl"]:
        return _acl_fields(match["kind"] or match["kind_after"])
    if not match["pool"]:
        return {TopicId.BGP_POLICY: next(name for name in BGP_FIELDS if match[name])}
    before = match.string[max(0, match.start() - 80) : match.start()].lower()
    last = ["dhcp", *re.findall(r"\b(?:dhcp|nat|pat)\b", before)][-1]
    return POOL_FIELDS if last == "dhcp" else dict(reversed(POOL_FIELDS.items()))


def _acl_fields(kind: str | None, number: int = 0) -> dict[TopicId, str]:
    if kind:
        topic = TopicId.ACL_STANDARD if kind.lower().startswith("s") else TopicId.ACL_EXTENDED
        return {topic: ACL_FIELDS[topic]}
    return dict(reversed(ACL_FIELDS.items())) if _is_extended(number) else ACL_FIELDS


def _is_extended(number: int) -> bool:
    return any(first <= number <= last for first, last in ACL_NUMBERS["extended"])
