# The tests of drawing need wxWidgets, but no display.
if(FORMCADE_FORMS)
    set(drawing drawing)
endif()
sources_under(files games db forms support ${drawing})
add_executable(unit-tests main.cpp ${files})
target_link_libraries(unit-tests PRIVATE play $<TARGET_NAME_IF_EXISTS:forms>)
target_compile_definitions(unit-tests PRIVATE BOOST_TEST_NO_LIB)
target_precompile_headers(unit-tests PRIVATE <boost/test/unit_test.hpp> <filesystem> <future> <variant> <nlohmann/json.hpp>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
# The tests gain nothing from optimisation, and compile in half the time without it.
target_compile_options(unit-tests PRIVATE -O0)

# Each file is one suite, named as the file without "_test".
list(FILTER files INCLUDE REGEX "_test\\.cpp$")
foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/(.*)_test\\.cpp$" "\\1" suite ${file})
    add_test(NAME ${suite} COMMAND unit-tests --run_test=${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(FORMCADE_FORMS)
    # The real program, with a probe added that tells the real-window tests what is on the screen.
    add_executable(formcade-probed WIN32 probe/probe.cpp)
    target_link_libraries(formcade-probed PRIVATE forms)
    add_windows_resources(formcade-probed "Formcade with a test probe")

    # Under Wine too, files are dragged from a Linux program.
    if(NOT WIN32)
        add_executable(drag-source probe/drag_source.cpp)
        target_link_libraries(drag-source PRIVATE wx_libraries)
    endif()

    add_executable(formcade-bench ../tools/benchmarks/measures.cpp)
    target_link_libraries(formcade-bench PRIVATE forms)
    add_windows_resources(formcade-bench "Formcade with benchmarks")
endif()

# Only the fuzz preset can link it.
add_executable(fuzz-readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz-readers PRIVATE games -fsanitize=fuzzer)
