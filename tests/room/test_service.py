"""The box and `gamebox room`, as two processes."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import zxingcpp
from websockets.exceptions import ConnectionClosed

from device.cli.main import main
from device.room import connection
from device.room.links import invitation
from device.room.table import by_whole_seconds, public_news
from tests.helpers import shown
from tests.room.visitors import get, next_news, visit
from tools.served_box import ServedBox, wait_until

UNITS = Path(__file__).parents[2] / "systemd"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "RETRY_SECONDS", 0.05)


def scanned(room):
    panel = room.player.drive.hardware.panel.frame.image.convert("L")
    (code,) = zxingcpp.read_barcodes(panel.resize((512, 256), resample=0))
    return code.text


def test_the_panels_pixels_scan_as_each_link(room):
    table, guests = room.links()
    assert scanned(room) == table.upper()
    assert table.removeprefix("http://") in re.sub(r"[\s|]", "", shown(room.player))
    assert b"table.css" in get(scanned(room)).body
    room.player.do("next")
    assert scanned(room) == guests.upper()
    assert b"guests.css" in get(scanned(room)).body


def test_the_longest_address_needs_no_finer_code():
    assert len(invitation("192.168.100.200:8080", "abcdefgh").modules) == 25


def test_nothing_listens_while_it_is_off_and_turning_it_off_ends_the_links(service):
    with ServedBox(service) as room:
        assert get(f"http://127.0.0.1:{service.port}/") is None
        room.turn_on()
        old = room.links()
        with visit(old[0]) as page:
            room.player.do("next", "next", "next", "turn_off")
            room.player.choose("turn_off")
            with pytest.raises(ConnectionClosed):
                next_news(page, "nothing")
        wait_until(lambda: get(old[0]) is None)
        room.player.do("turn_on")
        new = room.links()
        assert [get(link).status for link in (*new, *old)] == [200, 200, 403, 403]


def test_links_survive_a_restart_but_not_a_reset(service, tmp_path):
    with ServedBox(service, tmp_path) as room:
        room.turn_on()
        links = room.links()
    with ServedBox(service, tmp_path) as room:
        assert room.links() == links
        assert get(links[0]).status == 200
        room.player.choose("settings", "reset", "reset")
        wait_until(lambda: get(links[0]) is None)
    kept = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert links[0][-8:].encode() not in kept


@pytest.mark.parametrize("keys", ["", "a b", "abcdefgh abcdefgh", "abcdefgh b"])
def test_stored_keys_that_are_weak_or_broken_are_replaced(service, keys):
    with ServedBox(service) as room:
        room.session.choose({"room": "on", "room_keys": keys})
        table, guests = room.links()
        assert table != guests
        assert re.fullmatch(r".*/[a-z]{8}", table)
        assert "abcdefgh" not in table


def test_a_page_with_no_stored_key_gets_one_and_the_others_keep_theirs(service):
    with ServedBox(service) as room:
        room.session.choose({"room": "on", "room_keys": "abcdefgh"})
        table, guests = room.links()
        assert table.endswith("/abcdefgh")
        assert room.session.settings.choices["room_keys"].split()[:2] == [table[-8:], guests[-8:]]


@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL], ids=["hangs", "dies"])
def test_the_game_goes_on_without_the_service_and_the_box_says_why(
    room, service, monkeypatch, fate
):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 1.5)
    links = room.links()
    service.process.send_signal(fate)
    room.player.send("start acttoo")
    room.player.play_to_the_end()
    room.player.do("back")
    room.player.choose("settings", "room")
    room.until(lambda: "not answering" in shown(room.player))
    service.process.send_signal(signal.SIGCONT) if fate == signal.SIGSTOP else service.start()
    assert room.links() == links
    wait_until(lambda: get(links[0]) and get(links[0]).status == 200)


@pytest.fixture
def unanswered(service, monkeypatch):
    """A box whose service is frozen before it answers, and the list of calls that it has made."""
    monkeypatch.setattr(connection, "STARTING_SECONDS", 0.1)
    service.process.send_signal(signal.SIGSTOP)
    with ServedBox(service) as room:
        calls, dial = [], room.state.dial
        room.state.dial = lambda: calls.append(dial()) or calls[-1]
        room.player.choose("settings", "room")
        room.player.do("turn_on")
        room.until(lambda: "not answering" in shown(room.player))
        yield room, calls


def test_the_box_holds_the_line_for_a_service_that_is_slow_to_start(unanswered, service):
    """Calls that were given up would queue, and a slow service would never reach the live one."""
    room, calls = unanswered
    service.process.send_signal(signal.SIGCONT)
    assert get(room.link("table")).status == 200
    assert len(calls) == 1


def test_the_box_calls_again_if_the_service_dies_before_it_has_answered(unanswered, service):
    room, _ = unanswered
    service.process.kill()
    service.start()
    assert get(room.link("table")).status == 200


def test_turning_it_off_ends_a_call_that_was_never_answered(unanswered):
    room, calls = unanswered
    room.player.do("turn_off")
    room.player.choose("turn_off")
    wait_until(lambda: calls[-1].fileno() == -1)


def test_a_taken_port_is_named_and_used_once_it_is_free(service):
    with ServedBox(service) as room:
        with socket.create_server(("127.0.0.1", service.port)):
            room.player.choose("settings", "room")
            room.player.do("turn_on")
            room.until(lambda: "another program" in shown(room.player))
        assert get(room.links()[0]).status == 200


@pytest.mark.parametrize(
    ("said", "told"),
    [
        (b'{"trouble": "network"}\n', "not on a network"),
        (b'{"trouble": "unheard of"}\n', "not answering"),
        (b'{"address": "' + b"9" * 900 + b'"}\n', "not answering"),
        (b"\xff{\n", "not answering"),
    ],
    ids=["no network", "unknown trouble", "long address", "junk"],
)
def test_whatever_the_service_says_the_box_has_words_for_it(service, said, told):
    service.socket.unlink()
    with socket.socket(socket.AF_UNIX) as stand_in, ServedBox(service) as room:
        stand_in.bind(str(service.socket))
        stand_in.listen()
        room.player.choose("settings", "room")
        room.player.do("turn_on")
        room.until(lambda: room.session.settings.choices.get("room_keys"))
        stand_in.setblocking(False)
        calls = []

        def answered():
            if not calls:
                try:
                    calls.append(stand_in.accept()[0])
                except BlockingIOError:
                    return False
                calls[0].sendall(said)
            return told in shown(room.player)

        room.until(answered)
        calls[0].close()


def test_a_missing_library_costs_only_the_pages(service, monkeypatch):
    monkeypatch.setitem(sys.modules, "device.room.links", None)
    with ServedBox(service) as room:
        room.player.choose("settings", "room")
        room.player.do("turn_on")
        room.until(lambda: "not answering" in shown(room.player))


@pytest.mark.skipif(not shutil.which("systemd-socket-activate"), reason="no systemd")
def test_started_by_its_socket_it_ends_by_itself_once_the_box_has_gone(service):
    service.socket.unlink()
    starter = ("systemd-socket-activate", "--listen", service.socket)
    command = (sys.executable, "-m", "device", "room", "--host", "127.0.0.1", "--port", "0")
    with subprocess.Popen([*starter, *command], stderr=subprocess.DEVNULL) as process:
        try:
            with ServedBox(service) as room:
                room.turn_on()
                assert get(room.links()[0]).status == 200
            assert process.wait(timeout=30) == 0
        finally:
            process.kill()


def test_a_ping_does_not_put_the_table_out(room):
    """A browser answers the server's pings, with frames that count against the same limit."""
    with visit(room.links()[0]) as page:
        page.pong(b"1234")
        assert page.ping(bytes(125)).wait(20)
        assert page.close_code is None


