#pragma once

#include "ui/viewport/render/picture_parts.h"

#include <QImage>

namespace orrery {

/// Smoothing the edges of shapes is free on a graphics card, and most of the work for a software renderer.
enum class Edges { Smooth, Rough };

class RenderEngine;

/// Turns draw lists into images with Qt 3D, offscreen. The image is then painted like any other, so that panes are
/// ordinary widgets, and the command line draws with the same code.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The image has the projection's size times `pixelRatio`. It fails, with advice, if there is no usable OpenGL.
    /// If it may, it gives only a quick draft of a heavy picture, with small shapes as points and large meshes
    /// simplified.
    Result<QImage> render(DrawList list, double pixelRatio, Edges edges, bool mayDraft);

    /// The last picture was a draft, and its full version is not finished yet.
    bool hasDraft() const { return draft_ && !draft_->isRefined; }
    /// Draws a little more of the full version. Once that is finished, `render` gives it for the same list.
    void refine();

private:
    struct Draft {
        DrawList list;
        QImage image;
        /// Of the full version.
        std::vector<std::vector<PicturePart>> slices = {};
        std::size_t slicesDone = 0;
        bool isRefined = false;
    };

    Outcome start();
    void addDraft(const DrawList& list);

    /// Started by the first picture.
    std::unique_ptr<RenderEngine> engine_;
    std::optional<Draft> draft_;
    QString failure_;
};

} // namespace orrery
