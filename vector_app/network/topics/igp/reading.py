"""Sentences about the links between routers, and about what is not advertised."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.igp.settings import IgpSettings
from vector_app.network.topics.routing.cues import cues

LINK_WORDS = ("link", "segment", "connection")
TOWARDS = ("to", "toward", "towards", "facing", "with")


def links_in(stretch: Stretch, subject: list[str]) -> list[tuple[Scope, list[Token]]]:
    """ "R1-R2", "the link between R1 and R2" and "its link to R2", each with its words."""
    links = []
    devices = stretch.of(Kind.DEVICE, used=True)
    nouns = [match[0] for match in stretch.find_all(*LINK_WORDS, "between")]
    while len(devices) > 1:
        near, far = devices[:2]
        between = stretch.between(near, far).words[1:-1]
        is_joined = between in ([], ["-"], ["--"]) and (bool(between) or near.literal_start == far.literal_start)
        is_named = between == ["and"] and stretch.word_before(near) == "between" and not stretch.has("abr", "border")
        is_named |= between == ["to"] and stretch.word_before(near) != "from" and not stretch.has("ping", "traffic")
        if is_joined or is_named or (nouns and between and between[-1] in TOWARDS and len(between) < 4):
            links.append((Scope(device=near.value, peer=far.value), [*stretch.between(near, far).tokens, *nouns]))
            devices = devices[2:]
        else:
            devices = devices[1:]
    if not links and nouns and len(devices) == 1 and stretch.word_before(devices[0]) in TOWARDS:
        for name in subject:
            if name != devices[0].value:
                links.append((Scope(device=name, peer=devices[0].value), [*nouns, devices[0]]))
    return links


def number_beside(clause: Clause, cue: list[Token]) -> Token | None:
    """The nearest number or duration after the cue, or else the one before it."""
    numbers = clause.of(Kind.NUMBER, Kind.DURATION)
    later = [number for number in numbers if number.index > cue[-1].index]
    return next(iter(later or reversed(numbers)), None)


def _goes_with_link(sentence: Sentence, clause: Clause, place: int) -> bool:
    """As in "on the R1-R2 link, set cost 9" and "hello 2 and dead 8 on the R1-R2 link"."""
    if clause.of(Kind.DEVICE, Kind.GROUP, used=True):
        return False
    if sentence.clauses.index(clause) > place:
        return place == 0 and sentence.tokens[0].word in ("on", "for")
    return sentence.clauses.index(clause) == place - 1 and clause.has("hello") and sentence.clauses[place].has("dead")


def read_link_settings(sentence: Sentence, *keys: str) -> None:
    """Numbers and choices that are stated for a link, which a clause's own scopes cannot name."""
    of_clauses = [links_in(clause, clause.devices) for clause in sentence.clauses]
    named_once = [links for links in of_clauses if links]
    for clause, links in zip(sentence.clauses, of_clauses, strict=True):
        if not links and len(named_once) == 1 and _goes_with_link(sentence, clause, of_clauses.index(named_once[0])):
            links = [(scope, []) for scope, _ in named_once[0]]
            clause.use(
                token for _, tokens in named_once[0] for token in tokens if clause.of(Kind.NUMBER, Kind.DURATION)
            )
        if clause.of(Kind.PORT, used=True) or not links:
            continue
        for key in keys:
            words = SETTINGS[key].words
            values: list[tuple[object, list[Token]]] = [
                (value, clause.find(*says)) for value, says in words.says.items()
            ]
            if (cue := clause.find(*words.cues)) and (number := number_beside(clause, cue)):
                values.append((number.value, [*cue, number]))
            for value, tokens in values:
                if tokens and not any(token.used for token in tokens) and not clause.is_negated(tokens):
                    for scope, named in links:
                        clause.state(key, value, [*tokens, *named], scope)


