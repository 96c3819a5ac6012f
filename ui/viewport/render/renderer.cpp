#include "ui/viewport/render/renderer.h"

#include "core/text/text.h"
#include "ui/viewport/render/render_engine.h"

#include <ranges>

namespace orrery {

namespace {

/// Qt 3D takes its time over each draw, with or without a graphics card.
constexpr std::ptrdiff_t quickDraws = 100;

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
    // A new engine starts sooner than the old one would drop so many.
    if (engine_->orphanCount() > 3 * quickDraws) {
        engine_ = std::make_unique<RenderEngine>(engine_->limits());
    }
    const auto smallDraws =
        std::ranges::count(list.batches() | std::views::keys, Pass::Small, &DrawList::BatchKey::pass);
    const bool isDraft =
        mayDraft && (list.triangleCount() > 2 * engine_->limits().quickTriangles || smallDraws > 2 * quickDraws);
    engine_->begin(list, size, isDraft ? Edges::Rough : edges);
    for (const auto& [key, batch] : list.batches()) {
        if (isDraft && key.pass == Pass::Small) {
            continue;
        }
        if (isDraft && batch.mesh->simplified && !batch.closeUp) {
            auto [lightKey, light] = std::pair(key, batch);
            light.mesh = batch.mesh->simplified;
            lightKey.unbentMesh = light.mesh.get();
            engine_->addShapes(lightKey, light, light.shapes);
        } else {
            engine_->addShapes(key, batch, batch.shapes);
        }
    }
    if (isDraft) {
        engine_->addPoints(list.smallShapesAsPoints());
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
    if (draft_->partsDone == 0) {
        engine_->begin(list, draft_->image.size(), Edges::Smooth);
    }
    const std::size_t doneBefore = draft_->partsDone;
    const std::size_t largestPart = engine_->limits().quickTriangles / 2;
    std::size_t skipped = doneBefore;
    std::size_t room = largestPart;
    std::ptrdiff_t draws = 0;
    for (const auto& [key, batch] : list.batches()) {
        const std::size_t each = std::max<std::size_t>(1, batch.trianglesEach());
        const std::size_t cuts = batch.closeUp ? 1 : (each + largestPart - 1) / largestPart;
        const std::size_t count = isSolid(key.pass) ? batch.shapes.size() * cuts : 0;
        if (skipped < count && room > 0 && ++draws <= quickDraws) {
            const std::size_t taken = std::min(room / each + 1, cuts > 1 ? 1 : count - skipped);
            const std::size_t first = skipped % cuts * largestPart;
            InstancedDraw& draw =
                engine_->addShapes(key, batch, std::span(batch.shapes).subspan(skipped / cuts, taken));
            if (cuts > 1) {
                draw.setTriangles(first, std::min(largestPart, each - first));
            }
            draft_->partsDone += taken;
            room -= std::min(room, taken * each);
        }
        skipped -= std::min(skipped, count);
    }
    if (draft_->partsDone > doneBefore) {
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
