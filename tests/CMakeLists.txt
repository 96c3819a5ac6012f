find_package(Qt6 REQUIRED COMPONENTS Test)

# These folders are large, so their files are compiled a few at a time.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 7 CACHE STRING "How many test files are compiled as one")
if(UNIX AND NOT APPLE)
    # Tests that shared a display would take the focus and the clipboard from each other.
    set(launcher ${PROJECT_SOURCE_DIR}/scripts/headless)
endif()

add_library(test_support STATIC support/exercise.cpp support/parts.cpp support/random_files.cpp support/reference.cpp
    support/reference_curves.cpp support/testing.cpp)
target_link_libraries(test_support PUBLIC orrery_core Qt6::Test nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
    PACKAGES_DIR="${PROJECT_BINARY_DIR}/packages" CMAKE="${CMAKE_COMMAND}" COMPILER="${CMAKE_CXX_COMPILER}")
# The tests compile much sooner so, and the code under test is still optimised.
target_compile_options(test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The fuzzer itself is built by its own preset. This keeps it compiling.
add_library(fuzz_entry OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz_entry PRIVATE orrery_core)

add_custom_target(test_mocs)

# Each file that matches a pattern is a test of its own, and all are linked into one program.
function(add_test_program program)
    file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    create_test_sourcelist(sources ${program}.cpp ${tests})
    add_executable(${program} ${sources})
    set_source_files_properties(${program}.cpp ${CMAKE_CURRENT_BINARY_DIR}/${program}.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} PRIVATE <QTest> <glm/glm.hpp> <nlohmann/json.hpp> <random>)
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

    foreach(file IN LISTS tests)
        string(REGEX REPLACE "\\.cpp$" "" name ${file})
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800)

        cmake_path(GET file STEM stem)
        list(APPEND mocs ${stem}.moc)
        add_custom_command(OUTPUT ${stem}.moc DEPENDS ${file} moc_slots.cmake
            COMMAND ${CMAKE_COMMAND} -DMOC=$<TARGET_FILE:Qt6::moc> -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${file}
                    -DOUTPUT=${stem}.moc -P ${CMAKE_CURRENT_SOURCE_DIR}/moc_slots.cmake)
    endforeach()
    add_custom_target(${program}_mocs DEPENDS ${mocs})
    add_dependencies(${program} ${program}_mocs)
    add_dependencies(test_mocs ${program}_mocs)
endfunction()

# tf2's headers do not compile as C++20. It is not looked for, as scripts/run sets up this folder without it.
add_library(tf2_buffer STATIC support/tf2_buffer.cpp)
set_target_properties(tf2_buffer PROPERTIES CXX_STANDARD 17)
target_link_libraries(tf2_buffer PRIVATE tf2 rostime)

add_test_program(core_tests core/*_test.cpp *_test.cpp)
target_link_libraries(core_tests PRIVATE tf2_buffer)

# The benchmark uses the monkey too.
add_library(editor_support STATIC support/editor.cpp support/monkey.cpp support/pixels.cpp)
target_link_libraries(editor_support PRIVATE orrery_ui test_support)

add_test_program(program_tests app/*_test.cpp ui/*_test.cpp)
target_link_libraries(program_tests PRIVATE editor_support orrery_ui pugixml::pugixml ${TINYGLTF} ${DRACO})
target_compile_definitions(program_tests PRIVATE PROGRAM="$<TARGET_FILE:orrery>")
target_precompile_headers(program_tests PRIVATE <QApplication> <QMainWindow> <QMessageBox> <QTreeView>)
add_dependencies(program_tests orrery)

file(GLOB web_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*_test.js)
foreach(file IN LISTS web_tests)
    string(REGEX REPLACE "\\.js$" "" name ${file})
    add_test(NAME ${name} COMMAND ${launcher} node ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT ORRERY_PROGRAM=$<TARGET_FILE:orrery>)
endforeach()

# The slowest start first, so that none is left running alone at the end.
set_tests_properties(core/stepping_test ui/monkey_test ui/recovery_test PROPERTIES COST 1000)

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=address")
    target_sources(orrery PRIVATE support/keep_loaded.cpp)
    target_sources(program_tests PRIVATE support/keep_loaded.cpp)
endif()
