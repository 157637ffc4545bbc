"""Which of an attempt's grades count."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from vector_app.models import Attempt, Grading, Snapshot


@dataclass(frozen=True)
class Scores:
    attempt: Attempt | None
    due_at: datetime | None
    gradings: Sequence[Grading]
    ungraded: Sequence[Snapshot]

    @property
    def best(self) -> Grading | None:
        """By the due date. Of equal scores, the latest."""
        return _best([grading for grading in self.gradings if not self.is_late(grading)])

    @property
    def best_late(self) -> Grading | None:
        """After the due date, if that improved on the score."""
        late = _best([grading for grading in self.gradings if self.is_late(grading)])
        return late if late and (self.best is None or late.score > self.best.score) else None

    @property
    def score(self) -> int | None:
        return self.best.score if self.best else None

    @property
    def late_score(self) -> int | None:
        return self.best_late.score if self.best_late else None

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and self.due_at <= timezone.now()

    @property
    def is_being_graded(self) -> bool:
        """While it is, the scores may yet go up."""
        if self.attempt and self.is_past_due and self.attempt.collected_for != self.due_at:
            return True
        return any(snapshot.state == Snapshot.State.WAITING for snapshot in self.ungraded)

    @property
    def grading_error(self) -> str:
        """Why some of the work could not be graded."""
        return next((snapshot.error for snapshot in self.ungraded if snapshot.error), "")

    def is_late(self, grading: Grading) -> bool:
        return self.due_at is not None and grading.dated > self.due_at


def of(attempt: Attempt) -> Scores:
    # What waits is read first, so that a grade which arrives meanwhile is in one list or the other.
    ungraded = list(attempt.snapshots.exclude(state=Snapshot.State.GRADED))
    due_at = attempt.assignment.due_at if attempt.assignment else None
    return Scores(attempt, due_at, list(attempt.gradings.defer("grade_json")), ungraded)


def _best(gradings: Sequence[Grading]) -> Grading | None:
    return max(gradings, key=lambda grading: (grading.score, grading.dated, grading.pk), default=None)
