"""Open the listening socket, and work out what a friend must be told in order to connect."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from typing import NamedTuple

import ifaddr

from tombrobber.core.errors import Refused
from tombrobber.core.text import quoted


class Invitation(NamedTuple):
    """What the host tells his friend.

    `addresses` has the likeliest first. `fingerprint` is that of the host key, and `key_kept` is False if
    that key is a temporary one.
    """

    addresses: list[str]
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
        """Why a friend may be unable to connect, in words for the host."""
        if ipaddress.ip_address(self.addresses[0]).is_loopback:
            return "At this address only this machine can connect, whatever its firewall and network."
        return (
            f"A firewall on this machine may be blocking port {self.port}. "
            "Or your friend may be on another network, such as a guest Wi-Fi or mobile data."
        )

    def with_next_address(self) -> "Invitation":
        return self._replace(addresses=[*self.addresses[1:], self.addresses[0]])


EVERYWHERE = "0.0.0.0"
USUAL_PORT = 2626
_PORT_BUSY = (errno.EADDRINUSE, errno.EACCES)  # Windows gives EACCES for a port that it has reserved.
_VIRTUAL_INTERFACE = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vboxnet|lxc|lxd|cni|podman)|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)
_FAR_AWAY = "192.0.2.1"  # Reserved for examples, so only the default route leads to it.


def open_listener(address: str, port: int | None) -> socket.socket:
    """Return a listening socket, or raise `Refused`.

    If `port` is None, use the usual port, or any free one if that is busy.
    """
    try:
        family, *_, where = socket.getaddrinfo(address, None, type=socket.SOCK_STREAM)[0]
        dual_stack = where[0] == "::" and socket.has_dualstack_ipv6()
        first_choice = USUAL_PORT if port is None else port
        try:
            return socket.create_server((where[0], first_choice), family=family, dualstack_ipv6=dual_stack)
        except OSError as error:
            if port is not None or error.errno not in _PORT_BUSY:
                raise
        return socket.create_server((where[0], 0), family=family, dualstack_ipv6=dual_stack)
    except UnicodeError:
        raise Refused(f"Cannot listen on {quoted(address)}: that is no address.") from None
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        which = "" if port is None else f", port {port}"
        raise Refused(f"Cannot listen on {quoted(address)}{which}: {cause}.") from None


def reachable_addresses(bound: str) -> list[str]:
    """Return the addresses at which a friend may reach a listener, the likeliest first."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]
    adapters = ifaddr.get_adapters()
    own = [(adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return ranked(own, own_address_toward(_FAR_AWAY))


def own_address_toward(destination: str) -> str | None:
    """Return the address from which this machine would send there. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((destination, USUAL_PORT))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def ranked(own: Iterable[tuple[str, str]], default: str | None = None) -> list[str]:
    """Return the usable addresses among (interface name, address) pairs, the likeliest to work first.

    `default`, the address of the default route, leads. Then real interfaces come before virtual ones, and
    home and private networks before others. If none is usable, the list holds the loopback address.
    """
    found = []
    for name, text in own:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual, at_home = bool(_VIRTUAL_INTERFACE.search(name)), text.startswith("192.168.")
            found.append((text != default, virtual, not at_home, not address.is_private, text))
    return [text for *_, text in sorted(found)] or ["127.0.0.1"]
