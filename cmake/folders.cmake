# Libraries that are made of folders, and what keeps their build short.
#
# Most of a file's compile time goes on headers. So the commonest are compiled once, and the files of a
# folder are compiled together (CMAKE_UNITY_BUILD), which leaves a change to one file only its folder to redo.

function(folders_in variable parent)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${parent}/*/*.cpp)
    list(TRANSFORM files REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES files)
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# compile_folders(TARGET FOLDER...): adds each folder's files to the target, as one unit.
function(compile_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        set(patterns ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
        if(folder IN_LIST game_folders OR folder IN_LIST form_folders)  # a large game's subfolders are part of it
            list(APPEND patterns ${PROJECT_SOURCE_DIR}/${folder}/*/*.cpp)
        endif()
        file(GLOB files CONFIGURE_DEPENDS ${patterns})
        list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
        string(REPLACE "/" "-" group ${folder})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# add_headers(NAME LEVEL HEADER...): precompiled headers, for code that is optimised at that level.
function(add_headers name level)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES LEVEL ${level} UNITY_BUILD OFF)
    target_compile_options(${name} PRIVATE ${level})
    target_precompile_headers(${name} PRIVATE ${ARGN})
    target_link_libraries(${name} PRIVATE header_libraries)
endfunction()

function(use_headers_of headers target)
    get_target_property(level ${headers} LEVEL)
    target_compile_options(${target} PRIVATE ${level})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# Modest by default, as full optimisation takes far longer, and the forms spend their time inside wxWidgets.
set(FORMCADE_RULES_LEVEL -O1 CACHE STRING "How the rules are optimised")
set(FORMCADE_FORMS_LEVEL -Og CACHE STRING "How the database code and the forms are optimised")

add_headers(rules_headers ${FORMCADE_RULES_LEVEL} games/core/game_type.h games/core/support/json.h)
if(FORMCADE_FORMS)
    add_headers(wx_headers ${FORMCADE_FORMS_LEVEL} forms/widgets/app_context.h forms/play/controller.h
        forms/drawing/painter.h <wx/wx.h>)
    target_link_libraries(wx_headers PRIVATE wx_libraries)
endif()

# add_folders(TARGET FOLDERS FOLDER... USES LIBRARY...)
function(add_folders target)
    cmake_parse_arguments(given "" "" "FOLDERS;USES" ${ARGN})
    add_library(${target} STATIC)
    compile_folders(${target} ${given_FOLDERS})
    target_link_libraries(${target} PUBLIC header_libraries ${given_USES})
endfunction()

function(add_rules target)
    add_folders(${ARGV})
    use_headers_of(rules_headers ${target})
endfunction()

function(add_plain target)
    add_folders(${ARGV})
    target_compile_options(${target} PRIVATE ${FORMCADE_FORMS_LEVEL})
endfunction()

function(add_forms target)
    add_folders(${ARGV} wx_libraries)
    use_headers_of(wx_headers ${target})
endfunction()
