"""A sentence as the parts of a policy: ends, services, verbs and the words that join them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.topics.policy.sentences import lexicon
from vector_app.network.topics.policy.sentences.nouns import Noun, read_end
from vector_app.network.topics.policy.sentences.ports import read_service

END, SERVICE, UNKNOWN, ASIDE = "end", "service", "unknown", "aside"
LONGEST_DESCRIPTION = 14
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
        if items and items[-1].noun and (skipped := _description(sentence, index, items[-1].noun)):
            index += skipped
            continue
        item = Item(ASIDE, [tokens[index]]) if tokens[index] in aside else _item_at(sentence, index, items)
        index += len(item.tokens)
        if item.tokens[0].word == "but" and items and items[-1].part in ("anyone", "everything", "nobody"):
            item.part = "except"
        if item.part == "comma" and sentence.part(index, index + 2).words == ["not", "even"]:
            item = Item("filler", sentence.clause_of(tokens[index]).tokens)
            index = item.tokens[-1].index + 1
        if item.part == "comma" and _ends_listed_subject(sentence, items, item):
            item.part = "filler"
        if item.part == "everything" and sentence.word_after(item.tokens[-1]) == "to":
            item.part = "all_access"
        if item.tokens[0].text == "one" and sentence.word_after(item.tokens[0]) in lexicon.words("one_host"):
            item.part = "filler"
        if item.tokens[0].word in ("both", "neither") and _is_subject(sentence, item.tokens[-1]):
            item.part = item.tokens[0].word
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


def _is_subject(sentence: Sentence, token: Token) -> bool:
    verb = sentence.next_past(token, ("still", "also")) or token
    return lexicon.longest(lexicon.parts(), sentence.tokens, verb.index)[0] in ("can", "may", "must", "be")


def _ends_listed_subject(sentence: Sentence, items: list[Item], comma: Item) -> bool:
    """The second comma of "the two teams, Sales and HR, must not"."""
    parts = [item.part for item in items[-5:]]
    return parts == [UNKNOWN, "comma", END, "and", END] and _is_subject(sentence, comma.tokens[0])


def _description(sentence: Sentence, start: int, noun: Noun) -> int:
    """How many tokens only say where an end is: `(LAN 10.1.1.0/24)`, `, on the same LAN,`. Other readers take them."""
    tokens = sentence.part(start, start + LONGEST_DESCRIPTION).tokens
    closing, is_lan = {"(": ")", ",": ","}.get(tokens[0].word), noun.end.endswith(" LAN") or "/" in noun.end
    end = next((place for place, token in enumerate(tokens) if place and token.word == closing), 0)
    if end:
        inside = sentence.part(start + 1, start + end)
        is_placing = inside.words[:1] in (["on"], ["in"], ["at"], ["behind"], ["which"], ["who"])
        has_address = bool(inside.of(Kind.ADDRESS, Kind.PREFIX, used=True))
        kinds = {token.kind for token in inside.tokens if token.word not in ("host", "and", ",", "with")}
        is_placing = is_placing or (closing == ")" and is_lan and kinds == {Kind.DEVICE})
        has_service = any(read_service(inside.tokens, place)[0] for place in range(len(inside.tokens)))
        is_closed = closing == ")" or _is_subject(sentence, tokens[end])
        is_end = closing == "," and not is_placing and len(inside.tokens) < 3
        return end + 1 if (is_placing or has_address) and is_closed and not (has_service or is_end) else 0
    if tokens[0].word == "with" and tokens[1:] and tokens[1].kind is Kind.DEVICE and _is_subject(sentence, tokens[1]):
        return 2
    if tokens[0].word in ("on", "in"):
        place = sentence.next_past(tokens[0], lexicon.words("whereabouts"))
        if place and place.word in ("lan", "subnet", "network", "vlan") and _is_subject(sentence, place):
            return place.index + 1 - start
    return 0


def _item_at(sentence: Sentence, index: int, before: list[Item]) -> Item:
    tokens = sentence.tokens
    part, part_count = lexicon.longest(lexicon.parts(), tokens, index)
    services, service_count = read_service(tokens, index, _protocol_so_far(before))
    noun = read_end(sentence.passage, tokens, index)
    whole = sentence.literal_of(tokens[index])
    if len(whole) > 1 and whole[0].literal.isupper() and "-" in whole[0].literal and not (noun and noun.count > 1):
        # A name, such as STOP-PING.
        return Item(UNKNOWN, tokens[index : whole[-1].index + 1])
    if part in VERBS and (tokens[index].used or _is_noun(sentence, tokens[index])):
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


def _is_noun(sentence: Sentence, token: Token) -> bool:
    """Some verbs deny only with the right word after them: `shut PC1 out`, but not `a filter on R1`."""
    if token.word == "shut":
        return not sentence.part(token.index, token.index + 6).has("out")
    if token.stem in ("filter", "exclud") and not token.word.endswith("ed"):
        is_named = sentence.word_before(token) in ("a", "the", "packet", "traffic") or sentence.has("dhcp", "pool")
        return (
            is_named or sentence.word_after(token) in ("on", "traffic", "by", ":", "") or sentence.has("acl ... filter")
        )
    return token.word == "excluded" and "dhcp" in sentence.passage.topics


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
