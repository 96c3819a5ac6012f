#pragma once

#include "core/result.h"
#include "ui/viewport/render/instanced_draw.h"
#include "ui/viewport/render/merged_mesh.h"
#include "ui/viewport/render/opengl_probe.h"
#include "ui/viewport/render/picture_parts.h"
#include "ui/viewport/render/renderer.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>

#include <set>

namespace orrery {

/// Qt 3D's engine and frame graph, drawing offscreen.
class RenderEngine {
public:
    explicit RenderEngine(const OpenGlLimits& limits);
    ~RenderEngine();
    Q_DISABLE_COPY_MOVE(RenderEngine)

    const OpenGlLimits& limits() const { return limits_; }
    /// How many of its draws are of meshes that have gone. The next picture drops them.
    std::ptrdiff_t orphanCount() const;

    /// The next thing drawn starts a new picture.
    void begin(const DrawList& list, const QSize& size, Edges edges);
    /// What is added is drawn once, by the next call of `draw` or `finish`.
    void add(const DrawList& list, const PicturePart& part);
    void addPoints(std::span<const GpuShape> points);

    void draw();
    Result<QImage> finish();

private:
    void buildFrameGraph();
    void attach(Qt3DRender::QRenderTarget* target, Qt3DRender::QAbstractTexture* texture,
                Qt3DRender::QAbstractTexture::TextureFormat format,
                Qt3DRender::QRenderTargetOutput::AttachmentPoint attachment);
    void resize(const QSize& size);
    InstancedDraw& addDraw(const DrawList::BatchKey& key, const DrawList::Batch& batch,
                           std::span<const GpuShape> shapes);
    void prepare();

    OpenGlLimits limits_;
    QOffscreenSurface surface_;
    Qt3DCore::QAspectEngine aspects_;
    Qt3DCore::QEntityPtr root_;
    /// Holds all that is drawn.
    std::unique_ptr<Qt3DCore::QEntity> stage_;
    Qt3DRender::QRenderSurfaceSelector* selector_ = nullptr;
    Qt3DRender::QRenderTargetSelector* drawing_ = nullptr;
    Qt3DRender::QClearBuffers* clear_ = nullptr;
    Qt3DRender::QBlitFramebuffer* blit_ = nullptr;
    Qt3DRender::QRenderCapture* capture_ = nullptr;
    std::vector<Qt3DRender::QAbstractTexture*> textures_;
    std::optional<RenderPasses> passes_;
    std::map<Pass, InstancedDraw> lines_;
    std::optional<InstancedDraw> points_;
    std::map<DrawList::BatchKey, InstancedDraw> shapes_;
    std::map<DrawList::BatchKey, MergedMesh> merged_;
    std::set<InstancedDraw*> added_;
    std::set<Pass> addedPasses_;
    int warmUpFrames_ = 2;
};

} // namespace orrery
