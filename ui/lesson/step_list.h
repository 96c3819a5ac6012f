#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

namespace orrery {

/// A card with fields for each item of one of the edited step's lists.
class StepList : public QWidget {
    Q_OBJECT

public:
    using Title = std::function<QString(const Record& item)>;

    StepList(Workspace& workspace, const Typed<Records>& list, std::vector<const Property*> fields, Title title);

    void add(const QString& undoTitle, const Record& item);

signals:
    void refreshed();

private:
    std::vector<Record> items() const;
    QWidget* newCard(std::size_t index);
    void refresh();

    Workspace& workspace_;
    const Typed<Records>& list_;
    std::vector<const Property*> fields_;
    Title title_;
    std::vector<QWidget*> cards_;
};

} // namespace orrery
