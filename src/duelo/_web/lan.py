"""The owner's secret, and the addresses at which a phone can reach this computer."""

from __future__ import annotations

import ipaddress
import os
import re
import secrets
from pathlib import Path

import ifaddr

from duelo._campaign import printable
from duelo._formats import cause_of
from duelo._rules import DueloError

SECRET_FILE = "lan-secret"


def lan_secret(folder: Path) -> str:
    """The folder's secret. It is kept, so that a phone's cookie outlives a restart."""
    path = folder / SECRET_FILE
    try:
        kept = path.read_text("ascii", errors="replace").strip() if path.exists() else ""
        if re.fullmatch(r"[\w-]{22,}", kept, re.ASCII):
            return kept
        secret = secrets.token_urlsafe(16)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(secret)
    except OSError as error:
        raise DueloError(
            "Cannot write {path}: {cause}.", path=printable(str(path)), cause=cause_of(error)
        ) from error
    return secret


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest home network first."""
    found = {
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    usable = sorted(str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local))
    # Containers and virtual machines mostly take 172.16/12, so that comes last.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
