"""Finds the device and the port that an address in a sentence belongs to."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.places import owner_of


def owner_of_address(sentence: Sentence, clause: Clause, address: Token) -> tuple[Token | None, Token | None]:
    """The device that has the address, and its port."""
    beside = sentence.next_past(address, ("(", ":", "=", "-", ",", "at", "being"), -1)
    if beside and beside.word == "is" and sentence.word_before(beside) in (",", "which"):
        beside = sentence.next_past(beside, (",", "which"), -1)
    if beside and beside.kind is Kind.PORT and not _is_for_what_follows(sentence, address):
        named = [each for each in sentence.clause_of(beside).subject if each.kind is Kind.DEVICE]
        owner = owner_of(sentence, beside) or (named[0] if len(named) == 1 else None)
        if owner or not named:
            return owner, beside
    if beside and beside.kind is Kind.DEVICE and not _is_for_what_follows(sentence, address):
        return _beside_device(sentence, beside, address)
    after = sentence.next_past(address, ("on", "for", "to", "at", "(", "is", "the", "interface", "port", "its"))
    is_led = after is not None and sentence.word_after(address) in ("on", "for", "to", "(")
    earlier = sentence.part(0, address.index)
    ports_before = [each for each in clause.of(Kind.PORT, used=True) if each.index < address.index]
    own = [
        each
        for each in clause.of(Kind.DEVICE, Kind.LAN, used=True)
        if each.index < address.index and each.value in sentence.passage.devices
    ]
    towards = ("to", "toward", "towards", "facing")
    own = [each for each in own if sentence.word_before(each) not in towards or clause.subject == [each]]
    if is_led and after and after.kind is Kind.DEVICE and not own:
        port = sentence.after(after)
        return after, port if port and port.kind is Kind.PORT else next(iter(ports_before), None)
    port = after if is_led and after and after.kind is Kind.PORT and not ports_before else None
    if ports_before:
        port = ports_before[-1]
    elif port is None and clause.tokens[0].word in (":", "(", "-", "and", ",") and not own:
        carried = [place["port"].token for place in clause.places if "port" in place]
        is_other_family = any(
            each.ip.version != address.ip.version for each in earlier.of(Kind.ADDRESS, used=True)[-1:]
        )
        if clause.words[-2:-1] == ["address"] and not earlier.of(Kind.ADDRESS, used=True):
            carried, is_other_family = earlier.of(Kind.PORT, used=True), True
        port = carried[0] if len(carried) == 1 and (clause.tokens[0].word in ":(-" or is_other_family) else None
    if (
        port
        and (owner := owner_of(sentence, port))
        and not (own and sentence.passage.devices[own[0].value] is DeviceKind.HOST)
    ):
        return owner, port
    hosts = [each for each in own if sentence.passage.devices[each.value] is DeviceKind.HOST]
    if own:
        return (hosts or own)[-1], port
    subjects = [each for each in clause.subject if each.kind is Kind.DEVICE]
    is_loose = any(
        place["device"].is_loose and place["device"].token not in sentence
        for place in clause.places
        if "device" in place
    )
    return (subjects[0] if len(subjects) == 1 and (port or not is_loose) else None), port


def _is_for_what_follows(sentence: Sentence, address: Token) -> bool:
    """As the second of "10.1.1.1 on R1, 10.1.1.2 on R2" is."""
    after = sentence.after(address, 2)
    is_led = sentence.word_after(address) in ("on", "for") and bool(after and after.kind in (Kind.DEVICE, Kind.PORT))
    return is_led and sentence.word_before(address) in (",", ":")


def _beside_device(sentence: Sentence, device: Token, address: Token) -> tuple[Token | None, Token | None]:
    """In "G0/1 to ISP (10.0.0.2/30)" it is the port's, unless that has one already."""
    subjects = own_subjects(sentence, device.index)
    is_host = len(subjects) == 1 and sentence.passage.devices[subjects[0].value] is DeviceKind.HOST
    if is_host and sentence.word_before(device) in ("behind", "on", "off"):
        return subjects[0], None
    lead = sentence.part(device.index - 4, device.index)
    ports = lead.of(Kind.PORT, used=True)
    is_far = sentence.word_before(device) in ("to", "toward", "towards", "facing")
    if is_far and ports and not lead.of(Kind.ADDRESS, used=True) and sentence.word_before(address) != "at":
        subjects = subjects_at(sentence, ports[-1])
        owner = owner_of(sentence, ports[-1]) or (subjects[0] if len(subjects) == 1 else None)
        if sentence.passage.devices[device.value] is not DeviceKind.HOST:
            return owner, ports[-1]
    port = sentence.after(address, 2)
    is_own = sentence.word_after(address) == "on" and port and port.kind is Kind.PORT and not owner_of(sentence, port)
    if sentence.word_before(device) in ("on", "of") and ports and owner_of(sentence, ports[-1]) is device:
        return device, ports[-1]
    return device, port if is_own else None
