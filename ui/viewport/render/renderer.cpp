#include "ui/viewport/render/renderer.h"

#include "core/text/text.h"
#include "ui/viewport/render/render_engine.h"

namespace orrery {

namespace {

/// For fewer shapes of one mesh, making another draw costs more than points would save.
constexpr std::size_t fewestPoints = 8;

/// These can be drawn in any order, and so a part at a time.
bool isSolid(Pass pass) {
    return pass == Pass::Solid || pass == Pass::Small;
}

} // namespace

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

Outcome Renderer::start() {
    if (!engine_ && failure_.isEmpty()) {
        if (const Result<OpenGlLimits> limits = prepareOpenGl()) {
            engine_ = std::make_unique<RenderEngine>(*limits);
        } else {
            failure_ = limits.error();
        }
    }
    return engine_ ? Outcome() : failure(failure_);
}

Result<QImage> Renderer::render(DrawList list, double pixelRatio, Edges edges, bool mayDraft) {
    if (const Outcome started = start(); !started) {
        return failure(started.error());
    }
    const QSize size = (QSizeF(list.projection().size().x, list.projection().size().y) * pixelRatio).toSize();
    if (std::max(size.width(), size.height()) > engine_->limits().size) {
        return failure(Text::tr("This display's OpenGL draws at most %1 pixels a side.").arg(engine_->limits().size));
    }
    list.finish();
    if (mayDraft && draft_ && draft_->image.size() == size && draft_->list.drawsTheSameAs(list)) {
        return draft_->image;
    }
    draft_.reset();
    const bool isDraft = mayDraft && list.triangleCount() > 2 * engine_->limits().quickTriangles;
    engine_->begin(list, size, isDraft ? Edges::Rough : edges);
    for (const auto& [key, batch] : list.batches()) {
        DrawList::BatchKey drawn = key;
        drawn.pass =
            isDraft && key.pass == Pass::Small && batch.shapes.size() >= fewestPoints ? Pass::Points : key.pass;
        engine_->addShapes(drawn, batch, batch.shapes);
    }
    engine_->addLines(list);
    return engine_->finish().map([&](QImage image) {
        image.setDevicePixelRatio(pixelRatio);
        if (isDraft) {
            draft_.emplace(Draft{std::move(list), image});
        }
        return image;
    });
}

void Renderer::refine() {
    const DrawList& list = draft_->list;
    if (draft_->shapesDone == 0) {
        engine_->begin(list, draft_->image.size(), Edges::Smooth);
    }
    const std::size_t doneBefore = draft_->shapesDone;
    std::size_t skipped = doneBefore;
    std::size_t room = engine_->limits().quickTriangles / 2;
    for (const auto& [key, batch] : list.batches()) {
        const std::size_t count = isSolid(key.pass) ? batch.shapes.size() : 0;
        if (skipped < count && room > 0) {
            const std::size_t each = std::max<std::size_t>(1, batch.trianglesEach());
            const std::span part = std::span(batch.shapes).subspan(skipped, std::min(room / each + 1, count - skipped));
            engine_->addShapes(key, batch, part);
            draft_->shapesDone += part.size();
            room -= std::min(room, part.size() * each);
        }
        skipped -= std::min(skipped, count);
    }
    if (draft_->shapesDone > doneBefore) {
        return engine_->draw();
    }
    for (const auto& [key, batch] : list.batches()) {
        if (!isSolid(key.pass)) {
            engine_->addShapes(key, batch, batch.shapes);
        }
    }
    engine_->addLines(list);
    const double pixelRatio = draft_->image.devicePixelRatio();
    draft_->image = engine_->finish().value_or(draft_->image);
    draft_->image.setDevicePixelRatio(pixelRatio);
    draft_->isRefined = true;
}

} // namespace orrery
