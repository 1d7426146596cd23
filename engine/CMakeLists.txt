file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(coin_engine STATIC ${sources})
target_include_directories(coin_engine PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(coin_engine PROPERTIES AUTOMOC OFF)
