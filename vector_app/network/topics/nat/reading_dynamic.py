"""Reads the pool, the list and the sources of a dynamic rule."""

from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.topics.nat.reading_places import read_place
from vector_app.network.topics.nat.reading_static import is_private
from vector_app.network.topics.nat.settings import POOL
from vector_app.network.topics.nat.wording import cues
from vector_app.network.topics.policy.sentences.mentions import Mention, find_mentions, name_at
from vector_app.network.topics.policy.sentences.nouns import read_end

BEFORE_LIST = ("using", "use", "uses", "with", "by", "in", "(", "via", "nat", "from", "bind", "source")


def read_dynamic(sentence: Sentence, stretch: Stretch, rule: str | None) -> None:
    """`rule` says which of two rules the words are about, where there are two."""
    _read_pool(stretch, rule)
    for mention in find_mentions(sentence):
        if mention.name and mention.tokens[0] in stretch and _is_for_nat(sentence, mention):
            stretch.state("nat.access_list", mention.name, mention.tokens, item=rule)
    _read_sources(stretch, rule)
    read_place(stretch)
    described = stretch.find("share ... address", "hide ... behind", "hidden behind")
    if described and not stretch.has("pat", "overload", "pool"):
        stretch.state("nat.has_overload", True, described)
    for match in stretch.find_all("translated", "translates") if stretch.passage.stated_here("nat.sources") else ():
        if not stretch.is_negated(match):
            stretch.use(match)
    if stretch.has(*cues("overload"), "pool"):
        for match in stretch.find_all(*cues("everyone")):
            stretch.use(match)
    own = stretch.find(
        "outside interface address", "outside interface", "interface address", "address of outside interface"
    )
    if own and stretch.has(*cues("overload")) and not any(token.used for token in own):
        stretch.state("nat.outside", True, own)


def _is_for_nat(sentence: Sentence, mention: Mention) -> bool:
    before = sentence.next_past(mention.tokens[0], ("a", "an", "the"), -1)
    after = sentence.part(mention.tokens[-1].index + 1, mention.tokens[-1].index + 5)
    if after.has(
        "block", "deny", "stop", "prevent", "filter", "inbound", "outbound", "applied", "vty", "restrict", "keep"
    ):
        return False
    is_matching = after.has(
        "match",
        "identify",
        "select",
        "define",
        "for nat",
        "for pat",
        "for translation",
        "translated",
        "with pool",
        "to pool",
    )
    is_listed = (
        sentence.word_before(mention.tokens[0]) == ","
        and mention.kind is None
        and not after.has("permit", "allow", "that")
    )
    return is_matching or is_listed or (before is not None and before.word in BEFORE_LIST)


def _read_pool(stretch: Stretch, rule: str | None) -> None:
    noun, overload = stretch.find("pool"), stretch.find(*cues("overload"))
    overload = [] if noun and overload and overload[0].word.startswith("shar") else overload
    public = [
        each for each in stretch.of(Kind.ADDRESS, Kind.PREFIX) if each.value.version == 4 and _is_public(stretch, each)
    ]
    if not (noun or rule == POOL or stretch.has("dynamic nat") or (overload and public and not stretch.of(Kind.PORT))):
        return
    taken: list[Token] = []
    if noun:
        start = stretch.next_past(noun[0], ("named", "called", "name", "is", "(", ":", ","))
        is_introduced = start is not None and stretch.between(noun[0], start).has("named", "called", "name")
        name = name_at(stretch, start, is_introduced=is_introduced)
        later = stretch.part(noun[0].index).find("named", "called")
        if later and not (name or stretch.between(noun[0], later[0]).has("acl", "list", "router", "host", "server")):
            name, noun = name_at(stretch, stretch.after(later[0]), is_introduced=True), [*later, *noun]
        if name and name[0].kind is not Kind.NUMBER:
            taken += stretch.between(noun[0], name[-1]).tokens
            stretch.state("nat.pool_name", name[0].literal, taken)
    size = next(
        (each for each in stretch.of(Kind.NUMBER) if stretch.part(each.index, each.index + 4).has("addresses", "ips")),
        None,
    )
    taken += _read_range(stretch, public, size)
    if size and noun and not public:
        words = stretch.part(size.index, size.index + 4).find("addresses", "ips")
        stretch.state("nat.pool_size", size.value, stretch.between(size, words[-1]).tokens)
        taken.append(size)
    is_bare_list = noun and overload and stretch.between(noun[0], overload[0]).has("and") and not taken
    if overload and rule is None and not (is_bare_list or stretch.is_negated(overload)):
        stretch.state("nat.pool_overload", True, [*overload, *noun])
    elif taken:
        stretch.use(noun)


def _is_public(stretch: Stretch, token: Token) -> bool:
    before = stretch.next_past(token, ("(", "is", "address", "with", "at"), -1)
    address = token.value.network_address if token.kind is Kind.PREFIX else token.ip
    return not is_private(address) and int(address) >> 24 > 0 and not (before and before.kind is Kind.PORT)


