#pragma once

#include "core/io/project/recovery_copy.h"
#include "ui/widgets/question_bar.h"

namespace orrery {

class OpenProject;

/// Offers back, one by one, the unsaved work of editors that did not close.
class RecoveryBar : public QuestionBar {
    Q_OBJECT

public:
    explicit RecoveryBar(OpenProject& project);

    void offerOrphans();

private:
    void showFirst();
    void showNext();

    std::vector<std::unique_ptr<RecoveryCopy>> copies_;
};

} // namespace orrery
