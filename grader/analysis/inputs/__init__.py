"""More inputs like an assignment's own, answered by its reference."""
