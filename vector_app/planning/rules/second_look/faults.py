"""Whether a clause that describes a fault gave one, of its subject and on its kind of device."""

from vector_app.network.blueprint.reading import Kind
from vector_app.network.blueprint.statements import Group
from vector_app.network.topics import TOPICS
from vector_app.planning.rules.second_look.finished import FinishedLab
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.vocabulary import remark


def look_at_faults(review: Review, lab: FinishedLab) -> None:
    kinds = [each.typed for each in review.statements if each.key == "lab.fault"]
    if not kinds:
        if review.statements and not review.unread and _is_in_a_list_of_faults(review):
            review.lacks.append(remark("no_fault"))
        return
    planted = [task.fault for task in lab.solved.lab.tasks if task.fault and task.fault.kind in kinds]
    if not planted:
        return
    named = [TOPICS.get(str(each.scope.item)) for each in review.statements if each.key == "lab.topic"]
    is_of_another = named and not any(topic and kind in topic.fault_kinds for topic in named for kind in kinds)
    devices = {step.device for fault in planted for step in fault.steps}
    clause = review.clause
    is_elsewhere = False
    for token in clause.of(Kind.GROUP, used=True):
        if token.value in (Group.ROUTERS, Group.SWITCHES) and clause.word_before(token, 2) == "on":
            is_elsewhere |= devices.isdisjoint(each.name for each in lab.solved.network.in_group(token.value))
    if is_of_another or is_elsewhere:
        review.lacks.append(remark("other_fault", cause=planted[0].cause))


def _is_in_a_list_of_faults(review: Review) -> bool:
    """After "two faults", a clause that starts with "one" or the colon describes a fault, and gives no setting."""
    clause, earlier = review.clause, review.before
    is_counted = False
    while earlier and earlier.clause.sentence is clause.sentence:
        is_counted |= any(each.key == "lab.fault_count" for each in earlier.statements)
        earlier = earlier.before
    is_an_item = any(token.text.lower() in ("one", "another") for token in clause.tokens[:3]) and bool(review.details)
    is_next = review.before is not None and any(each.key == "lab.fault" for each in review.before.statements)
    is_listed = clause.words[0] == ":" or (is_next and "and" in clause.words[:2])
    is_about_more = any(
        each.key.startswith(("lab.", "network.")) and each.key != "lab.topic" for each in review.statements
    )
    return is_counted and (is_an_item or (is_listed and not is_about_more))
