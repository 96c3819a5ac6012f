set(ORRERY_PACKAGES ${PROJECT_SOURCE_DIR}/build/packages CACHE PATH "The folder in which scripts/npm-packages installs")
set(modules ${ORRERY_PACKAGES}/node_modules)

# A glob makes the build look again when the packages come or go.
file(GLOB esbuild CONFIGURE_DEPENDS ${modules}/.bin/esbuild)
if(NOT esbuild)
    message(WARNING "This build will lack web export. To have it, run scripts/npm-packages, which needs Node.js and npm.")
    return()
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts *.css *.glsl ${resources}/icons/*.svg ${resources}/shaders/light.glsl)
set(made page.js page.css three-license.txt)
list(TRANSFORM made PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${made} DEPENDS ${sources} ${ORRERY_PACKAGES}/package.json
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${modules} ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/main.ts --outfile=page.js
            --bundle --minify --target=es2020,safari15 --charset=utf8 --log-level=warning --legal-comments=eof
            --tsconfig-raw={} --loader:.svg=text --loader:.glsl=text
    COMMAND ${CMAKE_COMMAND} -E copy ${modules}/three/LICENSE three-license.txt
    VERBATIM)
add_custom_target(web_page DEPENDS ${made})
add_dependencies(orrery_core web_page)
qt_add_resources(orrery_core web PREFIX /web BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${made})
