file(GLOB_RECURSE files CONFIGURE_DEPENDS games/*.cpp db/*.cpp forms/play/*.cpp support/*.cpp)
if(FORMCADE_FORMS)  # these need wxWidgets or SDL, but no display
    sources_in(drawing forms/drawing forms/devices)
endif()
list(APPEND files ${drawing})
add_executable(unit-tests main.cpp ${files})
target_link_libraries(unit-tests PRIVATE games forms-play forms-files tests-example-rules $<TARGET_NAME_IF_EXISTS:forms-drawing>)
target_compile_definitions(unit-tests PRIVATE BOOST_TEST_NO_LIB)
target_precompile_headers(unit-tests PRIVATE <boost/test/unit_test.hpp> <filesystem> <future> <variant> <nlohmann/json.hpp>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
# Each file has helpers of its own, so they are compiled apart. They gain nothing from optimisation.
set_target_properties(unit-tests PROPERTIES UNITY_BUILD OFF)
target_compile_options(unit-tests PRIVATE -O0)

# Each file is one suite, named as the file without "_test".
list(FILTER files INCLUDE REGEX "_test\\.cpp$")
foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp$" "\\1" suite ${file})
    add_test(NAME ${suite} COMMAND unit-tests --run_test=${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# The game that docs/structure.md walks through.
add_rules(tests/example/rules games-core)

if(FORMCADE_FORMS)
    add_forms(tests/example/form forms-game_form tests-example-rules)

    # The real program, with a probe added that tells the real-window tests what is on the screen.
    add_executable(formcade-probed WIN32 probe/probe.cpp probe/audit.cpp)
    target_link_libraries(formcade-probed PRIVATE forms-app tests-example-form platform_libraries)
    use_headers_of(wx_headers formcade-probed)
    add_windows_resources(formcade-probed "Formcade with a test probe")

    # Under Wine too, files are dragged from a Linux program.
    if(NOT WIN32)
        add_executable(drag-source probe/drag_source.cpp)
        target_link_libraries(drag-source PRIVATE wx_libraries)
    endif()

    add_executable(formcade-bench ../tools/benchmarks/measures.cpp)
    target_link_libraries(formcade-bench PRIVATE forms-app)
    use_headers_of(wx_headers formcade-bench)
    add_windows_resources(formcade-bench "Formcade with benchmarks")
endif()

add_executable(formcade-balance ../tools/benchmarks/balance.cpp)
target_link_libraries(formcade-balance PRIVATE games-cure)
target_compile_options(formcade-balance PRIVATE -O0)

# Only the fuzz preset can link it.
add_executable(fuzz-readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz-readers PRIVATE games games-core-contest forms-files -fsanitize=fuzzer)
