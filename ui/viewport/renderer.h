#pragma once

#include "ui/viewport/draw_list.h"

#include <QImage>

namespace orrery {

/// Turns draw lists into images with Qt 3D, offscreen. The image is then painted like any other, so that panes are
/// ordinary widgets, and the command line draws with the same code.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The image has the projection's size times `pixelRatio`. It fails, with advice, if there is no usable OpenGL.
    Result<QImage> render(const DrawList& list, double pixelRatio, Quality quality);

private:
    class Engine;

    /// Started by the first picture.
    std::unique_ptr<Engine> engine_;
    QString failure_;
};

} // namespace orrery
