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
    /// There is no guess until the event loop has its next turn.
    void insist();

signals:
    /// The same frame may now have another pose.
    void arrived();

private:
    void start();

    CompiledScene& compiled_;
    const Document& document_;
    bool insists_ = false;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace orrery
