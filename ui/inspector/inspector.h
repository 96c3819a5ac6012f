#pragma once

#include "ui/inspector/page.h"

#include <QPointer>
#include <QScrollArea>

namespace orrery {

/// Edits the selection, or with nothing selected the scene's settings.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    struct Field {
        /// The title of its card or section, if it is in one, and then its label.
        QStringList path;
        QPointer<QWidget> editor;
    };
    /// Those that it offers now, folded away or not.
    std::vector<Field> fields() const;
    /// Brings the inspector and the field into view, and gives that the keys.
    void goTo(QWidget& editor);

signals:
    /// A field is to be seen, so its panel must be.
    void needed();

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
