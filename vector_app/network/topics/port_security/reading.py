from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.topics.port_security.settings import MAC

SECURING = ("port security", "secure", "secured", "lock down", "locked down")
OTHER_USES = ("trunk", "uplink", "unused", "other ports", "channel", "connect", "cable", "rogue", "plug", "intruder")
COUNTED = ("secure mac addresses", "mac addresses", "secure addresses", "macs", "mac", "addresses", "devices")
LIMITING = (
    "allow",
    "permit",
    "accept",
    "learn",
    "only",
    "maximum",
    "max",
    "limit",
    "restrict ... to",
    "at most",
    "up to",
    "no more than",
)
BESIDE_ADDRESS = ("static", "statically", "manually", "secure mac address", "mac address", "mac", "allow", "only")
MOST_WORDS_BETWEEN = 9


@reads("port-security")
def secure_ports(sentence: Sentence) -> None:
    """The ports that follow "port security", or that come first in a sentence about it."""
    cue, places = sentence.find(*SECURING), sentence.of(Kind.PORT)
    if not (cue and places) or sentence.is_negated(cue):
        return
    first = min(places, key=lambda place: (place.index < cue[0].index, abs(place.index - cue[0].index)))
    while (earlier := sentence.next_past(first, (",", "and"), -1)) in places and earlier:
        first = earlier
    between = sentence.between(cue[0], first)
    if len(between.tokens) > MOST_WORDS_BETWEEN or between.has(*OTHER_USES):
        return
    listed = sentence.list_from(first)
    devices: list[str | None] = [*sentence.clause_of(first).devices]
    for token in listed:
        for port in token.value:
            for device in devices or [None]:
                sentence.state("port_security.enabled", True, listed, device=device, port=port)
    # Later words may be about the same ports: "secure Fa0/1 with a maximum of 2, and Fa0/2 with 3".
    if len(places) > len(listed):
        _secure_others(sentence, [place for place in places if place not in listed])


def _secure_others(sentence: Sentence, places: list[Token]) -> None:
    for place in places:
        clause = sentence.clause_of(place)
        if clause.has("maximum", "max", "sticky", "violation", "restrict", "protect") and not clause.has(*OTHER_USES):
            for scope in clause.scopes("port_security.enabled"):
                sentence.state("port_security.enabled", True, [place], scope)


@reads("port-security")
def secure_addresses(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        for token in clause.tokens:
            mac = token.literal.strip(".,;")
            if not token.used and MAC.fullmatch(mac):
                scope = clause.scopes("port_security.mac")[0]
                cue = [each for found in clause.find_all(*BESIDE_ADDRESS) for each in found]
                clause.state("port_security.mac", mac, [*cue, *clause.literal_of(token), *clause.of(Kind.PORT)], scope)


@reads("port-security")
def limits(sentence: Sentence) -> None:
    """A count of addresses or devices: "allow only one MAC address per port"."""
    for clause in sentence.clauses:
        for number in clause.of(Kind.NUMBER):
            rest = clause.part(number.index + 1, number.index + 7)
            counted = rest.find(*COUNTED)
            if not counted or counted[0].index != number.index + 1 or clause.has("dhcp", "exclude", "pool"):
                continue
            limiting = [token for found in clause.find_all(*LIMITING) for token in found]
            per_port = rest.find("per port", "each port", "per interface")
            if limiting or per_port or "mac" in counted[0].word:
                for scope, said in clause.placed("port_security.maximum").items():
                    own = [token for token in said if token in clause and token.kind is Kind.PORT]
                    clause.state(
                        "port_security.maximum", number.value, [*limiting, number, *counted, *per_port, *own], scope
                    )
