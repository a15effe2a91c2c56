"""Evidence of hard-coding, from experiments on the program. See docs/hard-coding.md."""
