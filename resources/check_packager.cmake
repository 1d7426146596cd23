# Without dpkg-shlibdeps, CPack would silently write a package that lacks its libraries.
if(CPACK_GENERATOR STREQUAL "DEB")
    find_program(shlibdeps dpkg-shlibdeps)
    find_program(file_command file)
    if(NOT shlibdeps OR NOT file_command)
        message(FATAL_ERROR "Building the package needs dpkg-dev and file. Install them first.")
    endif()
endif()
