#include "ui/viewport/render/render_engine.h"

#include "core/text/text.h"

#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <ranges>

namespace orrery {

using namespace Qt3DRender;

namespace {

constexpr int wantedSamples = 4;
/// Such a texture takes 90 MB in each pane.
constexpr int longestTextureSide = 4096;
/// A capture takes two frames, and never ends if the context is lost.
constexpr int mostFramesToCapture = 10;

} // namespace

RenderEngine::RenderEngine(const OpenGlLimits& limits)
    : limits_(limits), root_(new Qt3DCore::QEntity), stage_(std::make_unique<Qt3DCore::QEntity>(root_.get())) {
    surface_.create();
    buildFrameGraph();
    for (const Pass pass : {Pass::Lines, Pass::LinesOverGlass, Pass::LinesOnTop}) {
        lines_.try_emplace(pass, *passes_, pass);
    }
    aspects_.setRunMode(Qt3DCore::QAspectEngine::Manual);
    aspects_.registerAspect(new Qt3DCore::QCoreAspect(&aspects_));
    // Manual submission hangs.
    aspects_.registerAspect(new QRenderAspect(QRenderAspect::Automatic, &aspects_));
    aspects_.setRootEntity(root_);
}

RenderEngine::~RenderEngine() {
    // Qt 3D takes quadratic time over nodes that leave one by one.
    stage_->setParent(static_cast<Qt3DCore::QNode*>(nullptr));
    aspects_.setRootEntity({});
}

std::ptrdiff_t RenderEngine::orphanCount() const {
    return std::ranges::count_if(shapes_ | std::views::values, &InstancedDraw::isOrphaned);
}

void RenderEngine::begin(const DrawList& list, const QSize& size, Edges edges) {
    resize(size);
    drawing_->setTarget(edges == Edges::Smooth ? blit_->source() : blit_->destination());
    clear_->setClearColor(list.background());
    clear_->setEnabled(true);
    passes_->setUniforms(list, size.height() / list.projection().size().y);
    std::erase_if(shapes_, [](const auto& entry) { return entry.second.isOrphaned(); });
}

void RenderEngine::add(const DrawList& list, const PicturePart& part) {
    if (!part.entry) {
        lines_.at(part.pass).setInstances(list.lines(part.pass));
        added_.insert(&lines_.at(part.pass));
        if (!list.lines(part.pass).empty()) {
            addedPasses_.insert(part.pass);
        }
        return;
    }
    const auto& [key, batch] = *part.entry;
    if (part.isMerged) {
        merged_.try_emplace(MergedMesh::keyFor(batch), batch).first->second.add(batch, part.shapes);
    } else if (part.triangles > 0) {
        addDraw(key, batch, part.shapes).follow(batch, partOf(batch.drawnMesh(), part.firstTriangle, part.triangles));
    } else {
        addDraw(key, batch, part.shapes).follow(batch);
    }
}

InstancedDraw& RenderEngine::addDraw(const DrawList::BatchKey& key, const DrawList::Batch& batch,
                                     std::span<const GpuShape> shapes) {
    const auto [entry, isNew] = shapes_.try_emplace(key, *passes_, batch);

    entry->second.setInstances(shapes);
    added_.insert(&entry->second);
    addedPasses_.insert(key.pass);
    if (isNew) {
        warmUpFrames_ = 2;
    }
    return entry->second;
}

void RenderEngine::addPoints(std::span<const GpuShape> points) {
    if (!points_) {
        points_.emplace(*passes_, Pass::Points);
        warmUpFrames_ = 2;
    }
    points_->setInstances(points);
    addedPasses_.insert(Pass::Points);
}

void RenderEngine::prepare() {
    for (const auto& [key, merged] : std::exchange(merged_, {})) {
        addDraw(key, merged.batch(), merged.batch().shapes).follow(merged.batch(), merged.mesh());
    }
    const auto clearUnlessAdded = [this](InstancedDraw& draw) {
        if (!added_.contains(&draw)) {
            draw.clear();
        }
    };
    std::ranges::for_each(shapes_ | std::views::values, clearUnlessAdded);
    std::ranges::for_each(lines_ | std::views::values, clearUnlessAdded);
    added_.clear();
    // A new engine, entity or shader is missing from the first frames, so those draw nothing.
    for (; warmUpFrames_ > 0; --warmUpFrames_) {
        passes_->keepOnly({});
        aspects_.processFrame();
    }
    passes_->keepOnly(std::exchange(addedPasses_, {}));
}

void RenderEngine::draw() {
    prepare();
    aspects_.processFrame();
    clear_->setEnabled(false);
}

Result<QImage> RenderEngine::finish() {
    prepare();
    blit_->setEnabled(drawing_->target() == blit_->source());
    const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture());
    for (int frame = 0; frame < mostFramesToCapture && !reply->isComplete(); ++frame) {
        aspects_.processFrame();
        // The next frame only hands over the capture, but would draw it all again.
        passes_->keepOnly({});
        clear_->setEnabled(false);
        blit_->setEnabled(false);
    }
    if (!reply->isComplete() || reply->image().isNull()) {
        return failure(Text::tr("OpenGL gave no picture."));
    }
    return reply->image();
}

void RenderEngine::buildFrameGraph() {
    selector_ = new QRenderSurfaceSelector;
    selector_->setSurface(&surface_);
    auto* viewport = new QViewport(selector_);

    auto* sampled = new QRenderTarget(root_.get());
    auto* resolved = new QRenderTarget(root_.get());
    std::vector outputs{std::pair(QAbstractTexture::RGBA8_UNorm, QRenderTargetOutput::Color0),
                        std::pair(QAbstractTexture::D24, QRenderTargetOutput::Depth)};
    if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)) {
        // Qt 3D 6.7 draws nothing into a target with only one colour output: it calls glDrawBuffer(GL_NONE).
        outputs.emplace_back(QAbstractTexture::R8_UNorm, QRenderTargetOutput::Color1);
    }
    for (const auto& [format, attachment] : outputs) {
        auto* texture = new QTexture2DMultisample;
        texture->setSamples(std::min(wantedSamples, limits_.samples));
        attach(sampled, texture, format, attachment);
        attach(resolved, new QTexture2D, format, attachment);
    }
    drawing_ = new QRenderTargetSelector(viewport);
    clear_ = new QClearBuffers(drawing_);
    clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
    new QNoDraw(clear_);
    passes_.emplace(stage_.get(), drawing_, std::min(longestTextureSide, limits_.size));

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

void RenderEngine::attach(QRenderTarget* target, QAbstractTexture* texture, QAbstractTexture::TextureFormat format,
                          QRenderTargetOutput::AttachmentPoint attachment) {
    texture->setFormat(format);
    textures_.push_back(texture);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(attachment);
    output->setTexture(texture);
    target->addOutput(output);
}

void RenderEngine::resize(const QSize& size) {
    selector_->setExternalRenderTargetSize(size);
    for (QAbstractTexture* texture : textures_) {
        texture->setSize(size.width(), size.height());
    }
    blit_->setSourceRect(QRectF({}, size));
    blit_->setDestinationRect(QRectF({}, size));
}

} // namespace orrery
