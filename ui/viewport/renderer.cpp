#include "ui/viewport/renderer.h"

#include "core/text/text.h"
#include "ui/viewport/instanced_draw.h"
#include "ui/viewport/opengl_probe.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace orrery {

using namespace Qt3DRender;

class Renderer::Engine {
public:
    explicit Engine(const OpenGlLimits& limits) : limits_(limits), root_(new Qt3DCore::QEntity) {
        surface_.create();
        buildFrameGraph();
        lines_.emplace(*passes_, Pass::Lines);
        linesOnTop_.emplace(*passes_, Pass::LinesOnTop);
        aspects_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects_.registerAspect(new Qt3DCore::QCoreAspect(&aspects_));
        // Manual submission hangs.
        aspects_.registerAspect(new QRenderAspect(QRenderAspect::Automatic, &aspects_));
        aspects_.setRootEntity(root_);
    }

    ~Engine() { aspects_.setRootEntity({}); }

    Result<QImage> render(const DrawList& list, const QSize& size, Quality quality) {
        if (std::max(size.width(), size.height()) > limits_.size) {
            return failure(Text::tr("This display's OpenGL draws at most %1 pixels a side.").arg(limits_.size));
        }
        resize(size);
        drawing_->setTarget(quality == Quality::Smooth ? blit_->source() : blit_->destination());
        blit_->setEnabled(quality == Quality::Smooth);
        clear_->setClearColor(list.background());
        passes_->setUniforms(list);
        lines_->setInstances(list.lines(Pass::Lines));
        linesOnTop_->setInstances(list.lines(Pass::LinesOnTop));
        setShapes(list);
        // A new engine, entity or shader is missing from the first frames.
        for (; warmUpFrames_ > 0; --warmUpFrames_) {
            aspects_.processFrame();
        }
        return capture();
    }

private:
    void buildFrameGraph() {
        selector_ = new QRenderSurfaceSelector;
        selector_->setSurface(&surface_);
        auto* viewport = new QViewport(selector_);

        auto* sampled = new QRenderTarget(root_.get());
        auto* resolved = new QRenderTarget(root_.get());
        for (const auto& [format, attachment] : {std::pair(QAbstractTexture::RGBA8_UNorm, QRenderTargetOutput::Color0),
                                                 std::pair(QAbstractTexture::D24, QRenderTargetOutput::Depth)}) {
            auto* texture = new QTexture2DMultisample;
            texture->setSamples(std::min(wantedSamples, limits_.samples));
            attach(sampled, texture, format, attachment);
            attach(resolved, new QTexture2D, format, attachment);
        }
        drawing_ = new QRenderTargetSelector(viewport);
        clear_ = new QClearBuffers(drawing_);
        clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
        new QNoDraw(clear_);
        passes_.emplace(root_.get(), drawing_);

        blit_ = new QBlitFramebuffer(viewport);
        blit_->setSource(sampled);
        blit_->setDestination(resolved);
        // The interpolation stays as it is: Qt 3D 6.4 passes Nearest to OpenGL as linear, and the blit then fails.
        new QNoDraw(blit_);

        auto* reading = new QRenderTargetSelector(viewport);
        reading->setTarget(resolved);
        capture_ = new QRenderCapture(reading);
        new QNoDraw(capture_);

        auto* settings = new QRenderSettings;
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(selector_);
        root_->addComponent(settings);
    }

    void attach(QRenderTarget* target, QAbstractTexture* texture, QAbstractTexture::TextureFormat format,
                QRenderTargetOutput::AttachmentPoint attachment) {
        texture->setFormat(format);
        textures_.push_back(texture);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(attachment);
        output->setTexture(texture);
        target->addOutput(output);
    }

    void resize(const QSize& size) {
        selector_->setExternalRenderTargetSize(size);
        for (QAbstractTexture* texture : textures_) {
            texture->setSize(size.width(), size.height());
        }
        blit_->setSourceRect(QRectF({}, size));
        blit_->setDestinationRect(QRectF({}, size));
    }

    void setShapes(const DrawList& list) {
        std::erase_if(shapes_, [](const auto& entry) { return entry.second.isOrphaned(); });
        for (auto& [key, draw] : shapes_) {
            if (!list.batches().contains(key)) {
                draw.clear();
            }
        }
        for (const auto& [key, batch] : list.batches()) {
            const auto [entry, isNew] = shapes_.try_emplace(key, *passes_, batch.pass, batch.mesh);
            entry->second.setInstances(batch.shapes);
            if (isNew) {
                warmUpFrames_ = std::max(warmUpFrames_, batch.mesh->mesh.texture.isNull() ? 2 : 4);
            }
        }
    }

    Result<QImage> capture() {
        const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture());
        for (int frame = 0; frame < mostFramesToCapture && !reply->isComplete(); ++frame) {
            aspects_.processFrame();
        }
        if (!reply->isComplete() || reply->image().isNull()) {
            return failure(Text::tr("OpenGL gave no picture."));
        }
        return reply->image();
    }

    static constexpr int wantedSamples = 4;
    /// A capture takes two frames, and never ends if the context is lost.
    static constexpr int mostFramesToCapture = 10;

    OpenGlLimits limits_;
    QOffscreenSurface surface_;
    Qt3DCore::QAspectEngine aspects_;
    Qt3DCore::QEntityPtr root_;
    QRenderSurfaceSelector* selector_ = nullptr;
    QRenderTargetSelector* drawing_ = nullptr;
    QClearBuffers* clear_ = nullptr;
    QBlitFramebuffer* blit_ = nullptr;
    QRenderCapture* capture_ = nullptr;
    std::vector<QAbstractTexture*> textures_;
    std::optional<RenderPasses> passes_;
    std::optional<InstancedDraw> lines_;
    std::optional<InstancedDraw> linesOnTop_;
    std::map<std::pair<Pass, const SharedMesh*>, InstancedDraw> shapes_;
    int warmUpFrames_ = 2;
};

Renderer::Renderer() = default;

Renderer::~Renderer() = default;

Result<QImage> Renderer::render(const DrawList& list, double pixelRatio, Quality quality) {
    if (!engine_ && failure_.isEmpty()) {
        if (const Result<OpenGlLimits> limits = prepareOpenGl()) {
            engine_ = std::make_unique<Engine>(*limits);
        } else {
            failure_ = limits.error();
        }
    }
    if (!engine_) {
        return failure(failure_);
    }
    const Vec2 size = list.projection().size() * pixelRatio;
    Result<QImage> image = engine_->render(list, QSizeF(size.x, size.y).toSize(), quality);
    if (image) {
        image->setDevicePixelRatio(pixelRatio);
    }
    return image;
}

} // namespace orrery
