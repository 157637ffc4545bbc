"""Gives the labs, revisions, dialogues and unfinished runs of version 0.1.0 their Blueprints.

It works on plain JSON, and only it and the two modules that it imports know the old formats.
"""

from typing import Any

from django.db import migrations

from vector_app.migrations._released_labs import chosen_in, story_of
from vector_app.migrations._released_specs import Json, stated_by_spec, stated_by_understanding

GENERATING = ("vector_app.tasks.generate_lab", "vector_app.tasks.prove_variant")
KEPT_OF_AN_UNDERSTANDING = (
    *("unsupported", "assumptions", "wishes", "theme", "suggested_topics", "about_networking", "needs_confirming"),
)
REPAIRING = ("rca_analyzing", "designer_retrying", "author_retrying")


def convert(apps: Any, _: Any) -> None:
    for convert_rows in (_revisions, _labs, _runs):
        convert_rows(apps)


def _revisions(apps: Any) -> None:
    Revision, Run = apps.get_model("vector_app", "Revision"), apps.get_model("vector_app", "Run")
    for key in list(Revision.objects.order_by("pk").values_list("pk", flat=True)):
        revision = Revision.objects.get(pk=key)
        work = Run.objects.filter(revision=revision).values_list("checkpoint", flat=True).first() or {}
        spec = work.get("spec")
        if spec:
            revision.spec = spec
            revision.blueprint_json = _blueprint(work)
            revision.draft_hash = (spec.get("drawing") or {}).get("draft_hash", "")
        if revision.lab_id and revision.number > 1:
            revision.undo_to = revision.number - 1
        before = Revision.objects.filter(lab=revision.lab_id, number=revision.undo_to).only("spec").first()
        revision.source = _source(revision, before.spec if before else None)
        revision.save()


def _source(revision: Any, earlier_spec: Json | None) -> str:
    if revision.variant_of_id:
        return "variant"
    if revision.spec is None:
        return "import"
    if revision.spec == earlier_spec:
        return "again"
    if revision.spec.get("drawing") and revision.spec["drawing"] != (earlier_spec or {}).get("drawing"):
        return "editor"
    return "chat" if earlier_spec else "request"


def _labs(apps: Any) -> None:
    Lab, Revision = apps.get_model("vector_app", "Lab"), apps.get_model("vector_app", "Revision")
    for key in list(Lab.objects.values_list("pk", flat=True)):
        lab = Lab.objects.select_related("session").get(pk=key)
        revision = Revision.objects.filter(lab=lab).exclude(spec=None).order_by("number").last()
        current = revision.blueprint_json if revision and revision.spec else None
        drawing = (lab.spec or {}).get("drawing")
        if current and lab.spec == revision.spec:
            columns = {"blueprint": current, "source": "again"}
        elif lab.spec:
            blueprint = {"stated": stated_by_spec(lab.spec), "chosen": (current or {}).get("chosen", [])}
            columns = {"blueprint": blueprint, "source": "editor" if drawing else "chat" if current else "request"}
        else:
            columns = {}
        Lab.objects.filter(pk=key).update(draft_hash=(drawing or {}).get("draft_hash", ""), **columns)
        if lab.session.dialogue:
            dialogue = _dialogue(lab, current, drawing)
            type(lab.session).objects.filter(pk=lab.session_id).update(dialogue=dialogue)


def _dialogue(lab: Any, current: Json | None, drawing: Json | None) -> Json:
    def understanding(old: Json) -> Json:
        blueprint = {"stated": stated_by_understanding(old, drawing), "chosen": (current or {}).get("chosen", [])}
        kept = {name: old[name] for name in KEPT_OF_AN_UNDERSTANDING if name in old}
        return kept | {"blueprint": blueprint, "is_change": bool(current), "seed": lab.seed}

    old = lab.session.dialogue
    dialogue = old | {"understanding": understanding(old.get("understanding", {}))}
    if pending := old.get("pending"):
        choices = [choice | {"outcome": understanding(choice["outcome"])} for choice in pending["choices"]]
        counts = pending.get("counts") if pending.get("counts") != "time_minutes" else None
        dialogue["pending"] = pending | {"choices": choices, "counts": counts}
    if current:
        dialogue["current"] = {"blueprint": current, "is_change": True, "about_networking": True, "seed": lab.seed}
        if lab.status in ("completed", "failed"):
            # A change that was cancelled must not come back with the next one.
            dialogue |= {"understanding": dialogue["current"], "pending": None}
    return dict(dialogue)


def _runs(apps: Any) -> None:
    """A run goes on from its stage. One that a model designed is no longer repaired, as its design cannot be read."""
    Run = apps.get_model("vector_app", "Run")
    for run in list(Run.objects.filter(task__in=GENERATING, state__in=["queued", "running"])):
        work = run.checkpoint
        if "spec" not in work:
            continue
        spec = {name: value for name, value in work["spec"].items() if name not in ("options", "drawing")}
        changes: Json = {"blueprint": _blueprint(work), "spec": spec, "design": None, "causes": [], "retry_count": 0}
        if work.get("lab"):
            changes["enable_rca"] = False
        if work.get("status") in REPAIRING:
            changes["status"] = "validator_retrying"
        Run.objects.filter(pk=run.pk).update(checkpoint=work | changes)


def _blueprint(work: Json) -> Json:
    stated, lab = stated_by_spec(work["spec"]), work.get("lab")
    if not lab:
        return {"stated": stated, "chosen": []}
    story = [] if work["spec"].get("setting") else story_of(lab)
    return {
        "stated": [*stated, *story],
        "chosen": chosen_in(lab, (work.get("design_output") or {}).get("target_configs")),
    }


class Migration(migrations.Migration):
    dependencies = [
        ("vector_app", "0015_blueprints"),
    ]

    operations = [migrations.RunPython(convert)]
