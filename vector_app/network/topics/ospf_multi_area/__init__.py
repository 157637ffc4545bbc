"""Summaries and stub areas. The `ospf` topic puts each subnet in its area."""
