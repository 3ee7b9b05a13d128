"""Root ignores file permissions, so tests of them run in a process that has given that up.

python -m tests.faults.privileges [ARGUMENTS OF THE GAME]
"""

import ctypes
import os
import sys

from game.cli import main

_CAPABILITY_VERSION = 0x20080522


def drop_privileges():
    """Gives up root's right to ignore permissions.

    The user stays the same, and so still owns the files.
    """
    if sys.platform == "linux" and os.geteuid() == 0:
        header, none = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
        if ctypes.CDLL(None, use_errno=True).capset(header, none):
            raise OSError(ctypes.get_errno(), "capset")


if __name__ == "__main__":
    drop_privileges()
    sys.exit(main())
