"""Drives the installed cgl kernel with Jupyter's own clients. The argument is the example notebook."""

import json
import queue
import subprocess
import sys
import unittest
from typing import Any

import jupyter_kernel_test
from jupyter_client.session import Session

NOTEBOOK: str = sys.argv.pop()
ENDLESS: str = "while true do end"


class Kernel(jupyter_kernel_test.KernelTests):
    kernel_name = "cgl"
    language_name = "cgl"
    file_extension = ".cgl"
    code_hello_world = 'print("hello, world")'
    code_stderr = "time(() -> 1);"
    completion_samples = [{"text": "is_distrib", "matches": {"is_distributive"}}]
    complete_code_samples = ["^ + *", "f(x) = do\n  x\nend"]
    incomplete_code_samples = ["{1 |", "for g in day(1) do"]
    code_generate_error = "1/0"
    code_execute_result = [{"code": "^ + *", "result": "^*"}]
    code_inspect_sample = "birthday"

    def shown(self, code: str) -> dict[str, str]:
        self.flush_channels()
        _, outputs = self.execute_helper(code)
        return outputs[-1]["content"]["data"]

    def reply(self) -> dict[str, Any]:
        return self.kc.get_shell_msg(timeout=30)["content"]

    def wait_for(self, kind: str) -> dict[str, Any]:
        while (message := self.kc.get_iopub_msg(timeout=30))["msg_type"] != kind:
            pass
        return message["content"]

    def test_each_kind_of_result_has_its_format(self) -> None:
        self.assertEqual(self.shown("^"), {"text/plain": "^", "text/latex": r"${\uparrow}$"})
        self.assertIn("<svg", self.shown("hasse(day(1))")["image/svg+xml"])
        table = self.shown('table([["<b>"]])')["text/html"]
        self.assertRegex(table, r"(?s)^<table.*&lt;b&gt;.*</table>$")
        self.assertEqual(list(self.shown('["$x$"]')), ["text/plain"])

    def test_a_view_is_framed_in_place(self) -> None:
        frame = self.shown('view(table([["<b>"]]))')["text/html"]
        self.assertRegex(frame, r'^<iframe sandbox="allow-scripts" [^<>]* srcdoc="[^<>"]*&amp;lt;b&amp;gt;[^<>"]*"></iframe>$')

    def test_the_cursor_counts_characters(self) -> None:
        self.flush_channels()
        self.kc.complete("↑ + birthd + 1", 10)
        reply = self.reply()
        self.assertEqual([reply["matches"], reply["cursor_start"], reply["cursor_end"]], [["birthday"], 4, 10])

    def test_an_interrupt_keeps_the_variables_and_drops_the_queue(self) -> None:
        self.flush_channels()
        self.kc.execute('kept = *2; print("begun"); ' + ENDLESS)
        self.kc.execute("kept = 0")
        self.assertEqual(self.wait_for("stream")["text"], "begun\n")
        self.assertIn("working", self.wait_for("display_data")["data"]["text/plain"])
        self.km.interrupt_kernel()
        self.assertEqual(self.reply()["evalue"], "interrupted")
        self.assertEqual(self.reply()["status"], "aborted")
        self.assertEqual(self.shown("kept")["text/plain"], "*2")

    def test_a_wrongly_signed_message_is_dropped(self) -> None:
        self.shown("owner = 1; 0")
        for key in [b"another key", b""]:
            Session(key=key).send(self.kc.shell_channel.socket, "execute_request", {"code": "owner = 2"})
        self.assertEqual(self.shown("owner")["text/plain"], "1")
        self.assertRaises(queue.Empty, self.kc.get_shell_msg, timeout=0)

    def test_the_heart_beats(self) -> None:
        socket = self.km.connect_hb()
        socket.send(b"ping")
        self.assertTrue(socket.poll(30_000))
        self.assertEqual(socket.recv(), b"ping")
        socket.close()


class Notebook(unittest.TestCase):
    def test_the_example_runs(self) -> None:
        command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "notebook", "--stdout", NOTEBOOK]
        cells = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["cells"]
        formats = {kind for cell in cells for output in cell.get("outputs", []) for kind in output.get("data", {})}
        self.assertEqual(formats, {"text/plain", "text/latex", "image/svg+xml", "text/html"})


unittest.main()
