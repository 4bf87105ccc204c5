"""Which address and port to serve on. No other host is contacted to find out."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import psutil
from tornado.netutil import bind_sockets

from ohhell_explorer.engine.errors import OhHellError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
_PORTS_TRIED = 50
# Containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|ppp|zt)"
    r"|vmnet|vbox|virtual|vethernet|vpn|tailscale",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wl|wi-?fi|en0$", re.IGNORECASE)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses other than loopback, the likeliest for a class first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]

    def doubts(interface: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = interface
        return address.is_link_local, bool(_VIRTUAL.search(name)), not _WIRELESS.match(name)

    return [str(address) for _, address in sorted(found, key=doubts) if not address.is_loopback]


def private_addresses() -> list[str]:
    """Those that the internet cannot reach."""
    return [address for address in network_addresses() if not IPv4Address(address).is_global]


def class_address(asked: str | None, needs_network: bool = True) -> str:
    """The address for the join link. It is a public one only if that was asked for."""
    if asked not in (None, EVERY_ADDRESS):
        return asked
    every = network_addresses()
    if addresses := private_addresses() or (every if asked else []):
        return addresses[0]
    if not needs_network:
        return LOOPBACK
    if every:
        raise OhHellError(
            f"This machine’s address, {every[0]}, is public, so anyone on the internet might "
            "reach the class. Join a private network or start a hotspot, or use --public-url "
            f"with an HTTPS proxy. To serve there all the same, add --ip {every[0]}."
        )
    raise OhHellError(
        "This machine is not on a network. Join the Wi-Fi or start a hotspot, and try again."
    )


def listen_for_proxy(port: int) -> list[socket.socket]:
    """That port or none, since the proxy would not follow to another."""
    try:
        return bind_sockets(port, LOOPBACK, backlog=1024)
    except OSError as error:
        raise OhHellError(
            f"Cannot serve the proxy on {LOOPBACK}:{port}: {error.strerror}. "
            "Choose another port with --proxy-port, and point the proxy at it."
        ) from None


def listen_on(addresses: Iterable[str], port: int) -> list[socket.socket]:
    """Bind the first port, from this one up, that is free at every address."""
    addresses = list(dict.fromkeys(addresses))
    for candidate in range(port, min(port + _PORTS_TRIED, 65536)):
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                # Port 0 asks for any port, and the other addresses must then use the same.
                chosen = sockets[0].getsockname()[1] if sockets else candidate
                sockets += bind_sockets(chosen, address, backlog=1024)
        except OSError as error:
            for bound in sockets:
                bound.close()
            if error.errno == errno.EADDRNOTAVAIL:
                known = ", ".join([*network_addresses(), LOOPBACK])
                raise OhHellError(f"{address} is not this machine. It has {known}.") from None
            if error.errno != errno.EADDRINUSE:
                raise OhHellError(
                    f"Cannot serve on {address}:{candidate}: {error.strerror}. "
                    "Choose another port with --port."
                ) from None
        else:
            return sockets
    raise OhHellError(f"Port {port} and the next ones are taken. Choose one with --port.")
