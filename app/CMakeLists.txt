file(GLOB sources CONFIGURE_DEPENDS *.cpp)

function(add_program name)
    add_executable(${name} ${ARGN} ${sources})
    target_link_libraries(${name} PRIVATE coin_ui)
    install(TARGETS ${name})
endfunction()

add_program(coin-game)
