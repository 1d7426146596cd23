add_library(coin_engine STATIC computer.cpp deal.cpp match.cpp rules.cpp solver.cpp ways.cpp)
target_include_directories(coin_engine PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(coin_engine PROPERTIES AUTOMOC OFF)
