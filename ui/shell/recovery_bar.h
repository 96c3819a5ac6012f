#pragma once

#include "core/io/recovery_copy.h"

#include <QFrame>
#include <QLabel>

namespace orrery {

class OpenProject;

/// Offers back, one by one, the unsaved work of editors that did not close.
class RecoveryBar : public QFrame {
    Q_OBJECT

public:
    explicit RecoveryBar(OpenProject& project);
    void offerOrphans();

private:
    void showNext();

    QLabel* label_;
    std::vector<std::unique_ptr<RecoveryCopy>> copies_;
};

} // namespace orrery
