"""The editor agent's runs. A draft has one under way at a time, and the others wait their turn in the database.

A run's edits, its remaining events and its end are stored in one transaction. So a run that is restarted has applied
nothing, and ends exactly once.
"""

from collections.abc import Sequence

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.text import capfirst

from vector_app.ai.client import get_llm_client
from vector_app.editor import document, undoing
from vector_app.editor.agent import events, questions, story
from vector_app.editor.agent.events import EventType, PropertyQuestion
from vector_app.editor.agent.questions import Answer
from vector_app.editor.agent.story import Pause, Story
from vector_app.editor.agent.understanding import Wish, title_of, understand
from vector_app.editor.agent.wording import say
from vector_app.editor.document import Change, Graph
from vector_app.editor.lookup import EditError
from vector_app.models import Draft, DraftTurn, Run
from vector_app.network.lab.topology import DeviceKind
from vector_app.services import model_call_service, run_service
from vector_app.services.accounts import ownership, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.drafts import device_templates, draft_service, editor_events
from vector_app.services.errors import Busy, Refused
from vector_app.services.run_service import RunFailed
from vector_app.services.runs.queueing import send_after_commit

TASK = "vector_app.tasks.edit_draft"


def turns_of(user: Person) -> QuerySet[DraftTurn]:
    """Until it has made its draft, a turn is its author's alone."""
    own = Q(draft=None) if ownership.logins_are_off() else Q(draft=None, user=user.pk or 0)
    return DraftTurn.objects.filter(own | Q(draft__in=draft_service.visible_to(user)))


@transaction.atomic
def start(user: Person, draft: Draft | None, message: str = "", answers: Sequence[Answer] = ()) -> DraftTurn:
    """With no draft, the run creates one. If it is next in line, its first status is there at once."""
    author = ownership.account_of(user)
    if author:
        users.require_instructor(author, "create drafts")
    if draft:
        _lock(draft.pk)
    if draft and message and (form := editor_events.open_question(draft)):
        answers = questions.typed_answers(message, [PropertyQuestion.model_validate(q) for q in form["questions"]])
    without_keys = get_llm_client().without_keys
    turn = DraftTurn.objects.create(
        run=run_service.enqueue(TASK, {}),
        draft=draft,
        user=author,
        message=without_keys(message),
        answers=[{"id": answer.id, "value": without_keys(answer.value)} for answer in answers],
    )
    if not _must_wait(turn):
        editor_events.append(turn, _opening(turn)[:1])
    return turn


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _take_turn, _fail, _claim)


@transaction.atomic
def undo(user: Person, draft: Draft, run_id: str = "") -> Story:
    """The latest run that changed anything, or the one that is named. It is logged as if "undo" had been said."""
    _lock(draft.pk)
    if _unfinished(draft.pk).exists():
        raise Busy(say("busy"))
    try:
        told = _undo(draft, run_id)
    except EditError as error:
        raise Refused(str(error)) from None
    run = Run.objects.create(task=TASK, state=Run.State.FINISHED, ended_at=timezone.now())
    turn = DraftTurn.objects.create(run=run, draft=draft, user=ownership.account_of(user), message="undo")
    editor_events.append(turn, [*_opening(turn), *told.events])
    return told


@transaction.atomic
def _claim(run_id: str) -> Run | None:
    """A turn that must wait stays queued. The one before it sends for it, and so does beat."""
    try:
        turn = DraftTurn.objects.get(run=run_id)
        _lock(turn.draft_id)
    except ObjectDoesNotExist:
        return None
    if _must_wait(turn) or not (run := run_service.claim(run_id)):
        return None
    editor_events.append(turn, _opening(turn)[run.events.filter(type=EventType.STATUS).count() :])
    return run


def _take_turn(run: Run) -> None:
    turn = DraftTurn.objects.select_related("draft", "user").get(run=run)
    turn.run = run
    try:
        _answer(turn)
    except EditError as error:
        raise RunFailed(error) from None


