"""Reads who advertises the default route."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.blueprint.sections import Use
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, EBGP
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.reading import places

VERBS = cues("handing_on")
PHRASES = (
    "default-information originate",
    *(f"{verb} ... default" for verb in VERBS),
    *(f"default ... {verb}" for verb in ("advertised", "propagated", "injected", "originated", "redistributed")),
    *(
        "default route propagation",
        "default route injection",
        "default route origination",
        "default route advertisement",
    ),
    "learn ... default",
    "give everyone ... default",
    "give others ... default",
    "default ... learned",
    "tell ... about default",
)
PRONOUNS = tuple(f"{verb} {it}" for verb in VERBS for it in ("it", "that", "this", "that route", "this route"))
PRONOUNS += (*(f"which it {verb}" for verb in VERBS), "learn it", "tell ... about it", "put it into", "asbr")
ALWAYS = (
    "originate always",
    "always keyword",
    "always advertise",
    "always originate",
    "even without",
    "even if ... none",
)
PLAIN_VERBS = ("send", "push", "share", "pass", "hand", "feed", "tell", "learn")
INTERIOR = ("ospf", "ospf-multi-area", "ospfv3", "rip", "isis")
CARRIERS = ("ospf", "ospfv2", "ospfv3", "rip", "ripv2", "isis", "bgp", "ebgp")


def read_advertising(sentence: Sentence) -> None:
    passage = sentence.passage
    if passage.stated("default_route.advertise") and (seen := sentence.find(*cues("seeing_the_default"))):
        sentence.use([*seen, *sentence.find("see", "show up", "appear", "learn"), *sentence.find("route")])
    has_default = sentence.has("default") or (sentence.previous is not None and sentence.previous.has("default"))
    pronouns = sentence.find_all(*PRONOUNS) if has_default else []
    words = sentence.find(*PHRASES) or next(reversed(pronouns), [])
    if words and words[-1].word == "its":
        return
    if has_default and not words:
        words = sentence.find(*(f"{verb}d {way}" for verb in VERBS[:1] for way in ("in", "into", "by", "via")))
    if not words or sentence.has("default-originate") or all(token.used for token in words):
        return
    clause = sentence.clause_of(words[-1])
    after = sentence.part(words[-1].index + 1, words[-1].index + 8)
    agents = [
        token
        for token in after.of(Kind.DEVICE, Kind.GROUP, used=True)
        if after.word_before(token) in ("from", "on", "by")
    ]
    subject = [] if clause.has("learn") else [token for token in clause.subject if token.start < words[0].start]
    if len(subject) > 1 and sentence.word_before(words[0]) == "and":
        subject = _nearest_router(sentence, words[0]) or subject
    tokens = agents[:1] or subject
    routers = places(passage, tokens)
    is_provider = any(token.word.startswith(PROVIDER_NAMES) for token in tokens)
    is_bgp = EBGP in passage.topics and (
        is_provider or clause.has("bgp", "ebgp") or passage.topics.isdisjoint(INTERIOR)
    )
    if not is_bgp and passage.topics.isdisjoint({*CARRIERS, "ospf-multi-area"}) and clause.has(*PLAIN_VERBS):
        return
    quoted = [*words, *(token for token in tokens if token in clause), *sentence.negation(words)]
    if is_bgp:
        quoted += [*sentence.find("default route"), *clause.find("only")]
        if DEFAULT_ROUTE in passage.topics and not passage.stated("default_route.route"):
            sentence.state("lab.topic", Use.GIVEN, quoted, item=DEFAULT_ROUTE)
    sentence.use(token for match in (*pronouns, *sentence.find_all(*cues("listeners"))) for token in match)
    key = "bgp.default_originate" if is_bgp else "default_route.advertise"
    for where in routers or [{}]:
        sentence.state(key, not sentence.is_negated(words), quoted, **where)
    if always := [token for match in sentence.find_all(*ALWAYS) for token in match]:
        sentence.state("default_route.always", True, always)


def _nearest_router(sentence: Sentence, verb: Token) -> list[Token]:
    """The R1 of "R1, R2 and R3, with R1 linked to the ISP and originating the default"."""
    named = sentence.part(0, verb.index).of(Kind.DEVICE, used=True)
    return [token for token in named if not token.word.startswith(PROVIDER_NAMES)][-1:]


@reads(EBGP)
def default_sent_by_bgp(sentence: Sentence) -> None:
    """Where default routes are a topic, their own reader comes first."""
    if DEFAULT_ROUTE not in sentence.passage.topics and sentence.has("send default", "send only default"):
        read_advertising(sentence)
