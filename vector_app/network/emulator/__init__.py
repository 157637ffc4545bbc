"""Runs a lab: sealed namespaces, links, FRR and probes, kept in step with each device's running-config."""
