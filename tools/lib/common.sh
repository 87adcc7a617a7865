# shellcheck shell=bash
# What every script in tools/ shares: where things are, and which Debian packages each job needs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${FORMCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/formcade}

# Raise the number when a change to tools/windows/dependencies should rebuild the libraries.
export FORMCADE_WINDOWS_PREFIX=$cache/windows-2

# ON makes warnings errors, as in CI. A compiler that the project has not met may warn of anything.
export FORMCADE_STRICT=${FORMCADE_STRICT:-OFF}

# Lets another checkout reuse compiled objects, precompiled headers included.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
export CCACHE_DEPEND=1 CCACHE_INODECACHE=1 # or each new file would be preprocessed twice, and its headers hashed again
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

say() { printf '== %s\n' "$*" >&2; }

# stage NAME COMMAND...: runs the command, and says how long it took.
stage() {
    local name=$1 began=$SECONDS
    shift
    say "$name"
    "$@"
    say "$name: $(((SECONDS - began) / 60)) min $(((SECONDS - began) % 60)) s"
}

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

packages_for() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache pkgconf gettext libwxgtk3.2-dev libgtk-3-dev libsdl2-dev zlib1g-dev \
            libsqlitecpp-dev libsqlite3-dev libboost-dev nlohmann-json3-dev libcli11-dev libutf8proc-dev ;;
    test)
        echo xvfb xauth openbox xdotool x11-utils x11-xkb-utils xclip imagemagick sqlite3 jq \
            fonts-dejavu-core fonts-liberation cups cups-client printer-driver-cups-pdf \
            cups-filters poppler-utils ghostscript librsvg2-common dpkg-dev file python3-pytest python3-pil python3-numpy \
            locales weston python3-polib python3-pytest-xdist ;;
    windows)
        echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev tcl make zip ;;
    bench) echo sgt-puzzles time ;;
    fuzz) echo clang-16 libclang-rt-16-dev jq ;;
    sounds) echo sox ;;
    translations) echo gettext python3-polib ;;
    world) echo python3-pyshp python3-geopandas ;;
    wine) echo wine wine64 unzip ;;
    lint) echo clang-format-16 clang-tidy-16 shellcheck git jq mypy flake8 python3-typeshed python3-pytest python3-polib ;;
    *) fail "no package group is called $1" ;;
    esac
}

# need GROUP...: installs the packages of those groups that are missing, saying so first.
need() {
    if ! command -v dpkg-query >/dev/null; then
        say "This is not a Debian system. Install the equivalents of: $(for group; do packages_for "$group"; done | xargs)"
        return
    fi
    local group package missing=() sudo=()
    for group; do
        for package in $(packages_for "$group"); do
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
                missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0
    say "Installing missing packages: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq || say "Some package lists did not update; trying with the others"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Points Wine at a prefix of this checkout's own, so that the user's is never touched.
use_wine() {
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
    [[ -f $WINEPREFIX/windows-10 ]] && return
    DISPLAY='' wine winecfg -v win10 >/dev/null 2>&1 # by default it is Windows 7, for which wxWidgets has other code
    wineserver --wait
    touch "$WINEPREFIX/windows-10"
}

# test_programs linux|windows [PYTEST ARGUMENT...]. Debian's own Python sees Debian's packages.
test_programs() {
    local pytest=(/usr/bin/python3 -B -m pytest -q "$root/tests/programs" --build "$@") status=0
    "${pytest[@]}" --cache-clear || status=$?
    ((status == 75)) || return "$status" # see ONLY_DROPPED_INPUT in conftest.py
    say "In each failure, the last key or click never reached the program. Those tests get one more run"
    "${pytest[@]}" --last-failed
}

# unit_tests PRESET
unit_tests() {
    ctest --test-dir "$root/build/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error
}

# build PRESET [TARGET...]: configures the preset when needed, and builds it.
build() {
    local preset=$1
    shift
    if [[ ! -f $root/build/$preset/build.ninja ]] ||
        ! grep -qx "CMAKE_COMPILE_WARNING_AS_ERROR:.*=$FORMCADE_STRICT" "$root/build/$preset/CMakeCache.txt"; then
        cmake -S "$root" --preset "$preset" >&2
    fi
    cmake --build "$root/build/$preset" --parallel "$(nproc)" ${1:+--target "$@"} >&2
}
