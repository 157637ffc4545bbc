from tests.bench import composed
from vector_app.network.disclosure import for_author, for_learner
from vector_app.network.grading.grade import BASELINE
from vector_app.network.lab.results import Grade, GradedCheck, TaskGrade

BROKEN = composed("static-routing", kind="troubleshoot")
CAUSE = GradedCheck(task="ticket-1", check="R2 Gi0/1 is up", passed=False, observed="administratively down")
SYMPTOM = GradedCheck(task="ticket-1", check="PC1 reaches PC2", passed=True, observed="by R1, R2")
TELLTALE = CAUSE.model_copy(update={"task": BASELINE})
GRADE = Grade(score=0, checks=[CAUSE, SYMPTOM, TELLTALE, TELLTALE])


def test_a_troubleshooter_learns_what_is_still_broken_but_not_where():
    ticket, rest = for_learner(BROKEN).grade(GRADE).checks

    assert (ticket.task, ticket.passed, rest.task, rest.passed) == ("ticket-1", False, BASELINE, False)
    assert BROKEN.tasks[0].goal in ticket.observed
    assert "Gi0/1" not in f"{ticket} {rest}"


def test_a_ticket_is_cured_when_its_mark_says_so_whatever_else_its_checks_ran_into():
    marked = GRADE.model_copy(update={"tasks": [TaskGrade(task="ticket-1", passed=True, points=1, possible=1)]})

    assert for_learner(BROKEN).grade(marked).checks[0].passed


def test_a_builder_sees_what_they_broke_and_an_author_sees_everything():
    assert for_learner(composed("static-routing")).grade(GRADE) == GRADE
    assert for_author(BROKEN).grade(GRADE) == GRADE
