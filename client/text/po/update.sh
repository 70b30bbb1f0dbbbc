#!/bin/sh
# Brings the .po files up to date with the sources' messages. With a file's name, only writes the messages there.
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
template=${1:-$scratch/messages.pot}
case $template in /*) ;; *) template=$PWD/$template ;; esac
cd "$(dirname "$0")/../../.."
# xgettext reads JavaScript, but not TypeScript.
find client/web/src -name '*.ts' ! -name '*.d.ts' -print0 -o -name '*.tsx' -print0 | xargs -0 node_modules/.bin/esbuild \
    --outdir="$scratch" --charset=utf8 --supported:template-literal=false --log-level=error
find client common "$scratch" -name '*.[ch]pp' -o -name '*.js' | LC_ALL=C xgettext --from-code=UTF-8 \
    --keyword=tr --keyword=tr_count:1,2 --keyword=trCount:1,2 --keyword=translatable --no-location --sort-output \
    --output="$template" --files-from=-
[ $# = 0 ] || exit 0
for catalogue in client/text/po/*.po; do
    msgmerge --quiet --update --backup=none --no-fuzzy-matching --width=110 "$catalogue" "$template"
    msgattrib --no-obsolete --width=110 --output-file="$catalogue" "$catalogue"
done
