# shellcheck shell=bash
# Shared by the scripts that run, test, check and package the game. It writes to standard error only, so
# that the game's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
builds=${COIN_BUILD_DIR:-$root/.build}
[[ $builds == /* ]] || builds=$PWD/$builds
cores=$(getconf _NPROCESSORS_ONLN)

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

# Runs a step, and shows only how far it has come. If it fails, shows all that it printed and exits.
quietly() {
    local line output='' shown='' end='\n' status=0
    [[ ! -t 2 ]] || end='\r'
    while IFS= read -r line; do
        output+=$line$'\n'
        if [[ $line =~ ^\[(...%)\]\ (Building|Linking) && ${BASH_REMATCH[1]} != "$shown" ]]; then
            shown=${BASH_REMATCH[1]}
            printf 'Building %s%b' "$shown" "$end" >&2
        fi
    done < <(NINJA_STATUS='[%p] ' "$@" 2>&1)
    wait $! || status=$?
    [[ -z $shown || ! -t 2 ]] || printf '\e[K' >&2
    if ((status != 0)); then
        printf '%s\n' "$output" ${advice:+"$advice"} >&2
        exit 1
    fi
}

# For the packages, and for the benchmark, which measures what they ship.
# shellcheck disable=SC2034 # The scripts that source this one use it.
fully_optimised="-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"

# [target=TARGET] build NAME [CMAKE_OPTION...]
build() {
    # Most of a file's compiling goes to Qt's headers, so many files are compiled as one. Qt
    # does the heavy work, so more optimising would lengthen the first start's wait for little gain.
    local options=(-S "$root" -B "$builds/$1" -DCMAKE_UNITY_BUILD=ON
        -DCMAKE_UNITY_BUILD_BATCH_SIZE=64
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG" "${@:2}")
    if [[ $(cat "$builds/$1/options" 2>/dev/null) != "${options[*]}" ]]; then
        echo "Preparing $builds/$1. The first build takes a minute or more." >&2
        rm -f "$builds/$1/options"
        quietly cmake "${options[@]}"
        echo "${options[*]}" >"$builds/$1/options"
    fi
    quietly cmake --build "$builds/$1" --parallel "$cores" ${target:+--target "$target"}
}
