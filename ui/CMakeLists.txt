file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(coin_ui STATIC ${sources})
target_link_libraries(coin_ui PUBLIC coin_engine Qt6::Widgets)
target_precompile_headers(coin_ui PRIVATE <QWidget> <QPainter> <QTimer> <QCoreApplication> <random>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_translations(coin_ui RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent
    TS_FILES ${resources}/translations/coin-game_en.ts ${resources}/translations/coin-game_zh_CN.ts)
file(GLOB_RECURSE content CONFIGURE_DEPENDS ${resources}/help/*.md ${resources}/puzzles/*.coinset)
qt_add_resources(coin_ui content PREFIX / BASE ${resources} FILES ${content})
