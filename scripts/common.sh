# shellcheck shell=bash
# Shared by the scripts: it moves to the project's root, installs packages and builds.

caller_folder=$PWD
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

game_packages=(
    g++ cmake ninja-build pkgconf libarchive-dev libgl-dev libseccomp-dev bubblewrap
    libmicrohttpd-dev libqrencode-dev libwayland-dev libxkbcommon-x11-dev
    qt6-base-dev qt6-declarative-dev qt6-multimedia-dev qt6-tools-dev qt6-l10n-tools
    qml6-module-qtquick qml6-module-qtqml-workerscript
    libqt6sql6-sqlite libqt6svg6 qt6-qpa-plugins qt6-translations-l10n qt6-wayland
)
test_packages=("${game_packages[@]}" fonts-dejavu-core python3)
# shellcheck disable=SC2034 # The scripts that source this file read it.
all_test_packages=("${test_packages[@]}" appstream at-spi2-core chromium dbus-daemon default-jdk-headless
    desktop-file-utils fonts-noto-core libreoffice-calc-nogui nodejs pulseaudio pulseaudio-utils
    weston x11-xkb-utils xdotool xvfb zbar-tools)
oldest_qt=6.4
# shellcheck disable=SC2034 # The benchmarks compare with this commit, which is release 0.2.0.
release=abac9cf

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
        missing+=("Qt $oldest_qt or later, with Widgets, Quick, SQLite, SVG, Linguist tools and translations")
    ((${#missing[@]} == 0)) ||
        fail "This system has no apt. Please install:" "${missing[@]/#/  }" "On Debian these are: $*"
    if has qmake6 && [[ -z ${CMAKE_PREFIX_PATH-} ]]; then
        refuse_old_qt "$(qmake6 -query QT_VERSION)"
    fi
}

is_at_least() {
    printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

# Prints the version of Qt 6 that apt has installed or would install, or nothing if it knows none.
packaged_qt_version() {
    dpkg-query -W -f '${db:Status-Status} ${Version}\n' qt6-base-dev 2>/dev/null |
        sed -n 's/^installed //p' | grep . ||
        LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
}

refuse_old_qt() {
    is_at_least "${1:-0}" "$oldest_qt" ||
        fail "Jokenpo needs Qt $oldest_qt or later, but this system's is ${1:-older than 6}. Nothing was installed." \
            "Debian 12 and Ubuntu 24.04 have it. For a Qt from elsewhere, see docs/internals.md."
}

# Prints those of the named Debian packages that are missing, with any that have split off from them.
missing_packages() {
    local wanted=("$@") installed package
    if [[ " $* " == *" libqt6svg6 "* ]] && is_at_least "$(packaged_qt_version)" 6.7; then
        wanted+=(qt6-svg-plugins)
    fi
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        grep -qxF "installed $package" <<<"$installed" || printf '%s ' "$package"
    done
}

# Installs those of the named Debian packages that are missing.
require() {
    if ! has apt-get || ! has dpkg-query; then
        require_without_apt "$@"
        return
    fi

    local missing
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        has sudo || fail "Some packages are missing, and there is no sudo. As root, run:" \
            "  apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Some packages are missing. Refreshing the package lists."
    "${as_root[@]}" apt-get update -qq || echo "Could not refresh them; trying anyway."
    refuse_old_qt "$(packaged_qt_version)"
    read -ra missing <<<"$(missing_packages "$@")"
    echo "Installing: ${missing[*]}"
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

# configure_checked sets up build/checked, which Clang builds with ASan and UBSan in half of GCC's
# time. clang-tidy reads its commands and its precompiled headers too.
configure_checked() {
    require clang-22 libclang-rt-22-dev
    # Clang blames us for a deprecated call inside libstdc++'s stable_sort. GCC reports our own.
    CXX=clang++-22 configure build/checked -DCMAKE_BUILD_TYPE=Debug -DJOKENPO_SANITIZE=address,undefined \
        -DCMAKE_CXX_FLAGS_DEBUG='-g1 -Wno-deprecated-declarations'
}

# with_huge_pages COMMAND... saves Clang and clang-tidy about a seventh of their time.
with_huge_pages() {
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"
}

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
