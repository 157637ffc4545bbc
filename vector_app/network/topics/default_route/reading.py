"""Reads who advertises the default route."""

from vector_app.network.blueprint.reading import Kind, Sentence, reads
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, EBGP
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.reading import places

VERBS = (
    "advertise",
    "propagate",
    "inject",
    "originate",
    "redistribute",
    "share",
    "announce",
    "distribute",
    "push",
    "send",
)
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
)
PRONOUNS = tuple(f"{verb} {it}" for verb in VERBS for it in ("it", "that", "this", "that route", "this route"))
CARRIERS = ("ospf", "ospfv2", "ospfv3", "rip", "ripv2", "isis", "bgp", "ebgp")


@reads(DEFAULT_ROUTE)
def advertising(sentence: Sentence) -> None:
    passage = sentence.passage
    has_default = sentence.has("default") or (sentence.previous is not None and sentence.previous.has("default"))
    words = sentence.find(*PHRASES) or (sentence.find(*PRONOUNS) if has_default else [])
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
    tokens = agents[:1] or subject
    routers = places(passage, tokens)
    is_provider = any(token.word.startswith(PROVIDER_NAMES) for token in tokens)
    is_bgp = EBGP in passage.topics and (is_provider or clause.has("bgp", "ebgp"))
    if not is_bgp and passage.topics.isdisjoint({*CARRIERS, "ospf-multi-area"}) and clause.has("send", "push", "share"):
        return
    quoted = [*words, *(token for token in tokens if token in clause), *sentence.negation(words)]
    if is_bgp:
        quoted += sentence.find("default route")
    key = "bgp.default_originate" if is_bgp else "default_route.advertise"
    for where in routers or [{}]:
        sentence.state(key, not sentence.is_negated(words), quoted, **where)
    if always := sentence.find("originate always", "always keyword", "always advertise", "always originate"):
        sentence.state("default_route.always", True, always)
