#pragma once

#include "ui/shell/project/examples.h"
#include "ui/viewport/picture/pane_painter.h"

#include <QDialog>
#include <QTimer>

class QListWidget;

namespace orrery {

/// The examples, with a picture of each.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget& window);

    const Example& chosen() const;

private:
    /// One at a time, so that the dialog opens at once.
    void drawNext();

    std::vector<Example> examples_ = examples();
    std::vector<Project> projects_;
    QListWidget* list_;
    PanePainter painter_;
    QTimer drawSoon_;
    int drawn_ = 0;
};

} // namespace orrery
