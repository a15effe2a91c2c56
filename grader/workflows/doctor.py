from grader.api import Diagnosis, doctor

__all__ = ["Diagnosis", "doctor"]
