"""Code that runs in the sandbox, on the students' interpreter: standard library, Python 3.8.

A hostile source can crash or hang the parser, so even reading one happens there.
"""
