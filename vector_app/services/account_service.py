import secrets

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction

ADMIN = "admin"
LEARNERS = "Learners"
"""The group of the accounts that were made with a join code."""


def is_learner(user: User | AnonymousUser) -> bool:
    """Everyone else is an instructor. With logins off there is one user, who may do everything."""
    return settings.VECTOR_AUTH == "required" and not user.is_superuser and user.groups.filter(name=LEARNERS).exists()


@transaction.atomic
def create_first_admin() -> str | None:
    """The new account's password, or None if the installation already has accounts."""
    if User.objects.exists():
        return None
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser(ADMIN, password=password)
    return password
