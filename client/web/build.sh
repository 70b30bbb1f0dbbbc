#!/usr/bin/env bash
# Makes build/web/site.bundle, unless it is up to date.
set -euo pipefail
cd "$(dirname "$0")/../.."

client/web/install.sh

# Several presets may be building at once.
exec 9>build/web/.lock
flock 9

cmake -S client/web/wasm -B build/web/wasm -G Ninja >/dev/null
cmake --build build/web/wasm
node --import tsx client/web/bundle/main.ts
