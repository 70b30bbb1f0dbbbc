"""Runs real proxies on loopback, as "localhost", from the examples in docs/examples."""

import os
import socket
import ssl
import subprocess
from pathlib import Path
from typing import Any, Self

from support.server import PATIENCE, daemon, eventually, reserve_port
from support.tls import issue_certificate, unverified_tls

EXAMPLES = Path(__file__).resolve().parents[2] / "docs/examples"


def example(name: str, server_port: int, replacements: dict[str, str]) -> str:
    text = (EXAMPLES / name).read_text()
    for old, new in {**replacements, "127.0.0.1:15150": f"127.0.0.1:{server_port}"}.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


class Proxy:
    """Its ports and `url` are known at once, and start() puts it in front of a server.

        with Caddy(folder / "caddy") as caddy, Server(folder, *caddy.server_flags) as server:
            caddy.start(server.port)
    """

    def __init__(self, folder: Path, path: str = "") -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.path = folder, path
        self.holders = [reserve_port() for _ in range(4)]
        self.port, self.plain_port, *self.more_ports = [holder.getsockname()[1] for holder in self.holders]
        self.origin = f"https://localhost:{self.port}"
        self.url = self.origin + path
        self.server_flags = ("--public-url", self.url, "--trusted-proxies", "127.0.0.1")
        self.authority = folder / "chain.pem"  # The certificate that a client must trust.
        self.process: subprocess.Popen[bytes] | None = None

    def tls(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.authority)

    def log(self) -> str:
        return (self.folder / "proxy.log").read_text()

    def run(self, name: str, *arguments: object) -> None:
        home = {key: str(self.folder) for key in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        with (self.folder / "proxy.log").open("a") as log:
            self.process = subprocess.Popen([daemon(name), *map(str, arguments)], stdout=log, stderr=log,
                                            cwd=self.folder, env=os.environ | home)
        try:
            eventually(self.is_ready)
        except AssertionError as failure:
            raise AssertionError(f"{name} did not start:\n{self.log()}") from failure

    def is_ready(self) -> bool:
        assert self.process and self.process.poll() is None, "it has ended"
        try:
            with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as link:
                unverified_tls().wrap_socket(link, server_hostname="localhost").close()
        except OSError:
            return False
        return True

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop()
        for holder in self.holders:
            holder.close()


class Caddy(Proxy):
    """HTTPS on `port`, from an authority of its own that no system is told of. `path` is "" or "/gomoku"."""

    def start(self, server_port: int) -> None:
        whole, part = ("unused.localhost", "localhost") if self.path else ("localhost", "unused.localhost")
        options = ["admin off", "local_certs", "skip_install_trust", "ocsp_stapling off",
                   "auto_https disable_redirects", "default_bind 127.0.0.1", "servers {\nprotocols h1 h2\n}",
                   f"https_port {self.port}", f"http_port {self.plain_port}"]
        sites = example("Caddyfile", server_port, {"play.example.org": whole, "example.org": part})
        (self.folder / "Caddyfile").write_text("\n".join(["{", *options, "}", sites]))
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        # Caddy's start deletes empty folders, even one that is about to get its key.
        # It would then try again only after a minute.
        (self.folder / "caddy/certificates/local/localhost/not-empty").mkdir(parents=True, exist_ok=True)
        self.run("caddy", "run", "--config", "Caddyfile")


class HAProxy(Proxy):
    """HTTP on `port` and `plain_port`, and TCP on `ends_tls_port` and `passes_tls_port`."""

    def start(self, server_port: int, proxy_version: int = 2) -> None:
        self.ends_tls_port, self.passes_tls_port = self.more_ports
        issue_certificate(self.folder, "DNS:localhost")
        key = (self.folder / "key.pem").read_text()
        (self.folder / "both.pem").write_text(self.authority.read_text() + key)
        ports = {80: self.plain_port, 443: self.port, 8443: self.ends_tls_port, 15151: self.passes_tls_port}
        changes = {f"bind :{old}": f"bind 127.0.0.1:{new}" for old, new in ports.items()}
        changes["/etc/haproxy/site.pem"] = "both.pem"
        if proxy_version == 1:
            changes |= {"send-proxy-v2-ssl": "send-proxy", "send-proxy-v2": "send-proxy"}
        (self.folder / "haproxy.cfg").write_text(example("haproxy.cfg", server_port, changes))
        self.run("haproxy", "-db", "-n", 300, "-f", "haproxy.cfg")


class Nginx(Proxy):
    """HTTPS on `port` and HTTP on `plain_port`."""

    def start(self, server_port: int) -> None:
        issue_certificate(self.folder, "DNS:localhost")
        site = example("nginx.conf", server_port, {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}", "listen 443": f"listen 127.0.0.1:{self.port}",
            "example.org": "localhost", "/gomoku/": f"{self.path}/",
            "/etc/nginx/site.pem": "chain.pem", "/etc/nginx/site.key": "key.pem"})
        uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{use}_temp_path {use};" for use in uses)
        (self.folder / "nginx.conf").write_text("daemon off; master_process off; pid nginx.pid; events {}\n"
                                                f"http {{ access_log off; {folders}\n{site}}}\n")
        self.run("nginx", "-p", self.folder, "-c", "nginx.conf")
