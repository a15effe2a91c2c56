"""Code that runs on the students' interpreter: standard library only, Python 3.8 or later.

It is sent there as text, so that neither a container nor a confined process needs the grader's
installation. Import siblings as `from grader.sandbox.inside.x import name`: no package exists
on that side. Every import is paid for at each start, and in the zygote at each fork.
"""
