"""Marks the switch ports that are written short: "ports 1-12", "Fa0/1, 3 and 5", "Fa0/1 to Fa0/8"."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.reading.tokens import joined
from vector_app.planning.rules.name_shapes import nouns
from vector_app.planning.rules.vocabulary import words

USUAL_SLOT = "FastEthernet0"
LAST_PORT = 48
UP_TO = ("-", "to", "through", "thru")
OF_SWITCHES = ("vlan", "trunk", "portfast", "port security", "sticky", "etherchannel", "lacp", "bundle", "switch")
OF_SERVICES = ("tcp", "udp", "permit", "deny", "acl", "ssh", "telnet", "ftp", "smtp", "forward")
CABLING = ("connect", "cable", "link", "join", "between", "plug", "wire", "uplink", "trunk", "patch")


def mark_port_lists(sentence: Sentence) -> None:
    index = 0
    while index < len(sentence.tokens):
        token = sentence.tokens[index]
        if token.kind is Kind.NUMBER and (slot := _slot_of(sentence, token)):
            _mark_numbered(sentence, token, slot)
        elif token.kind is Kind.PORT:
            _mark_range(sentence, token)
        index += 1


def _slot_of(sentence: Sentence, number: Token) -> str | None:
    """What a bare number would be a port of."""
    after = sentence.word_after(number)
    is_count = after in nouns() or after in words("adjectives") | words("units") | {"ports", "links", "vlans", "faults"}
    if not number.text.isdigit() or not 0 < number.value <= LAST_PORT or is_count:
        return None
    if sentence.word_before(number) in ("port", "ports"):
        is_of_switch = sentence.has(*OF_SWITCHES) or bool(sentence.of(Kind.VLAN))
        is_rate = sentence.word_before(number, 2) in ("per", "each", "every")
        return USUAL_SLOT if is_of_switch and not is_rate and not sentence.has(*OF_SERVICES) else None
    listed = sentence.next_past(number, JOINTS, -1)
    if listed and listed.kind is Kind.PORT and listed.index < number.index - 1 and "Ethernet" in listed.value[-1]:
        slot, _, last = listed.value[-1].rpartition("/")
        is_item = after in JOINTS | {"", ")", "-", "to", "in", "on", "are", "into", "as", "for", "go"}
        return slot if is_item and last.isdigit() and int(last) < number.value else None
    return None


def _mark_numbered(sentence: Sentence, first: Token, slot: str) -> None:
    last = sentence.after(first, 2)
    is_range = last and last.kind is Kind.NUMBER and sentence.word_after(first) in UP_TO
    if not (last and is_range and first.value < last.value <= LAST_PORT):
        last = first
    _join(sentence, first, last, slot, range(first.value, last.value + 1))


def _mark_range(sentence: Sentence, first: Token) -> None:
    """The same words may be the two ends of a cable."""
    last = sentence.after(first, 2)
    if last is None or sentence.word_after(first) != "to" or len(first.value) > 1:
        return
    slot, _, start = first.value[0].rpartition("/")
    end = str(last.value) if last.kind is Kind.NUMBER else ""
    if last.kind is Kind.PORT and len(last.value) == 1:
        end = last.value[0].removeprefix(f"{slot}/")
    if not (start.isdigit() and end.isdigit() and int(start) < int(end) <= LAST_PORT):
        return
    is_plural = sentence.word_before(first) in ("ports", "interfaces", "range")
    could_be_cable = sentence.has(*CABLING) or len({each.value for each in sentence.of(Kind.DEVICE)}) > 1
    if is_plural or (not could_be_cable and (sentence.of(Kind.VLAN) or int(end) > int(start) + 1)):
        _join(sentence, first, last, slot, range(int(start), int(end) + 1))


def _join(sentence: Sentence, first: Token, last: Token, slot: str, numbers: range) -> None:
    names = tuple(f"{slot}/{number}" for number in numbers)
    port = joined([first, last], sentence.passage.text, Kind.PORT, names)
    sentence.set_tokens([*sentence.tokens[: first.index], port, *sentence.tokens[last.index + 1 :]])
