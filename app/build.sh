# shellcheck shell=bash
# Shared by the scripts that run, test and check the game. It writes to standard error only, so
# that the game's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
builds=${COIN_BUILD_DIR:-$root/.build}

# Installs those of the game's Debian packages, and of any named here, that are missing.
install_packages() {
    local wanted=(g++ make cmake qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools
        qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei "$@")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        advice="This system has no apt. Install its counterparts of: ${wanted[*]}"
        return
    fi

    local package missing=() elevate=()
    for package in "${wanted[@]}"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        elevate=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source fails the update, yet the packages may still be there to install.
    "${elevate[@]}" apt-get update -qq >&2 || true
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 || exit 1
}

# Runs a step, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        printf '%s\n' "$output" ${advice:+"$advice"} >&2
        exit 1
    fi
}

# configure NAME [CMAKE_OPTION...]
configure() {
    quietly cmake -S "$root" -B "$builds/$1" "${@:2}"
}

# build NAME [CMAKE_OPTION...]
build() {
    if [[ ! -x $builds/$1/bin/coin-game ]]; then
        echo "Building in $builds/$1. The first time takes a few minutes." >&2
        configure "$@"
    fi
    quietly cmake --build "$builds/$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
