#!/bin/sh
# Opens Tewari's page. Closing this window stops it.
# A file manager may start this without a window to close.
if [ ! -t 1 ] && [ $# = 0 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
  for terminal in x-terminal-emulator konsole xterm; do
    command -v "$terminal" >/dev/null && exec "$terminal" -e "$0" in-terminal
  done
fi
"$(dirname "$0")/tewari" serve || { printf 'Press Enter to close.'; read -r _; }
