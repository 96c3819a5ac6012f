#pragma once

#include "ui/viewport/render/effects.h"
#include "ui/viewport/render/texture_cache.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
// Qt 3D 6.8 has no header of the class's own name.
#include <Qt3DRender/qsubtreeenabler.h>

#include <set>

namespace orrery {

/// The branch of the frame graph for each pass, and the materials of what is drawn in it.
class RenderPasses {
public:
    struct Entity {
        /// They must outlive the node.
        std::vector<TextureCache::Handle> textures;
        std::unique_ptr<Qt3DCore::QEntity> node;
    };

    /// Adds one branch for each pass under `frameGraph`.
    RenderPasses(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* frameGraph, int longestTextureSide);

    /// A new entity that draws this geometry in this pass. The geometry must be whole: Qt 3D loses buffers that are
    /// added to it between now and the next frame.
    Entity newEntity(Pass pass, Qt3DCore::QComponent* geometry, const DrawList::Batch* batch = nullptr);
    void setUniforms(const DrawList& list, double pixelRatio);
    /// A branch takes time even when it is empty, so only those of these passes are left in the frame graph.
    void keepOnly(const std::set<Pass>& passes);

private:
    /// Gives `target` the uniforms of the shape shader, and returns the names that it needs defined.
    QByteArrayList addLook(Pass pass, const Material& look, Qt3DRender::QMaterial& target, Entity& entity);
    Qt3DRender::QEffect* effectFor(const EffectKey& key);

    Qt3DCore::QEntity* root_;
    Qt3DRender::QParameter* clipFromView_;
    Qt3DRender::QParameter* depthScale_;
    Qt3DRender::QParameter* pictureSize_;
    Qt3DRender::QParameter* towardLight_;
    Qt3DRender::QParameter* blackLevel_;
    Qt3DRender::QParameter* lineShare_;
    Qt3DRender::QParameter* pixelRatio_;
    Qt3DRender::QFilterKey* deepKey_;
    Qt3DRender::QAbstractTexture* shadow_;
    qint64 shadowImage_ = 0;
    std::array<Qt3DRender::QLayer*, passCount> layers_{};
    std::array<Qt3DRender::QSubtreeEnabler*, passCount> branches_{};
    std::map<EffectKey, Qt3DRender::QEffect*> effects_;
    TextureCache textures_;
};

} // namespace orrery
