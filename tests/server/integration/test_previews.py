"""The tags and the picture from which a chat app makes a card for a link."""

import contextlib
import gzip
import sqlite3

from support.client import PASSWORD
from support.server import eventually
from support.tls import unverified_tls
from support.web import Picture, fetch, tags_in

GENERAL = "Five in a row, with anyone."


def card(club, path):
    """On a busy machine the first answers may not wait for it."""
    def tags():
        found = tags_in(fetch(club.connect(), path).body)
        return found["og:description"] != GENERAL and found
    return eventually(tags)


def picture_of(club, tags):
    return fetch(club.connect(), tags["og:image"].removeprefix("http://here"))


def test_a_link_tells_of_its_game_from_the_invitation_to_the_result(club):
    ana, wei = club.guest("Ana"), club.guest("Wei")
    ana.create(colour="white", rules="renju", clock={"base_ms": 90_000, "increment_ms": 3000})
    path = "/r/" + ana.room
    tags = card(club, path)
    assert tags["og:title"] == "Ana invites you to play"
    assert tags["og:description"] == "Renju · 15×15 · 1.5+3. Open the link to play."
    assert tags["og:url"] == "http://here" + path and tags["og:image"].startswith(tags["og:url"])
    assert tags["twitter:card"] == "summary_large_image" and tags["og:image:alt"]
    wei.join(ana.room)
    assert wei.do("move", at="h8") == ana.do("move", at="a1") == "ok"
    playing = card(club, path + "/")
    assert playing["og:title"] == "Wei vs Ana" and playing["og:image"] != tags["og:image"]
    assert wei.do("resign") == "ok"
    finished = card(club, "/g/" + ana.ok("list_games")["games"][0]["id"])
    assert finished["og:description"].endswith("Ana won by resignation.")
    assert picture_of(club, finished).body == picture_of(club, playing).body


def test_a_link_words_each_kind_of_time_limit(club):
    odds = {"base_ms": 180_000, "opponent_base_ms": 600_000, "increment_ms": 2000}
    for settings, words in (
            ({"clock": {"base_ms": 600_000, "periods": 3, "period_ms": 30_000}}, "10 min + 3×30 s"),
            ({"clock": odds, "colour": "black"}, "Ana 3+2, you 10+2"),
            ({"clock": odds, "colour": "white"}, "you 10+2, Ana 3+2"),
            ({"days_per_move": 1}, "1 day a move"),
            ({"days_per_move": 3}, "3 days a move")):
        tags = card(club, "/r/" + club.guest("Ana").create(**settings)["code"])
        assert tags["og:description"] == f"Gomoku · 15×15 · {words}. Open the link to play."


def test_the_picture_shows_the_stones_and_the_last_move(club):
    black, _ = club.game("h8 a1 o15")
    tags = card(club, "/r/" + black.room)
    answer = picture_of(club, tags)
    assert answer.headers["Content-Type"] == "image/png" and len(answer.body) < 300_000
    picture = Picture(answer.body)
    assert [str(picture.width), str(picture.height)] == [tags["og:image:width"], tags["og:image:height"]]
    reach = 7 * 37
    assert max(picture.colour_at(600, 315)) < 70 and min(picture.colour_at(600 - reach, 315 + reach)) > 200
    assert picture.colour_at(600 + reach, 315 - reach) == [0xf2, 0x54, 0x1b]


def test_names_stay_text(club):
    name = '"><script>&amp;\'é五'
    tags = card(club, "/r/" + club.guest(name).create()["code"])
    assert tags["og:title"] == name + " invites you to play"
    odd = fetch(club.connect(), '/r/"><b>').body
    assert b'"><b>' not in odd and "og:url" not in tags_in(odd)


def test_caches_follow_the_position(club):
    black, white = club.game("h8")
    path, browser = "/r/" + black.room, club.connect()
    tags = card(club, path)
    page = eventually(lambda: (got := fetch(browser, path, Accept_Encoding="br, gzip"))
                      and tags_in(gzip.decompress(got.body)) == tags and got)
    assert eventually(lambda: fetch(browser, path, "HEAD", Accept_Encoding="gzip").headers.items()
                      == page.headers.items())
    known = {"If_None_Match": page.headers["ETag"], "Accept_Encoding": "gzip"}
    assert eventually(lambda: fetch(browser, path, **known).status == 304)
    before = picture_of(club, tags)
    assert "max-age" in before.headers["Cache-Control"]
    assert white.do("move", at="i9") == "ok"
    assert fetch(browser, path, **known).status == 200
    after = picture_of(club, tags)
    assert after.body != before.body and after.headers["Cache-Control"] == "no-cache"


def test_other_links_and_a_private_servers_get_the_general_card(club):
    black, _ = club.game("h8")
    general = fetch(club.connect(), "/board.png").body
    club.host().ok("set_server_password", password=PASSWORD)
    for path in ("/", "/r/ABCDEF", "/g/nothing", "/r/" + black.room):
        tags = tags_in(fetch(club.connect(), path).body)
        assert (tags["og:title"], tags["og:description"]) == ("Gomoku", GENERAL)
        assert tags["og:url"] == "http://here" + path and picture_of(club, tags).body == general
    assert fetch(club.connect(), f"/r/{black.room}/board.png").body == general
    assert tags_in(fetch(club.connect(), "/embed").body) == {}


def test_addresses_are_the_public_ones_or_else_those_that_were_asked_for(club):
    def url(link, **headers):
        return tags_in(fetch(link, "/", **headers).body)["og:url"]

    assert url(club.connect(tls=unverified_tls())) == "https://here/"
    assert url(club.connect(), X_Forwarded_Proto="https") == "https://here/"
    club.server.reload('public_url = "https://club.example/gomoku"')
    assert url(club.connect()) == "https://club.example/gomoku/"


def test_guessing_at_pictures_costs_what_guessing_at_codes_does(club):
    club.serve(config="[limits]\nwrong_codes_burst = 3\nwrong_codes_per_minute = 1\n")
    black, _ = club.game("h8")
    guesser = club.connect(source="127.0.0.9")
    wrong = {fetch(guesser, f"/r/ABCDE{letter}/board.png").body for letter in "ABC"}
    assert wrong == {fetch(guesser, f"/r/{black.room}/board.png").body}
    assert fetch(club.connect(), f"/r/{black.room}/board.png").body not in wrong


def test_a_stuck_disk_holds_up_no_page_and_its_late_answer_goes_to_nobody(club):
    black, _ = club.game()
    other = club.guest("Kim").create()["code"]
    browser = club.connect()
    file = club.server.data / "gomoku.db"
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        black.send(b'{"type":"move","id":9,"room":"%s","at":"h8"}' % black.room.encode())
        assert club.connect().ok("ping")
        assert tags_in(fetch(browser, "/r/" + black.room).body)["og:title"] == "Gomoku"
        browser.socket.sendall(f"GET /r/{other} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n".encode())
    assert tags_in(browser.lines.read())["og:title"] in ("Kim invites you to play", "Gomoku")
