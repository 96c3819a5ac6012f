#include "ui/shell/project/autosave.h"

#include "core/io/common/project.h"

#include <algorithm>

namespace orrery {

namespace {

constexpr int delayMilliseconds = 1000;
constexpr int retryMilliseconds = 3000;
constexpr int overdueMilliseconds = 2000;
constexpr qint64 shortestSlice = 3;
constexpr qint64 longestSlice = 90;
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
        for (const NodeId id : change.nodes) {
            if (const auto entry = known_.extract(id); entry && entry.mapped().index < gathered_.size()) {
                outdated_.push_back(entry.mapped().index);
            }
        }
        schedule();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
    connect(&workspace, &Workspace::filesChanged, this, &Autosave::schedule);
    connect(&workspace.take(), &Take::changed, this, &Autosave::schedule);
}

void Autosave::forget(const Change& change) {
    const Scene& scene = workspace_.scene();
    if (change.isStructural()) {
        gathered_.clear();
        outdated_.clear();
    }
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
        return void(startDiscarding());
    }
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return timer_.start(100);
    }
    if (!gather(QDeadlineTimer(sliceMilliseconds(sinceEdit_.elapsed(), sinceSlice_.elapsed())))) {
        sinceSlice_.start();
        return timer_.start(0);
    }
    write();
}

void Autosave::writeNow() {
    if (!workspace_.hasUnsavedWork()) {
        return discard();
    }
    waitForWriting();
    // A change of version has the nodes put into words once more.
    for (int gatheredFor = 0; gatheredFor != version_;) {
        gatheredFor = version_;
        gather(QDeadlineTimer::Forever);
        write();
    }
    waitForWriting();
}

bool Autosave::gather(const QDeadlineTimer& deadline) {
    const size_t count = workspace_.scene().nodesInOrder().size() - 1;
    for (bool isFirst = true; gathered_.size() < count || !outdated_.empty(); isFirst = false) {
        if (!isFirst && deadline.hasExpired()) {
            return false;
        }
        if (gathered_.size() < count) {
            gathered_.push_back(wordsAt(gathered_.size()));
        } else {
            gathered_[outdated_.back()] = wordsAt(outdated_.back());
            outdated_.pop_back();
        }
    }
    return true;
}

std::shared_ptr<Autosave::Words> Autosave::wordsAt(size_t index) {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    const Node& node = *workspace_.scene().nodesInOrder()[index + 1];
    Known& known = known_[node.id];
    known.index = index;
    if (!known.words) {
        known.words = std::make_shared<Words>(lesson.shownStep() ? lesson.ownNode(node.id) : node);
    }
    return known.words;
}

void Autosave::write() {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    OrreryText text(workspace_.scene(), lesson.ownNode(worldId).values, workspace_.compiled().input(), source_.view(),
                    lesson.steps());
    if (const int version = text.version().renamedKeys.isEmpty() ? 1 : text.version().number;
        std::exchange(version_, version) != version) {
        known_.clear();
        gathered_.clear();
        return timer_.start(0);
    }
    writing_ = std::async(std::launch::async, [this, text, version = version_, nodes = std::exchange(gathered_, {}),
                                               origin = source_.origin(), files = workspace_.files()]() mutable {
        for (const std::shared_ptr<Words>& words : std::exchange(nodes, {})) {
            if (const Node* node = std::get_if<Node>(words.get())) {
                *words = OrreryText::of(*node, version);
            }
            text.addNode(std::get<QByteArray>(*words));
        }
        const Outcome outcome = copy_->write(std::move(text).finish(), origin, files);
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
    startDiscarding().wait();
}

std::shared_future<void> Autosave::startDiscarding() {
    timer_.stop();
    return writing_ = std::async(std::launch::async, [this, before = writing_]() mutable {
               if (before.valid()) {
                   std::exchange(before, {}).wait();
               }
               copy_->discard();
           });
}

void Autosave::takeOver(std::unique_ptr<RecoveryCopy> copy) {
    discard();
    copy_ = std::move(copy);
}

} // namespace orrery
