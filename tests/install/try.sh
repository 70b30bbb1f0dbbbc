#!/usr/bin/env bash
# Installs the game each way on a clean Debian, and has Chromium play a whole game there. See --help.
set -euo pipefail
repository=$(realpath "$(dirname "$0")/../..")
packages=$(realpath -m "${GOMOKU_PACKAGES:-$repository/build/packages}")
work=$repository/build/installs
# The clean system of the way that is being tried.
root=$work/root
ways=(server-deb client-deb download image run-server run-window)

usage() {
    cat <<'END'
./run try-installs [WAY...]    needs root; with no WAY, tries them all

server-deb   the server's .deb, installed by apt
client-deb   the client's .deb, installed by apt; its window hosts
download     the server's .tar.gz, on Debian 13
image        docker/Dockerfile, built by Buildah from a clone
run-server   ./run server in a clone, by a user who has sudo
run-window   ./run in a clone; its window hosts

The first three need `./run package`, or a folder named by GOMOKU_PACKAGES. The others each compile the last commit.
The clean systems are kept in build/installs.
END
}

# Makes $work/RELEASE, a Debian with nothing installed. It uses this machine's mirror, and trusts its CAs.
bootstrap() {
    local folder=$work/$1 mirror
    [[ ! -d $folder ]] || return 0
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    rm -rf --one-file-system "$folder.new"
    unshare --mount debootstrap --variant=minbase --include=ca-certificates "$1" "$folder.new" ${mirror:+"$mirror"}
    cp -rL /usr/local/share/ca-certificates "$folder.new/usr/local/share"
    chroot "$folder.new" sh -c 'update-ca-certificates && apt-get clean && useradd --create-home player'
    mv "$folder.new" "$folder"
}

new_root() {
    bootstrap "$1"
    rm -rf --one-file-system "$root"
    cp -a "$work/$1" "$root"
    cp -L /etc/hosts /etc/resolv.conf "$root/etc"
}

npm=(NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt "npm_config_registry=$(npm config get registry)")
# These start a command that runs in the clean system. Its mounts end with it.
enter=(unshare --mount --mount-proc "--root=$root")
environment=(env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "${npm[@]}")
as_root=("${enter[@]}" "${environment[@]}")
as_player=("${enter[@]}" --wd=/home/player --setuid=1000 --setgid=1000 "${environment[@]}" HOME=/home/player)

apt_install() {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# Copies the newest package that matches into the clean system, and prints its path there.
hand_over() {
    local file
    file=$(find "$packages" -maxdepth 1 -name "$1" | sort -V | tail -1)
    if [[ -z $file ]]; then
        echo "There is no $1 in $packages. Run ./run package first." >&2
        return 1
    fi
    install -m 644 "$file" "$root/tmp"
    echo "/tmp/${file##*/}"
}

clone_as_player() {
    apt_install git sudo
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
    git clone -q --bare "file://$repository" "$root/srv/gomoku.git"
    chown -R 1000 "$root/srv/gomoku.git"
    "${as_player[@]}" git clone -q file:///srv/gomoku.git
}

# The game has a network of its own, so that the programs can keep their default addresses and ports.
play() {
    (cd "$repository" && PYTHONPATH=tests unshare --net /usr/bin/python3 -B tests/install/play.py "$@")
}

# Window starts $GOMOKU_BIN/gomoku-client, and names its display and its files in the environment.
play_with_window() {
    mkdir -p "$work/bin"
    cat >"$work/bin/gomoku-client" <<END
#!/usr/bin/env bash
exec ${as_player[*]@Q} DISPLAY="\$DISPLAY" LANG=C.UTF-8 ALSOFT_DRIVERS=null \\
    GOMOKU_DESCRIBE_WINDOW="/home/player/\${GOMOKU_DESCRIBE_WINDOW##*/}" ${1@Q} "\$@"
END
    chmod +x "$work/bin/gomoku-client"
    GOMOKU_BIN=$work/bin play window "$root/home/player"
}

try_server_deb() {
    new_root bookworm
    file=$(hand_over 'gomoku-server_*.deb')
    apt_install "$file"
    play server "${as_player[@]}" gomoku-server
}

try_client_deb() {
    new_root bookworm
    file=$(hand_over 'gomoku-client_*.deb')
    apt_install "$file"
    play_with_window gomoku-client
}

try_download() {
    new_root trixie
    file=$(hand_over 'gomoku-server-*.tar.gz')
    "${as_player[@]}" tar -xf "$file"
    play server "${as_player[@]}" gomoku-server/gomoku-server
}

try_image() {
    # These need no container runtime, and leave nothing mounted.
    export BUILDAH_ISOLATION=chroot
    local buildah=(buildah --storage-driver vfs --root "$work/images" --runroot "$work/images-run") container
    bootstrap bookworm
    rm -rf --one-file-system "$work"/{clone,images,images-run}
    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add -q "$container" "$work/bookworm" /
    "${buildah[@]}" config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "${npm[@]/#/--env=}" "$container"
    "${buildah[@]}" commit -q --rm "$container" base

    git clone -q "file://$repository" "$work/clone"
    local build=("${buildah[@]}" bud --pull-never --format docker --build-arg BASE=localhost/base)
    "${build[@]}" -t caddy "$work/clone/docker/caddy"
    "${build[@]}" -t server --ignorefile "$work/clone/docker/Dockerfile.dockerignore" \
        -f "$work/clone/docker/Dockerfile" "$work/clone"

    container=$("${buildah[@]}" from --pull-never caddy)
    unshare --net "${buildah[@]}" run --env DOMAIN=gomoku.test "$container" caddy validate --config /etc/caddy/Caddyfile
    # `buildah run` would answer SIGTERM by killing the server, so this follows the image's settings by itself.
    container=$("${buildah[@]}" from --pull-never server)
    setting() { "${buildah[@]}" inspect --format "{{with .Docker.Config}}$1{{end}}" "$container"; }
    local user inside entrypoint check
    user=$(setting '{{.User}}')
    mapfile -t inside < <(setting '{{range .Env}}{{println .}}{{end}}')
    mapfile -t entrypoint < <(setting '{{range .Entrypoint}}{{println .}}{{end}}')
    check=$(setting '{{index .Healthcheck.Test 1}}')
    inside=(unshare --mount --mount-proc "--root=$("${buildah[@]}" mount "$container")"
        "--setuid=$user" "--setgid=$user" env -i "${inside[@]}")
    play server --check "${inside[*]@Q} $check" "${inside[@]}" "${entrypoint[@]}"
}

# In these two the first run installs and compiles, which needs this machine's network.
try_run_server() {
    new_root bookworm
    clone_as_player
    "${as_player[@]}" gomoku/run server --version
    play server "${as_player[@]}" gomoku/run server
}

try_run_window() {
    new_root bookworm
    clone_as_player
    "${as_player[@]}" gomoku/run --version
    play_with_window gomoku/run
}

for way in "$@"; do
    if [[ $way == -h || $way == --help ]]; then usage && exit; fi
    if [[ " ${ways[*]} " != *" $way "* ]]; then usage >&2 && exit 2; fi
done
if ((EUID != 0)); then usage >&2 && exit 2; fi
(($#)) || set -- "${ways[@]}"

umask 022
mkdir -p "$work"
exec 9>"$work/.lock"
flock 9
for way in "$@"; do
    echo "== $way"
    began=$SECONDS
    "try_${way//-/_}" </dev/null
    echo "== $way passed in $((SECONDS - began)) s"
done
