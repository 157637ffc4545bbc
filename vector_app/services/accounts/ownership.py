"""Who is asking, and what is theirs. With logins off there is one user, who needs no account and owns everything."""

from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Model, Q, QuerySet

Person = User | AnonymousUser
NOBODY = AnonymousUser()
"""Who asks where there is no account, as at the command line."""
Row = TypeVar("Row", bound=Model)


def logins_are_off() -> bool:
    return settings.VECTOR_AUTH == "off"


def account_of(user: Person) -> User | None:
    return user if isinstance(user, User) else None


def sees_all(user: Person) -> bool:
    return logins_are_off() or user.is_superuser


def own(user: Person, rows: QuerySet[Row], field: str = "owner") -> QuerySet[Row]:
    """What was made with logins off has no owner, and is the admin's. An admin gets nothing of anyone else's."""
    if logins_are_off():
        return rows
    if not isinstance(user, User):
        return rows.none()
    if user.is_superuser:
        return rows.filter(Q(**{field: user}) | Q(**{field: None}))
    return rows.filter(**{field: user})


def owns(user: Person, owner_id: int | None) -> bool:
    """As `own` has it."""
    return logins_are_off() or (user.is_superuser if owner_id is None else owner_id == user.pk)
