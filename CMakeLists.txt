cmake_minimum_required(VERSION 3.21)
project(coin-game VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A coin-taking game that shows why parity decides the winner")

option(COIN_TESTS "Build the tests and the benchmark" OFF)
option(COIN_STRICT "Turn strict warnings on, as errors" OFF)
option(COIN_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(COIN_STRICT)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
                        -Woverloaded-virtual -Wnon-virtual-dtor -Werror)
endif()
if(COIN_SANITIZE)
    # Without no-recover, UBSan reports a finding and still exits 0.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
include(GNUInstallDirs)

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(COIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
