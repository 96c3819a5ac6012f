#pragma once

#include "ui/viewport/render/draw_list.h"

#include <QImage>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace orrery {

/// The shaders and the render states of each pass.
class RenderPasses {
public:
    /// Adds one branch for each pass under `frameGraph`.
    RenderPasses(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* frameGraph);

    /// A new entity that draws this geometry in this pass. The geometry must be whole: Qt 3D loses buffers that are
    /// added to it between now and the next frame.
    Qt3DCore::QEntity* newEntity(Pass pass, Qt3DCore::QComponent* geometry, const SharedMesh* mesh = nullptr) const;
    void setUniforms(const DrawList& list, double pixelRatio);

private:
    Qt3DRender::QMaterial* newMaterial(Pass pass, const QByteArray& define = {}, bool culled = false) const;

    Qt3DCore::QEntity* root_;
    Qt3DRender::QParameter* clipFromView_;
    Qt3DRender::QParameter* pictureSize_;
    Qt3DRender::QParameter* towardLight_;
    Qt3DRender::QParameter* pixelRatio_;
    std::array<Qt3DRender::QLayer*, passCount> layers_{};
    std::array<Qt3DRender::QMaterial*, passCount> materials_{};
};

} // namespace orrery
