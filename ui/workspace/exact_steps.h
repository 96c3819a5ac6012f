#pragma once

#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"
#include "ui/workspace/background_job.h"
#include "ui/workspace/clock.h"

#include <QTimer>

namespace orrery {

/// While a compiled scene only guesses at its stepped motion, this works that out in another thread.
class ExactSteps : public QObject {
    Q_OBJECT

public:
    ExactSteps(CompiledScene& compiled, const Document& document, const Clock& clock);

    /// For any change of the scene or its key presses.
    void outdate();
    /// Ends any guess at once, by stepping in this thread.
    void finishHere();
    /// The same, and there is no other guess until the event loop has its next turn.
    void insist();

signals:
    /// The same frame may now have another pose.
    void arrived();
    /// This thread is stepping, and has come so far. It may be in the midst of an edit.
    void blocking(double share);

private:
    void start();

    CompiledScene& compiled_;
    const Document& document_;
    const Clock& clock_;
    bool insists_ = false;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace orrery
