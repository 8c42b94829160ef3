"""`python -m device` is the `gamebox` command."""

import sys

from device.cli.main import main

sys.exit(main())
