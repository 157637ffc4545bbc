"""Most polls find a lab as the last one did, so its answer is kept in this process until the lab changes."""

from hashlib import sha256
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import Max, QuerySet
from rest_framework.generics import get_object_or_404

from vector_app.models import Lab
from vector_app.services.labs import lab_service

answers = LocMemCache("polls", {"TIMEOUT": 30, "OPTIONS": {"MAX_ENTRIES": 500}})


def key_for(labs: QuerySet[Lab], lab_id: str, url: str) -> str:
    """Whatever changes a status changes one of these. Raises Http404 for a lab that is not among `labs`."""
    row = labs.only("status", "updated_at", "start_at", "turn_until").annotate(
        last=Max("session__messages__seq"), tried_at=Max("run__revision__grading_proof__updated_at")
    )
    lab: Any = get_object_or_404(row, pk=lab_id)
    state = (url, lab.status, lab.updated_at, lab.start_at, lab.turn_until, lab.last, lab_service.awaits_user(lab))
    return sha256(repr((state, lab.tried_at)).encode()).hexdigest()
