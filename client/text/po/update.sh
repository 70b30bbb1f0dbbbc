#!/bin/sh
# Brings the .po files up to date with the sources' messages. With a file's name, only writes the messages there.
set -eu
template=${1:-$(mktemp)}
case $template in /*) ;; *) template=$PWD/$template ;; esac
cd "$(dirname "$0")"
(cd ../../.. && find client common -name '*.[ch]pp') | LC_ALL=C xgettext --from-code=UTF-8 \
    --keyword=tr --keyword=tr_count:1,2 --keyword=translatable --no-location --sort-output \
    --output="$template" --directory=../../.. --files-from=-
[ $# = 0 ] || exit 0
for catalogue in *.po; do
    msgmerge --quiet --update --backup=none --no-fuzzy-matching --width=110 "$catalogue" "$template"
    msgattrib --no-obsolete --width=110 --output-file="$catalogue" "$catalogue"
done
rm "$template"
