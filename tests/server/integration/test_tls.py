import json
import socket
import ssl
import struct
import subprocess

import pytest

from support.server import PATIENCE, eventually

VERSIONS = [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3]


def trusting(version=ssl.TLSVersion.TLSv1_3):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode, context.maximum_version = False, ssl.CERT_NONE, version
    context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
    return context


def strict_guest(club, version=ssl.TLSVersion.TLSv1_3):
    """Its read() raises EOFError after close_notify, and SSLError if the link ends without one."""
    client = club.guest(tls=trusting(version))
    client.socket.suppress_ragged_eofs = False
    return client


@pytest.mark.parametrize("version", VERSIONS)
def test_a_connection_that_the_server_closes_ends_with_close_notify(club, version):
    client = strict_guest(club, version)
    assert client.raw(b"x" * 100_000)["code"] == "too_long"
    with pytest.raises(EOFError):
        client.read()


def test_logging_out_ends_with_close_notify(club):
    client = strict_guest(club)
    client.ok("register", password="long enough")
    client.ok("log_out")
    with pytest.raises(EOFError):
        while True:
            assert client.read()["type"] == "dismissed"


def test_stopping_the_server_ends_with_close_notify(club):
    client = strict_guest(club)
    club.server.stop()
    assert client.read()["type"] == "stopping"
    with pytest.raises(EOFError):
        client.read()


@pytest.mark.parametrize("ending", ["log_out", "stop", "page"])
def test_openssl_sees_a_clean_end(club, ending):
    """It exits with 1 if the link ends without close_notify."""
    hello = '{"type":"hello","id":1,"protocol":1,"name":"Ana"}\n'
    register = '{"type":"register","id":2,"password":"long enough"}\n'
    said = {"log_out": hello + register + '{"type":"log_out","id":3}\n',
            "stop": hello, "page": "HEAD / HTTP/1.1\r\nHost: here\r\n\r\n"}[ending]
    command = ["timeout", str(PATIENCE), "openssl", "s_client", "-quiet",
               "-connect", f"127.0.0.1:{club.serve().port}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          text=True, bufsize=1) as client:
        client.stdin.write(said)
        assert "ok" in client.stdout.readline().lower()
        if ending != "log_out":
            club.server.stop()
        complaints = client.communicate()[1]
    assert client.returncode == 0 and "unexpected eof" not in complaints, complaints


def test_a_browsers_idle_connection_ends_with_close_notify(club, shift):
    client = club.connect(tls=trusting())
    client.socket.suppress_ragged_eofs = False
    client.socket.sendall(b"HEAD / HTTP/1.1\r\nHost: here\r\n\r\n")
    assert b"200" in client.lines.readline() and club.connect().ok("ping")
    shift(steady=31)
    assert client.lines.read().endswith(b"\r\n\r\n")


def test_close_notify_is_answered_with_close_notify(club):
    client = strict_guest(club)
    assert client.socket.unwrap().recv(1) == b""


@pytest.mark.parametrize("version", VERSIONS)
def test_no_tickets_are_given(club, version):
    assert not strict_guest(club, version).socket.session.has_ticket


def test_only_the_cheap_groups_are_agreed(club):
    context = trusting()
    context.set_ecdh_curve("prime256v1")
    assert club.guest(tls=context).socket.cipher()[0] == "TLS_AES_128_GCM_SHA256"
    context.set_ecdh_curve("secp521r1")
    with pytest.raises(ssl.SSLError):
        club.connect(tls=context)


def test_records_may_come_a_byte_at_a_time_or_many_at_once(club):
    incoming, outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
    tls = trusting().wrap_bio(incoming, outgoing)
    with socket.create_connection(("127.0.0.1", club.serve().port), PATIENCE) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def finish(step):
            while True:
                try:
                    return step()
                except ssl.SSLWantReadError:
                    for byte in outgoing.read():
                        link.sendall(bytes([byte]))
                    assert incoming.write(link.recv(65536))

        finish(tls.do_handshake)
        tls.write(b'{"type":"ping","id":0}\n')
        assert json.loads(finish(tls.read))["re"] == 0
        for number in range(100):
            tls.write(json.dumps({"type": "ping", "id": number}).ljust(40 * number).encode() + b"\n")
        link.sendall(outgoing.read())
        replies = b""
        while replies.count(b"\n") < 100:
            replies += finish(tls.read)
        assert [json.loads(line)["re"] for line in replies.splitlines()] == list(range(100))


def ask_for_more_than_a_socket_holds(club):
    """Each of the replies that it is owed is a snapshot of 60 KB."""
    client = strict_guest(club)
    client.create()
    for _ in range(100):
        assert client.do("chat", text="x" * 500) == "ok"
    requests = (json.dumps({"type": "join_room", "id": number, "room": client.room}) for number in range(200))
    client.socket.sendall("\n".join(requests).encode() + b"\n")
    return client


def test_a_slow_reader_gets_every_byte(club):
    club.serve("--trusted", config="[limits]\nsend_queue_bytes = 100_000_000\n")
    client = ask_for_more_than_a_socket_holds(club)
    other = club.guest("Wei")
    # Reading is fair, so by the end of these the server has read all that the first one asked.
    for _ in range(50):
        other.ok("ping")
    for number in range(200):
        while "re" not in (reply := json.loads(client.lines.readline())):
            pass
        assert reply["re"] == number and len(reply["room"]["chat"]) == 100


def test_a_reader_that_stalls_is_dropped(club):
    club.serve("--trusted", config="[limits]\nsend_queue_bytes = 65536\n")
    ask_for_more_than_a_socket_holds(club)
    assert eventually(lambda: "stopped reading" in club.server.log())


def test_broken_links_and_handshakes_cost_only_their_own_connection(club):
    black, white = club.game()
    reset = club.guest(tls=trusting())
    reset.socket.sendall(b'{"type":"list_rooms"}\n' * 20)
    reset.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    reset.close()
    club.connect().socket.sendall(b"\x16\x03\x01\x02\x00\x01")
    garbled = club.connect()
    garbled.socket.sendall(b"\x16\x03\x01\x00\x04four")
    assert b"{" not in garbled.lines.read()
    assert black.do("move", at="h8") == "ok" and white.event("moved", at="h8")
