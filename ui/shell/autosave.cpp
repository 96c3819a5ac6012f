#include "ui/shell/autosave.h"

#include "core/io/project.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <ranges>

namespace orrery {

namespace {

constexpr int delayMilliseconds = 1000;
constexpr int retryMilliseconds = 3000;
constexpr int overdueMilliseconds = 2000;
constexpr qint64 shortestSlice = 3;
constexpr qint64 longestSlice = 100;
constexpr int yieldMilliseconds = 50;

} // namespace

Autosave::Autosave(Workspace& workspace, Source source) : workspace_(workspace), source_(std::move(source)) {
    timer_.setSingleShot(true);
    sinceEdit_.start();
    sinceSlice_.start();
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

qint64 Autosave::sliceMilliseconds(qint64 sinceEdit, qint64 sinceSlice) {
    return std::clamp(sinceEdit < overdueMilliseconds ? 0 : sinceSlice, shortestSlice, longestSlice);
}

void Autosave::schedule() {
    if (!timer_.isActive()) {
        sinceEdit_.start();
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
    const Document& document = workspace_.document();
    const QDeadlineTimer deadline(sliceMilliseconds(sinceEdit_.elapsed(), sinceSlice_.elapsed()));
    for (const Node* node : workspace_.scene().nodesInOrder() | std::views::drop(1 + gathered_.size())) {
        if (gathered_.size() % 256 == 255 && deadline.hasExpired()) {
            sinceSlice_.start();
            return timer_.start(0);
        }
        QByteArray& text = known_[node->id];
        if (text.isEmpty()) {
            text = document.shownLessonStep() ? OrreryText::of(document.nodeWithoutLesson(node->id))
                                              : OrreryText::of(*node);
        }
        gathered_.push_back(text);
    }
    write();
}

void Autosave::write() {
    const Document& document = workspace_.document();
    OrreryText text(document.scene(), document.nodeWithoutLesson(worldId).values, workspace_.compiled().input(),
                    source_.view(), document.lesson());
    writing_ = std::async(std::launch::async,
                          [this, text, nodes = std::exchange(gathered_, {}), origin = source_.origin()]() mutable {
                              std::ranges::for_each(nodes, [&](const QByteArray& node) { text.addNode(node); });
                              const Outcome outcome = copy_->write(std::move(text).finish(), origin);
                              QMetaObject::invokeMethod(
                                  this,
                                  [this, outcome] {
                                      if (!outcome && !timer_.isActive()) {
                                          timer_.start(retryMilliseconds);
                                      }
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
