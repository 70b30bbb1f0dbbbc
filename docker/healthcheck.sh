#!/usr/bin/env bash
# Healthy means that the server answers a ping. Set GOMOKU_PORT if it listens on another port.
set -euo pipefail
exec 3<>"/dev/tcp/127.0.0.1/${GOMOKU_PORT:-15150}"
echo '{"type":"ping"}' >&3
read -r -t 4 reply <&3
[[ $reply == *'"type":"ok"'* ]]
