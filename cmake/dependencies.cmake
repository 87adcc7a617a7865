# Finds the libraries, and gives each the same target name on every platform.
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)

# Boost, nlohmann/json and CLI11 are used as headers only.
add_library(header_libraries INTERFACE)
foreach(header boost/version.hpp nlohmann/json.hpp CLI/CLI.hpp SQLiteCpp/Database.h utf8proc.h)
    string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
    find_path(${folder} ${header} REQUIRED)
    target_include_directories(header_libraries SYSTEM INTERFACE ${${folder}})
endforeach()

add_library(storage_libraries INTERFACE)
target_link_libraries(storage_libraries INTERFACE ${SQLITECPP_LIBRARY} SQLite::SQLite3 ${UTF8PROC_LIBRARY})
if(UTF8PROC_LIBRARY MATCHES "utf8proc(_static)?\\.a$")
    target_compile_definitions(storage_libraries INTERFACE UTF8PROC_STATIC)
endif()

if(FORMCADE_FORMS)
    add_library(wx_libraries INTERFACE)
    find_package(wxWidgets 3.2 CONFIG QUIET COMPONENTS html core base)
    if(wxWidgets_FOUND)
        target_link_libraries(wx_libraries INTERFACE wx::html wx::core wx::base)
    else()
        find_package(wxWidgets 3.2 MODULE REQUIRED COMPONENTS html core base)
        target_include_directories(wx_libraries SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
        target_compile_definitions(wx_libraries INTERFACE ${wxWidgets_DEFINITIONS})
        target_link_libraries(wx_libraries INTERFACE ${wxWidgets_LIBRARIES})
    endif()
    # A std::string is UTF-8, which wxString's own conversion would not assume: forms/common/wx_text.h converts.
    target_compile_definitions(wx_libraries INTERFACE wxNO_UNSAFE_WXSTRING_CONV)
endif()
