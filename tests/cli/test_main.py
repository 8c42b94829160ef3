"""What every command shares."""

import os
import subprocess
import sys

LIST = [sys.executable, "-m", "device", "cards", "list", "--lang", "fr", "--state"]


def test_a_terminal_without_accents_gets_question_marks(tmp_path):
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*LIST, tmp_path], env=plain, capture_output=True, check=True)
    assert b"?coute la mer dans un coquillage" in done.stdout


def test_a_reader_that_leaves_early_causes_no_traceback(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*LIST, tmp_path], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
