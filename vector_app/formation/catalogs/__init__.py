"""Reads a CSV, XLSX or JSON file into products."""
