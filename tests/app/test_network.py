import errno
import os
import socket
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from ohhell_explorer import OhHellError
from ohhell_explorer.app import network
from ohhell_explorer.app.voila.kernels import connection_folder, transport_in


@pytest.fixture
def machine(monkeypatch):
    def has(interfaces, down=()):
        addresses = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, address in {"lo": "127.0.0.1", **interfaces}.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)

    return has


@pytest.mark.parametrize(
    "interfaces",
    [
        {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "enp3s0": "192.0.2.7"},
        {"eth0": "10.0.0.5", "wlp2s0": "192.0.2.7"},
        {"utun3": "100.64.0.9", "bridge100": "192.168.64.1", "en0": "192.0.2.7"},
        {"vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "169.254.3.3", "Ethernet": "192.0.2.7"},
    ],
)
def test_the_join_link_has_the_address_that_phones_can_reach(machine, interfaces):
    machine(interfaces)
    assert network.class_address(None) == network.class_address("0.0.0.0") == "192.0.2.7"
    assert network.class_address("127.0.0.1") == "127.0.0.1"


def test_with_no_network_the_teacher_is_told(machine):
    machine({"wlan0": "192.0.2.7"}, down=["wlan0"])
    with pytest.raises(OhHellError, match="not on a network"):
        network.class_address(None)


def test_a_public_address_is_served_only_when_it_is_asked_for(machine):
    public = "198.41.0.4"  # never bound or contacted
    machine({"wlan0": public, "eth0": "10.0.0.5"})
    assert network.class_address(None) == "10.0.0.5"
    machine({"wlan0": public})
    with pytest.raises(OhHellError, match=f"is public.*--ip {public}"):
        network.class_address(None)
    assert network.class_address(None, needs_network=False) == "127.0.0.1"
    assert network.class_address(public) == network.class_address("0.0.0.0") == public


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (errno.EADDRNOTAVAIL, "192.0.2.8 is not this machine. It has 192.0.2.7"),
        (errno.EACCES, "Cannot serve on 192.0.2.8:80"),
        (errno.EADDRINUSE, "Port 80 and the next ones are taken"),
    ],
)
def test_an_address_that_cannot_be_served_is_explained(machine, monkeypatch, fault, message):
    def refuse(*_, **__):
        raise OSError(fault, os.strerror(fault))

    machine({"wlan0": "192.0.2.7"})
    monkeypatch.setattr(network, "bind_sockets", refuse)
    with pytest.raises(OhHellError, match=message):
        network.listen_on(["192.0.2.8"], 80)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no socket files")
def test_socket_files_are_used_even_where_the_temporary_folder_has_a_long_path(monkeypatch):
    on_a_mac = "/var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T"
    monkeypatch.setattr(tempfile, "gettempdir", lambda: on_a_mac)
    assert transport_in(f"{on_a_mac}/ohhell-12345678") == "tcp"
    folder = connection_folder()
    Path(folder).rmdir()
    assert transport_in(folder) == "ipc"
