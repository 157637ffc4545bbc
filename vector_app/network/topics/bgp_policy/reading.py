"""Reads local preference, prepending, MED and filtered prefixes, each with its router and neighbour."""

from typing import Any

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token, reads
from vector_app.network.topics.bgp.reading import ANNOUNCING, AS_WORDS, FILTERING
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.methods import BGP_POLICY
from vector_app.network.topics.routing.needs import PROVIDER_NAMES

PREFERENCE = ("local preference", "local pref", "localpref", "locpref", "locprf", "local_pref")
PREPENDING = ("as path prepending", "as path prepend", "as prepending", "prepend", "prepending")
MED = ("med", "multi exit discriminator")
ATTRIBUTES = (
    (PREFERENCE, "bgp_policy.prefers", "bgp_policy.local_preference"),
    (PREPENDING, "bgp_policy.prepends", "bgp_policy.prepend_count"),
    (MED, "bgp_policy.sets_med", "bgp_policy.med"),
)
TIMES = {"once": 1, "twice": 2, "thrice": 3}
BEFORE_PEER = frozenset(
    ["from", "via", "through", "toward", "towards", "to", "for", "prefer", "prefers", "over", "neighbor"]
)
AFTER_PEER = frozenset(["is", "as", "link", "path", "session", "preferred"])


@reads(BGP_POLICY)
def names(sentence: Sentence) -> None:
    """These come first, since a name such as BLOCK-10 or MED-OUT is made of cues and numbers."""
    for cue, key in (("prefix list", "bgp_policy.prefix_list_names"), ("route map", "bgp_policy.route_map_names")):
        for words in sentence.find_all(cue):
            first = sentence.next_past(words[-1], ("named", "called", "name", ":", "is"))
            if first and first.kind in (Kind.WORD, Kind.QUOTED) and not first.used and first.literal.isupper():
                sentence.state(
                    key, first.literal, [*sentence.between(words[0], first).tokens, *sentence.literal_of(first)]
                )


@reads(BGP_POLICY)
def attributes(sentence: Sentence) -> None:
    """Each attribute has the words from its clause up to the next attribute's."""
    said = [
        (words, keys) for phrases, *keys in ATTRIBUTES for words in sentence.find_all(*phrases) if not words[-1].used
    ]
    purposes = cues("steering_purposes")
    said.sort(key=lambda cue: cue[0][0].start)
    starts = [sentence.clause_of(words[0]).tokens[0].index for words, _ in said]
    for place, (words, (switch, amount)) in enumerate(said):
        start = starts[place] if place == 0 or starts[place] > said[place - 1][0][-1].index else words[0].index
        end = max(starts[place + 1], words[-1].index + 1) if place + 1 < len(said) else None
        if place + 1 < len(said) and starts[place + 1] <= words[-1].index:
            end = said[place + 1][0][0].index
        stretch = sentence.part(0 if place == 0 else start, end)
        if negation := sentence.negation(words):
            sentence.state(switch, False, [*negation, *words])
            continue
        where, named = _router_and_peer(sentence, stretch, words[0])
        value, tokens = _amount(sentence.part(start, end), words, is_count=amount.endswith("count"))
        sentence.state(amount if value else switch, value or True, [*words, *tokens, *named], **where)
        sentence.use(token for match in stretch.find_all(*purposes) for token in match)


def _router_and_peer(sentence: Sentence, stretch: Stretch, cue: Token) -> tuple[dict[str, Any], list[Token]]:
    devices = stretch.of(Kind.DEVICE, used=True)
    devices.sort(key=lambda token: abs(token.index - cue.index))
    peers = [
        token for token in devices if (before := stretch.next_past(token, ("the",), -1)) and before.word in BEFORE_PEER
    ]
    peers = peers or [token for token in devices if stretch.word_before(token) in ("so", "that", "make", "makes")]
    placed = [
        token for token in devices if stretch.word_before(token) == "on" and stretch.word_after(token) not in AFTER_PEER
    ]
    subject = [token for token in sentence.clause_of(cue).subject if token.kind is Kind.DEVICE]
    routers = [token for token in (*placed, *(subject if len(subject) == 1 else [])) if token not in peers]
    routers = [token for token in routers if not token.word.startswith(PROVIDER_NAMES)]
    where = {"device": routers[0].value} if routers else {}
    if peers and peers[0].value != where.get("device"):
        where["peer"] = peers[0].value
    tokens = [token for token in (*routers[:1], *peers[:1]) if token in stretch]
    tokens += [
        word for peer in peers[:1] if (word := stretch.next_past(peer, ("the",), -1)) and word.word in BEFORE_PEER
    ]
    return where, [
        *tokens,
        *stretch.find("routes from", "routes learned from", "prefer", "its as", "own as", "inbound", "outbound"),
    ]


def _amount(stretch: Stretch, cue: list[Token], *, is_count: bool) -> tuple[int | None, list[Token]]:
    if is_count:
        for token in stretch.tokens:
            if token.word in TIMES:
                return TIMES[token.word], [token]
    numbers = [token for token in stretch.of(Kind.NUMBER) if stretch.word_before(token) not in AS_WORDS or is_count]
    for token in sorted(numbers, key=lambda token: (token.start < cue[0].start, abs(token.index - cue[-1].index))):
        following = stretch.after(token)
        is_counting = following is not None and (
            following.kind is Kind.GROUP or following.word in ("faults", "minutes")
        )
        if not is_counting and token.start > cue[0].start - 8 and (token.value <= 10) == is_count:
            has_unit = following is not None and following.word in ("times", "x")
            return token.value, [token, following] if following and has_unit else [token]
    return None, []


@reads(BGP_POLICY)
def filtered_prefixes(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        announcing = clause.find(*ANNOUNCING, "send", "leak", "leave")
        filtering = [words for words in clause.find_all(*FILTERING) if not words[0].used]
        verb = next(iter(filtering), []) or (announcing if announcing and clause.is_negated(announcing) else [])
        prefixes = [token for token in clause.of(Kind.PREFIX) if token.value.version == 4]
        if (
            not (verb and prefixes)
            or clause.has("only")
            or (verb[0].word.startswith("accept") and not clause.is_negated(verb))
        ):
            continue
        direction = clause.find("outbound", "outgoing", "out", "inbound", "incoming", "in")
        is_outbound = bool(announcing) or clause.has("outbound", "outgoing", "out", "suppress", "withhold")
        if clause.has("inbound", "incoming", "advertised by", "announced by"):
            is_outbound = False
        routers = [token for token in clause.subject if token.kind is Kind.DEVICE and token.start < verb[0].start]
        tokens = [
            *verb,
            *clause.negation(verb),
            *announcing,
            *direction,
            prefixes[0],
            *(each for each in routers if each in clause),
        ]
        senders = [each for each in clause.of(Kind.DEVICE) if clause.word_before(each) in ("from", "to", "toward")]
        tokens += [*senders[:1], *clause.find("coming", "learned", "received", "arriving")]
        sentence.use(
            sentence.find(
                "accept rest", "permit rest", "allow rest", "permit everything else", "accept everything else"
            )
        )
        key = "bgp_policy.withheld" if is_outbound else "bgp_policy.refused"
        clause.state(key, prefixes[0].value, tokens, device=routers[0].value if routers else None)
