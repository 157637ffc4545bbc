"""A protocol is added by adding files: the packages that hold one module a protocol load them all."""

import importlib
import pkgutil


def import_modules(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


def import_subpackages(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        if module.ispkg:
            import_modules(f"{package}.{module.name}")
