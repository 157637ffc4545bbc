"""An attempt's work as it stood at any moment."""

from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from vector_app.models import Attempt, Change
from vector_app.network.emulator.saving import Saved, SavedDevice
from vector_app.runner.journal import Entry


def start_afresh(attempt: Attempt) -> None:
    attempt.changes.create(starts_afresh=True)


def record(attempt_id: str, entry: Entry) -> None:
    """The caller's transaction has locked the attempt's row."""
    attempt = Attempt.objects.filter(pk=attempt_id)
    devices = as_json(entry.changed)
    last = Change.objects.filter(attempt=attempt_id).last()
    if last and last.made_at == entry.made_at:
        last.devices_json |= devices
        last.save(update_fields=["devices_json"])
        return
    Change.objects.create(attempt_id=attempt_id, made_at=entry.made_at, devices_json=devices)
    attempt.update(used_at=timezone.now())
    # Work that was done in time may be stored after the due time has been dealt with.
    attempt.filter(collected_for__gte=entry.made_at).update(collected_for=None)


def as_json(saved: Saved) -> dict[str, object]:
    return {name: device.model_dump(mode="json", exclude_defaults=True) for name, device in saved.items()}


def last_change(attempt: Attempt, until: datetime | None = None) -> datetime | None:
    """To a device. None if nothing is known of the attempt at that time."""
    changes = attempt.changes.filter(made_at__lte=until) if until else attempt.changes.all()
    made_at: datetime | None = changes.aggregate(last=Max("made_at"))["last"]
    return made_at


def last_answer(attempt: Attempt, until: datetime | None = None) -> datetime | None:
    answers = attempt.answers.filter(created_at__lte=until) if until else attempt.answers.all()
    return answers.values_list("created_at", flat=True).last()


def last_fresh_start(attempt: Attempt) -> datetime | None:
    return attempt.changes.filter(starts_afresh=True).values_list("made_at", flat=True).last()


def devices_as_of(attempt: Attempt, when: datetime) -> Saved:
    devices: dict[str, object] = {}
    for change in attempt.changes.filter(made_at__lte=when).reverse().iterator():
        devices = change.devices_json | devices
        if change.starts_afresh:
            break
    return {name: SavedDevice.model_validate(device) for name, device in devices.items()}
