orrery_sources(sources)
add_library(orrery_core STATIC ${sources})
orrery_group_by_folder(orrery_core)
orrery_moc_headers(orrery_core)
# The kernel inlines every function that it can see, so it must not see those of its neighbours.
set_source_files_properties(eval/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Debian's Draco exports another version of tinygltf, so ours must come before it.
target_link_libraries(orrery_core PUBLIC Qt6::Core Qt6::Gui glm::glm tl::expected
    PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json Qt6::Concurrent pugixml::pugixml BZip2::BZip2 SQLite::SQLite3 ZLIB::ZLIB
    ${MD4C} ${MESHOPTIMIZER} ${MUPARSER} ${TINYGLTF} ${DRACO} ${STB} ${YAML_CPP} ${LZ4} ${ZSTD})
target_include_directories(orrery_core SYSTEM PRIVATE ${MUPARSER_HEADERS} ${TINYGLTF_HEADERS})
target_precompile_headers(orrery_core PRIVATE
    <QCoreApplication> <QDir> <QImage> <QRegularExpression> <QUndoStack> <map> <ranges> <set> scene/scene.h)
