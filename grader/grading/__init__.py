"""All that moves a grade: accept an attempt, run it, score it, and record a decision."""