def _answer(turn: DraftTurn) -> None:
    draft, paused = turn.draft, DraftTurn.objects.filter(draft=turn.draft_id or "", pause__isnull=False).last()
    pause, wish = Pause.model_validate(paused.pause) if paused else None, Wish(turn.message)
    if not turn.answers:
        graph = story.as_wired(draft_service.read(draft), pause) if draft else Graph()
        with model_call_service.user_ledger(turn.user_id):
            wish = understand(get_llm_client(), turn.message, graph, _recent(turn, graph))
    with run_service.storing():
        _lock(turn.draft_id)
        run_service.save(turn.run, state=Run.State.FINISHED)
        if wish.is_undo:
            told = _undo(draft)
        elif draft is None:
            told = wish.story(None, None, device_templates.search)
            editor_events.append(turn, [told.events.pop(0)])
            turn.draft = draft_service.create(turn.user or ownership.NOBODY, graph=told.graph)
        else:
            told = _change(turn, draft, wish, pause)
            turn.follows = _first_of(paused) if paused and turn.answers else None
            draft.turns.filter(pause__isnull=False).update(pause=None)
        turn.changes = [change.model_dump() for change in told.changes] or None
        turn.pause = told.pause.model_dump(mode="json") if told.pause else None
        turn.save()
        _end(turn, told.events)


def _change(turn: DraftTurn, draft: Draft, wish: Wish, pause: Pause | None) -> Story:
    def change(doc: document.Document) -> Story:
        graph = document.read(doc)
        if turn.answers:
            told = story.answering(graph, [Answer(**each) for each in turn.answers], editor_events.asked(draft), pause)
        else:
            told = wish.story(graph, pause, device_templates.search)
        document.write(doc, told.changes)
        return told

    return draft_service.edit(draft, change)


def _undo(draft: Draft | None, run_id: str = "") -> Story:
    turns = DraftTurn.objects.filter(draft=draft.pk if draft else "")
    target = (turns.filter(run=run_id) if run_id else turns.filter(changes__isnull=False)).last()
    if draft is None or target is None:
        raise EditError(say("no_such_run" if run_id else "nothing_to_undo"))
    first = _first_of(target)
    whole = turns.filter(Q(pk=first.pk) | Q(follows=first))
    if not (changes := [Change.model_validate(change) for turn in whole for change in turn.changes or []]):
        raise EditError(say("undone_already"))
    before = draft_service.read(draft)
    kept = draft_service.edit(draft, lambda doc: undoing.undo(doc, changes))
    whole.update(changes=None, pause=None)
    return story.undone(before, draft_service.read(draft), first.run_id, title_of(first.message), kept)


@transaction.atomic
def _fail(run: Run, cause: str) -> None:
    turn = DraftTurn.objects.get(run=run)
    _lock(turn.draft_id)
    run_service.save(run, state=Run.State.FAILED)
    _end(turn, [events.error(say("unchanged", cause=capfirst(cause)))])


def _end(turn: DraftTurn, last: list[events.StreamingAgentResponse]) -> None:
    editor_events.append(turn, last)
    if following := _unfinished(turn.draft_id).first():
        send_after_commit(TASK, following.run_id)


def _opening(turn: DraftTurn) -> list[events.StreamingAgentResponse]:
    return [events.status(say(each)) for each in (["answering"] if turn.answers else ["analysing", "understanding"])]


def _recent(turn: DraftTurn, graph: Graph) -> list[str]:
    """The devices that the last change added or altered, without the hosts that came along with others."""
    last = DraftTurn.objects.filter(draft=turn.draft_id or "", changes__isnull=False).last()
    changes = (_first_of(last).changes or []) if last else []
    ids = [change["id"] for change in changes if change["section"] == "nodes" and change["id"] in graph.nodes]
    return list(dict.fromkeys([id for id in ids if graph.nodes[id].kind is not DeviceKind.HOST] or ids))


def _first_of(turn: DraftTurn) -> DraftTurn:
    return turn.follows or turn


def _must_wait(turn: DraftTurn) -> bool:
    return _unfinished(turn.draft_id).filter(pk__lt=turn.pk).exists()


def _unfinished(draft_id: str | None) -> QuerySet[DraftTurn]:
    return DraftTurn.objects.filter(draft=draft_id or "", run__state__in=Run.ACTIVE)


def _lock(draft_id: str | None) -> None:
    """Always before the run's row. Raises `DoesNotExist` if the draft has just been deleted."""
    if draft_id:
        Draft.objects.select_for_update().only("pk").get(pk=draft_id)
