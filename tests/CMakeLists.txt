find_package(Qt6 REQUIRED COMPONENTS Test)

function(coin_test name)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

coin_test(solver_test coin_engine)
coin_test(play_test coin_engine)
