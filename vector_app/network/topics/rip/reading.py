from ipaddress import IPv4Address

from vector_app.network.blueprint.reading import Kind, Sentence, reads
from vector_app.network.ios.config.rip import classful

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


@reads("rip")
def networks(sentence: Sentence) -> None:
    """Classful ones, which have no mask."""
    for clause in sentence.clauses:
        verb = clause.find("advertise", "network statement", "network command", "network")
        for token in clause.part(verb[0].index).of(Kind.ADDRESS) if verb and not clause.is_negated(verb) else []:
            if isinstance(token.value, IPv4Address) and token.value == classful(token.value).network_address:
                for scope in clause.scopes("rip.network"):
                    clause.state("rip.network", token.value, [*verb, token, *clause.of(Kind.DEVICE)], scope)


@reads("rip")
def version_fault(sentence: Sentence) -> None:
    """In a broken network that is meant to run version 2, version 1 is the fault."""
    passage, words = sentence.passage, sentence.find("version 1", "ripv1", "v1")
    is_version_2 = any(each.has("version 2", "ripv2", "v2") for each in passage.sentences)
    if words and not words[-1].used and passage.is_troubleshooting and is_version_2:
        for scope in sentence.clause_of(words[0]).scopes("lab.fault"):
            sentence.state("lab.fault", "rip-version", words, scope.model_copy(update={"group": None}))