def _read_range(stretch: Stretch, public: list[Token], size: Token | None) -> list[Token]:
    addresses = [each for each in public if each.kind is Kind.ADDRESS]
    prefixes = [each for each in public if each.kind is Kind.PREFIX]
    if len(addresses) > 2 or len(prefixes) > 1:
        return []
    for prefix in prefixes:
        stretch.state("nat.pool_prefix", prefix.value, [prefix])
    if not addresses:
        return prefixes
    first, last, end = addresses[0], addresses[-1], addresses[-1].ip
    short = stretch.next_past(first, ("-", "to", "through", "thru"))
    if (
        first is last
        and short
        and short.index > first.index + 1
        and short.kind in (Kind.OCTET, Kind.NUMBER)
        and short.value < 256
    ):
        last, end = short, IPv4Address(int(first.ip) & ~255 | short.value)
    tokens = stretch.between(first, last).tokens
    if first is last and size and 0 < size.value < 256:
        end = IPv4Address(min(int(first.ip) + size.value - 1, 2**32 - 1))
        tokens += [size, *stretch.find("starting", "beginning")]
    tokens += [
        each
        for each in stretch.part(first.index - 3, first.index).tokens
        if each.word in ("just", "only", "range", "addresses", "address", "single", "public")
    ]
    stretch.state("nat.pool_first", first.ip, tokens)
    stretch.state("nat.pool_last", end, tokens)
    masked = [each for each in addresses if isinstance(each.value, IPv4Interface)]
    masks = stretch.part(last.index + 1, last.index + 8).of(Kind.MASK)
    length = stretch.find("prefix length")
    if masked:
        stretch.state("nat.pool_length", masked[-1].value.network.prefixlen, tokens)
    elif masks:
        words = [
            each
            for each in stretch.part(masks[0].index - 2, masks[0].index + 2).tokens
            if each.word in ("netmask", "mask", "subnet")
        ]
        stretch.state("nat.pool_length", masks[0].value, [masks[0], *words])
    elif length and (number := stretch.after(length[-1])) and number.kind is Kind.NUMBER:
        stretch.state("nat.pool_length", number.value, [*length, number])
    return tokens


def _read_sources(stretch: Stretch, rule: str | None, *, is_list: bool = False) -> None:
    tokens, index, last = stretch.tokens, 0, None
    while index < len(tokens):
        token, noun = tokens[index], read_end(stretch.passage, tokens, index)
        before = stretch.next_past(token, ("the", "all", "both", "every", "traffic"), -1)
        is_cued = before is not None and before.word in (*cues("before_sources"), *cues("matching"))
        is_listed = last is not None and set(stretch.part(last + 1, token.index).words) <= {",", "and", "the", "+"}
        is_translated = noun is not None and stretch.part(token.index + noun.count, token.index + noun.count + 4).has(
            "translated", "share"
        )
        is_inside = token.kind is Kind.PREFIX and (is_list or _is_inside_prefix(stretch, token))
        if noun and (is_cued or is_listed or is_translated or is_inside):
            own = tokens[index : index + noun.count]
            is_wide = (
                "/" in noun.end
                or noun.end.endswith(" LAN")
                or noun.end.startswith("VLAN ")
                or noun.end in ("lans", "pcs", "hosts")
            )
            is_free = not any(each.used and each.kind in (Kind.PREFIX, Kind.ADDRESS) for each in own)
            is_spelt_out = noun.end == "lans" and bool(stretch.part(own[-1].index, own[-1].index + 3).of(Kind.PREFIX))
            is_learners = noun.is_guess and not stretch.passage.stated("subnet.name") and noun.end.startswith("Student")
            if (
                is_free
                and not (noun.is_device or is_learners)
                and (is_wide or is_list)
                and not (noun.is_guess and token.text.islower())
            ):
                noun.state_facts(stretch, own)
                verbs = [before] if before and before.word in (*cues("matching"), "translate") else []
                verbs += [
                    each for each in stretch.part(token.index - 2, own[-1].index + 2).tokens if each.word == "only"
                ]
                end = "lans" if noun.end in ("pcs", "hosts") else noun.end
                if is_spelt_out:
                    stretch.use([*own, *verbs])
                else:
                    stretch.state("nat.sources", end, [*own, *verbs], item=rule)
                last = own[-1].index
        index += noun.count if noun else 1


def _is_inside_prefix(stretch: Stretch, token: Token) -> bool:
    """As in "everybody else in 10.1.1.0/24 uses the pool"."""
    is_subject = stretch.word_after(token) in ("use", "uses", "get", "gets", "go", "goes", "should", "must", "borrow")
    return is_subject and token.value.version == 4 and is_private(token.value.network_address)


def read_lone_list(passage: Passage) -> None:
    """In a request that filters nothing, a list that stands by itself is NAT's."""
    if passage.stated("nat.access_list") or any(each.has(*cues("filtering")) for each in passage.sentences):
        return
    named = [(each, mention) for each in passage.sentences for mention in find_mentions(each) if mention.name]
    if len({mention.name for _, mention in named}) == 1:
        sentence, mention = named[0]
        before = sentence.next_past(mention.tokens[0], ("a", "an", "the"), -1)
        around = {before.word if before else "", sentence.word_after(mention.tokens[-1])}
        is_listed = not around.isdisjoint(("and", "plus", "+")) or (mention.kind is not None and "," in around)
        is_listed = is_listed and not sentence.has(*cues("matching"))
        if not (is_listed or mention.tokens[-1].used):
            sentence.state("nat.access_list", mention.name, mention.tokens)
            _read_sources(sentence.part(mention.tokens[0].index), None, is_list=True)


def read_list(sentence: Sentence) -> None:
    """A sentence about NAT's own list, such as "ACL 1 permits 192.168.0.0/16"."""
    lists = {each.value: each.scope.item for each in sentence.passage.stated("nat.access_list")}
    for mention in find_mentions(sentence) if lists else ():
        rest = sentence.part(mention.tokens[0].index)
        if mention.name in lists and not mention.tokens[-1].used and not rest.has("deny", "block"):
            sentence.use(mention.tokens)
            _read_sources(rest, lists[mention.name], is_list=True)
