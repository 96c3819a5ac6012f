#pragma once

#include "ui/inspector/page.h"

#include <QScrollArea>

namespace orrery {

/// Edits the selection, or with nothing selected the scene's settings.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    void afterChange(const Change& change);
    /// Takes the page down at once, and builds the next one when the changes have ended.
    void dropPage();
    void buildPage();
    void focusField(const Address& address, const Property& property);
    void scrollToNewCard(const QStringList& cardsBefore);
    QStringList cards() const;

    Workspace& workspace_;
    Page::Memory memory_;
    Page* page_ = nullptr;

    /// What the dropped page showed, so that the next one can come up in the same place.
    struct {
        std::vector<NodeId> ids;
        QStringList cards;
        int scroll = 0;
    } before_;
};

} // namespace orrery
