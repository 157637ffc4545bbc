"""Passwords in the forms that IOS stores them: clear (0), MD5 (5), reversible (7), PBKDF2 (8) and scrypt (9)."""

import base64
import hashlib
import string
from dataclasses import dataclass

from passlib.hash import cisco_type7, md5_crypt

_CRYPT_ALPHABET = str.maketrans(
    string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/",
    "./" + string.digits + string.ascii_uppercase + string.ascii_lowercase,
    "=",
)


@dataclass(frozen=True)
class Password:
    type: int
    stored: str

    @classmethod
    def hashed(cls, clear: str, type: int = 5) -> "Password":
        """The salt comes from the password, so that the same lab always lists the same config."""
        salt = _encode(hashlib.sha256(clear.encode()).digest())
        if type == 5:
            return cls(5, md5_crypt.using(salt=salt[:4]).hash(clear))
        return cls(type, _derive(type, clear, salt[:14]))

    @classmethod
    def already_hidden(cls, type: int, stored: str) -> "Password":
        """Raises ValueError unless `stored` has the form of its type."""
        password = cls(type, stored)
        password.accepts("")
        # A type 7 password can hide any bytes, and some are given in clear to a routing daemon.
        if type == 7 and not (password.clear and password.clear.isprintable()):
            raise ValueError(stored)
        return password

    def obscured(self) -> "Password":
        if self.type:
            return self
        return Password(7, cisco_type7.using(salt=len(self.stored) % 16).hash(self.stored))

    @property
    def clear(self) -> str | None:
        """The password itself, unless it is hashed."""
        return self.stored if not self.type else cisco_type7.decode(self.stored) if self.type == 7 else None

    def accepts(self, attempt: str) -> bool:
        match self.type:
            case 0:
                return attempt == self.stored
            case 5:
                return bool(md5_crypt.verify(attempt, self.stored))
            case 7:
                return bool(cisco_type7.decode(self.stored) == attempt)
        _, _, salt, _ = self.stored.split("$")
        return _derive(self.type, attempt, salt) == self.stored

    def __str__(self) -> str:
        could_be_misread = self.stored.split()[0].isdigit() and " " in self.stored
        return f"{self.type} {self.stored}" if self.type or could_be_misread else self.stored


def _derive(type: int, clear: str, salt: str) -> str:
    if type == 8:
        key = hashlib.pbkdf2_hmac("sha256", clear.encode(), salt.encode(), 20_000)
    else:
        key = hashlib.scrypt(clear.encode(), salt=salt.encode(), n=16_384, r=1, p=1, dklen=32)
    return f"${type}${salt}${_encode(key)}"


def _encode(data: bytes) -> str:
    return base64.b64encode(data).decode().translate(_CRYPT_ALPHABET)
