# shellcheck shell=bash
# Shared by the scripts: it moves to the project's root, installs packages and builds.

caller_folder=$PWD
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

game_packages=(
    g++ cmake ninja-build pkgconf libarchive-dev libgl-dev libseccomp-dev bubblewrap
    qt6-base-dev qt6-declarative-dev qt6-multimedia-dev qt6-tools-dev qt6-l10n-tools
    qml6-module-qtquick qml6-module-qtqml-workerscript
    libqt6sql6-sqlite libqt6svg6 qt6-qpa-plugins qt6-translations-l10n
)
# shellcheck disable=SC2034 # The scripts that source this file read it.
test_packages=("${game_packages[@]}" python3 nodejs default-jdk-headless
    appstream at-spi2-core dbus-daemon desktop-file-utils libreoffice-calc-nogui xdotool xvfb)

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Names what is missing on a system where nothing can be installed for the user.
require_without_apt() {
    local missing=()
    has cmake || missing+=("CMake 3.22 or later")
    has "${CXX:-c++}" || missing+=("a C++20 compiler")
    has ninja || has make || missing+=("Ninja or Make")
    has qmake6 || has qtpaths6 || has qmake || [[ -n ${CMAKE_PREFIX_PATH-} ]] ||
        missing+=("Qt 6.4 or later, with Widgets, Quick, SQLite, SVG, Linguist tools and translations")
    ((${#missing[@]} == 0)) ||
        fail "This system has no apt. Please install:" "${missing[@]/#/  }" "On Debian these are: $*"
}

# Installs those of the named Debian packages that are missing.
require() {
    if ! has apt-get || ! has dpkg-query; then
        require_without_apt "$@"
        return
    fi

    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        has sudo || fail "That needs root, and there is no sudo. As root, run:" \
            "  apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    "${as_root[@]}" apt-get update -qq || echo "Could not refresh the package lists; trying anyway."
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION...] leaves a folder that is already set up alone, unless there are
# options.
configure() {
    local folder=$1 generator=()
    shift
    if [[ -f $folder/build.ninja || -f $folder/Makefile ]]; then
        (($# > 0)) || return 0
    elif [[ ! -f $folder/CMakeCache.txt ]] && has ninja; then
        generator=(-G Ninja)
    fi
    cmake -S . -B "$folder" --log-level=WARNING "${generator[@]}" "$@"
}

cores=$(getconf _NPROCESSORS_ONLN)

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$cores" --target "${2:-all}" "${@:3}"
}

build_for_delivery() {
    require "${game_packages[@]}" default-jdk-headless
    # An option makes CMake look again for a JDK, which an earlier build may have lacked.
    configure build -DCMAKE_BUILD_TYPE=Release
    build build jokenpo jokenpo-cli
}

# build_and_run PROGRAM [ARGUMENT...] says nothing of the build if there is nothing to do.
build_and_run() {
    local program=$PWD/build/bin/$1
    {
        require "${game_packages[@]}"
        configure build
        build build "$1" | sed -u -e '/Re-checking globbed/d' -e '/no work to do/d'
    } >&2
    cd "$caller_folder" || exit
    exec "$program" "${@:2}"
}
