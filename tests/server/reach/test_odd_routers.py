"""Answers that miniupnpd never gives, from a stand-in on the router's machine."""

import re
import select
import socket
import threading

import pytest

from support.router import GATEWAY, HOME, OUTSIDE

SERVICES = "".join(
    f"<service><serviceType>urn:schemas-upnp-org:service:WAN{kind}Connection:1</serviceType>"
    f"<controlURL>/{kind}</controlURL></service>" for kind in ("IP", "PPP"))


class OldRouter:
    """It has no leases, and is connected by the second of its two services."""

    def __init__(self, machine, outside, location=GATEWAY, nat_pmp_answer=None):
        self.outside, self.location, self.nat_pmp_answer = outside, location, nat_pmp_answer
        self.requests, self.mappings = 0, {}
        self.search, self.nat_pmp = (machine.new_socket(socket.SOCK_DGRAM) for _ in range(2))
        self.search.bind(("", 1900))
        self.search.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                               socket.inet_aton("239.255.255.250") + socket.inet_aton(GATEWAY))
        if nat_pmp_answer:
            self.nat_pmp.bind((GATEWAY, 5351))
        self.http = machine.new_socket()
        self.http.bind(("", 5000))
        self.http.listen()
        stopper, stopped = socket.socketpair()
        thread = threading.Thread(target=self.serve, args=[stopped])
        thread.start()
        for ending in (stopped.close, thread.join, stopper.close):
            machine.stack.callback(ending)

    def serve(self, stopped):
        sockets = [stopped, self.search, self.nat_pmp, self.http]
        while stopped not in (ready := select.select(sockets, [], [])[0]):
            if self.search in ready:
                answer = f"HTTP/1.1 200 OK\r\nST: router\r\nLOCATION: http://{self.location}:5000/\r\n\r\n"
                self.search.sendto(answer.encode(), self.search.recvfrom(2000)[1])
            if self.nat_pmp in ready:
                self.nat_pmp.sendto(self.nat_pmp_answer, self.nat_pmp.recvfrom(2000)[1])
            if self.http in ready:
                with self.http.accept()[0] as link:
                    self.requests += 1
                    body = f"<Body>{self.answer(link.recv(9000).decode())}</Body>"
                    link.sendall(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

    def answer(self, request):
        if request.startswith("GET"):
            return SERVICES
        fields = dict(re.findall(r"<New(\w+)>([^<]*)", request))
        port = fields.get("ExternalPort")
        is_connected = request.startswith("POST /PPP")
        values = {}
        match re.search(r"#(\w+)", request)[1]:
            case "GetStatusInfo":
                values = {"ConnectionStatus": "Connected" if is_connected else "Disconnected", "Uptime": 5}
            case "GetExternalIPAddress":
                values = {"ExternalIPAddress": self.outside if is_connected else "0.0.0.0"}
            case "GetSpecificPortMappingEntry" if port in self.mappings:
                values = self.mappings[port]
            case "AddPortMapping" if fields["LeaseDuration"] != "0":
                return "<errorCode>725</errorCode>"
            case "AddPortMapping":
                self.mappings[port] = fields
            case "DeletePortMapping":
                del self.mappings[port]
            case _:
                return "<errorCode>714</errorCode>"
        return "".join(f"<New{name}>{value}</New{name}>" for name, value in values.items())


def test_a_permanent_mapping_is_removed_at_exit(scene):
    router = OldRouter(scene.router, OUTSIDE)
    host = scene.host()
    assert host.endpoint() == (OUTSIDE, 15150)
    assert router.mappings["15150"]["InternalClient"] == HOME
    host.stop()
    assert not router.mappings


@pytest.mark.parametrize("outside, words", [("100.64.0.2", "shares"), ("1.2.3.4/\nEVIL", "router")])
def test_an_address_that_is_of_no_use_is_in_no_link(scene, outside, words):
    router = OldRouter(scene.router, outside)
    host = scene.host()
    assert words in host.problem() and host.endpoint() == (HOME, 15150)
    assert not router.mappings and "EVIL" not in host.log()


def test_only_the_gateway_is_called_and_only_a_whole_answer_counts(scene):
    scene.router.ip("address add 192.168.1.100/24 dev lan")
    cut_short = bytes.fromhex("0080 0000 00000001 c000")
    router = OldRouter(scene.router, OUTSIDE, location="192.168.1.100", nat_pmp_answer=cut_short)
    assert "no router answers" in scene.host().problem()
    assert router.requests == 0
