# The library "resources": the levels, art, sounds, help, migrations and catalogues, compiled into each program.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS
     db/migrations/*.sql levels/*.txt levels/*.geojson res/art/*.svg res/help/*.html res/sounds/*.wav res/starters/*.py)

file(GLOB catalogues CONFIGURE_DEPENDS res/translations/*.po)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/res/translations)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM language)
    set(compiled ${PROJECT_BINARY_DIR}/res/translations/${language}.mo)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check-format --no-hash -o ${compiled} ${catalogue} VERBATIM)
    list(APPEND resources ${compiled})
endforeach()

list(JOIN resources "|" resource_list)
add_custom_command(OUTPUT resource_data.cpp
    COMMAND ${CMAKE_COMMAND} -DFILES=${resource_list} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${resources} cmake/embed.cmake COMMENT "Embedding levels, art, migrations and catalogues" VERBATIM)
add_library(resources STATIC resource_data.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)  # so that tools/lint knows the generated file by its name
