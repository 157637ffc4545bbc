from ipaddress import IPv4Interface

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads

WARNINGS = ("unauthorized", "unauthorised", "prohibited", "keep out")
DESCRIBING = ("description", "describe", "label", "labelled", "desc")
BEFORE_TEXT = ("of", "is", "as", "it", ":", "=", "reads", "reading", "saying", "says", "should", "be", "to", "set")


@reads()
def described_banner(sentence: Sentence) -> None:
    """`a banner that warns anyone that unauthorized access is prohibited` asks for the usual one."""
    cue = sentence.find("banner that warns", "banner warning", "banner to warn", "banner which warns")
    if not cue or sentence.of(Kind.QUOTED):
        return
    rest = []
    for token in sentence.part(cue[0].index).tokens:
        if token.word in (",", ";", "and", "then"):
            break
        rest.append(token)
    if sentence.between(rest[0], rest[-1]).has(*WARNINGS):
        for scope in sentence.clause_of(cue[0]).scopes("basics.banner"):
            sentence.state("basics.banner", True, rest, scope)


@reads()
def shown_message(sentence: Sentence) -> None:
    """`show the message "Keep out" when anyone connects`."""
    texts, cue = sentence.of(Kind.QUOTED), sentence.find("show", "display", "see", "greet", "warn")
    when = sentence.find("when ... connect", "before ... log in", "before login", "at login", "who connects")
    if len(texts) == 1 and cue and when and not sentence.has("banner", "motd"):
        said = sorted([*cue, *texts, *when], key=lambda token: token.index)
        for scope in sentence.clause_of(texts[0]).scopes("basics.banner_text"):
            sentence.state("basics.banner_text", texts[0].value, sentence.between(said[0], said[-1]).tokens, scope)


@reads()
def descriptions(sentence: Sentence) -> None:
    """`describe R1 G0/1 as "To S1"`, `G0/0 description Staff LAN`. The words of the text name nothing."""
    for [cue] in sentence.find_all(*DESCRIBING):
        clause = sentence.clause_of(cue)
        ports = [each for each in sentence.of(Kind.PORT, used=True) if each in clause or each.index < cue.index]
        own = [each for each in ports if each in clause] or ports[-1:]
        if cue.word in ("label", "describe") and clause.has("description"):
            sentence.use([cue])
        text = _text_after(sentence, cue) if len(own) == 1 and not cue.used else []
        if not text or own[0] in text or (text[0].kind is Kind.QUOTED and text[0].index < own[0].index):
            continue
        place = sentence.clause_of(own[0])
        owner = sentence.next_past(own[0], ("interface", "port", "uplink"), -1)
        owners = [owner.value] if owner and owner.kind is Kind.DEVICE else place.devices[:1]
        if owner and owner.kind is Kind.GROUP:
            kinds = sentence.passage.devices
            owners = [name for name in kinds if kinds[name] == owner.word]
            owners = owners if len(owners) == 1 else []
        value = text[0].value if text[0].kind is Kind.QUOTED else sentence.quote(text)
        for port in own[0].value:
            sentence.state("basics.description", value, [cue, *text], device=next(iter(owners), None), port=port)
        address = sentence.next_past(text[-1], (",", "and", "the", "ip", "address", "of"))
        if owners and address and isinstance(address.value, IPv4Interface) and not address.used:
            said = sentence.between(text[-1], address).tokens[1:]
            sentence.state("interface.address", address.value, said, device=owners[0], port=own[0].value[0])
        if not place.of(Kind.DEVICE, Kind.ADDRESS)[1:] and place is clause and not clause.of(Kind.ADDRESS):
            sentence.use([own[0], *([owner] if owner and owner.kind is Kind.DEVICE else [])])


def _text_after(sentence: Sentence, cue: Token) -> list[Token]:
    """Without quotes, it starts with a capital and runs to the end of its phrase."""
    start = sentence.after(cue)
    is_verb = cue.word in ("describe", "label")
    while start and (
        (start.word in BEFORE_TEXT and not start.text[0].isupper())
        or (is_verb and (start.kind in (Kind.DEVICE, Kind.PORT) or start.word in ("interface", "port", "the")))
    ):
        start = sentence.after(start)
    if start is None or start.used or start.kind is Kind.QUOTED:
        return [start] if start and not start.used else []
    if not start.text[0].isupper() or start.kind in (Kind.PORT, Kind.DEVICE):
        return []
    text: list[Token] = []
    for token in sentence.part(start.index).tokens:
        is_place = token.word == "on" and (sentence.after(token) or token).kind in (Kind.PORT, Kind.DEVICE)
        if token.word in (",", ";", "(", ")", "and", "then") or is_place or token.kind is Kind.ADDRESS:
            break
        text.append(token)
    return text
