# Finds the libraries, and gives each the same target name on every platform.
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Gettext REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)

# Boost, nlohmann/json and CLI11 are used as headers only.
add_library(header_libraries INTERFACE)
target_link_libraries(header_libraries INTERFACE Threads::Threads)
foreach(header boost/version.hpp nlohmann/json.hpp CLI/CLI.hpp SQLiteCpp/Database.h utf8proc.h)
    string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
    find_path(${folder} ${header} REQUIRED)
    target_include_directories(header_libraries SYSTEM INTERFACE ${${folder}})
endforeach()

add_library(process_libraries INTERFACE)  # what Boost.Process needs
if(WIN32)
    target_link_libraries(process_libraries INTERFACE ws2_32)
endif()

add_library(storage_libraries INTERFACE)
target_link_libraries(storage_libraries INTERFACE ${SQLITECPP_LIBRARY} SQLite::SQLite3 ${UTF8PROC_LIBRARY} ZLIB::ZLIB)
if(UTF8PROC_LIBRARY MATCHES "utf8proc(_static)?\\.a$")
    target_compile_definitions(storage_libraries INTERFACE UTF8PROC_STATIC)
endif()

find_package(SDL2 CONFIG REQUIRED)
if(CMAKE_CROSSCOMPILING)
    # wxWidgets names the other system libraries, and MinGW needs them in its order.
    set_target_properties(SDL2::SDL2-static PROPERTIES INTERFACE_LINK_LIBRARIES "imm32;setupapi;dinput8;winmm;version")
endif()
add_library(sdl_libraries INTERFACE)
target_link_libraries(sdl_libraries INTERFACE SDL2::SDL2)
target_compile_definitions(sdl_libraries INTERFACE SDL_MAIN_HANDLED)

# The Windows build has wxWidgets' own CMake package, which can be loaded only once; Debian has wx-config.
find_package(wxWidgets 3.2 CONFIG QUIET)

# find_wx(TARGET COMPONENT...)
function(find_wx target)
    add_library(${target} INTERFACE)
    if(TARGET wx::base)
        list(TRANSFORM ARGN PREPEND wx:: OUTPUT_VARIABLE libraries)
        target_link_libraries(${target} INTERFACE ${libraries})
    else()
        find_package(wxWidgets 3.2 MODULE REQUIRED COMPONENTS ${ARGN})
        target_include_directories(${target} SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
        target_compile_definitions(${target} INTERFACE ${wxWidgets_DEFINITIONS})
        target_link_libraries(${target} INTERFACE ${wxWidgets_LIBRARIES})
    endif()
    # A std::string is UTF-8, which wxString's own conversion would not assume: forms/widgets/wx_text.h converts.
    target_compile_definitions(${target} INTERFACE wxNO_UNSAFE_WXSTRING_CONV)
endfunction()

find_wx(wx_base base)
if(FORMCADE_FORMS)
    find_wx(wx_libraries html core base)

    # For what wxWidgets cannot do: ask about the keyboard's layout, and on GTK, speak to a screen reader.
    add_library(platform_libraries INTERFACE)
    if(WIN32)
        target_link_libraries(platform_libraries INTERFACE imm32)
    else()
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(GTK REQUIRED gtk+-3.0)
        target_include_directories(platform_libraries SYSTEM INTERFACE ${GTK_INCLUDE_DIRS})
        target_link_libraries(platform_libraries INTERFACE gtk-3 gdk-3 atk-1.0 gobject-2.0 glib-2.0)
    endif()
endif()
