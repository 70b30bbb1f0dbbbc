"""A home behind a real miniupnpd, and a friend on its far side:  home -lan- router -wan- friend."""

import contextlib
import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from support.machines import Machine
from support.server import daemon, eventually

HOME = "192.168.1.20"
GATEWAY = "192.168.1.1"
# miniupnpd refuses every reserved address, those for examples too. This one exists only between the machines.
OUTSIDE = "192.0.1.7"
UPNP_PORT = 5000

SETTINGS = f"""
ext_ifname=wan
listening_ip=lan
http_port={UPNP_PORT}
ipv6_disable=yes
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
"""

# miniupnpd fills the chains that have its name. The counter is for all that the home sends by TCP and UDP.
FIREWALL = """
flush ruleset
table inet filter {
    counter from_home {}
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain arrivals {
        type filter hook prerouting priority -300
        iifname "lan" fib saddr type != local meta l4proto { tcp, udp } counter name from_home
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        ct state established,related accept
        meta nfproto ipv6 accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""


class Mapping(NamedTuple):
    address: str
    port: int
    seconds_left: int
    description: str


class Neighbourhood:
    """The router forwards nothing until start_router(). `outside` is its address on the friend's /24."""

    def __init__(self, folder: Path, stack: contextlib.ExitStack, outside: str = OUTSIDE) -> None:
        self.folder = folder / "router"
        self.folder.mkdir(parents=True)
        self.leases = self.folder / "leases"
        self.home = Machine(stack)
        self.router = Machine(stack, beside=self.home)
        self.friend = Machine(stack, beside=self.home)
        self.home.plug("lan", HOME, self.router, GATEWAY)
        self.router.plug("wan", outside, self.friend, outside.rpartition(".")[0] + ".99")
        self.home.ip(f"route add default via {GATEWAY}")
        self.router.run("sh", "-c", "cd /proc/sys/net; echo 1 | tee ipv4/ip_forward ipv6/conf/all/forwarding")
        self.nft(FIREWALL)

    def nft(self, script: str) -> str:
        nft = shutil.which("nft", path=os.environ["PATH"] + ":/usr/sbin")
        assert nft, "this test needs nftables"
        return str(self.router.run(nft, "--json", script))

    def start_router(self, upnp: bool = True, nat_pmp: bool = True, rules: str = "") -> None:
        """`rules` are miniupnpd's `allow` and `deny` lines."""
        config, log = self.folder / "miniupnpd.conf", self.folder / "miniupnpd.log"
        config.write_text(f"{SETTINGS}enable_upnp={'yes' if upnp else 'no'}\nlease_file={self.leases}\n"
                          f"enable_natpmp={'yes' if nat_pmp else 'no'}\n{rules}\n")
        with log.open("w") as output:
            self.miniupnpd = self.router.start(
                [daemon("miniupnpd"), "-d", "-f", str(config), "-P", str(self.folder / "pid")],
                stdout=output, stderr=subprocess.STDOUT)
        self.router.stack.callback(self.miniupnpd.kill)

        def is_listening() -> bool:
            assert self.miniupnpd.poll() is None, log.read_text()
            sockets = Path(f"/proc/{self.router.pid}/net/udp").read_text()
            return f":{5351 if nat_pmp else 1900:04X} " in sockets
        eventually(is_listening)

    def stop_router(self) -> None:
        """As at a power cut, it forgets its mappings."""
        self.miniupnpd.kill()
        self.miniupnpd.wait()
        self.leases.unlink(missing_ok=True)
        self.nft(FIREWALL)

    def mappings(self) -> dict[int, Mapping]:
        """By outside port."""
        lines = self.leases.read_text().splitlines() if self.leases.exists() else []
        rows = (line.split(":", 5) for line in lines)
        return {int(outside): Mapping(address, int(port), int(end) - int(time.time()), description)
                for _, outside, address, port, end, description in rows}

    def packets_from_home(self) -> int:
        listed = json.loads(self.nft("list counter inet filter from_home"))
        return int(listed["nftables"][-1]["counter"]["packets"])
