# A library for each folder, and what keeps their build short.
#
# Most of a file's compile time goes on headers. So the commonest are compiled once, and the files of a
# folder are compiled together (CMAKE_UNITY_BUILD), which leaves a change to one file only its folder to redo.

function(sources_in variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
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
    add_headers(wx_headers ${FORMCADE_FORMS_LEVEL} forms/context/app_context.h forms/play/controller.h
        forms/drawing/painter.h <wx/wx.h>)
    target_link_libraries(wx_headers PRIVATE wx_libraries)
endif()

# add_folder(FOLDER LIBRARY...): games/core becomes the target games-core, which it leaves in `target`.
macro(add_folder folder)
    string(REPLACE "/" "-" target ${folder})
    sources_in(files ${PROJECT_SOURCE_DIR}/${folder})
    if(${folder} IN_LIST game_folders OR ${folder} IN_LIST form_folders)  # a large game's subfolders are part of it
        sources_in(files ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_SOURCE_DIR}/${folder}/*)
    endif()
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${files})
    target_link_libraries(${target} PUBLIC header_libraries ${ARGN})
endmacro()

function(add_rules)
    add_folder(${ARGN})
    use_headers_of(rules_headers ${target})
endfunction()

function(add_plain)
    add_folder(${ARGN})
    target_compile_options(${target} PRIVATE ${FORMCADE_FORMS_LEVEL})
endfunction()

function(add_forms)
    add_folder(${ARGN} wx_libraries)
    use_headers_of(wx_headers ${target})
endfunction()
