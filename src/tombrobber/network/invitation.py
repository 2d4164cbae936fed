"""What a friend needs in order to join."""

from typing import NamedTuple


class Invitation(NamedTuple):
    addresses: list[str]  # the likeliest first
    port: int
    code: str
    fingerprint: str
    key_kept: bool

    @property
    def command(self) -> str:
        return f"ssh -p {self.port} guest@{self.addresses[0]}"

    @property
    def remarks(self) -> list[str]:
        remarks = []
        if others := self.addresses[1:4]:
            remarks.append(f"If that address does not answer, try {' or '.join(others)}.")
        if not self.key_kept:
            remarks.append(
                "The host key's file cannot be used, so this key is new, and ssh may warn of that."
            )
        return remarks
