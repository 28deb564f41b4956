"""Which names are this server's own."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def is_own(header: str, listening: str) -> bool:
    """Whether a `Host` header names the server that listens on `listening`.

    Any port will do, since a tunnel may change it. A stranger's site can point its own name at
    this machine, but cannot make a browser send a bare address in its place.
    """
    parts = re.fullmatch(r"(\[[0-9a-f:.]+\]|[\w.-]+)(?::\d{1,5})?", header.lower())
    if parts is None:
        return False
    name, bound = parts[1], _address(listening)
    if is_loopback(name) or name == listening.lower():
        return True
    if is_loopback(listening):
        return False
    if bound is not None and not bound.is_unspecified:
        return _address(name) == bound
    machine = socket.gethostname().lower()
    return _address(name) is not None or name in (machine, f"{machine}.local")
