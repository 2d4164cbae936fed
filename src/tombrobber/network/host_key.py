"""The host key, made once and kept, so that `ssh` raises no alarm the next time."""

import os
import stat
from pathlib import Path

import asyncssh


def host_key(path: Path) -> tuple[asyncssh.SSHKey, bool]:
    """And whether it is the kept one. A file that cannot be used is left alone."""
    fresh = asyncssh.generate_private_key("ssh-ed25519")
    try:
        if not path.exists():
            _keep(fresh, path)
        if os.name == "posix" and stat.S_IMODE(path.stat().st_mode) & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(path.read_bytes()), True
    except (OSError, ValueError):
        return fresh, False


def _keep(key: asyncssh.SSHKey, path: Path) -> None:
    """Whole or not at all, and never readable by others, even for an instant."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(key.export_private_key())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
