"""What was said of the lab as a whole."""

import re

from vector_app.network.blueprint.sections import ANY_GIVEN, Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.spec import Kind
from vector_app.network.topics.composer.evidence import Finding, Solved, compared, finds, found
from vector_app.network.topics.composer.tickets import is_fault_named
from vector_app.network.topics.composer.topic import TOPICS, Phase, Topic
from vector_app.network.topics.composer.wording import phrase

SHORTEST_TELLING_WORD = 4


@finds("lab.topic")
def topic(statement: Statement, solved: Solved) -> Finding:
    named = TOPICS.get(str(statement.scope.item))
    if named is None:
        return Finding(statement.typed is Use.EXCLUDED, phrase("topic_absent", title=statement.scope.item))
    tasks, is_there = _tasks_on(named, solved), bool(solved.lessons.get(named.id))
    if statement.typed is Use.TAUGHT:
        if not tasks and is_there and not solved.lab.tasks_to_build and named.id in solved.lab.topics:
            return Finding(True, phrase("topic_to_search", title=named.title))
        return found(tasks, phrase("topic_no_tasks", title=named.title))
    if tasks and solved.lab.kind is Kind.BUILD:
        return Finding(False, phrase("has_instead", line=tasks[0]))
    if statement.typed is Use.GIVEN:
        return Finding(is_there, phrase("topic_given" if is_there else "topic_nothing_given", title=named.title))
    if not is_there:
        return Finding(True, phrase("topic_absent", title=named.title))
    # Every network has names and addresses, so ruling those out can only mean that they are not the lesson.
    is_groundwork = named.order < Phase.SWITCHING or named.order == Phase.ADDRESSING
    return Finding(is_groundwork, phrase("topic_needed", title=named.title))


def _tasks_on(topic: Topic, solved: Solved) -> list[str]:
    """A narrower topic, as multi-area OSPF is, teaches the wider one too, and may be taught wholly in its tasks."""
    ids = set(solved.lessons.get(topic.id, ()))
    if not ids and topic.id in solved.network.needs.teaches:
        partners = topic.needs(solved.network.blueprint).teaches
        for other, tasks in solved.lessons.items():
            if other.startswith(f"{topic.id}-") or other in partners:
                ids.update(tasks)
    places = []
    for number, task in enumerate(solved.lab.tasks, start=1):
        if task.fault and task.fault.kind in topic.fault_kinds:
            places.append(phrase("ticket_number", number=number))
        elif task.id in ids and not task.fault:
            places.append(phrase("task_number", number=number))
    return places


@finds("lab.title", "lab.level", "lab.kind", "lab.minutes", "lab.guidance", "lab.fault_count")
def fact(statement: Statement, solved: Solved) -> Finding:
    lab = solved.lab
    facts = {
        "lab.title": lab.title,
        "lab.level": lab.level,
        "lab.kind": Kind.BUILD if lab.tasks_to_build else lab.kind,
        "lab.minutes": lab.minutes,
        "lab.guidance": lab.shows,
        "lab.fault_count": sum(task.fault is not None for task in lab.tasks),
    }
    return compared(statement, facts[statement.key])


@finds("lab.story", "lab.occasion")
def story(statement: Statement, solved: Solved) -> Finding:
    """An author may retell it, so it is enough that the scenario has its names and half of its longer words."""
    scenario, told = solved.lab.scenario.casefold(), statement.typed
    words = [word for word in re.findall(r"\w+", told) if len(word) >= SHORTEST_TELLING_WORD] or [told]
    missing = [word for word in words if word.casefold() not in scenario]
    is_told = 2 * len(missing) <= len(words) and not any(word[0].isupper() for word in missing)
    return Finding(is_told, phrase("in_scenario" if is_told else "not_in_scenario", what=statement.typed))


@finds("lab.language")
def language(statement: Statement, solved: Solved) -> Finding:
    if statement.typed.partition("-")[0] != "en" and solved.lab.made_by.endswith(BUILT_IN):
        return Finding(False, phrase("in_english"))
    return Finding(True, str(statement))


@finds("lab.goal")
def goal(statement: Statement, solved: Solved) -> Finding:
    """One that a task was written for never gets here."""
    return Finding(False, phrase("goal_unmet", goal=statement.typed.rstrip(".")))


@finds("lab.faults_in")
def faults_in(statement: Statement, solved: Solved) -> Finding:
    named = TOPICS.get(statement.typed)
    if named and named.id in solved.network.needs.teaches:
        return Finding(False, phrase("faults_in_taught", title=named.title))
    tickets = []
    for number, task in enumerate(solved.lab.tasks, start=1):
        if task.fault and (statement.typed == ANY_GIVEN or (named and task.fault.kind in named.fault_kinds)):
            tickets.append(phrase("ticket_number", number=number))
    return found(tickets, phrase("faults_in_nothing", title=named and named.title))


@finds("lab.fault")
def fault(statement: Statement, solved: Solved) -> Finding:
    tickets = []
    for number, task in enumerate(solved.lab.tasks, start=1):
        if task.fault and is_fault_named(solved.network, task.fault, statement):
            tickets.append(phrase("ticket_number", number=number))
    planted = [task.fault.kind for task in solved.lab.tasks if task.fault]
    return found(tickets, phrase("fault_not_planted", what=statement, planted=list(dict.fromkeys(planted))))
