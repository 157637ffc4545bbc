from tests.bench import composed
from vector_app.network.grading.grade import BASELINE, for_learner
from vector_app.network.lab.results import Grade, GradedCheck

TICKET = GradedCheck(task="ticket-1", check="PC1 reaches PC2", passed=False, observed="no reply")
TELLTALE = GradedCheck(task=BASELINE, check="R2 Gi0/1 is up", passed=False, observed="administratively down")
GRADE = Grade(score=0, checks=[TICKET, TELLTALE])


def test_a_troubleshooter_learns_that_the_rest_is_broken_but_not_where():
    ticket, rest = for_learner(composed("static-routing", kind="troubleshoot"), GRADE).checks
    assert ticket == TICKET
    assert (rest.task, rest.passed) == (BASELINE, False)
    assert "R2" not in rest.check + rest.observed


def test_a_builder_sees_what_they_broke():
    assert for_learner(composed("static-routing"), GRADE) == GRADE