def test_the_table_can_press_nothing(room):
    before = room.player.wait(0)
    for message in ("no", json.dumps({"press": "no"}), ""):
        with visit(room.links()[0]) as page:
            page.send(message)
            with pytest.raises(ConnectionClosed):
                next_news(page, "nothing")
    assert room.player.wait(0) == before


@pytest.mark.parametrize("game", ["pete", "acttoo"])
def test_no_card_in_hand_reaches_either_page(room, game):
    player, secrets = room.player, 0
    with visit(room.links()[0]) as table, visit(room.links()[1]) as guests:
        heard = []

        def look():
            nonlocal secrets
            sent = public_news(by_whole_seconds(player.drive.status.public), "en")
            while sent not in heard[-1:]:
                heard.append(next_news(table, "public"))
            if player.screen in ("pete.card", "acttoo.pair"):
                secrets += 1
                secret = player.drive.status.view.page.text
                assert secret not in json.dumps(heard[-1], ensure_ascii=False)
            return secrets == 12

        player.send(f"start {game}")
        player.play_until(look)
        for _ in range(2):
            assert json.loads(guests.recv()).keys() <= {"words", "changes", "beat"}


def test_a_box_with_the_setting_off_imports_only_the_switch():
    script = (
        "import sys, device.cli.run\n"
        "from device.cli.drive.driven import Drive\n"
        "from device.room.switch import dial_the_service\n"
        "from device.room.state import RoomState\n"
        "drive = Drive(None, 'en', 1, room=RoomState(dial_the_service))\n"
        "with drive: drive.send('start pete')\n"
        "print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    of_the_room = {name for name in imported if name.startswith("device.room.")}
    assert of_the_room == {"device.room.switch", "device.room.state", "device.room.screen"}
    assert not {"hal.web", "segno", "websockets", "asyncio"} & set(imported)


def test_the_service_ends_quietly_and_refuses_to_start_without_a_socket(room, service, capsys):
    with visit(room.links()[0]):
        service.process.terminate()
        assert service.process.communicate(timeout=20) == (None, "")
    assert service.process.returncode == 0
    assert main(["room"]) == 1
    assert "--socket" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="no systemd-analyze")
def test_the_units_are_sound_and_exposure_is_at_most_2_5(tmp_path):
    for unit in UNITS.glob("gamebox-room.*"):
        text = unit.read_text().replace("/opt/gamebox/current/bin/python", sys.executable)
        (tmp_path / unit.name).write_text(text)
    service = tmp_path / "gamebox-room.service"
    for arguments in (
        ("verify", *tmp_path.iterdir()),
        ("security", "--offline=true", "--threshold=25", service),
    ):
        result = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        assert "gamebox-room" not in result.stderr  # a misspelt key is only a warning
