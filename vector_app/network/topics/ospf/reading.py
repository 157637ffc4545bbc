"""How OSPF is enabled, who wins an election, and bandwidths that come with a unit."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.igp.reading import links_in, number_beside, read_link_settings
from vector_app.network.topics.ospf.settings import ElectionRole, Method, OspfSettings

NETWORK_STATEMENTS: tuple[str, ...] = (
    "network statement",
    "network command",
    "network line",
    "wildcard mask",
    "wildcard",
)
NETWORK_STATEMENTS += ("exact wildcard", "matching wildcard")
QUAD_ZERO = (
    "quad zero",
    "quad 0",
    "wildcard ... 0.0.0.0",
    "0.0.0.0 wildcard",
    "0.0.0.0 mask",
    "all zero wildcard",
    "host wildcard",
    "exact interface address",
    "exact interface ip",
)
ON_THE_INTERFACE = (
    "ip ospf ... on ... interface",
    "ip ospf area",
    "ip ospf command",
    "ospf directly on ... interface",
    "ospf on interface itself",
    "ospf under ... interface",
    "ospf per interface",
    "enable ... directly on ... interface",
    "enable ... per interface",
    "interface command",
    "interface level",
    "interface mode",
    "interface based",
    "interface method",
    "interface config",
    "per interface ospf",
)
NOT_ABOUT_ENABLING = (
    "acl",
    "access list",
    "rip",
    "bgp",
    "nat",
    "cost",
    "priority",
    "hello",
    "authentication",
    "passive",
)
ROLES = {
    ElectionRole.BDR: ("bdr", "backup designated router", "backup dr"),
    ElectionRole.DR: ("dr", "designated router"),
    ElectionRole.NEVER: ("drother", "dr other", "ineligible"),
}
DENIALS = (
    "never",
    "not",
    "cannot",
    "prevent",
    "keep ... from",
    "stop ... from",
    "exclude",
    "out of",
    "barred",
    "no part",
)
ELECTION_WORDS = ("election", "elect", "elected", "win", "become", "take part", "participate", "eligible", "force")
OTHER_SECRETS = ("ssh", "rsa", "bgp", "hsrp", "vty", "console", "enable secret", "local", "mismatch", "wrong")
NOT_A_KEY = (
    "key",
    "password",
    "authentication",
    "on",
    "for",
    "and",
    "in",
    "with",
    "between",
    "to",
    "the",
    "a",
    "must",
    "should",
    "md5",
)
COUNTED = (
    "areas",
    "faults",
    "tickets",
    "problems",
    "errors",
    "sites",
    "links",
    "lans",
    "points",
    "questions",
    "times",
    "neighbors",
    "ways",
    "tasks",
)
KILOBITS = {"k": 1, "kb": 1, "kbps": 1, "kbit": 1, "mb": 1000, "mbps": 1000, "mbit": 1000}
KILOBITS |= dict.fromkeys(["g", "gb", "gbps", "gig", "gigabit", "gbit"], 1_000_000)


def _every(clause: Clause, *phrases: str) -> list[Token]:
    return [token for match in clause.find_all(*phrases) for token in match if not token.used]


def _own_subject(clause: Clause) -> list[Token]:
    return [token for token in clause.subject if token in clause]


def _read_wide_statement(sentence: Sentence) -> None:
    """ "One network statement, 10.0.0.0 0.255.255.255", and the one for every address."""
    cue = next(reversed(sentence.find_all("network statement", "network command", "network ... statement")), [])
    single = sentence.find("1 network", "single network", "single statement", "1 statement", "catch all", "blanket")
    for token in sentence.of(Kind.PREFIX, Kind.ADDRESS) if cue or single else []:
        is_every = token.text.split() == ["0.0.0.0", "255.255.255.255"]
        is_wide = isinstance(token.value, IPv4Network) and 0 < token.value.prefixlen < 24
        if is_every or (is_wide and single and not sentence.has("summary", "range")):
            tokens = [
                *cue,
                *single,
                token,
                *(each for each in [sentence.before(token)] if each and each.word == "network"),
            ]
            for scope in sentence.clause_of((cue or single)[0]).scopes("ospf.network"):
                sentence.state("ospf.network", "0.0.0.0/0" if is_every else token.value, tokens, scope)


@reads("ospf", "ospf-multi-area")
def methods(sentence: Sentence) -> None:
    _read_wide_statement(sentence)
    for clause in sentence.clauses:
        if clause.has(*NOT_ABOUT_ENABLING):
            continue
        statements = _every(clause, *NETWORK_STATEMENTS)
        denial = [*clause.negation(statements), *_every(clause, "instead of", "rather than")] if statements else []
        if tokens := _every(clause, *QUAD_ZERO):
            method, tokens = Method.QUAD_ZERO, [*tokens, *statements, *_every(clause, "interface address", "statement")]
        elif tokens := [*_every(clause, *ON_THE_INTERFACE), *denial]:
            method, tokens = Method.INTERFACE, [*tokens, *statements] if denial else tokens
        elif statements:
            method, tokens = Method.WILDCARD, statements
        else:
            continue
        earlier = sentence.passage.stated_here("ospf.method")
        for scope in clause.scopes("ospf.method"):
            if method is Method.WILDCARD and any(each.scope == scope for each in earlier):
                clause.use(tokens)
            else:
                clause.state("ospf.method", method, [*tokens, *_own_subject(clause)], scope)


def _roles_in(clause: Clause) -> list[tuple[ElectionRole, list[Token]]]:
    roles: list[tuple[ElectionRole, list[Token]]] = []
    for role, phrases in ROLES.items():
        for match in clause.find_all(*phrases):
            is_taken = any(match[-1] in tokens for _, tokens in roles)
            if not (is_taken or match[0].used or clause.word_after(match[-1]) == "priority"):
                roles.append((role, match))
    return sorted(roles, key=lambda role: role[1][0].index)


def _is_of_election(sentence: Sentence) -> bool:
    """Where the lab holds no other election, the sentence before may have said which one is meant."""
    names = ("dr", "designated router", "ospf election")
    if sentence.has("root", "active"):
        return False
    if sentence.has(*names):
        return True
    is_the_only_one = sentence.passage.topics.isdisjoint(["stp", "fhrp"]) and sentence.has("win", "elected")
    return is_the_only_one and sentence.previous is not None and sentence.previous.has(*names)


@reads(*OspfSettings.topics)
def roles(sentence: Sentence) -> None:
    last: tuple[list[Token], bool] = ([], False)
    is_of_election = _is_of_election(sentence)
    for clause in sentence.clauses:
        named, verbs = _roles_in(clause), _every(clause, *ELECTION_WORDS)
        own = [token for token in _own_subject(clause) if token.kind is Kind.DEVICE]
        denial = _every(clause, *DENIALS)
        words = [*verbs, *(token for _, tokens in named for token in tokens)]
        if own and is_of_election and not (named or denial) and (win := _every(clause, "win", "elected")):
            named = [(ElectionRole.DR, win)]
        if own and is_of_election and not (named or denial) and (backup := _every(clause, "backup", "runner up")):
            named, words = [(ElectionRole.BDR, backup)], [*verbs, *backup]
        if not (named or (denial and (clause.has("election") or (is_of_election and verbs)))):
            continue
        if not own and last == (clause.subject, True) and clause.tokens[0].word in ("or", "nor"):
            clause.use(words)
        elif not clause.subject or not (own or clause.has("be", "become", "it", "win", "is")):
            continue
        elif denial or not named or named[0][0] is ElectionRole.NEVER:
            for scope in clause.scopes("ospf.role"):
                clause.state("ospf.role", ElectionRole.NEVER, [*denial, *words, *_own_subject(clause)], scope)
        elif len(named) == len(clause.devices) > 1:
            for (role, tokens), device in zip(named, clause.subject, strict=False):
                clause.state("ospf.role", role, [*tokens, *verbs, *own], device=device.value)
        elif len(named) == len(clause.devices) == 1:
            for scope in clause.scopes("ospf.role"):
                clause.state("ospf.role", named[0][0], [*words, *own], scope)
                if not clause.has("priority") and (number := _bare_priority(clause)):
                    clause.state("ospf.priority", number.value, [number], scope)
        last = (clause.subject, bool(denial))
    if last[0] and not sentence.has("root", "active"):
        # Priorities are how the lesson gives the roles.
        sentence.use(token for match in sentence.find_all("priorities so", "priorities to make") for token in match)


def _bare_priority(clause: Clause) -> Token | None:
    """The 100 of "R1 is DR with priority 200, and R2 BDR with 100"."""
    numbers = [token for token in clause.of(Kind.NUMBER) if clause.word_before(token) in ("with", "at")]
    return numbers[0] if numbers and clause.sentence.has("priority") else None


def _with_unit(clause: Clause, cue: list[Token]) -> tuple[int, list[Token]] | None:
    """In kb/s."""
    for token in clause.of(Kind.WORD):
        digits = token.word.rstrip("kmgbps")
        if digits.isdecimal() and len(digits) < 9 and token.word[len(digits) :] in KILOBITS:
            return int(digits) * KILOBITS[token.word[len(digits) :]], [token]
    number = number_beside(clause, cue)
    if not number or number.kind is not Kind.NUMBER or clause.word_after(number) not in KILOBITS:
        return None
    is_per_second = clause.word_after(number, 2) == "/"
    tokens = clause.part(number.index, number.index + (4 if is_per_second else 2)).tokens
    return number.value * KILOBITS[tokens[1].word], tokens


@reads(*OspfSettings.topics)
def bandwidths(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        reference = clause.find(*SETTINGS["ospf.reference_bandwidth"].words.cues)
        cue = reference or clause.find("bandwidth")
        if not cue or not (amount := _with_unit(clause, cue)):
            continue
        key, value = ("ospf.reference_bandwidth", amount[0] // 1000) if reference else ("ospf.bandwidth", amount[0])
        places: list[tuple[Scope, list[Token]]] = [(scope, _own_subject(clause)) for scope in clause.scopes(key)]
        if not (reference or clause.of(Kind.PORT, used=True)):
            places = links_in(clause, clause.devices) or places
        for scope, named in places:
            clause.state(key, value, [*cue, *amount[1], *named], scope)


@reads(*OspfSettings.topics)
def process_ids(sentence: Sentence) -> None:
    """As IOS has it: "OSPF 10"."""
    for number in sentence.of(Kind.NUMBER):
        after = sentence.after(number)
        is_count = after is not None and (after.kind is Kind.GROUP or after.word in COUNTED or after.word == "router")
        if sentence.word_before(number) == "ospf" and not is_count and number.text.isdecimal():
            for scope in sentence.clause_of(number).scopes("ospf.process_id"):
                sentence.state("ospf.process_id", number.value, [number], scope)


@reads("ospf", "ospf-multi-area")
def keys(sentence: Sentence) -> None:
    """Beside OSPF's authentication, a plain "key" or "password" is its own."""
    if not sentence.has("md5", "message digest", "authentication") or sentence.has(*OTHER_SECRETS):
        return
    for (cue,) in sentence.find_all("key", "password", "secret", "passphrase"):
        value = sentence.next_past(cue, ("id", "number", "is", "of", "string", ":", "="))
        clause = sentence.clause_of(cue)
        if value and value.kind is Kind.NUMBER and cue.word == "key" and not value.used and value.value < 256:
            for scope in clause.scopes("ospf.key_id"):
                sentence.state("ospf.key_id", value.value, sentence.between(cue, value).tokens, scope)
            value = sentence.next_past(value, ("md5", "is", ":", "="))
            if not value or (value.literal.isalpha() and value.word not in ("cisco", "class")):
                continue
        if value and value.kind in (Kind.WORD, Kind.QUOTED) and not value.used and value.word not in NOT_A_KEY:
            for scope in clause.scopes("ospf.key"):
                sentence.state("ospf.key", value.literal, [cue, *sentence.literal_of(value)], scope)


@reads(*OspfSettings.topics)
def link_settings(sentence: Sentence) -> None:
    if not sentence.has("reference", "stp", "spanning", "isis", "is is"):
        names = ("cost", "bandwidth", "hello", "dead", "network_type", "authentication")
        read_link_settings(sentence, *(f"ospf.{name}" for name in names))
