# What a free desktop needs. On Windows the program carries its own icon.
if(WIN32 OR APPLE)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES coin-game.desktop DESTINATION ${share}/applications)
install(FILES coin-game.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES coin-game.xml DESTINATION ${share}/mime/packages)
install(FILES org.coin_game.coin_game.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES CHANGELOG.md DESTINATION ${share}/doc/coin-game)
install(FILES copyright DESTINATION ${share}/doc/coin-game OPTIONAL) # A distributor adds it.
install(FILES coin-game.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The file types count only once the desktop's caches know them. A package manager sees to that
# itself, and must not find the caches among a package's files.
install(CODE "set(share \"${share}\")")
install(CODE [[
    if("$ENV{DESTDIR}" STREQUAL "")
        cmake_path(ABSOLUTE_PATH share BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
        execute_process(COMMAND update-mime-database "${share}/mime" RESULT_VARIABLE types)
        execute_process(COMMAND update-desktop-database "${share}/applications" RESULT_VARIABLE menu)
        if(types OR menu)
            message(WARNING "Registering the file types needs shared-mime-info and desktop-file-utils.")
        endif()
    endif()
]])

set(CPACK_PACKAGE_CONTACT "Coin Game developers" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "coin-taking game that shows why parity decides the winner")
set(CPACK_PACKAGE_DESCRIPTION "Two players take coins from two piles in turn. Play the computer or a
friend, solve the puzzles, or teach a class with the lessons and worksheets.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish_deb.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is used at run time, and so is missed by the scan of linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, \
fonts-wqy-microhei | fonts-noto-cjk, hicolor-icon-theme, shared-mime-info, desktop-file-utils")
include(CPack)
