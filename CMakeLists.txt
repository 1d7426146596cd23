cmake_minimum_required(VERSION 3.21)
project(coin-game VERSION 6.0.0 LANGUAGES CXX
        DESCRIPTION "A coin-taking game that shows why parity decides the winner")

option(BUILD_TESTING "Build the tests and the benchmark" ON)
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

if(MSVC)
    add_compile_options(/utf-8)
    set(strict /W4 /WX)
    set(sanitize /fsanitize=address)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set(strict -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
               -Woverloaded-virtual -Wnon-virtual-dtor -Werror)
    # Without no-recover, UBSan reports a finding and still exits 0.
    set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options($<$<BOOL:${COIN_SANITIZE}>:-fsanitize=address,undefined>)
endif()
if(COIN_STRICT)
    add_compile_options(${strict})
endif()
if(COIN_SANITIZE)
    add_compile_options(${sanitize})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
