find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC orrery_ui Qt6::Test nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:orrery>"
    BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}" PACKAGES_DIR="${PROJECT_BINARY_DIR}/packages" COMPILER="${CMAKE_CXX_COMPILER}")
target_precompile_headers(test_support PRIVATE <QtWidgets> <QTest> <glm/glm.hpp> <nlohmann/json.hpp> <random>)
# The tests compile much sooner so, and the code under test is still optimised.
target_compile_options(test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The fuzzer itself is built by its own preset. This keeps it compiling.
add_library(fuzz_entry OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz_entry PRIVATE orrery_core)

# Each file is a test of its own, and all are linked into one program.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
create_test_sourcelist(sources driver.cpp ${tests})
add_executable(orrery_tests ${sources})
target_link_libraries(orrery_tests PRIVATE test_support)
target_precompile_headers(orrery_tests REUSE_FROM test_support)
target_include_directories(orrery_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(orrery_tests PROPERTIES AUTOMOC OFF)

foreach(file IN LISTS tests)
    string(REGEX REPLACE "\\.cpp$" "" name ${file})
    add_test(NAME ${name} COMMAND orrery_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800)

    cmake_path(GET file STEM stem)
    list(APPEND mocs ${stem}.moc)
    add_custom_command(OUTPUT ${stem}.moc DEPENDS ${file} moc_slots.cmake
        COMMAND ${CMAKE_COMMAND} -DMOC=$<TARGET_FILE:Qt6::moc> -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/${file}
                -DOUTPUT=${stem}.moc -P ${CMAKE_CURRENT_SOURCE_DIR}/moc_slots.cmake)
endforeach()
add_custom_target(test_mocs DEPENDS ${mocs})
add_dependencies(orrery_tests orrery test_mocs)
