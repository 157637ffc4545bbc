"""Reads the values whose case matters, from the message as typed: names and passwords."""

import re
from dataclasses import dataclass
from functools import cache

from vector_app.planning.wording import load_data

NAME = r"""["'`]?[^\W\d][\w-]{0,60}["'`]?"""
NAMES = rf"(?=(?P<names>{NAME}(?:(?:, ?and |, ?| and | & | ?/ ?){NAME}){{0,59}}))"
KINDS = r"routers?|switch(?:es)?|hosts?|pcs?|servers?"
NAMING = re.compile(
    rf"\b(?:named|called|names?(?::| are| is| should be)|(?:name|call) (?:them|it|the (?:{KINDS}))):? {NAMES}", re.I
)
# With no word for naming, as in "routers (HQ, Branch)", only capitalised words are taken for names.
APPOSITION = re.compile(rf"\b(?:hostnames?:? |(?:routers|switches)(?: ?[:(] ?| )){NAMES}", re.I)
LEADING = re.compile(r"(?<!\d )\b(?=[A-Z])(?=(?P<names>(?:\w{1,32}, ){0,20}\w{1,32},? and \w{1,32}) routers\b)")
NAME_FIELDS = {"r": "router_names", "s": "switch_names", "h": "host_names", "p": "host_names"}

VALUE = r"""(?P<link>:| is| of| to| set to| should be| =)? (?P<value>"[^"\s]+"|'[^'\s]+'|`[^`\s]+`|[^\s,;()]+)"""
SECRETS = {
    "enable_secret": re.compile(rf"\b(?:enable (?:secret(?: password)?|password|pw)|secret){VALUE}", re.I),
    "line_password": re.compile(rf"(?<!enable )(?<!secret )\b(?:passwords?|pw){VALUE}", re.I),
    "username": re.compile(
        rf"\b(?:user ?name|(?:user|account) (?:named|called)|local user|user(?= admin)){VALUE}", re.I
    ),
}
VLAN_NAME = re.compile(
    r"\b(?P<id>\d{1,4})(?: ?[(=:-] ?| (?:named|called|name|for|is) | )(?P<name>[A-Za-z][\w-]{1,31})"
    r"|(?P<name_first>[A-Za-z][\w-]{1,31}) (?:\((?:vlan ?)?|(?:is |on |in |= ?)?vlan ?)(?P<id_last>\d{1,4})\b",
    re.I,
)


@dataclass(frozen=True)
class Literals:
    options: dict[str, object]
    remainder: str
    """The message without them, so that a router called Nat is not a request for NAT."""


def read_literals(message: str) -> Literals:
    options: dict[str, object] = {}
    spans = []
    for match in [*NAMING.finditer(message), *APPOSITION.finditer(message), *LEADING.finditer(message)]:
        field = "router_names" if match.re is LEADING else _kind_named(message, match)
        if field and field not in options and (names := _names(match)):
            options[field] = [name[0].strip("\"'`") for name in names]
            spans.append((match.start("names"), match.start("names") + names[-1].end()))
    for field, secret in SECRETS.items():
        if found := next((match for match in secret.finditer(message) if _is_value(match)), None):
            options[field] = found["value"].rstrip(".").strip("\"'`")
            spans.append(found.span("value"))
    for start, end in spans:
        message = message[:start] + "_" * (end - start) + message[end:]
    return Literals(options, message)


def vlan_names(message: str, ids: list[int]) -> dict[int, str]:
    """The names in "VLAN 10 Sales, 20 (HR)" or in "Sales (VLAN 10)"."""
    after: dict[int, str] = {}
    before: dict[int, str] = {}
    for word in re.finditer(r"\b\w", message):
        if match := VLAN_NAME.match(message, word.start()):
            number, name = int(match["id"] or match["id_last"]), match["name"] or match["name_first"]
            if number in ids and name.lower() not in not_names() and not name.lower().endswith("figure"):
                (after if match["id"] else before).setdefault(number, name)
    return after if len(after) >= len(before) or len(before) < 2 else before


def _kind_named(message: str, match: re.Match[str]) -> str | None:
    before = message[max(0, match.start() - 60) : match.start("names")].lower()
    things = re.findall(
        rf"\b({KINDS}|vlans?|acls?|lists?|users?|accounts?|pools?|maps?|labs?|company|office)\b", before
    )
    if not things:
        return None if match[0].lower().startswith(("named", "called")) else "router_names"
    if not re.fullmatch(KINDS, things[-1]):
        return "router_names" if re.match(r"hostname|(name|call) them", match[0], re.I) else None
    return "host_names" if things[-1].startswith("server") else NAME_FIELDS[things[-1][0]]


def _names(match: re.Match[str]) -> list[re.Match[str]]:
    names: list[re.Match[str]] = []
    for name in re.finditer(NAME, match["names"]):
        if names and match["names"][names[-1].end() : name.start()].strip() in ("and", "&") and name[0][0].isupper():
            return [*names, name] if name[0].lower() not in not_names() else names
        if name[0] == "and":
            continue
        capitalised = name[0].strip("\"'`")[0].isupper()
        expected = match.re is not NAMING or (bool(names) and names[0][0][0].isupper())
        is_word = name[0].lower() in not_names() and not (match.re is NAMING and name[0].istitle())
        if is_word or (expected and not capitalised) or re.fullmatch(r"\w+\d-\w*\d", name[0]):
            break
        names.append(name)
    is_list = len(names) > 1 or match.re is NAMING or match[0].lower().startswith("hostname")
    return names if is_list else []


def _is_value(match: re.Match[str]) -> bool:
    value = match["value"].rstrip(".?!:")
    if match["value"][0] in "\"'`":
        return True
    if value.lower() in not_names() or len(value) < 3 or re.fullmatch(r"\d{1,3}(m|mins?)?|[a-z]+(-[a-z]+)+", value):
        return False
    looks_chosen = not value.isalpha() or value.lower() in ("cisco", "class", "admin")
    is_set_to = match["link"] == " to" and "set " in match.string[max(0, match.start() - 20) : match.start()].lower()
    return (
        looks_chosen
        or is_set_to
        or match["link"] in (" is", " of", " set to", " should be", " =")
        or "user" in match[0].lower()
    )


@cache
def not_names() -> frozenset[str]:
    return frozenset(load_data("quantities")["not_names"].split())
