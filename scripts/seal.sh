#!/bin/sh
# Heads the service worker with every built file and its SHA-256, so that it caches one whole
# release or nothing. Trunk runs this after each build.
set -eu
worker=$(cat static/sw.js)
# The examiner joins the workshop's scripts, which ./run builds where it has Node.
if [ -f "$TRUNK_STAGING_DIR/examiner.js" ] && [ -d workshop/dist ]; then
  cp -R workshop/dist "$TRUNK_STAGING_DIR/on-demand/workshop"
  mv "$TRUNK_STAGING_DIR"/examiner* "$TRUNK_STAGING_DIR/on-demand/workshop"
fi
rm -f "$TRUNK_STAGING_DIR"/examiner*
# ./run build writes the licences of the crates and packages.
cat static/fonts/*-OFL.txt >>"$TRUNK_STAGING_DIR/on-demand/notices.txt"
if [ -f target/notices.txt ]; then cat target/notices.txt >>"$TRUNK_STAGING_DIR/on-demand/notices.txt"; fi
cd "$TRUNK_STAGING_DIR"
# Trunk's minifier cannot parse these modules, so at least their indentation and comments go.
for module in page-*.js boot.js; do
  script=$(sed -E 's/^ *//; s|/\*\*[^*]*\*/ ?||g; /^(\/\/|\/\*\*$|\* |\*\/?$|$)/d' "$module")
  printf '%s\n' "$script" >"$module"
done
# Link previews need their image's whole address, which only the publisher knows.
if [ -n "${SITE_URL:-}" ]; then
  page=$(sed "s|\./on-demand/preview|${SITE_URL%/}/on-demand/preview|" index.html)
  printf '%s\n' "$page" >index.html
fi
sum=$(command -v sha256sum || echo "shasum -a 256")
# shellcheck disable=SC2086 # $sum may carry arguments.
files=$(find . -type f ! -name sw.js -exec $sum {} + | sed -E 's|^([0-9a-f]+) +\*?\./(.*)|"\2":"\1",|' | sort)
printf 'const FILES = {\n%s\n};\n%s\n' "$files" "$worker" >sw.js
