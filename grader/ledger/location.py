"""Places where a ledger is not safe: SQLite's locks do not reach other computers."""

import re
from pathlib import Path

SYNCED = re.compile(
    r"(Dropbox|OneDrive|Google ?Drive|My Drive|Meu Drive|Nextcloud|ownCloud|iCloud ?Drive"
    r"|Mobile Documents|CloudStorage)\b.*",
    re.IGNORECASE,
)
NETWORK = ("cifs", "smb3", "smbfs", "nfs", "nfs4", "fuse.sshfs", "fuse.rclone", "fuse.gvfsd-fuse")
MOUNTS = Path("/proc/self/mounts")


def hazard(ledger: Path, mounts: Path = MOUNTS) -> str:
    """A warning about where the ledger lies, or nothing."""
    if twins := sorted(ledger.parent.glob(f"{ledger.stem}*[cC]onfli*")):
        return (
            f"{twins[0].name} looks like a second ledger made by a synced folder. It may hold "
            f"attempts or decisions that {ledger.name} lacks."
        )
    if synced := next(filter(SYNCED.fullmatch, ledger.parent.parts), None):
        return (
            f"The course is in a synced folder ({synced}). If two computers use it, each gets a "
            "ledger of its own and one is lost. Use it from one computer only."
        )
    if ledger.drive.startswith("\\\\") or _file_system(ledger, mounts) in NETWORK:
        return (
            "The course is on a network drive, where locks can fail and damage the ledger. "
            "Keep the course on a local disk, and only its backups there."
        )
    return ""


def _file_system(path: Path, mounts: Path) -> str:
    lines = mounts.read_text(errors="replace").splitlines() if mounts.exists() else []
    kinds = {
        Path(place.replace("\\040", " ")): kind for _, place, kind, *_ in map(str.split, lines)
    }
    return next((kinds[folder] for folder in path.parents if folder in kinds), "")
