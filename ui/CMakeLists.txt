# Each layer links only to the one below it, so a wrong include of Qt fails to compile.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS model/*.cpp model/*.h)
add_library(coin_model STATIC ${sources})
target_link_libraries(coin_model PUBLIC coin_engine Qt6::Core Threads::Threads)
target_compile_definitions(coin_model PUBLIC COIN_VERSION="${PROJECT_VERSION}")

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB catalogues CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_translations(coin_model TS_FILES ${catalogues} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${resources}/help/*.md ${resources}/puzzles/*.coinset
     ${resources}/listings/*)
qt_add_resources(coin_model content PREFIX / BASE ${resources} FILES ${content})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS view/*.cpp view/*.h)
add_library(coin_view STATIC ${sources})
target_link_libraries(coin_view PUBLIC coin_model Qt6::Widgets)
# The view uses nothing that the model's build makes, so the two can compile side by side.
set_target_properties(coin_view PROPERTIES OPTIMIZE_DEPENDENCIES ON AUTOGEN_ORIGIN_DEPENDS OFF)

# A free desktop's screen saver is held off through D-Bus.
if(NOT WIN32 AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    target_link_libraries(coin_view PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()
