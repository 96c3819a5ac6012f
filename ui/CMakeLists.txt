# The headers that the interface, the program and the benchmark share, compiled once.
add_library(widget_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_link_libraries(widget_headers PRIVATE Qt6::Widgets glm::glm tl::expected)
set_target_properties(widget_headers PROPERTIES UNITY_BUILD OFF)
target_precompile_headers(widget_headers PRIVATE
    <QApplication> <QBoxLayout> <QDir> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QRegularExpression>
    <QScrollArea> <QStyle> <QTimer> <QToolButton> <QUndoStack> <ranges> <set> <unordered_set> ../core/scene/scene.h)

orrery_sources(sources)
add_library(orrery_ui STATIC ${sources})
orrery_group_by_folder(orrery_ui)
orrery_moc_headers(orrery_ui)
target_link_libraries(orrery_ui PUBLIC orrery_core Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)
target_precompile_headers(orrery_ui REUSE_FROM widget_headers)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*)
qt_add_resources(orrery_ui resources PREFIX / BASE ${resource_folder} FILES ${resources})

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${docs}/*.md ${docs}/*.json ${docs}/images/*.png)
qt_add_resources(orrery_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(japanese ${CMAKE_CURRENT_BINARY_DIR}/orrery_ja.qm)
add_custom_command(OUTPUT ${japanese} DEPENDS ${PROJECT_SOURCE_DIR}/translations/orrery_ja.ts
    COMMAND ${LRELEASE} -silent ${PROJECT_SOURCE_DIR}/translations/orrery_ja.ts -qm ${japanese})
qt_add_resources(orrery_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${japanese})
