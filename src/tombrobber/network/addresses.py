"""Where to listen, and where to tell a friend to come."""

import errno
import ipaddress
import socket
from collections.abc import Iterable

import ifaddr

from tombrobber.core.errors import Refused
from tombrobber.core.text import quoted

EVERYWHERE = "0.0.0.0"
USUAL_PORT = 2626
_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # Windows gives the second for a port that it has reserved
_INTERNAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman")


def listener(address: str, port: int | None) -> socket.socket:
    """With no port given, the usual one, or any other if that is busy."""
    try:
        family, *_, where = socket.getaddrinfo(address, None, type=socket.SOCK_STREAM)[0]
        both = where[0] == "::" and socket.has_dualstack_ipv6()
        try:
            return socket.create_server(
                (where[0], USUAL_PORT if port is None else port), family=family, dualstack_ipv6=both
            )
        except OSError as error:
            if port is not None or error.errno not in _TAKEN:
                raise
        return socket.create_server((where[0], 0), family=family, dualstack_ipv6=both)
    except UnicodeError:
        raise Refused(f"Cannot listen on {quoted(address)}: that is no address.") from None
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        which = "" if port is None else f", port {port}"
        raise Refused(f"Cannot listen on {quoted(address)}{which}: {cause}.") from None


def reachable(bound: str) -> list[str]:
    """The likeliest first."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]
    adapters = ifaddr.get_adapters()
    return ranked(
        (adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    )


def ranked(own: Iterable[tuple[str, str]]) -> list[str]:
    """Of these interfaces and their addresses: a home network's first, and a container bridge's last."""
    found = []
    for name, text in own:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            found.append(
                (
                    name.lower().startswith(_INTERNAL),
                    not text.startswith("192.168."),
                    not address.is_private,
                    text,
                )
            )
    return [text for *_, text in sorted(found)] or ["127.0.0.1"]
