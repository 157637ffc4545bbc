""" "Rename R1 to HQ", "call VLAN 20 Finance", "change VLAN 20 to 25", "rename the lab to Lab 9"."""

from itertools import groupby, pairwise

from vector_app.network.blueprint import operations
from vector_app.network.blueprint.inventory import devices_of, host_vlans, vlans_of
from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.statements import BadStatement, state
from vector_app.planning.rules.edits.commands import Command, Editing, NotUnderstood, meant, phrases, words
from vector_app.planning.wording import say

SEPARATORS = frozenset([",", "and", "&"])
NAMED = (Kind.DEVICE, Kind.VLAN)


def title_in(command: Command) -> Token | None:
    """The first token of a new title for the lab."""
    tokens, is_sure = _after_verb(command)
    said: list[str] = []
    for place, token in enumerate(tokens):
        is_about_lab = token.word in words("lab_words") and token.word not in said
        if token.word in words("joining") and said:
            tokens = tokens[place + 1 :]
            break
        if not is_about_lab and token.word not in words("name_words") | {"the", "of", ":", "should", "be", "is"}:
            tokens = tokens[place:]
            break
        if token.word in ("lab", "exercise") and {"it", "this"}.intersection(said) and said[-1] != "this":
            tokens = tokens[place:]
            break
        said.append(token.word)
    else:
        return None
    names_it = is_sure or not words("name_words").isdisjoint(said)
    return tokens[0] if tokens and names_it and not words("lab_words").isdisjoint(said) else None


def retitle(command: Command, first: Token, end: int, editing: Editing) -> None:
    text = command.passage.text
    title = first.value if first.kind is Kind.QUOTED else text[first.start : end].strip().removesuffix(".")
    title = title.removesuffix(" please").removesuffix(",")
    quote = text[command.tokens[0].start : first.end if first.kind is Kind.QUOTED else end].strip()
    editing.blueprint = editing.blueprint.stating([state("lab.title", title, quote)])


def rename(command: Command, editing: Editing) -> bool:
    tokens, is_sure = _after_verb(command)
    if not tokens:
        return False
    is_sure = is_sure or any(token.word in words("name_words") - {"number", "id"} for token in tokens[:4])
    pairs = _pairs(command, tokens, editing)
    if not is_sure:
        pairs = pairs if all(_is_plain_renaming(*pair, editing) for pair in pairs) else []
    if not pairs and command.words[0] in ("rename", "relabel"):
        raise NotUnderstood(say("edit_no_name"))
    blueprint = editing.blueprint
    for old, new in pairs:
        name = str(new.value) if new.kind is Kind.QUOTED else new.literal
        if isinstance(old, str):
            blueprint = operations.rename_device(blueprint, old, name, command.text)
        elif new.text.isdecimal():
            blueprint = operations.renumber_vlan(blueprint, old, int(new.text), command.text)
        else:
            blueprint = operations.rename_vlan(blueprint, old, name, command.text)
    editing.blueprint = blueprint
    return bool(pairs)


def replace_vlans(command: Command, editing: Editing) -> bool:
    """As in "use VLANs 50 and 60" or "VLAN 30 instead of VLAN 20". The hosts move over; the reader takes the names."""
    named, present = command.of(Kind.VLAN, used=True), vlans_of(editing.blueprint)
    instead = command.find("instead of", "in place of", "rather than")
    is_list = "vlans" in command.words and (command.has(*phrases("whole_list")) or command.words[0] == "vlans")
    new = [token.value for token in named if not instead or token.index < instead[0].index]
    if not new or command.after_verb("surely_add") or not (instead or is_list):
        return False
    if command.has(*phrases("special_vlans")) or command.of(Kind.DEVICE, Kind.PORT, used=True):
        return False
    old = [token.value for token in named if token.value not in new] if instead else host_vlans(editing.blueprint)
    leaving = [vlan for vlan in dict.fromkeys(old) if vlan not in new]
    arriving = [vlan for vlan in dict.fromkeys(new) if vlan not in present]
    if not leaving or not (arriving or command.has("only", "just")):
        return False
    blueprint = editing.blueprint
    for place, vlan in enumerate(leaving):
        if place < len(arriving):
            blueprint = operations.renumber_vlan(blueprint, vlan, arriving[place], command.text)
        else:
            blueprint = operations.remove_vlan(blueprint, vlan, command.text)
    editing.blueprint = blueprint
    first = next(token for token in command.tokens if token.word in ("vlan", "vlans") or token.kind is Kind.VLAN)
    listing = command.part(first.index, instead[0].index if instead else None)
    editing.for_reader.append(listing.text.removesuffix("instead").strip())
    return True


