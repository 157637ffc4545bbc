"""A query from its words to its widgets. The request runs both agents, and a worker applies the template.

Each stage is stored with its progress message in one transaction, and only over the status that it follows. The
request holds the query's run until it has a template, so that beat notices if the web process dies before then.
"""

import logging
import time
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from pydantic import TypeAdapter

from vector_app.ai.client import get_llm_client
from vector_app.formation import layout, messages, state, widgets
from vector_app.formation.layout import Shape
from vector_app.formation.queries import Facets, Found, LabSearch
from vector_app.formation.state import Status
from vector_app.formation.surroundings import surround
from vector_app.formation.types import FormationTemplate, FormationWithData, Hint, Surroundings
from vector_app.models import Formation, Lab, Message, QuestioningSession, Run
from vector_app.services import run_service
from vector_app.services.accounts import ownership
from vector_app.services.accounts.ownership import Person
from vector_app.services.formations import sources
from vector_app.services.formations.agents import Agents
from vector_app.services.labs import session_messages
from vector_app.services.run_service import ClaimLost, RunFailed

logger = logging.getLogger(__name__)

TASK = "vector_app.tasks.apply_template"
FOUND = TypeAdapter(Found)
SHORTEST_GAP_SECONDS = 0.003
INTERNAL_ERROR = "an internal error. The server's log has the details."
ABANDONED = "the server stopped while searching. Search again."


def sessions_of(user: Person) -> QuerySet[QuestioningSession]:
    """A session that belongs to a lab is the Planner's, and takes no queries."""
    sessions = QuestioningSession.objects.filter(lab=None)
    if ownership.sees_all(user):
        return sessions
    return sessions.filter(owner=ownership.account_of(user))


def visible_to(user: Person) -> QuerySet[Formation]:
    return Formation.objects.filter(session__in=sessions_of(user))


def query(
    user: Person,
    text: str,
    *,
    session_id: int | None = None,
    catalog: str = "",
    layout_hint: Hint | None = None,
    in_process: bool = False,
) -> Formation:
    """Leaves the template with a worker, unless `in_process`. Raises `DoesNotExist` for another user's session."""
    started = time.monotonic()
    facets = sources.facets(user, catalog)
    formation, run = _begin(user, get_llm_client().without_keys(text), session_id)
    try:
        with run_service.heartbeat(run):
            _ask_agents(Agents(user, formation), formation, facets, catalog, layout_hint, started)
        if formation.has_ended or in_process:
            _finish(run)
        else:
            run_service.hand_over(run)
            return formation
    except ClaimLost:
        logger.info("%s was deleted, or given up for dead", formation.pk)
    except Exception:
        logger.exception("%s failed", formation.pk)
        with suppress(ClaimLost):
            _fail(run, INTERNAL_ERROR)
    formation.refresh_from_db()
    return formation


def wait_for(formation: Formation, seconds: float) -> Formation:
    """The gaps start small, since a worker that is free takes milliseconds, and grow with the wait."""
    started = time.monotonic()
    unfinished = Formation.objects.filter(pk=formation.pk, ended_at=None)
    while not formation.has_ended and (waited := time.monotonic() - started) < seconds:
        time.sleep(max(SHORTEST_GAP_SECONDS, waited / 10))
        if not unfinished.exists():
            formation.refresh_from_db()
    return formation


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _finish, _fail)


def progress_of(formation: Formation) -> list[str]:
    said = Message.objects.filter(session=formation.session_id, kind=Message.Kind.PROGRESS, data__step=formation.step)
    return list(said.values_list("content", flat=True))


def reply(formation: Formation) -> dict[str, Any]:
    elapsed = (formation.ended_at or timezone.now()) - formation.created_at
    return {
        "session_id": str(formation.session_id),
        "formation_id": formation.pk,
        "status": formation.status,
        "formation": formation.result,
        "delta": formation.delta,
        "messages": progress_of(formation),
        "made_by": formation.made_by,
        "notices": formation.notices,
        "error": formation.error or None,
        "agent1_ms": formation.agent1_ms,
        "agent2_ms": formation.agent2_ms,
        "total_ms": max(round(elapsed.total_seconds() * 1000), formation.agent1_ms + formation.agent2_ms),
    }


def of_devices(lab: Lab) -> FormationWithData:
    """There are no words to read and the fields never vary, so this needs neither a model nor a worker."""
    found = sources.devices(lab)
    if not found.rows:
        return widgets.EMPTY
    shape = Shape(len(found.rows), found.fields)
    result = widgets.apply(layout.built_in(shape), shape, found.rows)
    return result.model_copy(update={"meta": Surroundings(total=found.count)})


