import http.client
import resource
import socket
from contextlib import closing

from support.server import PATIENCE, eventually, with_sync_faults


def exchange(server, request):
    """All that the server sends before it closes."""
    with socket.create_connection(("127.0.0.1", server.metrics_port()), PATIENCE) as link:
        link.sendall(request)
        with link.makefile("rb") as response:
            return response.read()


def get(server, path):
    with closing(http.client.HTTPConnection("127.0.0.1", server.metrics_port(), timeout=PATIENCE)) as link:
        link.request("GET", path)
        response = link.getresponse()
        return response.status, response.read().decode()


def test_metrics_count_players_games_and_moves(club):
    server = club.serve("--metrics-port", "0")
    club.game("h8 i9 j10")
    club.guest("Kim")
    figures = server.metrics()
    assert (figures["gomoku_players"], figures["gomoku_games"]) == (3, 1)
    assert figures["gomoku_move_latency_seconds_count"] == 3
    assert figures['gomoku_move_latency_seconds_bucket{le="+Inf"}'] == 3
    assert figures["gomoku_commit_latency_seconds_sum"] > 0 and figures["gomoku_search_queue"] == 0
    assert get(server, "/other")[0] == 404


def test_health_follows_the_disk(club):
    server = club.serve(config="[metrics]\nport = 0\n")
    ana, _ = club.game()
    assert get(server, "/health") == (200, "ok\n")
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, unlimited[1]))
    assert ana.do("move", at="h8") == "unavailable" and get(server, "/health")[0] == 503
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
    eventually(lambda: get(server, "/health")[0] == 200)
    assert ana.do("move", at="h8") == "ok"


def test_a_server_whose_commit_does_not_end_is_unhealthy(club, tmp_path):
    server = club.serve("--metrics-port", "0", wrapper=with_sync_faults(tmp_path / "faults"))
    ana, _ = club.game()
    (tmp_path / "faults/fail").touch()
    ana.socket.sendall(b'{"type":"lobby_chat","text":"hello"}\n')
    eventually(lambda: get(server, "/health")[0] == 503)


def test_head_gets_the_headers_of_get_and_no_body(club):
    server = club.serve("--metrics-port", "0")
    headers = exchange(server, b"HEAD /health?from=monitor HTTP/1.1\r\n\r\n")
    assert headers.startswith(b"HTTP/1.1 200 OK\r\n") and b"Content-Length: 3\r\n" in headers
    assert exchange(server, b"GET /health HTTP/1.0\r\n\r\n") == headers + b"ok\n"


def test_what_is_no_request_for_a_page_gets_an_error(club):
    server = club.serve("--metrics-port", "0")
    assert exchange(server, b"DELETE /health HTTP/1.1\r\n\r\n").startswith(b"HTTP/1.1 501 ")
    assert exchange(server, b'{"type":"ping"}\r\n\r\n').startswith(b"HTTP/1.1 400 ")
    assert exchange(server, b"GET /".ljust(8192, b"x")).startswith(b"HTTP/1.1 400 ")
    assert get(server, "/health") == (200, "ok\n")


def test_a_request_that_never_ends_is_closed(club):
    server = club.serve("--metrics-port", "0")
    assert exchange(server, b"GET /health HTTP/1.1\r\n") == b""


def test_metrics_are_off_by_default(club):
    club.serve().stop()
    assert "metrics" not in club.server.log().replace(str(club.folder), "")
