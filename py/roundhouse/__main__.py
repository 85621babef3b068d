"""`python -m roundhouse` is the `roundhouse` command."""

import sys

from roundhouse.tools.cli import main

sys.exit(main())
