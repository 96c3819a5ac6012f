#pragma once

#include "core/lesson/caption.h"
#include "core/lesson/named_values.h"
#include "ui/workspace/workspace.h"

#include <QTextEdit>

namespace orrery {

/// The caption or the hint of the step that is shown, with its live values. It is as tall as its text, up to a limit.
class CaptionView : public QTextEdit {
    Q_OBJECT

public:
    CaptionView(Workspace& workspace, const Typed<QString>& text, double leastLines);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void takeStep();
    void refresh();
    void fit(int leastHeight);

    Workspace& workspace_;
    const Typed<QString>& text_;
    double leastLines_;
    std::optional<Caption> caption_;
    QString html_;
};

} // namespace orrery
