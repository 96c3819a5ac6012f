#pragma once

#include "ui/inspector/page.h"

class QLabel;

namespace orrery {

class MatrixView;
class NodePicker;
class PropertyForm;

/// Where the current node is right now, animation included, measured in any frame. Typing other numbers puts it there.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(Page& page);

    /// The button that chooses the frame, for the section's header to take.
    QWidget* picker() const;

signals:
    void refreshed();

private:
    class Measurement;

    NodeId frame() const;
    void refresh();

    Page& page_;
    Record values_;
    NodePicker* picker_;
    PropertyForm* form_;
    MatrixView* matrix_;
    QWidget* matrixFold_;
    QLabel* problem_;
};

} // namespace orrery
