"""A private session bus, and a stand-in for the desktop's file dialog on it."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jeepney import DBusAddress, HeaderFields, MessageType, new_error, new_method_return, new_signal
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from support.server import PATIENCE

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"

# It names no folder of services, so nothing of the real desktop's can be started on it.
BUS_CONFIG = """<busconfig>
  <listen>unix:dir={folder}</listen>
  <auth>EXTERNAL</auth>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


class Bus:
    def __init__(self, folder: Path) -> None:
        config = folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=folder))
        self.process = subprocess.Popen(
            ["dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"],
            stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        with self.process.stdout as stdout:
            self.address = stdout.readline().strip()
        assert self.address, "dbus-daemon did not start"

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


@dataclass(frozen=True)
class Dialog:
    method: str
    parent: str
    title: str
    options: dict[str, Any]
    handle: str
    caller: str

    @property
    def patterns(self) -> dict[str, list[str]]:
        return {name: [pattern for _, pattern in patterns] for name, patterns in self.options["filters"]}


class Portal:
    """It answers only when a test tells it to."""

    def __init__(self, bus: Bus) -> None:
        self.connection = open_dbus_connection(bus.address)
        self.connection.send_and_get_reply(message_bus.RequestName(NAME), timeout=PATIENCE)
        self.opened = 0

    def close(self) -> None:
        self.connection.close()

    def next_call(self) -> Any:
        while True:
            message = self.connection.receive(timeout=PATIENCE)
            if message.header.message_type == MessageType.method_call:
                return message

    def open(self) -> Dialog:
        """Waits for the window to ask for a dialog."""
        call = self.next_call()
        fields = call.header.fields
        assert fields[HeaderFields.path] == PATH
        assert fields[HeaderFields.interface] == "org.freedesktop.portal.FileChooser"
        assert fields[HeaderFields.signature] == "ssa{sv}"
        self.opened += 1
        handle = f"{PATH}/request/test/{self.opened}"
        self.connection.send(new_method_return(call, "o", (handle,)))
        parent, title, options = call.body
        values = {key: value for key, (_, value) in options.items()}
        return Dialog(fields[HeaderFields.member], parent, title, values, handle, fields[HeaderFields.sender])

    def refuse(self) -> None:
        """Answers as a portal does that has no file dialog behind it."""
        self.connection.send(new_error(self.next_call(), "org.freedesktop.DBus.Error.UnknownMethod"))

    def respond(self, dialog: Dialog, code: int, **results: tuple[str, Any]) -> None:
        request = DBusAddress(dialog.handle, interface="org.freedesktop.portal.Request")
        signal = new_signal(request, "Response", "ua{sv}", (code, results))
        signal.header.fields[HeaderFields.destination] = dialog.caller
        self.connection.send(signal)

    def choose(self, dialog: Dialog, path: Path, kind: str = "") -> None:
        filters = dialog.options["filters"]
        picked = {"current_filter": ("(sa(us))", each) for each in filters if each[0] == kind}
        self.respond(dialog, 0, uris=("as", [path.as_uri()]), **picked)

    def sees_closed(self, dialog: Dialog) -> None:
        fields = self.next_call().header.fields
        assert (fields[HeaderFields.path], fields[HeaderFields.member]) == (dialog.handle, "Close")
