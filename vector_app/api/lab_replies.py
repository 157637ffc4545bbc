"""What the Lab API answers."""

from typing import Any

from django.db.models import Q
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.reverse import reverse

from vector_app.api.files import FILES
from vector_app.generation.progress import Progress
from vector_app.generation.status import Agent, Status
from vector_app.models import Event, GradingProof, Lab, Message, Revision
from vector_app.network.blueprint.requirements import State
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.results import Verdict
from vector_app.services.drafts import publishing
from vector_app.services.labs import imports, lab_service


def links(lab: Lab, request: Request) -> dict[str, str]:
    routes = ("detail", "chat", "status", "generate", "cancel", "attempts", "blueprint")
    return {route: reverse(f"lab-{route}", [lab.pk], request=request) for route in routes}


class RequirementSerializer(serializers.Serializer[Any]):
    quote = serializers.CharField()
    state = serializers.ChoiceField(list(State))
    detail = serializers.CharField(allow_blank=True)


class AcknowledgementSerializer(serializers.Serializer[Any]):
    lab_id = serializers.CharField()
    message = serializers.CharField()
    status = serializers.ChoiceField(list(Status))
    error = serializers.CharField(allow_null=True)
    links = serializers.DictField(child=serializers.URLField())


class CreatedSerializer(AcknowledgementSerializer):
    requirements = RequirementSerializer(many=True)


class RestoredSerializer(AcknowledgementSerializer):
    revision = serializers.IntegerField(help_text="The number that it now has.")
    changes = serializers.ListField(child=serializers.CharField())


class ChatReplySerializer(serializers.Serializer[Any]):
    done = serializers.BooleanField()
    response = serializers.CharField()
    notice = serializers.CharField(allow_null=True, help_text="Why the built-in rules stood in for Claude.")
    links = serializers.DictField(child=serializers.URLField())
    requirements = RequirementSerializer(many=True)
    changes = serializers.ListField(child=serializers.CharField(), help_text="What it does to a lab that exists.")
    choices = serializers.ListField(child=serializers.CharField(), required=False)
    unsupported = serializers.ListField(child=serializers.CharField(), required=False)
    exercise_spec = serializers.DictField(required=False)
    generation_started = serializers.BooleanField(required=False)


class MessageSerializer(serializers.ModelSerializer[Message]):
    choices = serializers.ListField(child=serializers.CharField(), source="data.choices", required=False)
    changes = serializers.ListField(child=serializers.CharField(), source="data.changes", required=False)

    class Meta:
        model = Message
        fields = ["seq", "role", "kind", "content", "choices", "changes", "timestamp"]


class UpdateSerializer(serializers.Serializer[Message]):
    timestamp = serializers.DateTimeField()
    message = serializers.CharField(source="content")


class ConversationSerializer(serializers.Serializer[Any]):
    messages = MessageSerializer(many=True)
    awaiting_user_input = serializers.BooleanField()


class EventSerializer(serializers.ModelSerializer[Event]):
    class Meta:
        model = Event
        fields = ["seq", "type", "data", "timestamp"]


class TriedAnswerSerializer(serializers.Serializer[Any]):
    task = serializers.CharField()
    mistake = serializers.CharField()
    change = serializers.CharField()
    reason = serializers.CharField(allow_blank=True)


class WrongAnswersSerializer(serializers.ModelSerializer[GradingProof]):
    summary = serializers.CharField(source="__str__")
    tried = serializers.IntegerField(source="result.tried")
    caught = serializers.IntegerField(source="result.caught")
    sampled_from = serializers.IntegerField(source="result.sampled_from", allow_null=True)
    survivors = TriedAnswerSerializer(source="result.survivors", many=True)
    excused = TriedAnswerSerializer(source="result.excused", many=True)
    unfair = TriedAnswerSerializer(source="result.unfair", many=True)

    class Meta:
        model = GradingProof
        fields = ["state", "summary", "total", "tried", "caught", "sampled_from", "survivors", "excused", "unfair"]


class RevisionSerializer(serializers.ModelSerializer[Revision]):
    files = serializers.SerializerMethodField()
    summary = serializers.CharField()
    changes = serializers.ListField(child=serializers.CharField())
    requirements = RequirementSerializer(many=True)
    is_current = serializers.SerializerMethodField()
    wrong_answers = WrongAnswersSerializer(source="grading_proof", allow_null=True)

    class Meta:
        model = Revision
        fields = [
            *("number", "verdict", "made_by", "content_hash", "created_at", "files"),
            *("source", "summary", "changes", "requirements", "is_current", "wrong_answers"),
        ]

    def get_is_current(self, revision: Revision) -> bool:
        return bool(revision.number == self.context["current"])

    def get_files(self, revision: Revision) -> dict[str, str]:
        urls = {name: reverse("lab-file", [revision.lab_id, name], request=self.context["request"]) for name in FILES}
        return {name: f"{url}{'&' if '?' in url else '?'}revision={revision.number}" for name, url in urls.items()}


