"""What the Lab API answers."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.reverse import reverse

from vector_app.api.files import FILES
from vector_app.generation.progress import Progress
from vector_app.generation.status import Agent, Status
from vector_app.models import Event, Lab, Message, Revision
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.results import Verdict
from vector_app.services import import_service, lab_service, publish_service


def links(lab: Lab, request: Request) -> dict[str, str]:
    routes = ("detail", "chat", "status", "generate", "cancel", "attempts")
    return {route: reverse(f"lab-{route}", [lab.pk], request=request) for route in routes}


class ErrorSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()


class AcknowledgementSerializer(serializers.Serializer[Any]):
    lab_id = serializers.CharField()
    message = serializers.CharField()
    status = serializers.ChoiceField(list(Status))
    error = serializers.CharField(allow_null=True)
    links = serializers.DictField(child=serializers.URLField())


class ChatReplySerializer(serializers.Serializer[Any]):
    done = serializers.BooleanField()
    response = serializers.CharField()
    notice = serializers.CharField(allow_null=True, help_text="Why the built-in rules stood in for Claude.")
    links = serializers.DictField(child=serializers.URLField())
    choices = serializers.ListField(child=serializers.CharField(), required=False)
    unsupported = serializers.ListField(child=serializers.CharField(), required=False)
    exercise_spec = serializers.DictField(required=False)
    generation_started = serializers.BooleanField(required=False)


class MessageSerializer(serializers.ModelSerializer[Message]):
    choices = serializers.ListField(child=serializers.CharField(), source="data.choices", required=False)

    class Meta:
        model = Message
        fields = ["seq", "role", "kind", "content", "choices", "timestamp"]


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


class RevisionSerializer(serializers.ModelSerializer[Revision]):
    files = serializers.SerializerMethodField()

    class Meta:
        model = Revision
        fields = ["number", "verdict", "made_by", "content_hash", "created_at", "files"]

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


class StatusSerializer(LabSummarySerializer):
    """Takes `after` from its context."""

    current_agent = serializers.SerializerMethodField()
    prompt = serializers.CharField(source="session.initial_request")
    error = serializers.SerializerMethodField()
    made_by = serializers.SerializerMethodField()
    planned_by = serializers.SerializerMethodField()
    run_id = serializers.CharField(allow_null=True)
    latest_planner_update = serializers.SerializerMethodField()
    conversation = serializers.SerializerMethodField()
    progress = serializers.SerializerMethodField()

    class Meta(LabSummarySerializer.Meta):
        fields = [
            *LabSummarySerializer.Meta.fields,
            *("updated_at", "current_agent", "prompt", "dry_run", "enable_rca", "seed", "error", "made_by"),
            *(
                "planned_by",
                "retry_count",
                "max_retries",
                "run_id",
                "latest_planner_update",
                "conversation",
                "progress",
            ),
        ]

    def get_current_agent(self, lab: Lab) -> Agent | None:
        return Status(lab.status).agent

    def get_error(self, lab: Lab) -> str | None:
        return lab.error or None

    def get_made_by(self, lab: Lab) -> str | None:
        return (_made_so_far(lab).get("lab") or {}).get("made_by")

    def get_planned_by(self, lab: Lab) -> str | None:
        return lab.session.dialogue.get("made_by", BUILT_IN) if lab.session.dialogue else None

    @extend_schema_field(UpdateSerializer(allow_null=True))
    def get_latest_planner_update(self, lab: Lab) -> dict[str, Any] | None:
        latest = lab.session.messages.filter(kind=Message.Kind.PROGRESS).last()
        return UpdateSerializer(latest).data if latest else None

    @extend_schema_field(ConversationSerializer)
    def get_conversation(self, lab: Lab) -> dict[str, Any]:
        messages = lab.session.messages.filter(seq__gt=self.context["after"])
        return ConversationSerializer({"messages": messages, "awaiting_user_input": lab_service.awaits_user(lab)}).data

    @extend_schema_field(Progress)  # type: ignore[arg-type]
    def get_progress(self, lab: Lab) -> dict[str, Any]:
        return {name: _made_so_far(lab).get(name) for name in Progress.model_fields} | {"exercise_spec": lab.spec}


class LabDraftSerializer(serializers.Serializer[Any]):
    workflow_id = serializers.CharField(source="draft.pk")
    changed = serializers.BooleanField(source="is_changed", help_text="Since the latest revision was proven.")


class LabSerializer(StatusSerializer):
    revisions = RevisionSerializer(many=True)
    draft = serializers.SerializerMethodField()
    import_report = serializers.SerializerMethodField()

    class Meta(StatusSerializer.Meta):
        fields = [*StatusSerializer.Meta.fields, "revisions", "draft", "import_report"]

    def get_import_report(self, lab: Lab) -> str | None:
        return import_service.report_of(lab.runs.all()) or None

    @extend_schema_field(LabDraftSerializer(allow_null=True))
    def get_draft(self, lab: Lab) -> dict[str, Any] | None:
        standing = publish_service.standing(lab)
        return LabDraftSerializer(standing).data if standing else None


def _made_so_far(lab: Lab) -> dict[str, Any]:
    """The stored JSON of a `Work`, which a poll passes on as it is rather than parse it each time."""
    return lab.run.checkpoint if lab.run else {}
