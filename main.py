import sys

from game.cli import main

if __name__ == "__main__":
    if sys.argv[1:] == ["--probe-sound"]:  # An executable starts itself to look for a device.
        from game.ui.sound_device import probe

        raise SystemExit(probe())
    raise SystemExit(main())