def _after_verb(command: Command) -> tuple[list[Token], bool]:
    """What is renamed and then its new name, and whether the verb can mean nothing else."""
    if (tokens := command.after_verb("rename")) is not None:
        return (command.tokens if command.words[0] in ("title", "retitle") else tokens), True
    if verb := command.find(*phrases("renamed")):
        before, after = command.part(0, verb[0].index), command.part(verb[-1].index + 1)
        return [*before.tokens, *after.tokens], verb[0].word != "becomes"
    if verb := command.find(*phrases("equals")):
        before, after = command.part(0, verb[0].index), command.part(verb[-1].index + 1)
        if [token.kind for token in meant(before.tokens)] == [Kind.VLAN]:
            return [*before.tokens, *after.tokens], False
    if command.words[:2] == ["the", "title"]:
        return command.tokens, True
    return command.after_verb("change") or [], False


def _pairs(command: Command, tokens: list[Token], editing: Editing) -> list[tuple[str | int, Token]]:
    """ "R1 to A and R2 to B", "R1 and R2 to A and B" or "the routers A and B". None if it is not all understood."""
    things = _things(tokens)
    if things and things[0].kind is Kind.GROUP and things[1:] and things[1].value not in devices_of(editing.blueprint):
        olds = [name for name, device in devices_of(editing.blueprint).items() if device.is_in(things[0].value)]
        if len(olds) != len(things) - 1 and command.words[0] in ("rename", "call", "name"):
            raise BadStatement(say("edit_name_count", count=len(olds), names=len(things) - 1))
        return list(zip(olds, things[1:], strict=True)) if len(olds) == len(things) - 1 else []
    things = [token for place, token in enumerate(things) if not _is_kind_word(things, place)]
    half = len(things) // 2
    joins = sum(token.word in words("joining") for token in tokens)
    old_tokens, new_tokens = (things[:half], things[half:]) if joins == 1 else (things[::2], things[1::2])
    if len(things) % 2 or any(token.kind not in NAMED for token in old_tokens):
        return []
    return [(old.value, new) for old, new in zip(old_tokens, new_tokens, strict=True)]


def _things(tokens: list[Token]) -> list[Token]:
    """One token for each unspaced word that names something. A new name may be any word, even a filler."""
    things = meant(tokens, "name_words", "joining")
    for before, token in pairwise(tokens):
        is_name = token.kind is not Kind.MARK and token.text[0].isupper() and token.word not in ("vlan", "vlans")
        if token not in things and is_name and (before.word in words("joining") | SEPARATORS or token is tokens[-1]):
            things.append(token)
    things = sorted((token for token in things if token.word != "vlan"), key=lambda token: token.start)
    return [next(same) for _, same in groupby(things, lambda token: token.literal_start)]


def _is_kind_word(things: list[Token], place: int) -> bool:
    """As "router" is in "router R1", and the name is in "VLAN 20 HR"."""
    token = things[place]
    if token.kind is Kind.GROUP and token.text.islower():
        return place + 1 < len(things) and things[place + 1].kind is Kind.DEVICE
    is_repeat = place > 0 and token.kind is Kind.VLAN and token.value == things[place - 1].value
    return is_repeat and place + 1 < len(things)


def _is_plain_renaming(old: str | int, new: Token, editing: Editing) -> bool:
    """With a verb such as "change", the new name must look like one: "make R1 root" renames nothing."""
    if isinstance(old, int):
        is_number = new.text.isdecimal() and int(new.text) not in vlans_of(editing.blueprint)
        return is_number or new.kind is Kind.QUOTED or (new.text.istitle() and new.word not in ("native", "management"))
    is_new_device = new.kind is Kind.DEVICE and new.value not in devices_of(editing.blueprint)
    return is_new_device or new.kind is Kind.QUOTED
