#!/bin/sh
# Runs the server with the libraries in lib, and with none of this system's.
self=$0
if [ -L "$self" ]; then self=$(readlink -f -- "$self") || exit; fi
case $self in
    */*) lib=${self%/*}/lib ;;
    *) lib=./lib ;;
esac

unset LD_PRELOAD LD_AUDIT
# This system's settings for OpenSSL could name modules too.
export OPENSSL_CONF=
# The loader has the server's name, since the process is listed by it. It expands $ORIGIN, whatever the path holds.
# shellcheck disable=SC2016
exec "$lib/gomoku-server" --inhibit-cache --library-path '$ORIGIN' --preload builtin-lookup.so \
    "$lib/gomoku-server.bin" "$@"
