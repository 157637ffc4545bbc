"""Reads which routers route in which way, as in "R1 and R2 run RIP"."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.settings import Method

NAMES = {
    Method.OSPF: ("ospf", "ospfv2"),
    Method.RIP: ("rip", "ripv2", "rip version 2", "rip v2"),
    Method.ISIS: ("isis", "is-is"),
    Method.STATIC: ("static routes", "static routing", "statics"),
}
VERBS = frozenset(["run", "runs", "running", "use", "uses", "using", "speak", "speaks", "in", "does", "do", "on"])
BEFORE_NAME = VERBS | {"only", "both", "just", "the", "is", "are", "will", "should", "must", "all", "and", ":", "("}
AFTER_NAME = frozenset(["on", "between", "runs", "running", "only", "(", ":", "for", "side", "domain", "is", "routers"])


@reads(Method.OSPF, Method.RIP, Method.ISIS)
def protocols_of_routers(sentence: Sentence) -> None:
    """With one way of routing in the lab, "OSPF on R1 and R2" only names the routers."""
    topics = sentence.passage.topics
    is_divided = sum(method in topics for method in NAMES) > 1 or "redistribution" in topics
    named = [(method, words) for method, phrases in NAMES.items() for words in sentence.find_all(*phrases)]
    naming = {token.index for _, words in named for token in words}
    taken: list[Token] = []
    for method, words in sorted(named, key=lambda each: each[1][0].start):
        if sentence.clause_of(words[0]).has("redistribute", "redistribution", "into", "default route"):
            continue
        negation = sentence.negation(words)
        routers = _routers_before(sentence, (negation or words)[0], naming, taken)
        if negation and routers and method is not Method.STATIC:
            method = Method.STATIC
        elif negation or not is_divided:
            continue
        if not routers:
            routers = _routers_after(sentence, words[-1])
            taken += routers
        if routers and not (method is Method.STATIC and sentence.word_after(words[-1]) in ("to", "for")):
            tokens = sentence.between(min(*routers, *words, key=_start), max(*routers, *words, key=_start)).tokens
            for router in routers:
                sentence.state("routing.protocol", method, tokens, device=router.value)


def _start(token: Token) -> int:
    return token.start


def _is_router(sentence: Sentence, token: Token | None) -> bool:
    return (
        token is not None
        and token.kind is Kind.DEVICE
        and sentence.passage.devices.get(token.value) is not DeviceKind.HOST
    )


def _routers_before(sentence: Sentence, first: Token, naming: set[int], taken: list[Token]) -> list[Token]:
    token, has_verb = sentence.before(first), False
    while token and token.kind is not Kind.DEVICE and (token.word in BEFORE_NAME or token.index in naming):
        has_verb = has_verb or token.word in VERBS or token.word in (":", "(")
        token = sentence.before(token)
    if not (token and _is_router(sentence, token)) or token in taken or not (has_verb or first.word in ("no", "not")):
        return []
    routers = [token]
    while (other := sentence.next_past(routers[0], (",", "and", "&", "/"), -1)) and _is_router(sentence, other):
        if other in taken:
            break
        routers.insert(0, other)
    return routers


def _routers_after(sentence: Sentence, last: Token) -> list[Token]:
    token = sentence.next_past(last, AFTER_NAME)
    if not (token and _is_router(sentence, token)) or token is sentence.after(last):
        return []
    routers = sentence.list_from(token)
    while sentence.word_after(routers[-1]) in ("-", "--") and (other := sentence.after(routers[-1], 2)):
        if not _is_router(sentence, other):
            break
        routers += sentence.list_from(other)
    return routers


@reads(Method.OSPF, Method.RIP, Method.ISIS)
def routers_with_no_protocol(sentence: Sentence) -> None:
    """ "R3 runs no protocol", and after others were said to run one, "R3 does not"."""
    for clause in sentence.clauses:
        routers = [token for token in clause.of(Kind.DEVICE, Kind.GROUP, used=True) if token in clause.subject]
        if "which" in clause.words[:2]:
            routers = sentence.part(0, clause.tokens[0].index).of(Kind.DEVICE, used=True)[-1:]
        words = clause.find(*cues("running_none"))
        is_short = [word for word in clause.words if word.isalpha()][-2:] in (["does", "not"], ["do", "not"])
        if is_short and any(each and each.has("run") for each in (sentence, sentence.previous)):
            words = clause.find("not")
        for router in routers if words else []:
            if router.word.startswith(PROVIDER_NAMES):
                clause.use([*words, router])
            elif _is_router(sentence, router):
                clause.state("routing.protocol", Method.STATIC, [router, *words], device=router.value)
