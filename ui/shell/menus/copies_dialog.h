#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

class QLabel;

namespace orrery {

/// Asks for the options of an edit that copies or renames the selection, and shows the result while they are being
/// chosen. The panes can be turned meanwhile. Any other edit keeps the result and closes it.
class CopiesDialog : public QDialog {
    Q_OBJECT

public:
    using Edit = Outcome (*)(Document& document, const std::vector<NodeId>& ids, const Record& options);

    /// `title` has a place for the nodes' name.
    static void openOver(QWidget& window, Workspace& workspace, const QString& title, LiveRecord& options, Edit edit);

    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    CopiesDialog(QWidget& window, Workspace& workspace, const QString& title, LiveRecord& options, Edit edit);

    void showCopies();

    Workspace& workspace_;
    LiveRecord& options_;
    Edit edit_;
    std::vector<NodeId> ids_;
    QLabel* problem_;
    QPushButton* ok_ = nullptr;
};

} // namespace orrery
