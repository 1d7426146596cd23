add_executable(coin-game command_line.cpp main.cpp printing.cpp)
target_link_libraries(coin-game PRIVATE coin_ui)
target_compile_definitions(coin-game PRIVATE COIN_VERSION="${PROJECT_VERSION}")
install(TARGETS coin-game)
