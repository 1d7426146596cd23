file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(coin_ui STATIC ${sources})
target_link_libraries(coin_ui PUBLIC coin_engine Qt6::Widgets Threads::Threads)
target_compile_definitions(coin_ui PUBLIC COIN_VERSION="${PROJECT_VERSION}")
target_precompile_headers(coin_ui PRIVATE <QWidget> <QPainter> <QTimer> <QCoreApplication> <random>)

# A free desktop's screen saver is held off through D-Bus.
if(NOT WIN32 AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
    target_link_libraries(coin_ui PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB catalogues CONFIGURE_DEPENDS ${resources}/translations/*.ts)
qt_add_translations(coin_ui TS_FILES ${catalogues} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${resources}/help/*.md ${resources}/puzzles/*.coinset)
qt_add_resources(coin_ui content PREFIX / BASE ${resources} FILES ${content})
