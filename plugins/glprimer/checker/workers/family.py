"""All the processes that one has started, by default this one, and those that they have."""

import ctypes
import sys
import time
from contextlib import suppress

import psutil

PR_SET_CHILD_SUBREAPER = 36
JOB_EXTENDED_LIMITS, JOB_KILL_ON_CLOSE = 9, 0x2000


class Family:
    """Remembers whom it has seen, because an orphan is nobody's descendant on macOS or Windows."""

    def __init__(self, ancestor: int | None = None) -> None:
        self._ancestor = psutil.Process(ancestor)
        self._seen: set[psutil.Process] = set()

    def members(self) -> set[psutil.Process]:
        found = set(self._ancestor.children(recursive=True))
        for orphan in self._seen - found:
            with suppress(psutil.Error):
                if orphan.is_running() and orphan.status() != psutil.STATUS_ZOMBIE:
                    found |= {orphan, *orphan.children(recursive=True)}
        self._seen = found
        return found

    def memory(self) -> int:
        total = 0
        for process in self.members():
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total

    def end(self) -> None:
        """Each is killed by its id: Chromium's processes leave our process group."""
        # One look misses a process whose parent is reaped in the middle of it.
        while members := self.members() or self.members():
            for process in members:
                with suppress(psutil.Error):
                    process.kill()
            time.sleep(0.005)
            psutil.wait_procs(members, timeout=0)


def keep_orphans() -> None:
    """Has the system hold on to those too that are orphaned before `Family` has seen them."""
    if sys.platform == "linux":  # They become our children.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    elif sys.platform == "win32":  # They are in a job, which Windows ends with this process.
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job, us = ctypes.c_void_p(kernel.CreateJobObjectW(None, None)), ctypes.c_void_p(-1)
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION has 144 bytes, and its LimitFlags are at byte 16.
        limits = (ctypes.c_uint32 * 36)(0, 0, 0, 0, JOB_KILL_ON_CLOSE)
        kernel.SetInformationJobObject(job, JOB_EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, us)
