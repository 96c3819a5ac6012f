#pragma once

#include "ui/workspace/workspace.h"

#include <QVariantAnimation>
#include <QWidget>

class QSlider;

namespace orrery {

/// Applies the factors one at a time. Its buttons glide to the next whole step.
class StepSlider : public QWidget {
    Q_OBJECT

public:
    explicit StepSlider(LiveRecord& options);

    void refresh(int factorCount);

protected:
    bool event(QEvent* event) override;

private:
    void glide(int direction);

    LiveRecord& options_;
    QSlider* slider_;
    QVariantAnimation glide_;
    int count_ = 0;
};

} // namespace orrery
