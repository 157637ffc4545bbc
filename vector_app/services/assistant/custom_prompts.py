"""A user's custom prompts for the assistant."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from vector_app.models import CustomPrompt
from vector_app.services.accounts import ownership, quotas
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Refused


def owned_by(user: Person) -> QuerySet[CustomPrompt]:
    return ownership.own(user, CustomPrompt.objects.all())


def texts(user: Person, ids: Sequence[str]) -> list[str]:
    found = owned_by(user).in_bulk(ids)
    if unknown := [id for id in ids if id not in found]:
        raise Refused(f"You have no prompt {unknown[0]}.")
    return [found[id].content for id in dict.fromkeys(ids)]


@transaction.atomic
def create(user: Person, name: str, content: str) -> CustomPrompt:
    quotas.PROMPTS.require_room(ownership.account_of(user), owned_by(user))
    return CustomPrompt.objects.create(owner=ownership.account_of(user), name=name, content=content)


def change(prompt: CustomPrompt, name: str, content: str) -> None:
    prompt.name, prompt.content = name, content
    prompt.save(update_fields=["name", "content"])


def delete(prompt: CustomPrompt) -> None:
    prompt.delete()
