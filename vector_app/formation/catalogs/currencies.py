"""Currencies, by their codes, signs and everyday names."""

import re
from functools import cache

from babel import Locale
from babel.numbers import list_currencies

EVERYDAY = {
    "USD": "us$ dollar dollars долл",
    "EUR": "euro euros евро",
    "GBP": "pounds",
    "RUB": "₽ р руб рубль рубля рублей рублях rur",
    "VND": "đ vnđ",
    "UAH": "₴ грн",
    "KZT": "₸ тг тенге",
    "PLN": "zł",
    "CZK": "kč",
    "TRY": "₺",
    "THB": "฿",
    "CNY": "元 rmb",
    "JPY": "円 ￥",
    "INR": "rs",
    "CAD": "c$",
}
SHARED_SIGNS = {"$", "¥", "￥", "rs"}
"""Several currencies use these, so a currency that is stated elsewhere overrules them."""


@cache
def _codes() -> dict[str, str]:
    signs = {sign.casefold(): code for code, sign in Locale("en").currency_symbols.items()}
    everyday = {name: code for code, names in EVERYDAY.items() for name in names.split()}
    return {code.casefold(): code for code in list_currencies()} | signs | everyday


def code_of(text: str) -> str:
    """The ISO 4217 code, or ""."""
    return _codes().get(text.casefold().strip(" ."), "")


def sign_in(header: str) -> str:
    """The currency in `Price (EUR)` or `Цена, ₽`, as it is written."""
    words = [word for word in re.split(r"[\s,._()\[\]/]+", header) if code_of(word)]
    # "Top" and "all" are words before they are codes.
    return next((word for word in words if word == word.upper() or code_of(word) in EVERYDAY), "")
