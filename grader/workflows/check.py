from grader.commands.check import Findings, Proposal, Survivor, add, check

__all__ = ["Findings", "Proposal", "Survivor", "add", "check"]
