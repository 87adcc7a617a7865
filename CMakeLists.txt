cmake_minimum_required(VERSION 3.25)
project(Formcade VERSION 1.0.0 DESCRIPTION "A collection of small desktop games" LANGUAGES CXX)

option(FORMCADE_FORMS "Build the program with windows, which needs wxWidgets" ON)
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
add_compile_definitions(_GLIBCXX_ASSERTIONS)
include_directories(${PROJECT_SOURCE_DIR})
include(cmake/dependencies.cmake)

# The sources of a layer are the .cpp files in its folder, so a new game needs no line here.
function(sources_under variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     db/migrations/*.sql levels/*.txt levels/*.geojson res/art/*.svg res/help/*.html res/sounds/*.wav)
list(JOIN resources "|" resource_list)
add_custom_command(OUTPUT resource_data.cpp
    COMMAND ${CMAKE_COMMAND} -DFILES=${resource_list} -DOUTPUT=${PROJECT_BINARY_DIR}/resource_data.cpp -P cmake/embed.cmake
    DEPENDS ${resources} cmake/embed.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Embedding levels, art and migrations" VERBATIM)

sources_under(files games)
add_library(games STATIC ${files} resource_data.cpp)
target_link_libraries(games PUBLIC header_libraries Threads::Threads)
target_precompile_headers(games PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <optional> <variant> <nlohmann/json.hpp>)

sources_under(files db)
add_library(db STATIC ${files})
target_link_libraries(db PUBLIC games storage_libraries)

# The forms' logic of time and keys needs no wx, so the unit tests can link it.
sources_under(files forms/play)
add_library(play STATIC ${files})
target_link_libraries(play PUBLIC db)

sources_under(files tools/cli)
add_executable(formcade-cli ${files})
target_link_libraries(formcade-cli PRIVATE db)
set_source_files_properties(tools/cli/main.cpp forms/app/arguments.cpp forms/common/help_window.cpp
    PROPERTIES COMPILE_DEFINITIONS FORMCADE_VERSION="${PROJECT_VERSION}")

if(FORMCADE_FORMS)
    sources_under(files forms)
    list(FILTER files EXCLUDE REGEX "/forms/(play/[^/]*|main\\.cpp)$")
    add_library(forms STATIC ${files})
    target_link_libraries(forms PUBLIC db play wx_libraries)
    target_precompile_headers(forms PRIVATE <wx/wx.h> <algorithm> <chrono> <filesystem> <functional> <future> <map> <optional> <variant>)

    # Their loops touch every pixel, and a precompiled header would hold its templates to the usual level.
    set_source_files_properties(forms/common/raster.cpp forms/common/picture.cpp forms/common/damage.cpp
        PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

    add_executable(formcade WIN32 forms/main.cpp)
    target_link_libraries(formcade PRIVATE forms)
    include(cmake/packaging.cmake)
endif()

if(FORMCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
