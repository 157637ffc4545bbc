"""What the readers of the switching topics ask of a request as a whole."""

from vector_app.network.blueprint.reading import Kind, Passage, Stretch, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

IN_ORDER = (
    "respectively",
    "in that order",
    "in this order",
    "in order",
    "in the same order",
    "in switch order",
    "in vlan order",
    "in turn",
)


def in_order_words(stretch: Stretch) -> list[Token]:
    return stretch.find(*IN_ORDER)


def all_found(stretch: Stretch, *phrases: str) -> list[Token]:
    return [token for found in stretch.find_all(*phrases) for token in found]


def is_mentioned(passage: Passage, *phrases: str) -> bool:
    return any(sentence.has(*phrases) for sentence in passage.sentences)


def vlan_ids(passage: Passage) -> list[int]:
    """Those of the lab so far, and then in the order in which they are first spoken of."""
    known = [each.scope.vlan for each in passage.so_far.chosen if each.key == "vlan.exists"]
    known += passage.vlans.values()
    said = [token.value for sentence in passage.sentences for token in sentence.of(Kind.VLAN, used=True)]
    return list(dict.fromkeys([*(vlan for vlan in known if vlan and vlan not in said), *said]))


def named(passage: Passage, kind: DeviceKind) -> list[str]:
    return [name for name, each in passage.devices.items() if each is kind]


def switch_names(passage: Passage) -> list[str]:
    """Switches that were only counted have the usual names."""
    names = named(passage, DeviceKind.SWITCH)
    counts = [each.typed for each in passage.stated("network.count") if each.scope.group is Group.SWITCHES]
    usual = [f"SW{number}" for number in range(1, min(counts[-1], 64) + 1)] if counts else []
    return usual if set(names) <= set(usual) else names


def switches_in(stretch: Stretch) -> list[Token]:
    """The first token of each."""
    found: dict[str, Token] = {}
    for token in stretch.of(Kind.DEVICE, used=True):
        if stretch.passage.devices[token.value] is DeviceKind.SWITCH:
            found.setdefault(token.value, token)
    return list(found.values())


def physical_ports(stretch: Stretch, *, used: bool = False) -> list[Token]:
    return [token for token in stretch.of(Kind.PORT, used=used) if ports.is_physical(token.value[0])]


def port_names(tokens: list[Token]) -> list[str]:
    return list(dict.fromkeys(name for token in tokens for name in token.value))
