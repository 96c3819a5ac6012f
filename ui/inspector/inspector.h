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
    /// The page falls silent at once, and the next one comes when the changes have ended.
    void silencePage();
    void showPage();
    Page* pageFor(Page::Subject subject);
    void focusField(const Address& address, const Property& property);
    void scrollToNewCard(const QStringList& cardsBefore);
    QStringList cards() const;

    Workspace& workspace_;
    Page::Memory memory_;
    /// Null while it is silent.
    Page* page_ = nullptr;
    /// Building a page is slow, so the last few are kept. The one on show is at the back.
    std::vector<Page*> pages_;

    /// What the last page showed, so that the next one can come up in the same place.
    struct {
        std::vector<NodeId> ids;
        QStringList cards;
        int scroll = 0;
    } before_;
};

} // namespace orrery
