"""A sentence as the parts of a policy: ends, services, verbs and the words that join them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.topics.policy.sentences import lexicon
from vector_app.network.topics.policy.sentences.nouns import Noun, read_end, read_service

END, SERVICE, UNKNOWN, ASIDE = "end", "service", "unknown", "aside"
VERBS = ("permit", "deny", "restrict", "protect", "isolate")


@dataclass
class Item:
    part: str
    """One of those above, or of the lexicon's `parts`."""
    tokens: list[Token]
    noun: Noun | None = None
    services: list[str] = field(default_factory=list)


def itemise(sentence: Sentence, aside: Collection[Token]) -> list[Item]:
    """`aside` are the tokens about a list's name or place. Filler joins the item before it."""
    items: list[Item] = []
    tokens, index = sentence.tokens, 0
    while index < len(tokens):
        item = Item(ASIDE, [tokens[index]]) if tokens[index] in aside else _item_at(sentence, index, items)
        index += len(item.tokens)
        if item.tokens[0].word == "but" and items and items[-1].part in ("anyone", "everything", "nobody"):
            item.part = "except"
        if item.part == END and items and items[-1].part == "anyone" and items[-1].tokens[0].word == "any":
            item.tokens = (
                [*items.pop().tokens, *item.tokens] if item.noun and not item.noun.end[0].isdigit() else item.tokens
            )
        if item.part == "filler" and items and items[-1].part not in (UNKNOWN, ASIDE):
            items[-1].tokens += item.tokens
        elif item.part == SERVICE and items and _is_gloss(items[-1], item):
            items[-1].tokens += item.tokens
            items[-1].services = _narrower(items[-1].services, item.services)
        elif item.part != "filler":
            items.append(item)
    return items


def _item_at(sentence: Sentence, index: int, before: list[Item]) -> Item:
    tokens = sentence.tokens
    part, part_count = lexicon.longest(lexicon.parts(), tokens, index)
    services, service_count = read_service(tokens, index, _protocol_so_far(before))
    noun = read_end(sentence.passage, tokens, index)
    if part in VERBS and tokens[index].used:
        return Item(UNKNOWN, tokens[index : index + 1])
    if noun and noun.count >= max(part_count, service_count):
        return Item(END, tokens[index : index + noun.count], noun)
    if services and service_count >= part_count:
        return Item(SERVICE, tokens[index : index + service_count], services=services)
    if part == "reach" and tokens[index].word == "do":
        return Item(part, tokens[index : index + 1])
    if tokens[index].word == "vlan" and index + 1 < len(tokens) and tokens[index + 1].kind is Kind.VLAN:
        part, part_count = "filler", 1
    return Item(part or UNKNOWN, tokens[index : index + max(part_count, 1)])


def _protocol_so_far(items: list[Item]) -> str:
    """The protocol of a bare number that comes next, if it can be a port."""
    if not items:
        return ""
    last = items[-1]
    if last.part in ("and", "comma"):
        earlier = [item for item in items[-3:] if item.part not in ("and", "comma")]
        last = earlier[-1] if earlier else last
    if last.part == SERVICE:
        return "udp" if all(each.startswith("udp") for each in last.services) else "tcp"
    is_after_verb = last.part in ("only", "permit", "deny") and any(item.part in VERBS for item in items[-2:])
    return "tcp" if last.part in ("on", "except") or is_after_verb else ""


def _is_gloss(earlier: Item, item: Item) -> bool:
    """As in "HTTP (port 80)", "web browsing" and "ICMP ping"."""
    return (
        earlier.part == SERVICE
        and any(
            _is_within(one, other) or _is_within(other, one) or {one, other} & {"vty"}
            for one in earlier.services
            for other in item.services
        )
    ) or (earlier.part == SERVICE and len(earlier.services) == 1 and item.tokens[-1].kind is Kind.NUMBER)


def _is_within(service: str, wider: str) -> bool:
    return service == wider or service.startswith(f"{wider}/") or (service, wider) == ("ping", "icmp")


def _narrower(earlier: list[str], later: list[str]) -> list[str]:
    is_wider = later == ["vty"] or all(any(_is_within(one, other) for one in earlier) for other in later)
    is_same_port = [each.partition("/")[2] for each in earlier] == [each.partition("/")[2] for each in later]
    return earlier if (is_wider and (len(later) == len(earlier) or "/" not in later[0])) or is_same_port else later
