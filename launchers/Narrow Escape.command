#!/bin/bash
# Double-click this on macOS to start the game night.
"$(dirname "$0")/../scripts/play" || read -r -p "Press Return to close."
