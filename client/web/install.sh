#!/usr/bin/env bash
# Installs the npm packages that build the page. With "all", those that test and lint it too.
set -euo pipefail
cd "$(dirname "$0")/../.."

mkdir -p build/web
exec 8>build/web/.npm.lock
flock 8

has() { cmp -s package-lock.json "node_modules/.installed-$1"; }

wanted=${1:-build}
has all || has "$wanted" && exit 0
if [[ $wanted == all ]]; then npm ci --ignore-scripts --include=dev; else npm ci --ignore-scripts --omit=dev; fi
cp package-lock.json "node_modules/.installed-$wanted"
