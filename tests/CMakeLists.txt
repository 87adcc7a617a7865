# The game that docs/structure.md walks through.
add_rules(example-rules FOLDERS tests/example/rules USES core)

# add_unit_tests(TARGET FOLDER...): each file is one suite, named as the file without "_test".
function(add_unit_tests target)
    add_executable(${target} EXCLUDE_FROM_ALL main.cpp ../forms/games/cure/lookout.cpp)
    compile_folders(${target} tests/support ${ARGN})
    target_link_libraries(${target} PRIVATE games devices programs example-rules $<TARGET_NAME_IF_EXISTS:window-parts>)
    target_compile_definitions(${target} PRIVATE BOOST_TEST_NO_LIB)
    target_precompile_headers(${target} PRIVATE support/support.h <future>)
    set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    target_compile_options(${target} PRIVATE -O0)  # they gain nothing from optimisation
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)  # GCC takes a unit's files for headers

    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        string(REGEX REPLACE ".*/(.*)_test\\.cpp$" "\\1" suite ${file})
        add_test(NAME ${suite} COMMAND ${target} --run_test=${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()

# The folders that test code with threads are all that TSan needs.
set(folders tests/db/exchange tests/forms/play tests/forms/programs tests/forms/devices tests/forms/games/cure)
if(NOT FORMCADE_ONLY_THREAD_TESTS)
    folders_in(of_games tests/games)
    list(APPEND folders ${of_games} tests/db tests/db/contests)
endif()
if(FORMCADE_FORMS)  # they need wxWidgets, but no display
    list(APPEND folders tests/forms/drawing)
endif()
add_unit_tests(unit-tests ${folders})

if(FORMCADE_FORMS)
    add_forms(example-form FOLDERS tests/example/form USES window-parts example-rules)

    # The real program, with a probe added that tells the real-window tests what is on the screen.
    add_executable(formcade-probed WIN32 probe/probe.cpp probe/audit.cpp probe/presses.cpp)
    target_link_libraries(formcade-probed PRIVATE windows example-form platform_libraries)
    use_headers_of(wx_headers formcade-probed)
    add_windows_resources(formcade-probed "Formcade with a test probe")

    # Under Wine too, files are dragged from a Linux program.
    if(NOT WIN32)
        add_executable(drag-source probe/drag_source.cpp)
        target_link_libraries(drag-source PRIVATE wx_libraries)
    endif()

    add_executable(formcade-bench ../tools/benchmarks/measures.cpp)
    target_link_libraries(formcade-bench PRIVATE windows)
    use_headers_of(wx_headers formcade-bench)
    add_windows_resources(formcade-bench "Formcade with benchmarks")
endif()

add_executable(sample-bot bots/sample_bot.cpp)
target_compile_options(sample-bot PRIVATE -O2)  # the referee's speed is measured against it

add_executable(formcade-balance ../tools/benchmarks/balance.cpp)
target_link_libraries(formcade-balance PRIVATE games)
target_compile_options(formcade-balance PRIVATE -O0)

# Only the fuzz preset can link it.
add_executable(fuzz-readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz-readers PRIVATE games files -fsanitize=fuzzer)
