"""The students' zip, and the self-check in it."""
