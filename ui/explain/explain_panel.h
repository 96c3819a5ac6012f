#pragma once

#include "ui/workspace/workspace.h"

#include <QScrollArea>
#include <QTimer>

class QLabel;
class QMenu;
class QVBoxLayout;

namespace orrery {

class FactorRow;
class MatrixView;
class NodePicker;
class ScreenView;
class StepSlider;
class SymbolsView;

/// Shows one node in the frame of another as a product of matrices, live.
class ExplainPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ExplainPanel(Workspace& workspace);

    /// The ways to copy the matrix and the product.
    QMenu* copyMenu() const { return copyMenu_; }

    void refreshIfSeen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    NodePicker* newPicker(const QString& caption, const Typed<NodeId>& link);
    QWidget* newForm(const std::vector<const Property*>& properties);
    QWidget* newProductSection();

    Result<Product> product() const;
    void refresh();
    void showFactors(const Terms& factors);
    void showMeasure(const Affine& matrix);

    Workspace& workspace_;
    std::vector<std::pair<NodePicker*, const Typed<NodeId>*>> pickers_;
    QMenu* copyMenu_;
    QLabel* line_;
    SymbolsView* symbols_;
    QLabel* holder_;
    StepSlider* steps_;
    QVBoxLayout* rowColumn_;
    std::vector<FactorRow*> rows_;
    QLabel* soFar_;
    MatrixView* result_;
    QLabel* rotation_;
    QLabel* warning_;
    ScreenView* screen_;
    QLabel* measure_;
    /// A burst of changes is shown once.
    QTimer refreshSoon_;
};

} // namespace orrery
