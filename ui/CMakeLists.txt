add_library(coin_ui STATIC
    classroom/any_size_view.cpp
    classroom/lesson.cpp
    classroom/lesson_view.cpp
    classroom/results_view.cpp
    classroom/worksheet.cpp
    classroom/worksheet_dialog.cpp
    insight/map_plot.cpp
    insight/map_view.cpp
    insight/why_view.cpp
    paint/accessibility.cpp
    paint/button.cpp
    paint/canvas.cpp
    paint/coin_art.cpp
    paint/coin_layout.cpp
    paint/count_edit.cpp
    paint/look.cpp
    paint/pictures.cpp
    paint/surface.cpp
    session/autosave.cpp
    session/challenge.cpp
    session/files.cpp
    session/game_file.cpp
    session/history.cpp
    session/json_field.cpp
    session/session.cpp
    table/banner.cpp
    table/bundle_view.cpp
    table/caption.cpp
    table/flights.cpp
    table/offers.cpp
    table/pile_header.cpp
    table/pile_view.cpp
    table/player_card.cpp
    table/player_menu.cpp
    table/table.cpp
    table/tray.cpp
    table/turn_strip.cpp
    table/way_list.cpp
    text/input.cpp
    text/language.cpp
    text/wording.cpp
    text/working.cpp
    window/actions.cpp
    window/file_commands.cpp
    window/main_window.cpp
    window/manual.cpp
    window/narrator.cpp
    window/setup_dialog.cpp
)
target_link_libraries(coin_ui PUBLIC coin_engine Qt6::Widgets)
target_precompile_headers(coin_ui PRIVATE <QWidget> <QPainter> <QTimer> <QCoreApplication> <random>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_translations(coin_ui RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent
    TS_FILES ${resources}/translations/coin-game_en.ts ${resources}/translations/coin-game_zh_CN.ts)
qt_add_resources(coin_ui help PREFIX / BASE ${resources}
    FILES ${resources}/help/en/manual.md ${resources}/help/en/teaching.md
          ${resources}/help/zh/manual.md ${resources}/help/zh/teaching.md)
