from grader.api import Exported, Published, export, kit, publish

__all__ = ["Exported", "Published", "export", "kit", "publish"]
