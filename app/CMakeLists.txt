file(GLOB sources CONFIGURE_DEPENDS *.cpp)

function(add_program name)
    add_executable(${name} ${ARGN} ${sources})
    target_link_libraries(${name} PRIVATE coin_view)
    install(TARGETS ${name})
endfunction()

if(WIN32)
    enable_language(RC)
    configure_file(windows/coin-game.rc.in coin-game.rc @ONLY)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/coin-game.rc)
    # The macros of windows.h must not reach other files.
    set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    # A Windows program is for either a window or a console, so there are two. Asked for coin-game,
    # a console tries .com before .exe.
    add_program(console)
    set_target_properties(console PROPERTIES OUTPUT_NAME coin-game SUFFIX .com PDB_NAME console)
endif()
add_program(coin-game WIN32)
