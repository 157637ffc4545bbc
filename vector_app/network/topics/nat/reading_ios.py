"""Reads `ip nat` lines, and the lists that they name. The console's own grammar parses them."""

import re
from ipaddress import IPv4Network

from vector_app.network.blueprint.reading import Passage, Stretch, Token
from vector_app.network.ios.acl_text import blocks_of
from vector_app.network.ios.config.nat import DynamicMapping, Nat, StaticMapping
from vector_app.network.ios.device import Device
from vector_app.network.ios.loading import load
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.nat.settings import INTERFACE, NAT_TOPIC, POOL
from vector_app.network.topics.policy.sentences.ios_lines import Spans, ios_entries

RULE = re.compile(r"\bip nat (?:pool|inside source)(?: [\w./-]*\w){2,9}", re.IGNORECASE)
SIDE = re.compile(r"\bip nat (inside|outside)(?=[ \t]*(?:$|`|\"| on ))", re.IGNORECASE | re.MULTILINE)
PORT = re.compile(r"interface ([A-Za-z]+ ?\d+(?:/\d+){1,2})")


def read_ios_lines(passage: Passage) -> None:
    if "ip nat " not in passage.text.lower():
        return
    spans = Spans(passage)
    parsed = [found for match in RULE.finditer(passage.text) if (found := _parse(spans, match))]
    rules = [rule for nat, _ in parsed for rule in nat.dynamic.values()]
    has_both = len({rule.pool is None for rule in rules}) > 1
    for nat, tokens in parsed:
        stretch = Stretch(passage, tokens)
        passage.topics.add(NAT_TOPIC)
        for name, pool in nat.pools.items():
            length = IPv4Network(f"0.0.0.0/{pool.netmask}").prefixlen
            for part, value in (("name", name), ("first", pool.first), ("last", pool.last), ("length", length)):
                stretch.state(f"nat.pool_{part}", value, tokens)
        for mapping in nat.static:
            _state_mapping(stretch, mapping)
        for rule in nat.dynamic.values():
            _state_rule(stretch, rule, (POOL if rule.pool else INTERFACE) if has_both else None)
    for match in SIDE.finditer(passage.text):
        (where, heading), tokens = spans.interface_before(match.start()), spans.within(*match.span())
        is_placed_after = passage.text.startswith(" on ", match.end())
        if "port" in where and not (tokens[0].used or is_placed_after):
            Stretch(passage, tokens).state(
                f"nat.{match[1].lower()}", True, tokens, device=where.get("device"), port=where["port"]
            )
            Stretch(passage, heading).use(heading)
    read_ios_lists(passage)


def _parse(spans: Spans, match: re.Match[str]) -> tuple[Nat, list[Token]] | None:
    """The longest line that the console takes."""
    words, named = match[0].split(" "), PORT.search(match[0])
    try:
        router = Device("R1", DeviceKind.ROUTER, [ports.canonical(named[1])] if named else [])
    except ValueError:
        return None
    for count in range(len(words), 4, -1):
        line = " ".join(words[:count])
        config, rejected = load(router, [line])
        tokens = spans.within(match.start(), match.start() + len(line))
        if not rejected and tokens and not tokens[0].used:
            return config[Nat], tokens
    return None


def _state_mapping(stretch: Stretch, mapping: StaticMapping) -> None:
    rule: dict[str, object] = {"inside": str(mapping.local)}
    if isinstance(mapping.public, str):
        rule["on_interface"] = True
        stretch.state("nat.outside", True, stretch.tokens, port=mapping.public)
    else:
        rule["outside"] = mapping.public
    if mapping.protocol:
        rule |= {"protocol": mapping.protocol, "port": mapping.local_port, "outside_port": mapping.public_port}
    stretch.state("nat.static", rule, stretch.tokens)


def _state_rule(stretch: Stretch, rule: DynamicMapping, item: str | None) -> None:
    tokens = stretch.tokens
    stretch.state("nat.access_list", rule.access_list, tokens, item=item)
    if rule.pool:
        stretch.state("nat.pool_name", rule.pool, tokens)
        stretch.state("nat.pool_overload", rule.overload, tokens)
    else:
        stretch.state("nat.has_overload", True, tokens)
        stretch.state("nat.outside", True, tokens, port=rule.interface)


def read_ios_lists(passage: Passage) -> None:
    spans = Spans(passage)
    lists = {each.value: each.scope.item for each in passage.stated("nat.access_list")}
    for entry in ios_entries(passage) if lists else ():
        if entry.name in lists and entry.text.startswith("permit") and not entry.tokens[0].used:
            source = blocks_of(entry.text)[0]
            end = str(source[0] if source.prefixlen == 32 else source) if source.prefixlen else "any"
            Stretch(passage, entry.tokens).state("nat.sources", end, entry.tokens, item=lists[entry.name])
    for heading in re.finditer(r"ip access-list \w+ ([\w-]+)", passage.text):
        if heading[1] in lists:
            Stretch(passage, []).use(spans.within(*heading.span()))
