"""A user's custom prompts for the assistant."""

from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction
from django.db.models import QuerySet

from vector_app.models import CustomPrompt
from vector_app.services import quota_service
from vector_app.services.errors import Refused
from vector_app.services.exchange_service import owner_for, restricted_to


def owned_by(user: User | AnonymousUser) -> QuerySet[CustomPrompt]:
    return restricted_to(user, CustomPrompt.objects.all())


def texts(user: User | AnonymousUser, ids: Sequence[str]) -> list[str]:
    found = owned_by(user).in_bulk(ids)
    if unknown := [id for id in ids if id not in found]:
        raise Refused(f"You have no prompt {unknown[0]}.")
    return [found[id].content for id in dict.fromkeys(ids)]


@transaction.atomic
def create(user: User | AnonymousUser, name: str, content: str) -> CustomPrompt:
    quota_service.PROMPTS.require_room(owner_for(user), owned_by(user))
    return CustomPrompt.objects.create(owner=owner_for(user), name=name, content=content)


def change(prompt: CustomPrompt, name: str, content: str) -> None:
    prompt.name, prompt.content = name, content
    prompt.save(update_fields=["name", "content"])


def delete(prompt: CustomPrompt) -> None:
    prompt.delete()
