#!/usr/bin/env bash
# Healthy means that the server answers a ping. Set GOMOKU_PORT if it listens on another port.
# A standby takes no players, so with GOMOKU_METRICS_PORT set it need only say there that it stands by.
set -euo pipefail
if [[ -n ${GOMOKU_METRICS_PORT:-} ]]; then
    exec 3<>"/dev/tcp/127.0.0.1/$GOMOKU_METRICS_PORT"
    printf 'GET /health HTTP/1.0\r\n\r\n' >&3
    timeout 4 grep -qx -e ok -e standby <&3
    exit
fi
exec 3<>"/dev/tcp/127.0.0.1/${GOMOKU_PORT:-15150}"
echo '{"type":"ping"}' >&3
read -r -t 4 reply <&3
[[ $reply == *'"type":"ok"'* ]]
