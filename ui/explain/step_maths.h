#pragma once

#include "core/io/code/listing.h"
#include "ui/workspace/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace orrery {

class MatrixView;
class StepSlider;
class SymbolsView;

/// What the shown step of a lesson has chosen to show of its node: the product, the matrix, symbols, code, or a point
/// on its way to the screen.
class StepMaths : public QWidget {
    Q_OBJECT

public:
    explicit StepMaths(Workspace& workspace);

    /// Whether the step has chosen any, of nodes that are there.
    static bool isWanted(const Record& step, const Scene& scene);

private:
    /// Null unless it is wanted.
    const LessonStep* step() const;
    /// Makes what holds still for the whole of a step.
    void takeStep();
    void refresh();
    QString codeHtml(const Term* lit) const;

    Workspace& workspace_;
    QLabel* heading_;
    QLabel* product_;
    QWidget* stepping_;
    StepSlider* slider_;
    MatrixView* matrix_;
    SymbolsView* symbols_;
    QLabel* code_;
    QLabel* spaces_;
    std::vector<CodeLine> listing_;
    bool isOutdated_ = true;
    /// A burst of changes is shown once.
    QTimer refreshSoon_;
};

} // namespace orrery
