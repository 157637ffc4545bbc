"""The Lab API's routes."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api import lab_replies as replies
from vector_app.api import polls
from vector_app.api.files import FILES
from vector_app.api.requests import LARGEST_NUMBER, AfterSerializer, MessageField, NoBodySerializer, flag, validated
from vector_app.api.views import NO_CONTENT, REFUSED, FormOnGet, RefuseInJSON
from vector_app.models import Lab, Revision, Run
from vector_app.services.accounts import ownership
from vector_app.services.labs import generation_runs, lab_service

ACKNOWLEDGED = {"200": replies.AcknowledgementSerializer, **REFUSED}


class CreateLabSerializer(serializers.Serializer[Any]):
    prompt = MessageField("The lab that you want, such as: OSPF on 4 routers, for beginners.")
    interactive = flag(True, "Let the Planner ask questions. Without it, defaults are taken.")
    dry_run = flag(False, "Write the lab without proving it.")
    enable_rca = flag(True, "Let Claude, where it is on, repair a lab that fails its proof.")
    seed = serializers.IntegerField(
        min_value=0, max_value=LARGEST_NUMBER, default=0, allow_null=True, help_text="Picks a variant of the lab."
    )

    def validate_seed(self, seed: int | None) -> int:
        return seed or 0


class ChatSerializer(serializers.Serializer[Any]):
    message = MessageField("An answer to the Planner, a change to the lab, or: skip.")


class RevisionQuerySerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(
        min_value=1, max_value=LARGEST_NUMBER, required=False, help_text="The latest, when left out."
    )


class LabView(GenericAPIView[Lab]):
    lookup_url_kwarg = "id"

    def get_queryset(self) -> QuerySet[Lab]:
        return (
            lab_service.visible_to(self.request.user)
            .select_related("session", "run__revision__grading_proof")
            .defer(*(f"run__revision__{column}" for column in Revision.LARGE))
        )


class LabAction(FormOnGet, LabView):
    def above_form(self) -> dict[str, Any]:
        return replies.LabSummarySerializer(self.get_object(), context=self.get_serializer_context()).data

    def acknowledge(self, lab: Lab, message: str, **more: object) -> Response:
        body = {"lab_id": lab.pk, "message": message, "status": lab.status, "error": lab.error or None}
        return Response({**body, **more, "links": replies.links(lab, self.request)})


class LabList(LabView):
    """Your labs, newest first. Make one at `/api/labs/create`."""

    serializer_class = replies.LabSummarySerializer

    @extend_schema(operation_id="labs_list", responses={"200": serializer_class(many=True), **REFUSED})
    def get(self, request: Request) -> Response:
        labs = self.get_queryset().defer("run__checkpoint", "blueprint", "session__dialogue", "session__requirements")
        return Response(self.get_serializer(labs, many=True).data)


class CreateLab(LabAction):
    """Describe a lab. Then follow the reply's `chat` link to see what the Planner asks, and `status` to see the lab."""

    serializer_class = CreateLabSerializer

    def above_form(self) -> dict[str, Any]:
        return {"detail": "Describe your lab in the form below."}

    @extend_schema(operation_id="labs_create", responses={"200": replies.CreatedSerializer, **REFUSED})
    def post(self, request: Request) -> Response:
        owner = ownership.account_of(request.user)
        lab = lab_service.create(owner=owner, **validated(self.serializer_class, request.data))
        return self.acknowledge(lab, "Lab created successfully", requirements=lab.session.requirements)


