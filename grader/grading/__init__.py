"""The steps that commands share: accept or import, evaluate, record grades, read, report."""
