add_library(coin_ui STATIC
    session/autosave.cpp
    session/challenge.cpp
    session/files.cpp
    session/game_file.cpp
    session/history.cpp
    session/json_field.cpp
    session/session.cpp
    text/input.cpp
    text/language.cpp
    text/wording.cpp
    text/working.cpp
)
target_link_libraries(coin_ui PUBLIC coin_engine Qt6::Widgets)
target_precompile_headers(coin_ui PRIVATE <QWidget> <QPainter> <QTimer> <QCoreApplication> <random>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_translations(coin_ui RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent
    TS_FILES ${resources}/translations/coin-game_en.ts ${resources}/translations/coin-game_zh_CN.ts)
