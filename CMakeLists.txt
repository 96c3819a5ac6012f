cmake_minimum_required(VERSION 3.25)
project(Orrery VERSION 0.1.0 LANGUAGES CXX)

option(ORRERY_TESTS "Build the tests" OFF)
option(CMAKE_UNITY_BUILD "Compile the files of each folder as one" ON)
option(ORRERY_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(ORRERY_BENCH "Build the benchmark, which needs OpenSceneGraph, Orocos KDL and tf2" OFF)
set(ORRERY_UNITY_GROUP ".+" CACHE STRING "A regular expression for the part of a folder's path that names its unity group")
set(ORRERY_LIGHT_GROUPS "" CACHE STRING "A regular expression for the unity groups that are compiled at -O1")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Nothing is exported, so the compiler may inline and drop more, which also saves it time.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

include(CheckCXXCompilerFlag)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg 3DCore 3DRender)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(BZip2 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(LZ4 lz4 REQUIRED)
find_library(ZSTD zstd REQUIRED)
find_library(YAML_CPP yaml-cpp REQUIRED)
find_library(MD4C md4c REQUIRED)
find_library(MESHOPTIMIZER meshoptimizer REQUIRED)
find_library(MUPARSER muparser REQUIRED)
find_library(TINYGLTF tinygltf REQUIRED)
find_library(DRACO draco REQUIRED)
find_library(STB stb REQUIRED)
find_path(MUPARSER_HEADERS muParser.h REQUIRED)
find_path(TINYGLTF_HEADERS tiny_gltf.h REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
if(MSVC)
    # 5030 is for the kernel's attributes, which only GCC and Clang know.
    add_compile_options(/W4 /utf-8 /wd5030)
else()
    # Fused multiply-add would make the last bit of a pose depend on the processor.
    add_compile_options(-ffp-contract=off)
    # These take a tenth of the compiler's time, and are of no use to someone who only wants the program.
    if(CMAKE_COMPILE_WARNING_AS_ERROR)
        add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
    endif()
    # The kernel's vectors never cross a call between code with and without AVX.
    add_compile_options(-Wno-psabi)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Each file of a unity build counts as a header, where a member may not have a file-local type.
    add_compile_options(-Wno-subobject-linkage)
    # An unused constant passes there too, unless asked for. Those of real headers must therefore be inline.
    if(CMAKE_COMPILE_WARNING_AS_ERROR)
        add_compile_options(-Wunused-const-variable=2)
    endif()
    # It compiles sooner if it collects its garbage later. The size is in kilobytes.
    add_compile_options(--param=ggc-min-heapsize=524288)
endif()

# The sources of a target are all the C++ files under its folder.
function(orrery_sources variable)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

set(light_options -O1)
# From g++ 13 on, -O2 implies these on x86, and a precompiled header is refused where they differ.
check_cxx_compiler_flag(-munroll-only-small-loops ORRERY_UNROLLS_SMALL_LOOPS)
if(ORRERY_UNROLLS_SMALL_LOOPS)
    list(APPEND light_options -munroll-only-small-loops -mvzeroupper)
endif()

# Code that waits for a person gains nothing from -O2, which takes half as long again to compile. The option goes on the
# file that CMake makes for the group, because a source with options of its own would be left out of that.
function(orrery_optimise_group target group)
    if(ORRERY_LIGHT_GROUPS AND group MATCHES "^(${ORRERY_LIGHT_GROUPS})$")
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
            PROPERTIES COMPILE_OPTIONS "${light_options}")
    endif()
endfunction()

# Most of a file's compile time goes to headers and templates that its neighbours use too, so the files of a folder are
# compiled as one. Their file-local names must therefore differ.
function(orrery_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(files ${target} SOURCES)
    foreach(file IN LISTS files)
        cmake_path(ABSOLUTE_PATH file)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REGEX MATCH "${ORRERY_UNITY_GROUP}" group ${folder})
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        orrery_optimise_group(${target} ${group})
    endforeach()
endfunction()

# AUTOMOC would have moc read Qt's own headers again for each of ours, which takes ten times as long.
function(orrery_moc_headers target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
    set_source_files_properties(${mocs} PROPERTIES UNITY_GROUP moc)
    orrery_optimise_group(${target} moc)
    target_sources(${target} PRIVATE ${mocs})
    # As a part of the target, moc would wait for the libraries that it links.
    add_custom_target(${target}_mocs DEPENDS ${mocs})
    add_dependencies(${target} ${target}_mocs)
endfunction()

add_subdirectory(core)
add_subdirectory(web)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(ORRERY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(ORRERY_BENCH)
    add_subdirectory(bench)
endif()
if(ORRERY_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
