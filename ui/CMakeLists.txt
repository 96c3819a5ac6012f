orrery_sources(sources)
add_library(orrery_ui STATIC ${sources})
target_link_libraries(orrery_ui PUBLIC orrery_core Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)
target_precompile_headers(orrery_ui PRIVATE <QtWidgets> <glm/glm.hpp> <tl/expected.hpp> <unordered_set>)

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
