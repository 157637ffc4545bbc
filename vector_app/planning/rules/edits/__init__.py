"""Reads the parts of a follow-up that remove, rename, or count from what is there, and does them to the Blueprint."""

from vector_app.network.blueprint.reading import Kind, Passage
from vector_app.network.blueprint.statements import BadStatement
from vector_app.planning.rules.edits import renaming
from vector_app.planning.rules.edits.asking import is_question
from vector_app.planning.rules.edits.commands import Command, Editing, NotUnderstood, commands_in, meant
from vector_app.planning.rules.edits.questions import remove_question
from vector_app.planning.rules.edits.readdressing import readdress
from vector_app.planning.rules.edits.removing import remove, replace
from vector_app.planning.rules.edits.resizing import add_named_vlan, change_level, move, resize
from vector_app.planning.wording import say

MOST_COMMANDS = 40
"""A longer message is a request or a handout, in which "remove" is a step for the learner."""


def edit(passage: Passage, editing: Editing) -> str:
    """Returns the rest of the message, for the reader. Each stretch of it is verbatim, so that quotes are too."""
    text = passage.text
    commands = [(sentence, command) for sentence in passage.sentences for command in commands_in(sentence)]
    if len(commands) > MOST_COMMANDS:
        return text
    rest, position = [], 0
    for place, (sentence, command) in enumerate(commands):
        if not command.tokens or command.tokens[0].start < position:
            continue
        later = [each for _, each in commands[place + 1 :]]
        editing.block_follows = any(each.of(Kind.PREFIX, used=True) for each in later)
        end = command.whole.tokens[-1].end
        try:
            if is_question(sentence):
                raise NotUnderstood(say("edit_ask_alone"))
            if first := renaming.title_in(command):
                end = max(first.end, _end_of_title(command, later))
                renaming.retitle(command, first, end, editing)
            elif not _do(command, editing):
                continue
        except BadStatement as reason:
            editing.refuse(command.text, reason)
        rest.append(text[position : command.whole.tokens[0].start])
        position = end
    if not position:
        return text
    pieces = [piece.strip(" ,;.!?") for piece in (*rest, text[position:], *editing.for_reader)]
    return "\n\n".join(filter(None, pieces))


def _do(command: Command, editing: Editing) -> bool:
    edits = (
        readdress,
        change_level,
        resize,
        add_named_vlan,
        move,
        remove_question,
        remove,
        renaming.rename,
        renaming.replace_vlans,
        replace,
    )
    return any(each(command, editing) for each in edits)


def _end_of_title(command: Command, later: list[Command]) -> int:
    """A title runs to the end of its line, or to the next change. It may hold a dash, a colon or a topic's name."""
    text, start = command.passage.text, command.tokens[0].start
    end = text.find("\n", start) if "\n" in text[start:] else len(text)
    for each in later:
        begins = each.whole.tokens[0].start if each.tokens else end
        is_another_change = text[:begins].rstrip().endswith((".", ";")) or each.tokens[:1] != each.whole.tokens[:1]
        if begins < end and is_another_change and (meant(each.tokens) or not each.tokens):
            return begins
    return end