class LabDetail(LabView):
    """One lab: its status, and each revision with its files."""

    serializer_class = replies.LabSerializer

    @extend_schema(responses={"200": serializer_class, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(replies.detail_of(self.get_object(), request))

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: str) -> Response:
        lab_service.delete(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


class Chat(LabAction):
    """Talk to the Planner. When it has what it needs, `done` is true and generation starts by itself."""

    serializer_class = ChatSerializer

    def above_form(self) -> dict[str, Any]:
        lab = self.get_object()
        return {**replies.status_of(lab, self.request)["conversation"], "links": replies.links(lab, self.request)}

    @extend_schema(operation_id="labs_chat", responses={"200": replies.ChatReplySerializer, **REFUSED})
    def post(self, request: Request, id: str) -> Response:
        lab = self.get_object()
        reply = lab_service.chat(lab, validated(self.serializer_class, request.data)["message"])
        body = {
            "done": reply.done,
            "response": reply.response,
            "notice": reply.notice,
            "requirements": reply.requirements,
            "changes": reply.changes,
            "links": replies.links(lab, request),
        }
        if reply.done:
            started = reply.generation_started
            return Response({**body, "exercise_spec": reply.exercise_spec, "generation_started": started})
        return Response({**body, "choices": reply.choices, "unsupported": reply.unsupported})


class Generate(LabAction):
    """Generate the lab again from its spec, as a new revision."""

    serializer_class = NoBodySerializer

    @extend_schema(operation_id="labs_generate", request=None, responses=ACKNOWLEDGED)
    def post(self, request: Request, id: str) -> Response:
        lab = self.get_object()
        generation_runs.start(lab)
        return self.acknowledge(lab, "Generation started")


class Cancel(LabAction):
    """Stop work on the lab. It goes back to its current revision, or is `failed` if it has none yet."""

    serializer_class = NoBodySerializer

    @extend_schema(operation_id="labs_cancel", request=None, responses=ACKNOWLEDGED)
    def post(self, request: Request, id: str) -> Response:
        cancelled = lab_service.cancel(self.get_object())
        return self.acknowledge(self.get_object(), "Lab cancelled" if cancelled else "Nothing was running")


class Restore(LabAction):
    """Make an earlier revision the current one again. It is copied, with its proof, as the newest."""

    serializer_class = NoBodySerializer

    @extend_schema(operation_id="labs_restore", request=None, responses={"200": replies.RestoredSerializer, **REFUSED})
    def post(self, request: Request, id: str, number: int) -> Response:
        lab = self.get_object()
        if number > LARGEST_NUMBER or not lab.revisions.filter(number=number).exists():
            raise NotFound(f"This lab has no revision {number}.")
        revision = lab_service.restore(lab, number)
        changes = revision.changes if revision.number != number else []
        return self.acknowledge(lab, "Revision restored", revision=revision.number, changes=changes)


class LabStatus(LabView):
    """Where the lab is, its conversation, and what has been made so far. Poll until `completed` or `failed`."""

    @extend_schema(
        operation_id="labs_status",
        parameters=[AfterSerializer],
        responses={"200": replies.StatusSerializer, **REFUSED},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        after = validated(AfterSerializer, request.query_params)["after"] if request.query_params else 0
        if request.accepted_media_type != JSONRenderer.media_type:
            return Response(replies.status_of(self.get_object(), request, after))
        key = polls.key_for(lab_service.visible_to(request.user), id, request.build_absolute_uri())
        body = polls.answers.get_or_set(
            key, lambda: JSONRenderer().render(replies.status_of(self.get_object(), request, after))
        )
        return HttpResponse(body, JSONRenderer.media_type)


class RevisionDownload(LabView):
    content_negotiation_class = RefuseInJSON

    def revision(self) -> Revision:
        revisions = self.get_object().revisions.all()
        if number := validated(RevisionQuerySerializer, self.request.query_params).get("revision"):
            revisions = revisions.filter(number=number)
        if (revision := revisions.last()) is None:
            raise NotFound(f"This lab has no revision {number}." if number else "This lab has not been generated yet.")
        return revision


class LabFile(RevisionDownload):
    """A file of a finished lab."""

    @extend_schema(
        operation_id="labs_file",
        parameters=[RevisionQuerySerializer, OpenApiParameter("name", location="path", enum=list(FILES))],
        responses={**{("200", file.media_type): str for file in FILES.values()}, **REFUSED},
    )
    def get(self, request: Request, id: str, name: str) -> HttpResponse:
        if name not in FILES:
            raise NotFound(f"A lab's files are {', '.join(FILES)}.")
        return HttpResponse(
            FILES[name].render(self.revision()),
            content_type=f"{FILES[name].media_type}; charset=utf-8",
            headers={"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"},
        )


class RunEvents(LabView):
    """A run's numbered events. A lab's status gives its `run_id`."""

    @extend_schema(
        operation_id="runs_events",
        parameters=[AfterSerializer],
        responses={"200": replies.EventSerializer(many=True), **REFUSED},
    )
    def get(self, request: Request, id: str) -> Response:
        run = get_object_or_404(Run.objects.only("pk"), pk=id, lab__in=lab_service.visible_to(request.user))
        events = run.events.filter(seq__gt=validated(AfterSerializer, request.query_params)["after"])
        return Response(replies.EventSerializer(events, many=True).data)
