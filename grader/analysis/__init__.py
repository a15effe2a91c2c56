"""What the checks on programs share: syntax trees, and more inputs like an assignment's own."""
