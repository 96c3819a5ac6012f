set(CMAKE_INSTALL_DOCDIR share/doc/orrery)
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS orrery)
install(DIRECTORY ../resources/examples DESTINATION ${data}/orrery FILES_MATCHING PATTERN *.orrery)
install(FILES ../docs/orrery.schema.json DESTINATION ${data}/orrery)
install(FILES ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
if(UNIX AND NOT APPLE)
    install(FILES orrery.desktop DESTINATION ${data}/applications)
    install(FILES orrery.xml DESTINATION ${data}/mime/packages)
    install(FILES ../resources/icons/orrery.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES orrery.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME orrery)
set(CPACK_PACKAGE_CONTACT "The Orrery project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for scene hierarchies, seen from the frame of any node")
set(CPACK_PACKAGE_DESCRIPTION "Build a tree of nodes, set it moving, and see the matrices that put each one where it is.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded as it runs, and so is not found by its linkage. Qt 3D's OpenGL plugin comes with libqt63drender6, and
# needs libqt6opengl6. qt6-wayland brings EGL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libqt6opengl6, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
# Debian 13 has moved the plugin for the style sheet's icons to a package of its own.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.5)")
# For WebP textures.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, qt6-translations-l10n, xvfb, xauth, ffmpeg")
include(CPack)
