#pragma once

#include "ui/inspector/page.h"

class QFormLayout;
class QLabel;

namespace orrery {

class MatrixView;
class NodePicker;
class VectorField;

/// Where the current node is right now, animation included, measured in any frame.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(Page& page);

    /// The button that chooses the frame, for the section's header to take.
    QWidget* picker() const;

private:
    VectorField* addRow(const Property& property, const QString& label);
    NodeId frame() const;
    void refresh();

    Page& page_;
    QFormLayout* form_;
    NodePicker* picker_;
    VectorField* position_;
    VectorField* rotation_;
    VectorField* scale_;
    MatrixView* matrix_;
    QLabel* problem_;
};

} // namespace orrery
