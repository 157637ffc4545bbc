import re
from ipaddress import IPv4Interface, IPv4Network
from typing import TypeVar

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.policy import Clause, PathRule, Policy, PrefixList, PrefixRule
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.modes import CONFIG, USER, Mode

Value = TypeVar("Value")

ROUTE_MAP = Mode("route map configuration", "(config-route-map)#", CONFIG)
ACTION = "action={permit|deny}"
LAST_SEQUENCE = 4294967294
SEQUENCE = f"seq <sequence:1-{LAST_SEQUENCE}>"
RULE = f"{ACTION} <prefix:ipv4-prefix> [ge <minimum:1-32> [le <maximum:1-32>]|le <maximum:1-32> [ge <minimum:1-32>]]"
MOST_VALUES = 8
MOST_PREPENDS = 10
PATH_EXPRESSION = re.compile(r"[0-9^$_.*+?()|\[\] -]{1,80}")

explain(
    {
        "prefix-list": "Build or use a prefix list",
        "route-map": "Create or use a route map",
        "seq": "Sequence number of an entry",
        "ge": "Minimum prefix length to be matched",
        "le": "Maximum prefix length to be matched",
        "match": "Match values from the routing table",
        "set": "Set values in the destination routing protocol",
        "set local-preference": "BGP local preference path attribute",
        "set metric": "Metric value for the destination routing protocol",
        "set weight": "BGP weight for the routing table",
        "set tag": "Tag value for the destination routing protocol",
    }
)
not_emulated(
    "BGP communities",
    {CONFIG: "ip {community-list|extcommunity-list|bgp-community}", ROUTE_MAP: "{match|set} {community|extcommunity}"},
)
not_emulated(
    "IPv6 prefix lists", {CONFIG: "ipv6 prefix-list", ROUTE_MAP: "{match|set} ipv6", USER: "show ipv6 prefix-list"}
)
not_emulated("policy-based routing", {ROUTE_MAP: "set {ip|interface|default}|match length"})
not_emulated(
    "this part of a route map",
    {
        ROUTE_MAP: "continue|set {dampening|level|comm-list|as-path prepend last-as}"
        "|match {interface|metric|route-type|local-preference|source-protocol|ip {next-hop|route-source}}"
    },
)


def _rule(action: str, prefix: IPv4Interface, minimum: int | None, maximum: int | None) -> PrefixRule:
    length = prefix.network.prefixlen
    rule = PrefixRule(action, IPv4Network(prefix.network), minimum or length, maximum or (32 if minimum else length))
    if rule.shortest > rule.longest or (minimum and minimum <= length):
        raise Rejected(f"%Invalid prefix range for {prefix.network}, make sure: len < ge-value <= le-value")
    return rule


@CONFIG.command(f"ip prefix-list <name:word> [{SEQUENCE}] {RULE}")
def prefix_list(
    console: Console,
    name: str,
    action: str,
    prefix: IPv4Interface,
    sequence: int | None = None,
    minimum: int | None = None,
    maximum: int | None = None,
) -> None:
    """Add an entry to a prefix list."""
    rule = _rule(action, prefix, minimum, maximum)
    rules = console.config[Policy].prefix_lists.setdefault(name, PrefixList()).rules
    if rule in rules.values():
        return
    sequence = sequence or min(max(rules, default=0) + 5, LAST_SEQUENCE)
    if sequence in rules:
        raise Rejected(f"%Insertion failed - seq # exists with different policy: {sequence}")
    rules[sequence] = rule


@CONFIG.command(f"no ip prefix-list <name:word> [{SEQUENCE}] [{RULE}]")
def no_prefix_list(
    console: Console,
    name: str,
    action: str = "",
    prefix: IPv4Interface | None = None,
    sequence: int | None = None,
    minimum: int | None = None,
    maximum: int | None = None,
) -> None:
    """Remove a prefix list, or one of its entries."""
    lists, unwanted = console.config[Policy].prefix_lists, prefix and _rule(action, prefix, minimum, maximum)
    if found := lists.get(name):
        found.rules = {
            number: rule
            for number, rule in found.rules.items()
            if not (sequence in (None, number) and unwanted in (None, rule))
        }
        if not found.rules:
            del lists[name]


@CONFIG.command(
    "ip prefix-list <name:word> description <text:line>", "no ip prefix-list <name:word> description [<old:line>]"
)
def prefix_list_description(console: Console, name: str, text: str = "") -> None:
    """Describe a prefix list."""
    lists = console.config[Policy].prefix_lists
    lists.setdefault(name, PrefixList()).description = text
    if lists[name] == PrefixList():
        del lists[name]


@CONFIG.command(f"ip as-path access-list <number:1-500> {ACTION} <expression:line>")
def path_list(console: Console, number: int, action: str, expression: str) -> None:
    """BGP autonomous system path filter."""
    # Nested repeats cost a daemon's regex compiler exponential memory, so there may be only a few groups.
    if (
        not PATH_EXPRESSION.fullmatch(expression)
        or expression.count("(") > 4
        or re.search(r"\(\?|\[\[|--|\|\|", expression)
    ):
        raise NotEmulated("AS path expressions beyond 80 digits and ^ $ _ . * + ? | [ ], with four pairs of ( )")
    try:
        re.compile(expression)
    except re.error:
        raise Rejected("% Invalid regular expression") from None
    rules = console.config[Policy].path_lists.setdefault(number, [])
    if PathRule(action, expression) not in rules:
        rules.append(PathRule(action, expression))


