"""Reads "remove question 2"."""

from vector_app.network.blueprint.reading import Kind
from vector_app.network.blueprint.statements import BadStatement, Scope, Statement, state
from vector_app.network.topics.composer.questions import number_of_questions
from vector_app.planning.rules.edits.commands import Command, Editing, meant
from vector_app.planning.wording import say


def remove_question(command: Command, editing: Editing) -> bool:
    """The request's own come first, so a later number is one of the topics', which are taken in order."""
    things = meant(command.after_verb("remove") or [])
    if not (len(things) == 2 and things[0].word == "question" and things[1].kind is Kind.NUMBER):
        return False
    blueprint, number = editing.blueprint, things[1].value
    own, count = blueprint.all("lab.question"), number_of_questions(blueprint)
    counts = blueprint.all("lab.question_count")
    if number not in (*range(1, len(own) + 1), count) or not count or any(each.scope.item for each in counts):
        raise BadStatement(say("edit_not_that_question"))
    gone = own[number - 1 : number]
    blueprint = blueprint.without(lambda each: each in gone or each.scope.item == f"question {number}")
    blueprint = blueprint.model_copy(update={"stated": [_moved_up(each, number) for each in blueprint.stated]})
    editing.blueprint = blueprint.stating([state("lab.question_count", count - 1, command.text)])
    return True


def _moved_up(statement: Statement, removed: int) -> Statement:
    """Points that were given to a later question by its number stay with it."""
    noun, _, number = (statement.scope.item or "").partition(" ")
    if statement.key == "lab.part" and noun == "question" and number.isdecimal() and int(number) > removed:
        return statement.model_copy(update={"scope": Scope(item=f"question {int(number) - 1}")})
    return statement
