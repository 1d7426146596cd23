# CPack runs this between installing the files and packing them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

# Without these, CPack would silently write a package that lacks its libraries.
find_program(shlibdeps dpkg-shlibdeps REQUIRED)
find_program(file_command file REQUIRED)

# Debian wants a changelog, and wants it and the manual page compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/coin-game/changelog "coin-game (${CPACK_PACKAGE_VERSION}) unstable; urgency=low

  * See CHANGELOG.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n doc/coin-game/changelog man/man1/coin-game.1
                COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${share})
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
