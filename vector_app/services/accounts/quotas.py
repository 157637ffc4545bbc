"""How much one user may keep or have under way, so that nobody fills a shared server. Logins off means no quota."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet

from vector_app.generation.status import Status
from vector_app.models import Lab
from vector_app.services.accounts import ownership
from vector_app.services.errors import Busy, Refused


@dataclass(frozen=True)
class Quota:
    setting: str
    things: str
    cure: str = "Delete one first."
    refusal: type[Refused] = Refused

    def require_room(self, owner: User | None, held: QuerySet[Any]) -> None:
        """Call it in the transaction that adds one. Locking the owner keeps two requests from taking the last place."""
        if owner is None or ownership.logins_are_off():
            return
        User.objects.select_for_update(no_key=True).get(pk=owner.pk)
        if held.count() >= (most := getattr(settings, self.setting)):
            raise self.refusal(f"You have {most:,} {self.things}, which is the limit ({self.setting}). {self.cure}")


LABS = Quota("VECTOR_MAX_LABS_PER_USER", "labs")
GENERATIONS = Quota("VECTOR_MAX_GENERATIONS_PER_USER", "labs being generated", "Wait for one to finish.", Busy)
LIVE_LABS = Quota("VECTOR_MAX_LIVE_LABS_PER_USER", "labs running", "Stop one first.", Busy)
DRAFTS = Quota("VECTOR_MAX_DRAFTS_PER_USER", "drafts")
CLASSES = Quota("VECTOR_MAX_CLASSES_PER_USER", "classes")
CATALOGS = Quota("VECTOR_MAX_CATALOGS_PER_USER", "catalogues")
CONVERSATIONS = Quota("VECTOR_MAX_CONVERSATIONS_PER_USER", "conversations")
PROMPTS = Quota("VECTOR_MAX_PROMPTS_PER_USER", "custom prompts")


def require_room_for_lab(owner: User | None) -> None:
    LABS.require_room(owner, Lab.objects.filter(owner=owner))
    GENERATIONS.require_room(owner, _generating(owner))


def require_room_to_generate(lab: Lab) -> None:
    GENERATIONS.require_room(lab.owner, _generating(lab.owner).exclude(pk=lab.pk))


def _generating(owner: User | None) -> QuerySet[Lab]:
    return Lab.objects.filter(owner=owner, status__in=[status for status in Status if status.is_generating])
