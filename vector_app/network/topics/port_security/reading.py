from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads, reads_leftovers
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.port_security.settings import MAC
from vector_app.network.topics.switching.reading import all_found, physical_ports

SECURING = ("port security", "secure", "secured", "lock down", "locked down", "lock", "locked")
OTHER_USES = ("trunk", "uplink", "unused", "other ports", "channel", "connect", "cable", "rogue", "plug", "intruder")
COUNTED = (
    "secure mac addresses",
    "mac addresses",
    "secure addresses",
    "macs",
    "mac",
    "addresses",
    "devices",
    "hosts",
    "pcs",
    "machines",
    "computers",
    "laptops",
)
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
    "lock ... to",
    "cap",
)
BESIDE_ADDRESS = ("static", "statically", "manually", "secure mac address", "mac address", "mac", "allow", "only")
VIOLATING: tuple[str, ...] = (
    "violation",
    "violate",
    "offend",
    "exceed",
    "unknown",
    "extra",
    "another",
    "anything else",
    "otherwise",
)
VIOLATING += ("unauthorized", "unauthorised", "different", "second device", "third", "breach", "intruder", "beyond")
SHUTTING = ("shut", "shutdown", "err disable", "errdisable", "err disabled", "disable", "go down", "kill")
LOGGING = ("log", "count", "syslog", "alert", "trap", "report", "notify", "record", "notification")
DROPPING = ("drop", "discard", "block", "ignore")
STAYING_UP = (
    "stay up",
    "remain up",
    "keep ... up",
    "leave ... up",
    "keep working",
    "port ... stay up",
    "port must stay up",
)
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
    devices: list[str | None] = [*_switches(sentence.clause_of(first))]
    for token in listed:
        for port in token.value:
            for device in devices or [None]:
                sentence.state("port_security.enabled", True, listed, device=device, port=port)
    # Later words may be about the same ports: "secure Fa0/1 with a maximum of 2, and Fa0/2 with 3".
    if len(places) > len(listed):
        _secure_others(sentence, [place for place in places if place not in listed])


def _switches(clause: Clause) -> list[str]:
    return [name for name in clause.devices if clause.passage.devices[name] is DeviceKind.SWITCH]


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
                nearby = sorted(physical_ports(sentence, used=True), key=lambda port: abs(port.index - token.index))
                if nearby and not scope.port:
                    switch = next(iter(_switches(sentence.clause_of(nearby[0]))), None)
                    scope = Scope(device=switch, port=nearby[0].value[0])
                elif scope.port and not _switches(clause):
                    scope = Scope(port=scope.port)
                cue = [each for found in clause.find_all(*BESIDE_ADDRESS) for each in found]
                clause.state("port_security.mac", mac, [*cue, *clause.literal_of(token), *clause.of(Kind.PORT)], scope)


@reads("port-security")
def one_device(sentence: Sentence) -> None:
    said = sentence.find(*(f"single {noun}" for noun in ("mac address", "mac", "device", "pc", "host", "machine")))
    if said and not said[0].used and sentence.has(*LIMITING, "lock", "per port", "each"):
        for scope in sentence.clause_of(said[0]).scopes("port_security.maximum"):
            sentence.state("port_security.maximum", 1, said, scope)


@reads("port-security")
def limits(sentence: Sentence) -> None:
    """A count of addresses or devices: "allow only one MAC address per port"."""
    for clause in sentence.clauses:
        for number in clause.of(Kind.NUMBER):
            rest = clause.part(number.index + 1, number.index + 7)
            counted = rest.find(*COUNTED)
            if counted and counted[0].kind is Kind.GROUP and not clause.has("per port", *LIMITING):
                continue
            if not counted or counted[0].index != number.index + 1 or clause.has("dhcp", "exclude", "pool"):
                continue
            limiting = [token for found in clause.find_all(*LIMITING) for token in found]
            per_port = rest.find("per port", "each port", "per interface", "per socket", "per jack", "each", "apiece")
            if limiting or per_port or "mac" in counted[0].word:
                for scope, said in clause.placed("port_security.maximum").items():
                    own = [token for token in said if token in clause and token.kind is Kind.PORT]
                    clause.state(
                        "port_security.maximum", number.value, [*limiting, number, *counted, *per_port, *own], scope
                    )


def _is_denied(sentence: Sentence, words: list[Token]) -> bool:
    lead = sentence.clause_of(words[0]).part(words[0].index - 4, words[0].index)
    return lead.has("not", "no", "without", "never", "rather than", "instead of")


@reads("port-security")
def described_violation(sentence: Sentence) -> None:
    """What is to become of a stranger's frames, where the mode is not named."""
    cue = all_found(sentence, *VIOLATING)
    if sentence.has("restrict", "protect", "unused", "recover", "recovery", "counter", "re enable", "bpdu", "bring"):
        return
    shutting, logging = sentence.find(*SHUTTING), sentence.find(*LOGGING)
    dropping, staying = all_found(sentence, *DROPPING), all_found(sentence, *STAYING_UP)
    is_shut = bool(shutting) and not _is_denied(sentence, shutting)
    if is_shut and cue and shutting[0].word != "shutdown":
        mode = "shutdown"
    elif is_shut or not (cue or dropping):
        return
    elif logging and not _is_denied(sentence, logging) and (dropping or staying or shutting):
        mode = "restrict"
    elif dropping and (logging or sentence.has("silently", "quietly")):
        mode = "protect"
    else:
        return
    said = [*cue, *shutting, *logging, *dropping, *staying, *all_found(sentence, "silently", "quietly")]
    for words in (shutting, logging):
        clause = sentence.clause_of((words or said)[0])
        said += all_found(clause, "down", "port", "not", "without", "no", "frames", "traffic", "rather than")
    said = [token for token in said if sentence.word_after(token) != "security"]
    clause = sentence.clause_of((shutting if is_shut else dropping or logging)[0])
    for scope in clause.scopes("port_security.violation"):
        sentence.state("port_security.violation", mode, said, scope if scope.port or scope.device else None)


@reads_leftovers("port-security")
def bare_modes_and_ports(sentence: Sentence) -> None:
    """ "Fa0/1 shutdown, Fa0/2 protect". A port of which nothing else is said is to be secured."""
    for clause in sentence.clauses:
        for word in clause.of(Kind.WORD):
            is_mode = word.word in ("protect", "shutdown") and clause.word_after(word) in ("", "on", "for", "mode")
            if is_mode and not clause.has("unused", "no", "not", "than", "instead", "other", "rest"):
                for scope, said in clause.placed("port_security.violation").items():
                    own = [token for token in said if token in clause]
                    clause.state("port_security.violation", word.word, [word, *own], scope)
        for number in clause.of(Kind.NUMBER) if clause.has(*LIMITING) and clause.places else ():
            if clause.after(number) is None and not clause.has("vlan", "trunk"):
                for scope in clause.scopes("port_security.maximum"):
                    clause.state("port_security.maximum", number.value, [*all_found(clause, *LIMITING), number], scope)
        places = physical_ports(clause)
        if places and not clause.has(*OTHER_USES, "shut", "vlan", "router"):
            for scope in clause.scopes("port_security.enabled"):
                clause.state("port_security.enabled", True, places, scope)
