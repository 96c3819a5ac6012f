#include "ui/viewport/render/renderer.h"

#include "core/text/text.h"
#include "ui/viewport/render/render_engine.h"

#include <algorithm>

namespace orrery {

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

    const bool isDraft = mayDraft && list.triangleCount() > 2 * engine_->limits().quickTriangles;
    engine_->begin(list, size, isDraft ? Edges::Rough : edges);
    if (isDraft) {
        addDraft(list);
    } else {
        std::ranges::for_each(partsOf(list), [&](const PicturePart& part) { engine_->add(list, part); });
    }
    return engine_->finish().map([&](QImage image) {
        image.setDevicePixelRatio(pixelRatio);
        if (isDraft) {
            draft_.emplace(Draft{std::move(list), image});
        }
        return image;
    });
}

void Renderer::addDraft(const DrawList& list) {
    for (const PicturePart& part : partsOf(list)) {
        if (part.entry && part.entry->second.mesh->simplified && !part.entry->second.closeUp &&
            part.pass != Pass::Small) {
            auto [key, batch] = std::pair(part.entry->first, part.entry->second);
            batch.mesh = batch.mesh->simplified;
            key.unbentMesh = batch.mesh.get();
            const DrawList::Batches::value_type light(key, batch);
            engine_->add(list, {part.pass, &light, part.shapes});
        } else if (part.pass != Pass::Small) {
            engine_->add(list, part);
        }
    }
    engine_->addPoints(list.smallShapesAsPoints());
}

void Renderer::refine() {
    if (draft_->slicesDone == 0) {
        draft_->slices = slicesOf(draft_->list, engine_->limits().quickTriangles / 3);
        engine_->begin(draft_->list, draft_->image.size(), Edges::Smooth);
    }
    if (draft_->slicesDone < draft_->slices.size()) {
        for (const PicturePart& part : draft_->slices[draft_->slicesDone++]) {
            engine_->add(draft_->list, part);
        }
        return engine_->draw();
    }
    const double pixelRatio = draft_->image.devicePixelRatio();
    draft_->image = engine_->finish().value_or(draft_->image);
    draft_->image.setDevicePixelRatio(pixelRatio);
    draft_->isRefined = true;
}

} // namespace orrery
