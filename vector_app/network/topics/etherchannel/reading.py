from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab import ports

BEFORE_NUMBER = ("channel group", "channel number", "group number", "etherchannel", "channel", "group", "bundle")
JOINING = ("between", "connect", "link", "join", "from")
BUNDLING = ("bundle", "combine", "aggregate", "group", "bond", "form", "members")
STATIC = ("mode on", "on mode", "static", "statically")
OTHER_GROUPS = ("hsrp", "vrrp", "standby", "virtual")


@reads("etherchannel")
def numbered_channels(sentence: Sentence) -> None:
    """ "Po1 between SW1 and SW2", "bundle Fa0/1-2 into channel-group 3"."""
    named = _channels_in(sentence)
    is_alone = len({number for number, _ in named}) == 1
    for number, tokens in named:
        about: Stretch = sentence.clause_of(tokens[0])
        if is_alone and not _members(about) and len(about.of(Kind.DEVICE, used=True)) < 2:
            about = sentence
        scopes, said = _places(sentence, about, tokens[0])
        if scopes == [Scope()] and _is_known(sentence, number):
            sentence.use(tokens)
            continue
        said += [token for token in about.find(*BUNDLING) if not token.used]
        for scope in scopes:
            sentence.state("etherchannel.group", number, [*tokens, *said], scope)
        if not is_alone:
            numbered = [each.model_copy(update={"item": str(number)}) for each in scopes]
            _own_mode(about, scopes if scopes[0].port or scopes[0].peer else numbered)


def _channels_in(sentence: Sentence) -> list[tuple[int, list[Token]]]:
    found = []
    for token in sentence.of(Kind.PORT):
        numbers = [ports.number(name) for name in token.value if ports.family(name) == "Port-channel"]
        found += [(int(number), [token]) for number in numbers if number.isdigit()]
    for cue in [] if sentence.has(*OTHER_GROUPS) else sentence.find_all(*BEFORE_NUMBER):
        number = sentence.after(cue[-1])
        is_counting = number and sentence.word_after(number) in ("links", "ports", "cables", "switches", "gigabit")
        if number and number.kind is Kind.NUMBER and number.text.isdigit() and not (number.used or is_counting):
            found += [(each.value, [*cue, each]) for each in sentence.list_from(number)]
    return found


def _members(stretch: Stretch) -> list[Token]:
    return [token for token in stretch.of(Kind.PORT) if ports.is_physical(token.value[0])]


def _places(sentence: Sentence, about: Stretch, channel: Token) -> tuple[list[Scope], list[Token]]:
    """Two switches and their ports are left for whatever reads the cables."""
    devices = list(dict.fromkeys(token.value for token in about.of(Kind.DEVICE, used=True)))
    members = _members(about)
    if len(devices) == 2 and (about.has(*JOINING) or (about is not sentence and not members)):
        return [Scope(device=devices[0], peer=devices[1]), Scope(device=devices[1], peer=devices[0])], []
    own: list[str | None] = [*sentence.clause_of(members[0] if members else channel).devices]
    names = [name for token in members for name in token.value]
    return [Scope(device=device, port=name) for device in own or [None] for name in names or [None]], members


def _is_known(sentence: Sentence, number: int) -> bool:
    """Then "make Po1 a trunk" only refers to it."""
    return any(each.typed == number for each in sentence.passage.stated("etherchannel.group"))


def _own_mode(clause: Stretch, scopes: list[Scope]) -> None:
    """What stands beside one of several channels is for that one alone."""
    active, passive, lacp = clause.find("active / active", "active"), clause.find("passive"), clause.find("lacp")
    said: list[tuple[str, object, list[Token]]] = [
        ("etherchannel.mode", "on", clause.find(*STATIC)),
        ("etherchannel.lacp", True, lacp),
        ("etherchannel.mode", "passive" if passive else "active", [*active, *passive]),
    ]
    for key, value, tokens in said:
        for scope in scopes if tokens else ():
            if value != "passive" or scope == scopes[-1] or not scope.peer:
                clause.state(key, value, tokens, scope)


@reads("etherchannel")
def one_end_passive(sentence: Sentence) -> None:
    """Active and passive, with no switch named for either, are the two ends of each channel."""
    active, passive = sentence.find("active"), sentence.find("passive")
    if not (active and passive) or active[0].used or passive[0].used or sentence.has("passive interface"):
        return
    clauses = [sentence.clause_of(tokens[0]) for tokens in (active, passive)]
    if not any(clause.of(Kind.DEVICE, used=True) for clause in clauses) or sentence.has("active / passive"):
        ends = [
            token for clause in clauses for found in clause.find_all("one side", "one end", "other") for token in found
        ]
        sentence.state("etherchannel.mode", "passive", [*active, *passive, *ends])


@reads("etherchannel")
def width(sentence: Sentence) -> None:
    """ "4 links", in a sentence that names no cable."""
    for number in sentence.of(Kind.NUMBER):
        noun = sentence.next_past(number, ("parallel", "physical", "gigabit", "member", "bundled"))
        is_about_channels = sentence.has("etherchannel", "lacp", "channel", "bundle")
        if (
            noun
            and noun.word in ("link", "links", "cables")
            and is_about_channels
            and not sentence.of(Kind.DEVICE, used=True)
        ):
            said = sentence.between(number, noun).tokens
            sentence.state(
                "etherchannel.links", number.value, [*said, *sentence.find("each channel", "per channel", "per bundle")]
            )
