#pragma once

#include "ui/outliner/outliner.h"

class QLineEdit;

namespace orrery {

/// The outliner under its search box.
class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Workspace& workspace);

    Outliner& tree() const { return *tree_; }
    void startSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& workspace_;
    QLineEdit* search_;
    Outliner* tree_;
};

} // namespace orrery
