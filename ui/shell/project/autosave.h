#pragma once

#include "core/io/project/orrery_format.h"
#include "core/io/project/recovery_copy.h"
#include "ui/workspace/workspace.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <future>

namespace orrery {

/// Keeps a recovery copy of a window's unsaved work. The nodes of a large scene are copied a slice at a time, and only
/// those that have changed. Another thread puts them into words and writes the file.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Source {
        std::function<ViewState()> view;
        std::function<RecoveryCopy::Origin()> origin;
    };
    Autosave(Workspace& workspace, Source source);
    ~Autosave() override { waitForWriting(); }

    /// Brings the copy up to date, and returns when it is on the disk.
    void writeNow();
    /// The work has been saved, or the user has given it up.
    void discard();
    /// The same in another thread, since removing a large file takes time.
    std::shared_future<void> startDiscarding();
    /// This copy holds the window's work from now on.
    void takeOver(std::unique_ptr<RecoveryCopy> copy);

    /// Slices are too short to feel. But a heavy scene that plays or is dragged would leave them little time, so an
    /// overdue copy takes as long a turn as the rest of the program has just had.
    static qint64 sliceMilliseconds(qint64 sinceEdit, qint64 sinceSlice);

signals:
    void written();
    /// Once, until a copy is written again.
    void failed(const QString& message);

private:
    /// Only the thread that writes touches one once it is made. That replaces the node with its text.
    using Words = std::variant<Node, QByteArray>;
    struct Known {
        std::shared_ptr<Words> words;
        /// Where it was last put in `gathered_`.
        size_t index = 0;
    };

    void forget(const Change& change);
    void schedule();
    void work();
    /// False if the time is up before it has every node.
    bool gather(const QDeadlineTimer& deadline);
    std::shared_ptr<Words> wordsAt(size_t index);
    void write();
    void waitForWriting();

    Workspace& workspace_;
    Source source_;
    std::unique_ptr<RecoveryCopy> copy_ = std::make_unique<RecoveryCopy>();
    QTimer timer_;
    /// Since the oldest edit that no copy holds.
    QElapsedTimer sinceEdit_;
    QElapsedTimer sinceSlice_;
    std::unordered_map<NodeId, Known> known_;
    /// The first nodes in tree order.
    std::vector<std::shared_ptr<Words>> gathered_;
    /// Places in `gathered_` whose nodes have been edited since.
    std::vector<size_t> outdated_;
    /// The format version that the known texts are for.
    int version_ = 1;
    bool hasFailed_ = false;
    std::shared_future<void> writing_;
};

} // namespace orrery
