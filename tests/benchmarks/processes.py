"""Runs a program alone on one core, and reports what it used. Linux only."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

TILESCORE = [sys.executable, "-m", "service"]


def one_core():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def memory_mb(pid, kind):
    """`kind` is VmRSS for now, or VmHWM for the peak."""
    found = re.search(rf"{kind}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def measure(command):
    """Processor seconds and peak megabytes."""
    before, peak = os.times(), 0
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, preexec_fn=one_core)
    while process.poll() is None:  # getrusage would count this process's own peak as the child's
        peak = max(peak, memory_mb(process.pid, "VmHWM"))
        time.sleep(0.002)
    assert process.returncode == 0, command
    return sum(os.times()[2:4]) - sum(before[2:4]), peak
