cmake_minimum_required(VERSION 3.25)
project(Formcade VERSION 1.2.0 DESCRIPTION "A collection of small desktop games" LANGUAGES CXX)

option(FORMCADE_FORMS "Build the program with windows. Without it, wxWidgets is needed only for wxBase" ON)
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

# The layers of docs/structure.md, from the bottom up. A game is a folder in games/ and one in forms/games/, so a
# new one needs no line here.
folders_in(core_folders games/core)
folders_in(game_folders games)
list(REMOVE_ITEM game_folders games/core)
folders_in(form_folders forms/games)

add_rules(core FOLDERS games/core ${core_folders} USES resources)
add_rules(games FOLDERS games ${game_folders} USES core)
add_plain(storage FOLDERS db db/sheets db/exchange db/contests USES core storage_libraries)
add_plain(play FOLDERS forms/play USES storage)
add_plain(devices FOLDERS forms/devices USES play sdl_libraries)
add_plain(files FOLDERS forms/files USES core)
target_link_libraries(files PRIVATE wx_base)
add_rules(programs FOLDERS forms/programs USES play files process_libraries)  # a referee handles millions of lines

# These spend their compile time on templates of their own, which their neighbours need not wait for.
set_source_files_properties(games/cure/geography/geometry.cpp games/tron/engine.cpp
    forms/app/arguments.cpp tools/cli/main.cpp forms/programs/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(forms/programs/child_process.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(forms/app/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(games/tron/engine.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)  # it plays against the clock

file(GLOB cli_files CONFIGURE_DEPENDS tools/cli/*.cpp)
add_executable(formcade-cli ${cli_files})
target_link_libraries(formcade-cli PRIVATE games programs)
# The linker keeps the first copy of a template, so unoptimised code here would slow the rules too.
target_compile_options(formcade-cli PRIVATE ${FORMCADE_RULES_LEVEL})

if(FORMCADE_FORMS)
    add_forms(window-parts FOLDERS forms/widgets forms/drawing forms/input forms/bars forms/game_form USES devices files)
    target_link_libraries(window-parts PRIVATE platform_libraries)
    add_forms(windows FOLDERS ${form_folders} forms/launcher forms/scores forms/editor forms/contest forms/bots forms/app
        USES window-parts games programs)

    add_executable(formcade WIN32 forms/app/main.cpp)
    target_link_libraries(formcade PRIVATE windows)
    use_headers_of(wx_headers formcade)
    include(cmake/packaging.cmake)
endif()

if(FORMCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
