#include "ui/viewport/render/opengl_probe.h"

#include "core/text/text.h"

#include <QLoggingCategory>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace orrery {

Result<OpenGlLimits> prepareOpenGl() {
    // The default back end, RHI, crashes when it renders without a window.
    qputenv("QT3D_RENDERER", "opengl");
    // It warns "FBO incomplete" at every resize, and then rebuilds the framebuffer as it should.
    QLoggingCategory::setFilterRules(QStringLiteral("Qt3D.Renderer.OpenGL.Backend.warning=false"));
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);

    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    const QString advice = Text::tr("Update the graphics driver, or install Mesa's software renderer "
                                    "(libgl1-mesa-dri on Debian) and set LIBGL_ALWAYS_SOFTWARE=1.");
    if (!context.create() || !context.makeCurrent(&surface)) {
        return failure(Text::tr("Drawing needs OpenGL 3.3, and this display has no usable OpenGL.") + u' ' + advice);
    }
    if (context.isOpenGLES() || context.format().version() < format.version()) {
        return failure(Text::tr("Drawing needs OpenGL 3.3, and this display has only %1.%2.")
                           .arg(context.format().majorVersion())
                           .arg(context.format().minorVersion()) +
                       u' ' + advice);
    }
    OpenGlLimits limits{};
    context.functions()->glGetIntegerv(GL_MAX_SAMPLES, &limits.samples);
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits.size);
    const QByteArray name(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    const bool isSoftware = name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software");
    limits.quickTriangles = isSoftware ? 100'000 : 10'000'000;
    return limits;
}

} // namespace orrery
