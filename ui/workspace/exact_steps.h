#pragma once

#include "core/eval/compiled_scene.h"
#include "ui/workspace/background_job.h"

#include <QTimer>

namespace orrery {

/// While a compiled scene only guesses at its stepped motion, this works that out in another thread.
class ExactSteps : public QObject {
    Q_OBJECT

public:
    explicit ExactSteps(CompiledScene& compiled);

    /// For any change of the scene or its key presses.
    void outdate();

signals:
    /// The same frame may now have another pose.
    void arrived();

private:
    void start();

    CompiledScene& compiled_;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace orrery