@reads(*IgpSettings.topics)
def advertised(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        if clause.has("default", "bgp", "ebgp", "ibgp", "summary", "area", "dhcp", "nat", "election"):
            continue
        subnets = clause.of(Kind.LAN, Kind.VLAN, Kind.PORT, used=True)
        verb = clause.find("advertise", "advertised", "announce")
        denial = [*clause.negation(verb), *verb] if verb and clause.is_negated(verb) else _leaving_out(clause)
        if denial and not denial[-1].used and not clause.has("as"):
            for scope in clause.scopes("igp.advertised") if subnets else []:
                clause.state("igp.advertised", False, [*denial, *subnets], scope)
            if not subnets:
                _state_prefixes(clause, denial, is_advertised=False)
        elif verb and not verb[0].used and sentence.passage.topics.isdisjoint({"ebgp", "ibgp", "bgp-policy"}):
            _read_advertised(clause, verb, subnets)


def _leaving_out(clause: Clause) -> list[Token]:
    if not clause.has("ospf", "ospfv3", "rip", "isis", "routing protocol"):
        return []
    return clause.find(*cues("leaving_out"))


def _state_prefixes(clause: Clause, verb: list[Token], *, is_advertised: bool) -> None:
    router = clause.devices[0] if len(clause.devices) == 1 else None
    for prefix in clause.of(Kind.PREFIX):
        tokens = [*verb, prefix, *clause.of(Kind.DEVICE)[:1]] if router else [*verb, prefix]
        clause.state("igp.advertised", is_advertised, tokens, device=router, lan=str(prefix.value))


def _read_advertised(clause: Clause, verb: list[Token], subnets: list[Token]) -> None:
    if clause.sentence.passage.is_troubleshooting or clause.has("loopback", "only", "not", "no"):
        return
    if words := clause.find(*cues("everything_advertised")):
        clause.state("igp.advertised", True, [*words, *clause.find("directly connected", "connected")])
    elif clause.of(Kind.PREFIX) and not subnets:
        _state_prefixes(clause, verb, is_advertised=True)
    elif subnets:
        for scope in clause.scopes("igp.advertised"):
            clause.state("igp.advertised", True, [*verb, *(each for each in subnets if each.kind is Kind.PORT)], scope)


@reads(*IgpSettings.topics)
def exceptions_to_passive(sentence: Sentence) -> None:
    """With `passive-interface default`, the links to other routers are always made active again."""
    phrases = (*SETTINGS["igp.passive_default"].words.says["true"], *cues("all_passive"))
    default = [token for match in sentence.find_all(*phrases) for token in match]
    words = sentence.part(default[-1].index + 1).find(*cues("exceptions")) if default else []
    if not words:
        return
    for scope in sentence.clause_of(default[0]).scopes("igp.passive_default"):
        sentence.state("igp.passive_default", True, default, scope)
    clause = sentence.clause_of(words[-1])
    named = [token for match in clause.find_all(*cues("links_to_routers"), "interface") for token in match]
    active = clause.of(Kind.PORT)
    for scope in clause.scopes("igp.passive") if active else []:
        clause.state("igp.passive", False, [*words, *active], scope)
    clause.use([*words, *named, *clause.of(Kind.DEVICE)])


@reads(*IgpSettings.topics)
def passive_lan_port(sentence: Sentence) -> None:
    """In "R1's LAN is on G0/2 and is passive", the port is R1's."""
    word, lans, ports = sentence.find("passive"), sentence.of(Kind.LAN), sentence.of(Kind.PORT)
    if not word or word[0].used or sentence.is_negated(word) or sentence.has("default"):
        return
    is_alone = len(lans) == len(ports) == 1 and not sentence.of(Kind.DEVICE, Kind.PREFIX, Kind.ADDRESS)
    if is_alone and sentence.passage.devices.get(lans[0].value) == "router":
        sentence.state("igp.passive", True, [*lans, *ports, *word], device=lans[0].value, port=ports[0].value[0])