@CONFIG.command(f"no ip as-path access-list <number:1-500> [{ACTION} <expression:line>]")
def no_path_list(console: Console, number: int) -> None:
    """Remove a whole AS path list."""
    console.config[Policy].path_lists.pop(number, None)


@CONFIG.command(f"route-map <name:word> [{ACTION}] [<sequence:0-65535>]")
def route_map(console: Console, name: str, action: str = "", sequence: int | None = None) -> None:
    """Create a route map, or edit one of its entries."""
    clauses = console.config[Policy].route_maps.setdefault(name, {})
    if sequence is None and len(clauses) > 1:
        raise Rejected("% Please specify the entry by its sequence number")
    clause = clauses.setdefault(next(iter(clauses), 10) if sequence is None else sequence, Clause("permit"))
    clause.action = action or clause.action
    console.enter(ROUTE_MAP, clause)


@CONFIG.command(f"no route-map <name:word> [{ACTION}] [<sequence:0-65535>]")
def no_route_map(console: Console, name: str, sequence: int | None = None) -> None:
    """Remove a route map, or one of its entries."""
    maps = console.config[Policy].route_maps
    maps[name] = {number: clause for number, clause in maps.get(name, {}).items() if sequence not in (None, number)}
    if not maps[name]:
        del maps[name]


@ROUTE_MAP.command("description <text:line>", "no description [<old:line>]")
def description(console: Console, text: str = "") -> None:
    """Route map comment."""
    console.subject(Clause).description = text


def _edited(values: list[Value], typed: tuple[Value, ...], no: bool) -> list[Value]:
    """Values add up from line to line. `no` takes away those that it names, or all of them."""
    if no:
        return [value for value in values if typed and value not in typed]
    if len(together := list(dict.fromkeys([*values, *typed]))) > MOST_VALUES:
        raise NotEmulated(f"more than {MOST_VALUES} values in one match")
    return together


@ROUTE_MAP.command("match ip address prefix-list <names:word>...", "no match ip address prefix-list [<names:word>...]")
def match_prefix_list(console: Console, names: tuple[str, ...] = (), no: bool = False) -> None:
    """Match entries of prefix lists."""
    clause = console.subject(Clause)
    if clause.access_lists and not no:
        raise Rejected("% prefix-list and access-list can not co-exist in one route-map sequence")
    clause.prefix_lists = _edited(clause.prefix_lists, names, no)


@ROUTE_MAP.command("match ip address <names:word>...", "no match ip address [<names:word>...]")
def match_access_list(console: Console, names: tuple[str, ...] = (), no: bool = False) -> None:
    """Match the address of a route."""
    clause = console.subject(Clause)
    if any("prefix-list".startswith(name.lower()) for name in names):
        raise Rejected("% Incomplete command.")
    if clause.prefix_lists and not no:
        raise Rejected("% prefix-list and access-list can not co-exist in one route-map sequence")
    clause.access_lists = _edited(clause.access_lists, names, no)


@ROUTE_MAP.command("match as-path <numbers:1-500>...", "no match as-path [<numbers:1-500>...]")
def match_path(console: Console, numbers: tuple[int, ...] = (), no: bool = False) -> None:
    """Match a BGP AS path list."""
    clause = console.subject(Clause)
    clause.path_lists = _edited(clause.path_lists, numbers, no)


@ROUTE_MAP.command("match tag <tags:1-4294967295>...", "no match tag [<tags:1-4294967295>...]")
def match_tag(console: Console, tags: tuple[int, ...] = (), no: bool = False) -> None:
    """Match the tag of a route."""
    clause = console.subject(Clause)
    clause.tags = _edited(clause.tags, tags, no)


@ROUTE_MAP.command(
    "set attribute={local-preference|metric} <value:0-4294967295>",
    "set attribute={tag} <value:1-4294967295>",
    "set attribute={weight} <value:0-65535>",
    "set attribute={metric-type} value={type-1|type-2}",
    "set attribute={origin} value={igp|incomplete}",
    "no set attribute={local-preference|metric|tag|weight|metric-type|origin} [<old:word>]",
)
def set_attribute(console: Console, attribute: str, value: int | str | None = None) -> None:
    """Change this attribute of the route."""
    sets = console.subject(Clause).sets
    if value is None:
        sets.pop(attribute, None)
    else:
        sets[attribute] = str(value)


@ROUTE_MAP.command("set as-path prepend <numbers:1-4294967295>...", "no set as-path prepend [<old:1-4294967295>...]")
def set_prepend(console: Console, numbers: tuple[int, ...] = ()) -> None:
    """Prepend AS numbers to the BGP AS path."""
    if len(numbers) > MOST_PREPENDS:
        raise Rejected(f"% Cannot have more than {MOST_PREPENDS} as-paths prepended")
    set_attribute(console, "as-path prepend", " ".join(map(str, numbers)) or None)
