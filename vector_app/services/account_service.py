import secrets

from django.contrib.auth.models import User
from django.db import transaction

ADMIN = "admin"


@transaction.atomic
def create_first_admin() -> str | None:
    """The new account's password, or None if the installation already has accounts."""
    if User.objects.exists():
        return None
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser(ADMIN, password=password)
    return password