@transaction.atomic
def _begin(user: Person, text: str, session_id: int | None) -> tuple[Formation, Run]:
    if session_id is None:
        owner = ownership.account_of(user)
        session, step = QuestioningSession.objects.create(initial_request=text, owner=owner), 1
    else:
        session = sessions_of(user).select_for_update(of=["self"]).only("pk").get(pk=session_id)
        step = session.formations.aggregate(last=Max("step", default=0))["last"] + 1
    run = run_service.begin(TASK, {})
    formation = Formation.objects.create(session=session, step=step, query=text, run=run)
    session_messages.append(session.pk, Message.Role.USER, text, step=step)
    _say(formation, messages.SEARCHING)
    return formation, run


def _ask_agents(
    agents: Agents, formation: Formation, facets: Facets, catalog: str, hint: Hint | None, started: float
) -> None:
    turn, view, found = agents.search(facets, catalog, hint)
    formation.agent1_ms = _milliseconds_since(started)
    formation.delta = state.delta(formation.step, formation.query, turn, view, found)
    _store_rows(formation, found)
    if found.rows:
        started = time.monotonic()
        template = agents.template(_shape(formation, found))
        formation.agent2_ms = _milliseconds_since(started)
        _store_template(formation, found, template)


@transaction.atomic
def _store_rows(formation: Formation, found: Found) -> None:
    formation.found = FOUND.dump_python(found, mode="json")
    _advance(formation, Status.TEMPLATING, "found", "delta", "read_by", "notices", "agent1_ms")
    _make_current(formation, state.current(found))
    if found.rows:
        _say(formation, messages.FOUND.format(count=found.count))
    else:
        _end(formation, _surrounded(formation, found, widgets.EMPTY), messages.NOTHING)


@transaction.atomic
def _store_template(formation: Formation, found: Found, template: FormationTemplate) -> None:
    formation.delta = {**(formation.delta or {}), "template": template.to_json()}
    _advance(formation, Status.APPLYING, "delta", "laid_out_by", "notices", "agent2_ms")
    _make_current(formation, state.current(found, template))


def _finish(run: Run) -> None:
    """Applies the template, if there were rows. It is stored whole or not at all, so a restart repeats no message."""
    if not (formation := Formation.objects.filter(run=run).first()):
        raise ClaimLost(run.pk)
    if formation.status in (Status.SEARCHING, Status.TEMPLATING):
        raise RunFailed(ABANDONED)
    result = None if formation.has_ended else _built(formation)
    with transaction.atomic():
        run_service.save(run, state=Run.State.FINISHED)
        if result:
            _say(formation, messages.BUILDING)
            _end(formation, result, messages.DONE)


def _built(formation: Formation) -> FormationWithData:
    found = FOUND.validate_python(formation.found)
    template = FormationTemplate.model_validate((formation.delta or {})["template"])
    return _surrounded(formation, found, widgets.apply(template, _shape(formation, found), found.rows))


def _shape(formation: Formation, found: Found) -> Shape:
    view = state.view_of(formation.delta or {})
    return Shape(len(found.rows), found.fields, view.hint, of_labs=isinstance(view.search, LabSearch))


def _surrounded(formation: Formation, found: Found, result: FormationWithData) -> FormationWithData:
    turns = Formation.objects.filter(session=formation.session_id, step__lte=formation.step)
    trail = state.replay(filter(None, turns.values_list("delta", flat=True)))
    return result.model_copy(update={"meta": surround(trail[-1], found, can_go_back=len(trail) > 1)})


def _end(formation: Formation, result: FormationWithData, message: str) -> None:
    formation.result, formation.ended_at = result.model_dump(mode="json"), timezone.now()
    _advance(formation, Status.COMPLETED, "result", "ended_at")
    _say(formation, message)


@transaction.atomic
def _fail(run: Run, cause: str) -> None:
    run_service.save(run, state=Run.State.FAILED)
    formation, error = Formation.objects.get(run=run), messages.FAILED.format(cause=cause)
    unfinished = Formation.objects.filter(pk=formation.pk, ended_at=None)
    if unfinished.update(status=Status.FAILED, error=error, ended_at=timezone.now()):
        session_messages.notify(formation.session_id, error)


def _advance(formation: Formation, status: Status, *fields: str) -> None:
    changes = {field: getattr(formation, field) for field in fields}
    if not Formation.objects.filter(pk=formation.pk, status=formation.status).update(status=status, **changes):
        raise ClaimLost(formation.run_id)
    formation.status = status.value


def _make_current(formation: Formation, current: dict[str, Any]) -> None:
    """Rows and their template go in together, and never over those of a later query."""
    session = QuestioningSession.objects.filter(pk=formation.session_id, current_step__lte=formation.step)
    session.update(current=current, current_step=formation.step, updated_at=timezone.now())


def _say(formation: Formation, text: str) -> None:
    session_messages.append(
        formation.session_id, Message.Role.ASSISTANT, text, Message.Kind.PROGRESS, step=formation.step
    )


def _milliseconds_since(started: float) -> int:
    return round((time.monotonic() - started) * 1000)
