"""Verdicts, the limit, deadlines and decisions give grades. Pure."""
