from vector_app.network.blueprint.reading import Kind, Sentence, reads

WARNINGS = ("unauthorized", "unauthorised", "prohibited", "keep out")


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
