find_package(Qt6 REQUIRED COMPONENTS Test)

# The model's tests link no more of Qt than the model does.
add_library(test_basics INTERFACE)
target_link_libraries(test_basics INTERFACE coin_model Qt6::Test)
# Compiled as one, the files count as headers, where GCC warns of any lambda over a private type.
target_compile_options(test_basics INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_compile_definitions(test_basics INTERFACE
    $<$<BOOL:${COIN_SANITIZE}>:COIN_FEW_TRIALS>
    COIN_SOURCE="${PROJECT_SOURCE_DIR}"
    COIN_PROGRAM="$<TARGET_FILE:coin-game>"
    COIN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# One program for each layer, and one test for each of its files.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
foreach(layer model view)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    add_executable(${layer}_tests main.cpp ${sources})
    target_link_libraries(${layer}_tests PRIVATE test_basics)
    add_dependencies(${layer}_tests coin-game)
    list(TRANSFORM sources REPLACE ".*/(.*)_test.cpp" "\\1" OUTPUT_VARIABLE areas)
    list(REMOVE_ITEM areas listings)
    foreach(area ${areas})
        add_test(NAME ${area} COMMAND ${layer}_tests ${area} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        # Qt's file dialog has settings of its own, which must not be the user's either.
        set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${area})
        set_tests_properties(${area} PROPERTIES TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen:configfile=support/screen.json;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};LC_ALL=C.UTF-8")
    endforeach()
endforeach()
target_sources(view_tests PRIVATE ${support})
target_link_libraries(view_tests PRIVATE coin_view)

# One for each language, so that ctest names those that this system lacks. A strict build needs all.
add_test(NAME listings COMMAND model_tests listings programsAreWrongAsOftenAsCounted listingsFitAProjector
         theCommandFindsThisCopyOfTheGame aProgramThatDoesNotCompileIsNotMarked)
set(lacking SKIP)
if(COIN_STRICT)
    set(lacking FAIL)
endif()
foreach(language python cpp java javascript go)
    add_test(NAME listings-${language} COMMAND model_tests listings listingsAnswerAsTheLessonSays:${language})
    set_tests_properties(listings-${language} PROPERTIES TIMEOUT 900 ${lacking}_REGULAR_EXPRESSION "SKIP ")
endforeach()

# ThreadSanitizer mixes with no other sanitizer, so it gets a small program of its own.
option(COIN_THREAD_TEST "Also test the writer under ThreadSanitizer" OFF)
if(COIN_THREAD_TEST)
    add_executable(threads_test main.cpp model/writer_test.cpp ${PROJECT_SOURCE_DIR}/ui/model/files/writer.cpp)
    target_include_directories(threads_test PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(threads_test PRIVATE Qt6::Test)
    target_compile_options(threads_test PRIVATE -fsanitize=thread -g1)
    target_link_options(threads_test PRIVATE -fsanitize=thread)
    add_test(NAME threads COMMAND threads_test writer)
    set_tests_properties(threads PROPERTIES TIMEOUT 900 ENVIRONMENT
        "TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/threads.supp")
endif()

add_executable(bare_window bench/bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_library(probe MODULE bench/probe.cpp)
target_link_libraries(probe PRIVATE Qt6::Widgets)
set_target_properties(probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/generic)

file(GLOB trials CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
list(FILTER trials EXCLUDE REGEX "/(bare_window|probe)\\.cpp$")
add_executable(bench ${trials})
target_link_libraries(bench PRIVATE test_basics coin_view)
add_dependencies(bench bare_window probe coin-game)

# The benchmark's figures mean nothing under sanitizers or Wine.
if(COIN_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_target_properties(bare_window probe bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The tests see every header and definition, so their flags serve the linter for all the code.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/units/compile_flags.txt CONTENT "-std=c++20
-fPIC
-D$<JOIN:$<TARGET_PROPERTY:view_tests,COMPILE_DEFINITIONS>,\n-D>
-idirafter$<JOIN:$<FILTER:$<TARGET_PROPERTY:view_tests,INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}$>,\n-idirafter>
-I${PROJECT_SOURCE_DIR}
")
