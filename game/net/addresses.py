"""Finds this computer's addresses on a home or office network. It sends nothing."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# The private ranges, the likeliest to be the Wi-Fi first. Containers mostly use the last.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def private_addresses() -> list[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return best_first(map(str, found))


def best_first(addresses: Iterable[str]) -> list[str]:
    """Leaves out every address that is not private, so that a public one is never chosen."""
    parsed = list(dict.fromkeys(map(IPv4Address, addresses)))
    return [str(address) for network in _PRIVATE for address in parsed if address in network]
