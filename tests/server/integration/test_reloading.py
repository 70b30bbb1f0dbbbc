"""SIGHUP takes new settings and a new certificate, and drops nobody."""

import time

from support.server import eventually
from support.tls import issue_certificate

OWN_TLS = '[tls]\ncertificate = "../chain.pem"\nkey = "../key.pem"\n'
DAY = 86_400


def test_a_renewed_certificate_is_loaded_and_no_link_is_dropped(club, tmp_path):
    old = issue_certificate(tmp_path)
    server = club.serve(config=OWN_TLS)
    early = club.guest(tls=old)
    renewed = issue_certificate(tmp_path)
    assert "not reloaded" not in server.reload()
    club.guest("Wei", tls=renewed).join(early.create(colour="black")["code"])
    assert early.do("move", at="h8") == "ok"


def test_the_welcome_has_a_name_only_if_the_owner_chose_one(club):
    server = club.serve()
    assert "server_name" not in club.connect().hello(name="Ana")
    server.reload('name = " Thursday\\nclub \\u202e"\n')
    assert club.connect().hello(name="Ana")["server_name"] == "Thursday club"
    server.reload(f'name = "{"天" * 1000}"\n')
    assert club.connect().hello(name="Ana")["server_name"] == "天" * 42
    server.reload('name = " "\n')
    assert "server_name" not in club.connect().hello(name="Ana")


def test_a_bad_file_leaves_all_as_it_was(club, tmp_path):
    old = issue_certificate(tmp_path)
    old_key = (tmp_path / "key.pem").read_bytes()
    server = club.serve(config=OWN_TLS + "[limits]\nchat_chars = 100\n")
    assert "line 5: unknown key limits.chat_chrs" in server.reload(OWN_TLS + "[limits]\nchat_chrs = 50\n")
    issue_certificate(tmp_path)
    (tmp_path / "key.pem").write_bytes(old_key)
    assert "key.pem is not the key of" in server.reload(OWN_TLS + "[limits]\nchat_chars = 50\n")
    (tmp_path / "chain.pem").write_text("half a file")
    assert "not reloaded: cannot read a PEM certificate" in server.reload()
    (tmp_path / "chain.pem").unlink()
    assert "chain.pem: No such file" in server.reload()
    server.config_file.unlink()
    assert "not reloaded: cannot read" in server.reload()
    assert club.connect(tls=old).hello(name="Ana")["limits"]["chat_chars"] == 100


def test_to_lose_the_usual_settings_file_is_no_reset(club, tmp_path):
    usual = tmp_path / "gomoku" / "server.toml"
    without_the_flag = ["env", f"XDG_CONFIG_HOME={tmp_path}", "bash", "-c", 'exec "${@:1:$#-2}"', "bash"]
    server = club.serve(wrapper=without_the_flag)
    usual.parent.mkdir()
    usual.write_text('public_url = "https://example.org"\n')
    assert "invite players with https://example.org/" in server.reload()
    usual.unlink()
    assert "not reloaded: cannot read" in server.reload()
    assert club.connect().hello(name="Ana")["link"] == "https://example.org/"


def test_a_new_host_key_ends_the_old_ones_power(club):
    host, old_key = club.host(), club.host_key()
    (club.server.data / "host.key").unlink()
    club.server.reload()
    assert host.ask("announce", text="Hello")["code"] == "not_allowed"
    assert host.ask("become_host", host_key=old_key)["code"] == "bad_password"
    host.ok("become_host", host_key=club.host_key())


def test_settings_change_for_those_who_are_connected(club):
    black, white = club.game()
    said = club.server.reload('public_url = "https://example.org/club"\n'
                              "[limits]\nchat_chars = 5\nsearches = 1\n")
    assert "invite players with https://example.org/club/\n" in said
    assert "limits.searches changes only at the next start" in said
    assert white.event("link_changed")["link"] == "https://example.org/club/"
    assert black.do("chat", text="six ch") == "too_long"

    club.server.reload("")
    assert "link" not in white.event("link_changed")
    assert black.do("chat", text="six ch") == "ok"


def test_flags_still_win_over_the_file(club):
    server = club.serve("--public-url", "https://flag.example")
    server.reload('public_url = "https://file.example"\n')
    assert club.connect().hello(name="Ana")["link"] == "https://flag.example/"


def test_a_certificate_that_runs_out_is_warned_of(club, shift, tmp_path):
    server = club.server
    issue_certificate(tmp_path, days=30)
    assert "the certificate expire" not in server.reload(OWN_TLS)
    figures = server.metrics()
    assert abs(figures["gomoku_certificate_expiry_timestamp_seconds"] - time.time() - 30 * DAY) < 600
    assert figures["gomoku_certificate_expired"] == 0
    shift(date=25 * DAY)
    assert eventually(lambda: "the certificate expires at" in server.log())
    shift(date=31 * DAY)
    assert eventually(lambda: "the certificate expired at" in server.log())
    assert server.metrics()["gomoku_certificate_expired"] == 1
