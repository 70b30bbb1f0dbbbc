#!/usr/bin/env bash
# Usage: make.sh BIN OUT. Packs BIN's server with its loader and libraries, so that it runs on any Linux.
set -euo pipefail
umask 022
bin=$(realpath "$1")
out=$(realpath -m "$2")
cd "$(dirname "$0")/../../.."

# These are compiled in, so ldd does not list them.
packages=(libboost1.81-dev libcli11-dev liblemon-dev libsqlitecpp-dev nlohmann-json3-dev)

version=$("$bin/gomoku-server" --version)
archive=$out/gomoku-server-${version##* }-linux-$(uname -m).tar.gz
stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT
top=$stage/gomoku-server
mkdir -p "$top"/{lib,docs,licences} "$out"

install cmake/packaging/download/launcher.sh "$top/gomoku-server"
install -s -m 644 "$bin/gomoku-server" "$top/lib/gomoku-server.bin"
install -s -m 644 "$bin/builtin-lookup.so" "$top/lib"
install -m 644 docs/{hosting,cluster,server,page,protocol}.md proto/schema.json "$top/docs"
install -D -m 644 -t "$top/docs/examples" docs/examples/*

libraries=$(ldd "$bin/gomoku-server" | grep -o '/[^ ]*')
for library in $libraries; do
    case $library in
        */ld-linux*) install "$library" "$top/lib/gomoku-server" ;;
        *) install -m 644 "$library" "$top/lib" ;;
    esac
    # dpkg knows some by /lib and others by /usr/lib.
    file=$(realpath "$library")
    owner=$(dpkg-query --search "*${file#/usr}")
    packages+=("${owner%%:*}")
done

for package in "${packages[@]}"; do
    install -m 644 "/usr/share/doc/$package/copyright" "$top/licences/$package"
done
cp -rL /usr/share/common-licenses "$top/licences"
{
    echo "These Debian packages are included unchanged. On Debian 12, each command fetches one's source."
    dpkg-query --show -f 'apt-get source ${source:Package}=${source:Version}\n' "${packages[@]}" | sort -u
} >"$top/licences/SOURCES"

tar -C "$stage" --owner=0 --group=0 --numeric-owner --sort=name -czf "$archive" gomoku-server
echo "$archive"
