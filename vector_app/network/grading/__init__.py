"""Checks, grades and the proof."""