class LabSummarySerializer(serializers.ModelSerializer[Lab]):
    lab_id = serializers.CharField(source="pk")
    status = serializers.ChoiceField(list(Status))
    verdict = serializers.ChoiceField(list(Verdict), allow_null=True)
    links = serializers.SerializerMethodField()

    class Meta:
        model = Lab
        fields = ["lab_id", "title", "status", "verdict", "created_at", "links"]

    def get_links(self, lab: Lab) -> dict[str, str]:
        return links(lab, self.context["request"])


@extend_schema_field(Progress)  # type: ignore[arg-type]
class ProgressField(serializers.JSONField):
    pass


class StatusSerializer(LabSummarySerializer):
    current_agent = serializers.ChoiceField(list(Agent), allow_null=True)
    prompt = serializers.CharField()
    error = serializers.CharField(allow_null=True)
    made_by = serializers.CharField(allow_null=True)
    planned_by = serializers.CharField(allow_null=True)
    run_id = serializers.CharField(allow_null=True)
    latest_planner_update = UpdateSerializer(allow_null=True)
    conversation = ConversationSerializer()
    progress = ProgressField()
    wrong_answers = WrongAnswersSerializer(allow_null=True, help_text="Null until the current revision is assigned.")
    requirements = RequirementSerializer(many=True)

    class Meta(LabSummarySerializer.Meta):
        fields = [
            *LabSummarySerializer.Meta.fields,
            *("updated_at", "current_agent", "prompt", "dry_run", "enable_rca", "seed", "error", "made_by"),
            *("planned_by", "retry_count", "max_retries", "run_id", "latest_planner_update", "conversation"),
            *("progress", "requirements", "wrong_answers"),
        ]


class LabDraftSerializer(serializers.Serializer[Any]):
    workflow_id = serializers.CharField(source="draft.pk")
    changed = serializers.BooleanField(source="is_changed", help_text="Since the latest revision was proven.")


class LabSerializer(StatusSerializer):
    revisions = RevisionSerializer(many=True)
    draft = LabDraftSerializer(allow_null=True)
    import_report = serializers.CharField(allow_null=True)

    class Meta(StatusSerializer.Meta):
        fields = [*StatusSerializer.Meta.fields, "revisions", "draft", "import_report"]


# Made once: building a serializer's fields takes longer than a poll's queries do.
_message, _update, _time = MessageSerializer(), UpdateSerializer(), serializers.DateTimeField()


def status_of(lab: Lab, request: Request, after: int = 0) -> dict[str, Any]:
    """What `StatusSerializer` describes. The run's checkpoint is passed on as stored, not validated again."""
    session, made = lab.session, lab.run.checkpoint if lab.run else {}
    messages = list(Message.objects.filter(Q(seq__gt=after) | Q(kind=Message.Kind.PROGRESS), session=session.pk))
    updates = [message for message in messages if message.kind == Message.Kind.PROGRESS]
    grading_proof = GradingProof.of(lab.run.revision if lab.run else None)
    return {
        "lab_id": lab.pk,
        "title": lab.title,
        "status": lab.status,
        "verdict": lab.verdict,
        "created_at": _time.to_representation(lab.created_at),
        "links": links(lab, request),
        "updated_at": _time.to_representation(lab.updated_at),
        "current_agent": Status(lab.status).agent,
        "prompt": session.initial_request,
        "dry_run": lab.dry_run,
        "enable_rca": lab.enable_rca,
        "seed": lab.seed,
        "error": lab.error or None,
        "made_by": (made.get("lab") or {}).get("made_by"),
        "planned_by": session.dialogue.get("made_by", BUILT_IN) if session.dialogue else None,
        "retry_count": lab.retry_count,
        "max_retries": lab.max_retries,
        "run_id": lab.run_id,
        "latest_planner_update": _update.to_representation(updates[-1]) if updates else None,
        "conversation": {
            "messages": [_message.to_representation(message) for message in messages if message.seq > after],
            "awaiting_user_input": lab_service.awaits_user(lab),
        },
        "progress": {name: made.get(name) for name in Progress.model_fields} | {"exercise_spec": lab.spec},
        "requirements": lab_service.requirements_of(lab),
        "wrong_answers": WrongAnswersSerializer(grading_proof).data if grading_proof else None,
    }


def detail_of(lab: Lab, request: Request) -> dict[str, Any]:
    """What `LabSerializer` describes."""
    revisions = list(lab.revisions.select_related("grading_proof").defer(*Revision.LARGE))
    standing = publishing.standing(lab)
    context = {"request": request, "current": len(revisions)}
    return status_of(lab, request) | {
        "revisions": RevisionSerializer(revisions, many=True, context=context).data,
        "draft": LabDraftSerializer(standing).data if standing else None,
        "import_report": imports.report_of(lab.runs.all()) or None,
    }
