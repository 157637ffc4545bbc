from vector_app.models.attempt import Attempt, Grading, Runner
from vector_app.models.classroom import Assignment, Classroom, Variant
from vector_app.models.lab import Lab, Revision
from vector_app.models.model_call import ModelCall
from vector_app.models.run import Event, Run
from vector_app.models.session import Message, QuestioningSession

__all__ = [
    "Assignment",
    "Attempt",
    "Classroom",
    "Event",
    "Grading",
    "Lab",
    "Message",
    "ModelCall",
    "QuestioningSession",
    "Revision",
    "Run",
    "Runner",
    "Variant",
]
