find_package(OpenSceneGraph REQUIRED COMPONENTS osgViewer osgGA osgUtil)
find_library(OROCOS_KDL orocos-kdl REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

# tf2's headers do not compile as C++20.
add_library(tf2_peer STATIC tf2_peer.cpp)
set_target_properties(tf2_peer PROPERTIES CXX_STANDARD 17)
target_link_libraries(tf2_peer PRIVATE tf2 rostime)

orrery_sources(sources)
list(FILTER sources EXCLUDE REGEX "tf2_peer")
add_executable(orrery_bench ${sources})
orrery_group_by_folder(orrery_bench)
target_include_directories(orrery_bench SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(orrery_bench PRIVATE orrery_ui Eigen3::Eigen Qt6::Test ${OPENSCENEGRAPH_LIBRARIES} ${OROCOS_KDL}
    tf2_peer editor_support ZLIB::ZLIB)
target_compile_definitions(orrery_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" ORRERY_PROGRAM="$<TARGET_FILE:orrery>"
    PACKAGES_DIR="${PROJECT_BINARY_DIR}/packages")
target_precompile_headers(orrery_bench REUSE_FROM widget_headers)
add_dependencies(orrery_bench orrery)
