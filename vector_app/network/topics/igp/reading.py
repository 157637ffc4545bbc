"""Sentences about the links between routers, and about what is not advertised."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.igp.settings import IgpSettings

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
def not_advertised(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        verb = clause.find("advertise", "advertised", "announce")
        is_of_subnet = clause.of(Kind.LAN, Kind.VLAN, Kind.PORT, used=True)
        if not verb or verb[0].used or not is_of_subnet or clause.has("default", "bgp", "as"):
            continue
        if negation := clause.negation(verb):
            for scope in clause.scopes("igp.advertised"):
                clause.state("igp.advertised", False, [*negation, *verb, *is_of_subnet], scope)
