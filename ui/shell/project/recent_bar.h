#pragma once

#include "ui/widgets/question_bar.h"

namespace orrery {

class OpenProject;
class Workspace;

/// Offers the projects that were used last. It goes when one is opened, or when work begins on the present scene.
class RecentBar : public QuestionBar {
    Q_OBJECT

public:
    RecentBar(Workspace& workspace, OpenProject& project);

    /// Once, at the start. With no recent file that still exists, it stays hidden.
    void offer();

private:
    OpenProject& project_;
};

} // namespace orrery
