"""`scripts/site DIR`."""

import argparse
import shlex
import sys
from pathlib import Path

from narrow_escape.pocket.site.build import build_site
from narrow_escape.pocket.site.tools import BuildError

parser = argparse.ArgumentParser("scripts/site", description="Build the site that needs no server.")
parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
parser.add_argument("--cache", type=Path, required=True, help=argparse.SUPPRESS)
wish = parser.parse_args()
try:
    build_site(wish.folder, wish.cache)
except (BuildError, OSError) as error:
    sys.exit(f"The site was not built: {error}")
print(f"The site is in {wish.folder}. Put it on any file host, or try it with:")
print(f"  python -m http.server --directory {shlex.quote(str(wish.folder))}")
