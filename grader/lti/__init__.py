"""LTI 1.3: launches from a platform, its roster, and the grades that go back to it."""
