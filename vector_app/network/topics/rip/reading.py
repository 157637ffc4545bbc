from vector_app.network.blueprint.reading import Kind, Sentence, reads

TIMERS = ("rip.update", "rip.invalid", "rip.holddown", "rip.flush")


@reads("rip")
def timers(sentence: Sentence) -> None:
    """All four in a row, as `timers basic` takes them."""
    cue = sentence.find("timers basic", "timers")
    numbers = sentence.part(cue[-1].index).of(Kind.NUMBER, Kind.DURATION)[: len(TIMERS)] if cue else []
    if len(numbers) == len(TIMERS) and not sentence.has("invalid", "flush", "hello"):
        clause = sentence.clause_of(cue[0])
        for key, number in zip(TIMERS, numbers, strict=True):
            for scope in clause.scopes(key):
                sentence.state(key, number.value, [*cue, *numbers], scope)
