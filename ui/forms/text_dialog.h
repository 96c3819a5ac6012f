#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

/// A dialog for an edit that is made of a typed or pasted text and some options.
struct TextDialog {
    QString title;
    QString undoTitle;
    QString hint;
    QString text;
    /// It may set the options that only say which others are offered.
    std::function<void(const QString& text, LiveRecord& options)> read = {};
    /// Makes the edit, and says how the text was understood.
    std::function<Result<QString>(const QString& text, const Record& options)> edit;
};

/// The panes show the edit as it is typed. It is one undo step, if the user accepts it.
void editInDialog(QWidget& window, Workspace& workspace, const TextDialog& description, const Record& options);

} // namespace orrery
