cmake_minimum_required(VERSION 3.25)
project(Formcade VERSION 1.1.0 DESCRIPTION "A collection of small desktop games" LANGUAGES CXX)

option(FORMCADE_FORMS "Build the program with windows. Without it, only wxBase is needed" ON)
option(FORMCADE_TESTS "Build the tests and the benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initializers leave out the fields that keep their defaults, on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # GCC 12 reports it for any "text" + std::string in C++20
endif()
add_compile_definitions(_GLIBCXX_ASSERTIONS FORMCADE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})
include(cmake/dependencies.cmake)
include(cmake/folders.cmake)
include(cmake/resources.cmake)

# A game is a folder in games/ and one in forms/games/, so a new one needs no line here.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/games games/*/*_type.h)
list(TRANSFORM games REPLACE "/.*" "")
list(REMOVE_ITEM games core)
list(TRANSFORM games PREPEND games/ OUTPUT_VARIABLE game_folders)
list(TRANSFORM game_folders PREPEND forms/ OUTPUT_VARIABLE form_folders)

# Each target is named as its folder, and comes after those that it uses.
add_rules(games/core/support resources)
add_rules(games/core/board games-core-support)
add_rules(games/core/levels games-core-board)
add_rules(games/core games-core-levels)
add_rules(games/core/replay games-core)
add_rules(games/core/contest games-core-replay)
add_plain(games games-core-replay)
foreach(game IN LISTS games)
    add_rules(games/${game} games-core-replay)
    target_link_libraries(games PUBLIC games-${game})
endforeach()

# These spend their compile time on templates of their own, which their neighbours need not wait for.
set_source_files_properties(games/cure/geography/geometry.cpp games/tron/engine.cpp
    forms/app/arguments.cpp tools/cli/main.cpp tools/cli/bot_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(forms/app/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(games/tron/engine.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)  # it plays against the clock

add_plain(db games-core-replay storage_libraries)
add_plain(db/sheets db)
add_plain(db/exchange db games-core-contest)
add_plain(forms/play db-sheets db-exchange)
add_plain(forms/files games-core)
target_link_libraries(forms-files PRIVATE wx_base)

sources_in(files tools/cli)
add_executable(formcade-cli ${files})
target_link_libraries(formcade-cli PRIVATE games db-sheets db-exchange forms-files process_libraries)
# The linker keeps the first copy of a template, so unoptimised code here would slow the rules too.
target_compile_options(formcade-cli PRIVATE ${FORMCADE_RULES_LEVEL})

if(FORMCADE_FORMS)
    add_forms(forms/widgets forms-play forms-files)
    target_link_libraries(forms-widgets PRIVATE platform_libraries)
    add_plain(forms/devices forms-play sdl_libraries)
    add_plain(forms/sound forms-devices)
    add_forms(forms/context forms-widgets forms-sound)
    add_forms(forms/input forms-widgets forms-devices)
    target_link_libraries(forms-input PRIVATE platform_libraries)
    add_forms(forms/drawing forms-context)
    add_forms(forms/bars forms-drawing)
    add_forms(forms/game_form forms-bars forms-input)
    add_forms(forms/editor forms-game_form)
    add_forms(forms/scores forms-drawing)
    add_forms(forms/launcher forms-context)
    add_forms(forms/contest forms-scores forms-game_form)
    add_forms(forms/app forms-launcher forms-contest forms-editor games)
    foreach(game IN LISTS games)
        add_forms(forms/games/${game} forms-game_form games-${game})
        target_link_libraries(forms-app PUBLIC forms-games-${game})
    endforeach()

    add_executable(formcade WIN32 forms/app/main.cpp)
    target_link_libraries(formcade PRIVATE forms-app)
    use_headers_of(wx_headers formcade)
    include(cmake/packaging.cmake)
endif()

if(FORMCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
