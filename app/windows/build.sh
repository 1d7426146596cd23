# shellcheck shell=bash disable=SC2154 # root, builds and cores come from app/build.sh.
# Cross-compiles the game for Windows on Debian, for app/package and tests/run.

qt=$builds/qt-windows
qt_work=$builds/qt-windows-work
# Debian's source lacks the files for tabletevent. The game needs none of what is turned off.
qt_options=(-DCMAKE_BUILD_TYPE=Release -DFEATURE_optimize_size=ON -DQT_QMAKE_TARGET_MKSPEC=win32-g++
    -DINPUT_opengl=no -DFEATURE_{concurrent,dbus,gif,jpeg,network,pkg_config,printsupport}"=OFF"
    -DFEATURE_{sql,system_zlib,tabletevent,vulkan,xml}"=OFF")

# Debian's source is the same version as its Qt tools, which the build runs. It is fetched through
# private lists, so that the system's own stay as they are.
fetch_qt() (
    rm -rf "$qt_work"
    mkdir -p "$qt_work"/{lists/partial,cache}
    cd "$qt_work" || exit
    local apt=(apt-get -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Identifier: Packages' "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" |
        sort -u >sources.list
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source --download-only qt6-base
    quietly dpkg-source --extract qt6-base_*.dsc unpacked
    mv unpacked source
)

# build_qt CMAKE_OPTION...
build_qt() {
    echo "Building Qt for Windows in $qt. It is done once, and takes about half an hour." >&2
    [[ -d $qt_work/source ]] || fetch_qt
    quietly cmake -S "$qt_work/source" -B "$qt_work/build" "$@" "-DCMAKE_INSTALL_PREFIX=$qt" \
        "${qt_options[@]}"
    quietly cmake --build "$qt_work/build" --parallel "$cores"
    quietly cmake --install "$qt_work/build" --strip

    cd "$qt_work/source" || exit
    cp debian/copyright LICENSES/copyright.txt
    echo "Built from Debian's source package qt6-base $(dpkg-parsechangelog -S Version)." \
        >LICENSES/source.txt
    mv LICENSES "$qt/licences"
    cd "$OLDPWD" && rm -rf "$qt_work"
}

# build_windows [CMAKE_OPTION...]
build_windows() {
    install_packages g++-mingw-w64-x86-64-posix ninja-build dpkg-dev
    local cross=(-G Ninja --toolchain "$root/app/windows/toolchain.cmake" -DQT_HOST_PATH=/usr
        "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(g++ -print-multiarch)/cmake")
    [[ -d $qt/licences ]] || build_qt "${cross[@]}"
    build windows "${cross[@]}" "-DCMAKE_FIND_ROOT_PATH=$qt" "$@"
}

# add_runtime FOLDER
# Puts what the game needs to run beside it: libraries, plugins, and Qt's part of each language.
add_runtime() {
    local name catalogues=/usr/share/qt6/translations
    mkdir -p "$1"/{plugins/{platforms,styles},translations}
    cp "$qt"/bin/Qt6{Core,Gui,Widgets}.dll "$1"
    cp "$qt/plugins/platforms/qwindows.dll" "$1/plugins/platforms"
    cp "$qt"/plugins/styles/*.dll "$1/plugins/styles"
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        x86_64-w64-mingw32-strip -o "$1/$name.dll" \
            "$(x86_64-w64-mingw32-g++-posix "-print-file-name=$name.dll")"
    done
    for name in "$root"/resources/translations/coin-game_*.ts; do
        name=$catalogues/qtbase_$(basename "${name##*/coin-game_}" .ts).qm
        [[ ! -f $name ]] || cp "$name" "$1/translations"
    done
    printf '[Paths]\nPrefix=.\n' >"$1/qt.conf"
}
