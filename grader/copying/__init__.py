"""Find programs that are more alike than their class makes likely."""
