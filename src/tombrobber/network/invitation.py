"""What a friend needs in order to join."""

import ipaddress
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
    def forget_command(self) -> str:
        """The command with which a friend's ssh forgets an earlier key of this host."""
        address = self.addresses[0]
        return f"ssh-keygen -R {address}" if self.port == 22 else f'ssh-keygen -R "[{address}]:{self.port}"'

    @property
    def remarks(self) -> list[str]:
        if self.key_kept:
            return []
        return ["The host key's file cannot be used, so this key is new, and ssh may warn of that."]

    @property
    def usual_causes(self) -> str:
        """Why a friend may be unable to connect."""
        if ipaddress.ip_address(self.addresses[0]).is_loopback:
            return "At this address only this machine can connect, whatever its firewall and network."
        return (
            f"A firewall on this machine may be blocking port {self.port}. "
            "Or your friend may be on another network, such as a guest Wi-Fi or mobile data."
        )

    def with_next_address(self) -> "Invitation":
        return self._replace(addresses=[*self.addresses[1:], self.addresses[0]])
