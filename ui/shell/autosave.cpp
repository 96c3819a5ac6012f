#include "ui/shell/autosave.h"

#include "core/io/project.h"

#include <QDeadlineTimer>

#include <ranges>

namespace orrery {

namespace {

constexpr int delayMilliseconds = 1000;
constexpr int sliceMilliseconds = 3;
constexpr int yieldMilliseconds = 200;

} // namespace

Autosave::Autosave(Workspace& workspace, Source source) : workspace_(workspace), source_(std::move(source)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::work);
    Document& document = workspace.document();
    connect(&document, &Document::aboutToChange, this, &Autosave::forget);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        std::ranges::for_each(change.nodes, [this](NodeId id) { known_.erase(id); });
        gathered_.clear();
        schedule();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
    connect(&workspace.take(), &Take::changed, this, &Autosave::schedule);
}

void Autosave::forget(const Change& change) {
    const Scene& scene = workspace_.scene();
    if (change.kind == Change::Kind::Reset) {
        known_.clear();
    } else if (change.kind != Change::Kind::Insert && !known_.empty()) {
        for (const NodeId root : scene.siblings(change.place, change.count)) {
            for (const NodeId id : change.kind == Change::Kind::Remove ? scene.subtree(root) : std::vector{root}) {
                known_.erase(id);
            }
        }
    }
}

void Autosave::schedule() {
    if (!timer_.isActive()) {
        timer_.start(delayMilliseconds);
    } else if (timer_.interval() == 0) {
        // Showing the edit comes before the next slice.
        timer_.start(yieldMilliseconds);
    }
}

void Autosave::work() {
    if (!workspace_.hasUnsavedWork()) {
        return discard();
    }
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return timer_.start(100);
    }
    if (workspace_.document().shownLessonStep()) {
        const Scene own = workspace_.document().sceneWithoutLesson();
        gathered_.clear();
        std::ranges::transform(own.nodesInOrder() | std::views::drop(1), std::back_inserter(gathered_),
                               [](const Node* node) { return OrreryText::of(*node); });
        return write(own);
    }
    const QDeadlineTimer deadline(sliceMilliseconds);
    for (const Node* node : workspace_.scene().nodesInOrder() | std::views::drop(1 + gathered_.size())) {
        if (gathered_.size() % 256 == 255 && deadline.hasExpired()) {
            return timer_.start(0);
        }
        QByteArray& text = known_[node->id];
        gathered_.push_back(text = text.isEmpty() ? OrreryText::of(*node) : text);
    }
    write(workspace_.scene());
}

void Autosave::write(const Scene& scene) {
    OrreryText text(scene, workspace_.compiled().input(), source_.view(), workspace_.document().lesson());
    writing_ = std::async(std::launch::async,
                          [this, text, nodes = std::exchange(gathered_, {}), origin = source_.origin()]() mutable {
                              std::ranges::for_each(nodes, [&](const QByteArray& node) { text.addNode(node); });
                              const Outcome outcome = copy_->write(std::move(text).finish(), origin);
                              QMetaObject::invokeMethod(
                                  this,
                                  [this, outcome] {
                                      const bool hadFailed = std::exchange(hasFailed_, !outcome);
                                      if (outcome) {
                                          emit written();
                                      } else if (!hadFailed) {
                                          emit failed(tr("Unsaved work is not protected against a crash.") + u'\n' +
                                                      Problem{.text = outcome.error()}.describe(copy_->path()));
                                      }
                                  },
                                  Qt::QueuedConnection);
                          });
}

void Autosave::waitForWriting() {
    if (writing_.valid()) {
        writing_.wait();
    }
}

void Autosave::discard() {
    timer_.stop();
    waitForWriting();
    copy_->discard();
}

void Autosave::takeOver(std::unique_ptr<RecoveryCopy> copy) {
    discard();
    copy_ = std::move(copy);
}

} // namespace orrery
