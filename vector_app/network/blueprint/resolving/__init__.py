"""Fills a Blueprint's gaps, in ordered passes. No pass changes a stated item."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network


def resolve(blueprint: Blueprint, needs: Needs, seed: int = 0) -> Network:
    """Raises ImpossibleSpec, or Conflict where stated things cannot all hold."""
    raise NotImplementedError
