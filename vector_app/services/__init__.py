"""Transactions, permissions and state changes. Nothing else writes rows."""
